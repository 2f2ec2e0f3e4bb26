"""How long `auditor check` takes: against importing its libraries, and as a report grows.

python -m benchmarks.check REPORT [SOURCE]
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from auditor.records.report import Report
from auditor.records.vocabulary import RECORD_ID
from auditor.report.reading.load import MAX_REPORT_BYTES, read_document
from auditor.report.writing.markdown import write_markdown
from auditor.workflows.check import check_report

_ROUNDS = 7
_REPEATED = ("coverage", "inventory", "ledger", "comparison", "conclusion", "objects", "routes", "claims")


def enlarged(report: Report, times: int) -> Report:
    """The report with its records and rows repeated under new IDs."""
    text = report.model_dump_json()
    copies = [Report.model_validate_json(RECORD_ID.sub(rf"\g<0>x{n}", text)) for n in range(1, times)]
    parts = {name: [part for each in (report, *copies) for part in getattr(each, name)] for name in _REPEATED}
    return report.model_copy(update=parts)


def command_seconds(arguments: list[str], exit_codes: tuple[int, ...]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in exit_codes or "Traceback" in done.stderr:
        sys.exit(f"{arguments} exited {done.returncode}: {done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def call_seconds(report: Path, source: str) -> float:
    start = time.process_time()
    check_report(report, source)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path)
    parser.add_argument("source", nargs="?", default="pypi:crewai==1.15.28,crewai-cli==1.15.28")
    arguments = parser.parse_args()
    report = read_document(arguments.report).report

    with tempfile.TemporaryDirectory() as folder:
        sizes = {times: Path(folder, f"{times}.md") for times in (1, 5, 10)}
        for times, path in sizes.items():
            path.write_text(write_markdown(enlarged(report, times)), encoding="utf-8")
        too_large = Path(folder, "large.md")
        too_large.write_bytes(b"x" * (MAX_REPORT_BYTES + 1))

        check = ["-m", "auditor", "check", "--source", arguments.source]
        libraries = "import typer, yaml, markdown_it, pydantic"
        commands = {
            "import the libraries": (["-c", libraries], (0,)),
            # pydantic loads nearly nothing until a name is asked of it.
            "the same, with BaseModel": (["-c", f"{libraries}; pydantic.BaseModel"], (0,)),
            "check the report": ([*check, str(arguments.report)], (0, 1)),
            "check ten times the report": ([*check, str(sizes[10])], (0, 1)),
            "refuse one over the limit": ([*check, str(too_large)], (2,)),
        }
        # An installed package has its bytecode, whatever this shell's settings are.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        # Interleaved, so that a busy spell slows them all alike.
        rounds = [[command_seconds(*command) for command in commands.values()] for _ in range(_ROUNDS)]
        best = [min(times) for times in zip(*rounds, strict=True)]
        print(f"CPU time, best of {_ROUNDS}")
        for name, seconds in zip(commands, best, strict=True):
            print(f"{name:30}{seconds:6.2f} s{seconds / best[0]:6.1f}x")

        calls = {
            times: min(call_seconds(path, arguments.source) for _ in range(3))
            for times, path in sizes.items()
        }
        print("\nWithout start-up")
        for times, seconds in calls.items():
            print(f"{f'{times} times the report':30}{seconds:6.2f} s{seconds / calls[1]:6.1f}x")


if __name__ == "__main__":
    main()
