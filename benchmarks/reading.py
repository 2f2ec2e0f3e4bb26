"""How the time to read and write a report grows with its size. Linear growth gives ratios near 10.

Run as `python -m benchmarks.reading`.
"""

import time
from collections.abc import Callable
from functools import partial

from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.support.sample_report import read, sample_report

GROWTH = 10
# Runs that make a careless pattern quadratic.
AWKWARD = ("`` ` ", "[a](", "*a _b ", "<&\\", "Route ID; ", "> a\n", "| a |\n", "# a\n", "a\n")


def _enlarged(times: int, write: Callable[..., str]) -> str:
    report = sample_report()
    lists = {name: value * 15 * times for name, value in report if isinstance(value, list)}
    return write(report.model_copy(update=lists))


def _with_run(times: int, run: str) -> str:
    filler = run * (2000 * times // len(run))
    return write_markdown(sample_report()).replace("Free text.", filler).replace("No run was seen.", filler)


def _seconds(text: str) -> float:
    def once() -> float:
        start = time.process_time()
        write_markdown(read(text).report)
        return time.process_time() - start

    return min(once() for _ in range(3))


def main() -> None:
    inputs = {
        "Markdown": partial(_enlarged, write=write_markdown),
        "JSON": partial(_enlarged, write=write_json),
        **{f"a run of {run!r}": partial(_with_run, run=run) for run in AWKWARD},
    }
    for name, make in inputs.items():
        small, large = make(1), make(GROWTH)
        before, after = _seconds(small), _seconds(large)
        print(f"{name:24} {len(small):>7} characters {before:6.3f} s   times {GROWTH}: {after / before:4.1f}")


if __name__ == "__main__":
    main()
