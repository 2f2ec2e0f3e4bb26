"""Fixes that the readers saw in the diffs. The skeptic tests each one."""

from collections.abc import Sequence

from auditor.audit.limits import area_room
from auditor.crew.batches import Docket
from auditor.crew.evidence import Evidence
from auditor.crew.prompts import render
from auditor.crew.skeptic import Proposal, Survivor, judge
from auditor.crew.striking import struck
from auditor.crew.team import Team
from auditor.records.report import Rejection
from auditor.records.vocabulary import Severity
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.reading import around
from auditor.refresh.types import Fix

FIXES = "the fixes"
_MOST, _ROOM_A_FIX = 40, 3_000  # the second in characters


def verified_fixes(
    team: Team, noted: Sequence[Fix], changed: ChangedFiles
) -> tuple[list[Fix], list[Rejection]]:
    """Those that stand, the most severe first, and why the skeptic did not finish, if it did not."""
    room = area_room(team.room)
    ordered = sorted(noted, key=lambda each: list(Severity).index(each.severity))
    fixes = ordered[: min(_MOST, max(1, room // _ROOM_A_FIX))]
    places = [around(each.anchor, changed) for each in fixes]
    diffs = changed.diffs(places, room // 2)
    smallest_first = sorted(places, key=lambda span: span.lines[1] - span.lines[0])
    code = Evidence().adding(team.snapshot, smallest_first, "new code", room // 3)
    shared = render("edits.j2", system=team.snapshot.identity.name, diffs=diffs, deleted=[], evidence=code)
    proposals = {
        f"fix-{number}": Proposal(
            "fix", f"{fix.label}\n{fix.change}\n{fix.anchor.path}:\n{fix.anchor.quote}", fix
        )
        for number, fix in enumerate(fixes, 1)
    }
    fates = judge(Docket(team, "fixes", shared, code), "verify", proposals, _strike).values()
    stops = [each.model_copy(update={"name": FIXES}) for each in fates if isinstance(each, Rejection)]
    return [each.value for each in fates if isinstance(each, Survivor)], [
        each for each in stops if each.unfinished
    ][:1]


def _strike(fix: Fix, statements: Sequence[str]) -> Fix | None:
    rest = struck(fix.change, statements)
    sound = rest and rest != fix.change and struck(fix.label, statements) == fix.label
    return fix.model_copy(update={"change": rest}) if sound else None
