"""From candidates to the routes of a plan."""

import posixpath
from collections.abc import Collection, Sequence
from itertools import count, zip_longest

from auditor.records.plan import Area, Candidate, ContextSpan, Plan, PlannedRoute, SourceFile, Span, Survey
from auditor.source.words import split

ROUTE_LINES = 500  # of spans and context together; a route's own spans are never cut to fit
_WIDENED_LINES = 320  # long functions are shown whole while the spans stay within this
_MOST_MEMBERS = 3
_FILLER = frozenset(
    {"a", "an", "the", "and", "or", "of", "to", "for", "from", "with", "in", "on", "if", "do"}
)


def planned_route(name: str, candidates: Sequence[Candidate], question: str = "") -> PlannedRoute:
    """One route from several candidates, with no line shown twice. The first candidate leads."""
    parts = [candidate.spans for candidate in candidates]
    for index, candidate in enumerate(candidates):
        if candidate.whole:
            widened = [*parts[:index], [candidate.whole, *candidate.spans], *parts[index + 1 :]]
            if _length(_joined(widened)) <= _WIDENED_LINES:
                parts = widened
    spans = _joined(parts)

    context: list[ContextSpan] = []
    room = ROUTE_LINES - _length(spans)
    for tier in zip_longest(*(candidate.context for candidate in candidates)):
        for extra in filter(None, tier):
            unseen = _unseen(extra, [*spans, *context])
            if unseen and _length([unseen]) <= room:
                context.append(unseen)
                room -= _length([unseen])
    return PlannedRoute(
        name=name,
        spans=spans,
        question=question,
        candidates={candidate.id: candidate.subsystem for candidate in candidates},
        context=context,
        facts=list(dict.fromkeys(fact for candidate in candidates for fact in candidate.facts)),
    )


def make_plan(survey: Survey, routes: Sequence[PlannedRoute]) -> Plan:
    return Plan(
        source=survey.source,
        routes=list(routes),
        claims=survey.claims,
        subsystems=survey.subsystems,
        skipped=survey.skipped,
        focus=survey.focus,
    )


def plan_of_areas(survey: Survey, files: Sequence[SourceFile], areas: Sequence[Area]) -> Plan:
    return Plan(
        source=survey.source,
        areas=list(areas),
        files=list(files),
        claims=survey.claims,
        subsystems=survey.subsystems,
        skipped=survey.skipped,
        focus=survey.focus,
    )


def default_routes(survey: Survey, max_routes: int) -> list[PlannedRoute]:
    """The best candidates, each joined by high-ranking ones of its file that it calls or is called by."""
    groups: list[list[Candidate]] = []
    for candidate in survey.candidates[: max_routes * _MOST_MEMBERS]:
        home = next((group for group in groups if _belongs(candidate, group)), None)
        if home:
            home.append(candidate)
        elif len(groups) < max_routes:
            groups.append([candidate])
    routes: dict[str, PlannedRoute] = {}
    for group in groups:
        name = _name(group[0].spans[0], routes)
        routes[name] = planned_route(name, group)
    return list(routes.values())


def _belongs(candidate: Candidate, group: list[Candidate]) -> bool:
    lead = group[0]
    if len(group) >= _MOST_MEMBERS or candidate.spans[0].path != lead.spans[0].path:
        return False
    return any(
        (extra.path, extra.name) == (other.spans[0].path, other.spans[0].name)
        for one, other in ((lead, candidate), (candidate, lead))
        for extra in one.context
    )


def _name(span: Span, taken: Collection[str]) -> str:
    owner, _, function = span.name.rpartition(".")
    folder, file = posixpath.split(posixpath.splitext(span.path)[0])
    own = [word for word in split(function) if word not in _FILLER] or split(file) or ["route"]
    options = [own[:3]] if len(own) > 1 else []
    for place in (owner, file, posixpath.basename(folder)):
        if qualifiers := [word for word in split(place) if word not in own and word != "init"]:
            options.append([*qualifiers[-(3 - len(own[:2])) :], *own[:2]])
    for option in [*options, own[:3]]:
        if "-".join(option) not in taken:
            return "-".join(option)
    return next(name for number in count(2) if (name := "-".join([*own[:2], str(number)])) not in taken)


def _joined(parts: Sequence[Sequence[Span]]) -> list[Span]:
    """The spans by file and line, with those that overlap made one."""
    spans = [span for part in parts for span in part]
    paths = list(dict.fromkeys(span.path for span in spans))
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: (paths.index(span.path), span.lines[0], -span.lines[1])):
        if joined and (last := joined[-1]).path == span.path and span.lines[0] <= last.lines[1]:
            joined[-1] = last.model_copy(update={"lines": (last.lines[0], max(last.lines[1], span.lines[1]))})
        else:
            joined.append(span)
    return joined


def _unseen(extra: ContextSpan, shown: Sequence[Span]) -> ContextSpan | None:
    """The span without the lines that are shown already; where those cut it in two, its first part."""
    first, last = extra.lines
    for start, end in sorted(span.lines for span in shown if span.path == extra.path):
        if start <= first <= end:
            first = end + 1
        elif first < start <= last:
            last = start - 1
    return extra.model_copy(update={"lines": (first, last)}) if first <= last else None


def _length(spans: Sequence[Span]) -> int:
    return sum(span.lines[1] - span.lines[0] + 1 for span in spans)
