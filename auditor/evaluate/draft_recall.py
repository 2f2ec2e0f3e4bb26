"""Draft recall: which of a key's routes a report has, and whether it gives them the same function."""

from collections.abc import Iterable, Sequence

from auditor.evaluate.key import KeyRoute
from auditor.evaluate.matching import maximum_matching
from auditor.evaluate.scores import Recall
from auditor.records.base import overlap
from auditor.records.plan import Span
from auditor.records.report import Report, Route
from auditor.records.vocabulary import cited_ids
from auditor.source.fingerprint import definitions_around
from auditor.source.quotes import locate
from auditor.source.roles import file_role, is_prose
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition

_CI_PATHS = (".github/workflows/", ".circleci/", ".buildkite/", ".ci/", ".gitlab-ci.", ".travis.")


def is_scored(route: KeyRoute) -> bool:
    """False for a route that is anchored only in prose, tests or CI files."""
    paths = (anchor.path for anchor in route.anchors)
    return not all(is_prose(p) or file_role(p) == "test" or p.startswith(_CI_PATHS) for p in paths)


def contenders(
    keyed: Iterable[KeyRoute], routes: Sequence[Route], snapshot: Snapshot
) -> dict[str, list[str]]:
    """For each key route, the draft routes that could answer for it, those that reach most of it first."""
    spans = {route.id: _spans(route, snapshot) for route in routes}
    found = {}
    for route in keyed:
        reached = {
            draft: sum(any(_same_function(a, span, snapshot) for span in quoted) for a in route.anchors)
            for draft, quoted in spans.items()
        }
        found[route.id] = sorted(filter(reached.get, reached), key=lambda draft: -reached[draft])
    return found


def draft_recall(keyed: Sequence[KeyRoute], choices: dict[str, list[str]], report: Report) -> Recall:
    """Route functions play no part in the matching, so that it cannot flatter their agreement."""
    pairs = maximum_matching({route.id: choices[route.id] for route in keyed})
    stated = {(cited, row.function) for row in report.ledger for cited in cited_ids(row.routes)}
    return Recall(
        pairs=pairs,
        missed=[route.id for route in keyed if route.id not in pairs],
        other_function=[
            route.id
            for route in keyed
            if route.id in pairs and stated.isdisjoint((pairs[route.id], each) for each in route.functions)
        ],
    )


def _spans(route: Route, snapshot: Snapshot) -> list[Span]:
    locations = (locate(anchor, snapshot) for anchor in route.anchors)
    return [Span(path=found.path, lines=found.lines) for found in locations if found.path and found.lines]


def _same_function(keyed: Span, quoted: Span, snapshot: Snapshot) -> bool:
    """Code outside any function, as in a script, must be quoted on the same lines."""
    if keyed.path != quoted.path or is_prose(keyed.path):
        return False
    if functions := _functions(keyed, snapshot):
        return not functions.isdisjoint(_functions(quoted, snapshot))
    return overlap(keyed.lines, quoted.lines)


def _functions(span: Span, snapshot: Snapshot) -> set[Definition]:
    return {each for each in definitions_around(snapshot, span.path, span.lines) if each.kind == "function"}
