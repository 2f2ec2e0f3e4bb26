"""Facts: what the syntax alone proves about a function, each in one sentence with its location."""

from collections.abc import Sequence

from auditor.records.plan import Fact
from auditor.source.languages.dialects import DIALECTS
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Syntax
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


def find_facts(snapshot: Snapshot, syntaxes: Sequence[Syntax]) -> list[Fact]:
    """The facts in these files of the snapshot, by path and line. Tests and vendored code have none."""
    program = Program(
        [
            syntax
            for syntax in sorted(syntaxes, key=lambda syntax: syntax.path)
            if syntax.path in snapshot
            and syntax.language in DIALECTS
            and file_role(syntax.path) not in ("test", "vendored")
        ]
    )
    facts = {fact for find in _FINDERS for fact in find(program)}
    return sorted(facts, key=lambda fact: (fact.path, fact.lines, fact.kind, fact.text))
