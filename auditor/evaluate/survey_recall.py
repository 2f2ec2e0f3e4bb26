"""Survey recall: how many of a key's routes the top of a ranking reaches, within the key's budget."""

from collections.abc import Iterable

from auditor.evaluate.key import Key
from auditor.records.plan import Span
from auditor.source.roles import is_prose


def survey_recall(ranked: Iterable[Span], key: Key) -> dict[str, bool]:
    """Whether each route is found. Routes that are anchored in prose alone are left out.

    Spans are taken in order until their distinct lines would pass the budget.
    """
    taken: set[tuple[str, int]] = set()
    for span in ranked:
        new = _lines(span) - taken
        if len(taken) + len(new) > key.budget_lines:
            break
        taken |= new
    return {
        route.id: any(not taken.isdisjoint(_lines(anchor)) for anchor in route.anchors)
        for route in key.routes
        if not all(is_prose(anchor.path) for anchor in route.anchors)
    }


def _lines(span: Span) -> set[tuple[str, int]]:
    return {(span.path, line) for line in range(span.lines[0], span.lines[1] + 1)}
