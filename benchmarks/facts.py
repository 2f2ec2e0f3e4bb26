"""The CPU time of finding facts, as a multiple of a bare parse of the same files.

python -m benchmarks.facts [SOURCE]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tree_sitter import Parser

from auditor.source.graph import Graph
from auditor.source.spec import open_source
from auditor.source.syntax import parse
from auditor.survey.facts import find_facts

_RUNS = 7


def seconds(source: str) -> tuple[float, float]:
    snapshot = open_source(source)
    syntaxes = [syntax for path in snapshot.files if (syntax := parse(snapshot, path))]
    start = time.process_time()
    for syntax in syntaxes:
        Parser(syntax.tree.language).parse(syntax.source)
    parsed = time.process_time()
    find_facts(Graph(syntaxes))
    return parsed - start, time.process_time() - parsed


if __name__ == "__main__":
    source = sys.argv[1] if sys.argv[1:] else "pypi:crewai==1.15.28,crewai-cli==1.15.28"
    # Each run has a process of its own, so that every cache is cold.
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        parsing, finding = map(min, zip(*pool.map(seconds, [source] * _RUNS), strict=True))
    print(f"best of {_RUNS}: parse {parsing:.2f} s, facts {finding:.2f} s, ratio {finding / parsing:.2f}")
