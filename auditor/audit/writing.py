"""Each area's way from assignments to records: classifier, checker, skeptic."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from auditor.audit.answers import ClaimDraft, Dismissal, Drafts, FindingDraft, RouteDraft
from auditor.audit.fragments import Builder, Drafted
from auditor.audit.leads import Lead
from auditor.audit.limits import MOST_ROUTE_WORDS, beyond_room
from auditor.audit.planner import Assignment
from auditor.audit.reading import AreaReading
from auditor.crew.anchors import anchor, definitions_named
from auditor.crew.batches import Docket, ask_each
from auditor.crew.replies import Refused, parse_answer
from auditor.crew.skeptic import Objections, Proposal, Survivor, defend, liveness
from auditor.crew.stops import until_pending
from auditor.crew.team import Team
from auditor.records.plan import Span
from auditor.records.report import Rejection, Report
from auditor.records.vocabulary import MOST_FINDING_WORDS, RecordKind, record_id
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot

_DRAFTS: dict[str, tuple[str, type[FindingDraft | RouteDraft | ClaimDraft]]] = {
    "lead": ("findings", FindingDraft),
    "route": ("routes", RouteDraft),
    "claim": ("claims", ClaimDraft),
}
# The characters that a record's answer takes, and the most that one answer should have.
ANSWER_SIZES = {"lead": 1_000, "route": 3_800, "claim": 900}
_ANSWER_ROOM = 48_000
_LONGEST_BORROWED = 150  # lines of one definition from another area
_MOST_NAMESAKES = 2


@dataclass
class WrittenWork:
    """What came of the assignments, in their order."""

    fragments: list[Report] = field(default_factory=list)
    rejections: list[Rejection] = field(default_factory=list)  # but of leads that were settled
    leads: list[Lead] = field(default_factory=list)  # those that became no finding
    lost: list[Rejection] = field(default_factory=list)  # of every route and lead that was not dismissed


Fate = Survivor[Drafted] | Rejection | Dismissal


def write_areas(
    team: Team, readings: Sequence[AreaReading], assignments: Sequence[Assignment], known: Report
) -> WrittenWork:
    ids = [route.id for route in known.routes]
    ids += [record_id(RecordKind.ROUTE, each.key) for each in assignments if each.kind == "route"]
    work = []
    for reading in readings:
        own = [each for each in assignments if each.area == reading.area.name]
        for number, batch in enumerate(_batches(own, team.room), 1):
            subject = reading.docket.subject + (f".{number}" if number > 1 else "")
            work.append(partial(_write, replace(reading.docket, subject=subject), batch, ids))
    fates = {
        key: fate for found in until_pending(team, "Writing records", work) for key, fate in found.items()
    }
    written = WrittenWork()
    for each in assignments:
        _enter(each, fates, written)
    return written


def batch_count(size: float, room: int) -> int:
    """How many answers it takes to write records of `size` characters in all."""
    return math.ceil(size / min(_ANSWER_ROOM, room // 5))


def _batches(assignments: Sequence[Assignment], room: int) -> list[list[Assignment]]:
    """Of even size. Leads in one function stay together, so that the classifier sees twins."""
    ordered = sorted(
        assignments, key=lambda each: (each.kind == "lead", each.places[:1] * (each.kind == "lead"))
    )
    total = sum(ANSWER_SIZES[each.kind] for each in ordered)
    batches: list[list[Assignment]] = [[] for _ in range(batch_count(total, room))]
    done = 0
    for each in ordered:
        batches[done * len(batches) // total].append(each)
        done += ANSWER_SIZES[each.kind]
    return [batch for batch in batches if batch]


def _write(docket: Docket, assignments: Sequence[Assignment], route_ids: Sequence[str]) -> dict[str, Fate]:
    snapshot = docket.team.snapshot
    named = [span for each in assignments for span in _named(each, snapshot)]
    needed = [span for each in assignments for name in each.needs for span in _anywhere(name, snapshot)]
    borrowed = [_opening(span) for span in (*named, *needed)]
    docket = replace(
        docket,
        beyond=docket.area.beyond(snapshot, borrowed, beyond_room(docket.team.room)),
        variables={"most_finding_words": MOST_FINDING_WORDS, "most_route_words": MOST_ROUTE_WORDS},
    )
    builder = Builder(snapshot, [*docket.area.spans, *docket.beyond.spans], route_ids)
    kinds = {each.key: each.kind for each in assignments}

    def accept(
        earlier: Mapping[str, Proposal[Drafted]], key: str, section: str, entry: str
    ) -> Proposal[Drafted] | Dismissal:
        own_section, shape = _DRAFTS[kinds[key]]
        if section == "dismissed":
            return parse_answer(entry, Dismissal)
        if section != own_section:
            raise Refused(f'invalid-field: it belongs under "{own_section}".')
        draft = parse_answer(entry, shape, earlier[key].value.draft if key in earlier else None)
        return builder.propose(draft.model_copy(update={"item": key}))

    def revise(
        docket: Docket, disputed: Mapping[str, Proposal[Drafted]], objections: Objections
    ) -> dict[str, Proposal[Drafted] | Rejection]:
        variables = {
            "proposals": disputed,
            "objections": objections,
            "kinds": sorted({each.kind for each in disputed.values()}),
            "liveness": [],
        }
        made = ask_each(docket, "revise", variables, Drafts, list(disputed), partial(accept, disputed))
        return {
            key: Rejection(name=key, stopped_by="skeptic", reason=each.reason)
            if isinstance(each, Dismissal)
            else each
            for key, each in made.items()
        }

    variables = {
        "items": assignments,
        "kinds": sorted(set(kinds.values())),
        "route_names": [each.split("-", 2)[-1] for each in route_ids],
        "liveness": liveness(docket, [(span.path, span.lines[1]) for span in named if span.name]),
    }
    drafted = ask_each(docket, "classify", variables, Drafts, list(kinds), partial(accept, {}))
    proposals = {key: each for key, each in drafted.items() if isinstance(each, Proposal)}
    others: dict[str, Fate] = {key: each for key, each in drafted.items() if not isinstance(each, Proposal)}
    return others | defend(docket, proposals, revise, builder.strike)


def _named(assignment: Assignment, snapshot: Snapshot) -> Iterator[Span]:
    for place in assignment.places:
        path, _, name = place.partition("::")
        yield from definitions_named(name, path.strip(), snapshot)[:_MOST_NAMESAKES]
    if assignment.passage and (lines := anchor(assignment.passage, snapshot).lines):
        yield Span(path=assignment.passage.path, lines=(max(1, lines[0] - 3), lines[1] + 3))


def _anywhere(name: str, snapshot: Snapshot) -> list[Span]:
    """The definitions of a name, unless it has so many that it tells nothing."""
    path, _, name = name.rpartition("::")
    short = name.strip("`() ").rpartition(".")[2]
    paths = [path] if path in snapshot else [each for each in snapshot.files if file_role(each) == "code"]
    found = [
        span
        for each in paths
        if short in snapshot.text(each)
        for span in definitions_named(name, each, snapshot)
    ]
    found = [span for span in found if span.name == name] or found
    return found if len(found) <= _MOST_NAMESAKES else []


def _opening(span: Span) -> Span:
    first, last = span.lines
    return span.model_copy(update={"lines": (first, min(last, first + _LONGEST_BORROWED))})


def _enter(assignment: Assignment, fates: Mapping[str, Fate], written: WrittenWork) -> None:
    fate = fates[assignment.key]
    if isinstance(fate, Survivor):
        written.fragments.append(_judged(fate))
        return
    if isinstance(fate, Dismissal):
        if isinstance(fates.get(fate.same_as), Survivor):
            return
        fate = Rejection(name=assignment.key, stopped_by="reader", reason=fate.reason)
    elif assignment.kind != "claim":
        written.lost.append(fate)
    refuted = fate.stopped_by in ("reader", "skeptic")
    status = {"status": "refuted" if refuted else "unchecked", "reason": fate.reason}
    written.leads += [lead.model_copy(update=status) for lead in assignment.leads]
    if not (assignment.leads and refuted):
        written.rejections.append(fate)


def _judged(survivor: Survivor[Drafted]) -> Report:
    """The skeptic, who can reach the whole source, has the last word on severity and reach."""
    fragment, review = survivor.value.fragment, survivor.review
    verdict = {"verdict": survivor.verdict}
    rating = {name: str(value) for name in ("severity", "reach") if (value := getattr(review, name))}
    return fragment.model_copy(
        update={
            "routes": [each.model_copy(update=verdict) for each in fragment.routes],
            "claims": [each.model_copy(update=verdict) for each in fragment.claims],
            "findings": [each.model_copy(update=verdict | rating) for each in fragment.findings],
        }
    )
