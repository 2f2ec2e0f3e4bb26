"""Dry runs against a cold survey: `python -m benchmarks.drift REPORT [--source SOURCE] [--to SOURCE]`.

One line of the source is changed at a time: the first of a quote in each of several files that the report
quotes. Each job has its own process, and a cold one has an empty cache. Times are CPU time. Exits 1 if the
median dry run with a warm cache costs more than 0.6 surveys.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from auditor.report.reading.load import read_document
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from benchmarks.survey import DEFAULT_SOURCE, Cost, megabytes

MOST_SURVEYS = 0.6


def _cost(cache: Path, *arguments: str | Path) -> Cost:
    command = [sys.executable, "-m", "auditor", *map(str, arguments)]
    environment = {**os.environ, "AUDITOR_CACHE_DIR": str(cache)}
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, megabytes(usage))


def _quoted_lines(report: Path, snapshot: Snapshot) -> dict[str, int]:
    """For each quoted Python file, the first quoted line that names something after a dot."""
    found: dict[str, int] = {}
    for route in read_document(report).report.routes:
        for anchor in route.anchors:
            if anchor.lines and anchor.path.endswith(".py") and anchor.path in snapshot:
                lines = snapshot.excerpt(anchor.path, anchor.lines).split("\n")
                for number, line in enumerate(lines, anchor.lines[0]):
                    if "." in line and not any(mark in line for mark in "#'\""):
                        found.setdefault(anchor.path, number)
    return found


def _edit(file: Path, line: int) -> None:
    lines = file.read_bytes().split(b"\n")
    lines[line - 1] = lines[line - 1].replace(b".", b".edited.", 1)
    file.write_bytes(b"\n".join(lines))


def _say(label: str, cost: Cost, survey: Cost) -> None:
    ratio = cost.seconds / survey.seconds
    print(f"{cost.seconds:6.1f} s {cost.megabytes:5.0f} MB {ratio:5.2f} surveys  {label}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("report", type=Path)
    parser.add_argument("--source", default=DEFAULT_SOURCE, help="what the report describes")
    parser.add_argument("--to", help="also time a cold dry run to this release")
    parser.add_argument("--edits", type=int, default=5)
    options = parser.parse_args()
    snapshot = open_source(options.source)
    places = list(_quoted_lines(options.report, snapshot).items())[: options.edits]
    if not places:
        parser.error("the report quotes no Python code of this source with its lines")

    ratios: list[float] = []
    with TemporaryDirectory() as name:
        old, new, cache = (Path(name, each) for each in ("old", "new", "cache"))
        for copy in (old, new):
            shutil.copytree(snapshot.root, copy)
        dry_run = ("refresh", options.report, "--dry-run", "--fail-on", "never", "--source", old, "--to")
        for path, line in places:
            _edit(new / path, line)
            survey = _cost(Path(name, f"empty{len(ratios)}"), "survey", new)
            _say("cold survey", survey, survey)
            if not ratios:
                _say("cold dry run", _cost(cache, *dry_run, new), survey)
            warm = _cost(cache, *dry_run, new)
            _say(f"warm dry run, {path}:{line} changed", warm, survey)
            ratios.append(warm.seconds / survey.seconds)
            shutil.copyfile(old / path, new / path)
        if options.to:
            other = shutil.copytree(open_source(options.to).root, Path(name, "other"))
            _say(f"cold dry run to {options.to}", _cost(Path(name, "empty"), *dry_run, other), survey)
    print(f"median of the warm dry runs: {median(ratios):.2f} surveys (target: at most {MOST_SURVEYS})")
    sys.exit(median(ratios) > MOST_SURVEYS)


if __name__ == "__main__":
    main()
