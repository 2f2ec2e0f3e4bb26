"""The CPU time of finding facts, as a multiple of a bare parse of the same files.

python -m benchmarks.facts [SOURCE]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from tree_sitter import Parser

from auditor.source.spec import open_source
from auditor.source.syntax import parse
from auditor.survey.facts import find_facts

_RUNS = 7


def ratio(source: str) -> float:
    snapshot = open_source(source)
    syntaxes = [syntax for path in snapshot.files if (syntax := parse(snapshot, path))]
    start = time.process_time()
    for syntax in syntaxes:
        Parser(syntax.tree.language).parse(syntax.source)
    parsed = time.process_time()
    find_facts(snapshot, syntaxes)
    return (time.process_time() - parsed) / (parsed - start)


if __name__ == "__main__":
    source = sys.argv[1] if sys.argv[1:] else "pypi:crewai==1.15.28,crewai-cli==1.15.28"
    # Each run has a process of its own, so that every cache is cold.
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        ratios = sorted(pool.map(ratio, [source] * _RUNS))
    print(f"facts / bare parse: median {median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")
