"""Facts: what the syntax alone proves about a function, each in one sentence with its location."""

from auditor.records.plan import Fact
from auditor.source.graph import Graph
from auditor.survey.facts.dropped_fields import find_dropped_fields
from auditor.survey.facts.fallback import find_fallbacks
from auditor.survey.facts.fast_path import find_fast_paths
from auditor.survey.facts.missing_guard import find_missing_guards
from auditor.survey.facts.program import Program
from auditor.survey.facts.truncation import find_truncations
from auditor.survey.facts.unused_result import find_unused_results
from auditor.survey.facts.write_before_check import find_writes_before_checks

_FINDERS = (
    find_fallbacks,
    find_truncations,
    find_dropped_fields,
    find_missing_guards,
    find_fast_paths,
    find_unused_results,
    find_writes_before_checks,
)


def find_facts(graph: Graph) -> list[Fact]:
    """The facts in the graph's files, by path and line. Tests and vendored code have none."""
    program = Program(graph)
    facts = {fact for find in _FINDERS for fact in find(program)}
    return sorted(facts, key=lambda fact: (fact.path, fact.lines, fact.kind, fact.text))
