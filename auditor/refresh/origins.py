"""Telling a finding that the change introduced from an old defect that was only now noticed."""

from collections.abc import Sequence

from auditor.audit.limits import area_room
from auditor.crew.batches import Docket, ask_each
from auditor.crew.evidence import Evidence
from auditor.crew.prompts import render
from auditor.crew.replies import parse_answer
from auditor.crew.team import Team
from auditor.records.plan import Span
from auditor.records.report import Anchor, Finding, Rejection
from auditor.refresh.answers import OriginDraft, Origins
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.reading import around
from auditor.refresh.types import Origin

ORIGIN = "origin of "  # how its rejection is named, before the finding's name
_ROOM_A_FINDING = 4_000  # characters
_NEAR = 25  # lines
_OTHER_DIFFS = 40_000  # characters, up to which the release's other edits are shown too


def origin_batches(findings: Sequence[Finding], room: int) -> list[Sequence[Finding]]:
    size = max(1, area_room(room) // _ROOM_A_FINDING)
    return [findings[start : start + size] for start in range(0, len(findings), size)]


def find_origins(
    team: Team, number: int, findings: Sequence[Finding], changed: ChangedFiles, read: Sequence[Span]
) -> dict[str, Origin | Rejection]:
    """`read` is what the readers saw. A cause may lie anywhere in it."""
    room, quotes = (
        area_room(team.room),
        [each for finding in findings for each in finding.anchors if each.lines],
    )
    files = [changed.whole(path) for path in dict.fromkeys(each.path for each in quotes)]
    places = [*(around(each, changed) for each in quotes), *files]
    size = sum(map(len, changed.diffs(places, room // 2).values()))
    diffs = changed.diffs(places, min(room * 2 // 3, size + _OTHER_DIFFS), further=read)
    code = Evidence().adding(team.snapshot, map(_near, quotes), "new code", room // 3)
    shared = render(
        "edits.j2",
        system=team.snapshot.identity.name,
        diffs=diffs,
        deleted=changed.deleted[:40],
        evidence=code,
    )

    def accept(_: str, __: str, entry: str) -> Origin:
        draft = parse_answer(entry, OriginDraft)
        return Origin(origin=draft.origin, reason=draft.reason)

    variables = {"findings": findings, "ages": {each: _age(each, changed) for each in quotes}}
    docket = Docket(team, f"origins.{number}", shared, code)
    return ask_each(docket, "date", variables, Origins, [each.id for each in findings], accept)


def _near(quote: Anchor) -> Span:
    assert quote.lines
    return Span(path=quote.path, lines=(max(1, quote.lines[0] - _NEAR), quote.lines[1] + _NEAR))


def _age(quote: Anchor, changed: ChangedFiles) -> str:
    assert quote.lines
    if not changed.origin(quote.path):
        return "in a new file"
    same = changed.kept(quote.path).issuperset(range(quote.lines[0], quote.lines[1] + 1))
    return "the old release has these lines too" if same else "added or edited by this release"
