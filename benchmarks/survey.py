"""A cold survey against a bare tree-sitter parse of the same files, and both at ten times the size.

    python -m benchmarks.survey [SOURCE]

Times are CPU time, the best of several fresh processes. The large source is surveyed once, and compared
with their median. Exits 1 if a target is missed.
"""

import argparse
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tree_sitter import Parser

from auditor.source.languages import grammar, language_of
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.survey.workflow import survey_snapshot

DEFAULT_SOURCE = "pypi:crewai==1.15.28,crewai-cli==1.15.28"
MOST_PARSES = 6
MOST_MEGABYTES = 500
COPIES = 10


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def bare_parse(snapshot: Snapshot) -> None:
    for path in snapshot.files:
        if language := language_of(path):
            Parser(grammar(language)).parse((snapshot.root / path).read_bytes())


def _timed(job: Callable[[Snapshot], object], source: str) -> Cost:
    snapshot = open_source(source)
    start = time.process_time()
    job(snapshot)
    return Cost(time.process_time() - start, megabytes(resource.getrusage(resource.RUSAGE_SELF)))


def megabytes(usage: resource.struct_rusage) -> float:
    """The peak, which macOS gives in bytes and other systems in kilobytes."""
    return usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def cold(job: Callable[[Snapshot], object], source: str) -> Cost:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_timed, job, source).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", nargs="?", default=DEFAULT_SOURCE)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-growth", action="store_true", help="leave out the source at ten times the size")
    arguments = parser.parse_args()

    pairs = [
        (cold(bare_parse, arguments.source), cold(survey_snapshot, arguments.source))
        for _ in range(arguments.runs)
    ]
    parse, survey = map(min, zip(*pairs, strict=True))
    ratio = survey.seconds / parse.seconds
    print(f"bare parse {parse.seconds:.2f} s; survey {survey.seconds:.2f} s, {survey.megabytes:.0f} MB")
    print(
        f"survey / parse: {ratio:.1f} (target: at most {MOST_PARSES}, under {MOST_MEGABYTES} MB)", flush=True
    )

    missed = ratio > MOST_PARSES or survey.megabytes >= MOST_MEGABYTES
    if arguments.no_growth:
        sys.exit(missed)

    snapshot = open_source(arguments.source)
    with tempfile.TemporaryDirectory() as folder:
        for copy in range(COPIES):
            for path in snapshot.files:
                target = Path(folder, f"part{copy}", path)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(snapshot.root / path, target)
        large = cold(survey_snapshot, folder)
    growth = large.seconds / median(cost.seconds for _, cost in pairs), large.megabytes / survey.megabytes
    print(f"at {COPIES} times the size: time x{growth[0]:.1f}, memory x{growth[1]:.1f} (at most x{COPIES})")
    sys.exit(missed or max(growth) > COPIES)


if __name__ == "__main__":
    main()
