"""The facts that an area has room for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from auditor.records.base import overlap
from auditor.records.plan import Fact, FactKind, Span
from auditor.source.snapshot import Snapshot
from auditor.source.words import stems
from auditor.survey import vocabulary as words
from auditor.survey.facts import find_facts
from auditor.survey.liveness.system import liveness_of

_FRAME = 10  # characters around a fact's path and sentence
_THEMES = words.REMEMBERING | words.JUDGING | words.MODELS | stems("tool plan save store search embed")
# Lower is sooner. A fact that is about none of the themes comes one step later.
_STEPS = {
    FactKind.TYPE_ONLY_IMPORT: 0,
    FactKind.DEPRECATED: 0,
    FactKind.NO_CALLER: 1,
    FactKind.SWITCH: 2,
    FactKind.FALLBACK: 2,
    FactKind.MISSING_GUARD: 2,
    FactKind.UNUSED_RESULT: 2,
    FactKind.WRITE_BEFORE_CHECK: 2,
    FactKind.TRUNCATION: 3,
    FactKind.DROPPED_FIELDS: 3,
    FactKind.FAST_PATH: 3,
}
_LAST = 5


def facts_by_file(snapshot: Snapshot, paths: Sequence[str]) -> dict[str, list[Fact]]:
    found: dict[str, list[Fact]] = defaultdict(list)
    with liveness_of(snapshot) as system:
        for fact in (*(fact for path in paths for fact in system.facts(path)), *find_facts(system.graph)):
            found[fact.path].append(fact)
    return found


def telling_facts(spans: Sequence[Span], facts: Mapping[str, list[Fact]], room: int) -> list[Fact]:
    """Those about the spans, the most telling first, as far as they fit in `room` characters."""
    held = (fact for span in spans for fact in facts.get(span.path, ()) if overlap(span.lines, fact.lines))
    kept = []
    for fact in sorted(dict.fromkeys(held), key=_step):
        size = len(fact.path) + len(fact.text) + _FRAME
        if size <= room:
            kept.append(fact)
            room -= size
    return kept


def _step(fact: Fact) -> int:
    if fact.kind is FactKind.NO_CALLER and " public " in fact.text:
        return _LAST  # a library's interface is seldom called by the library
    return _STEPS[fact.kind] + _THEMES.isdisjoint(stems(" ".join(fact.text.split("`")[1::2])))
