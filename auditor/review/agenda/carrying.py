"""Finding the stored decision on each point, and reopening it if its grounds have changed."""

from collections.abc import Sequence

from auditor.review.agenda.grounds import has_changed, overlap
from auditor.review.agenda.points import Point
from auditor.review.agenda.versions import is_as_seen, was_edited
from auditor.review.compare.reports import Comparison
from auditor.review.decisions import Choice, Decision

_KEEPING = (Choice.OPEN, Choice.REFERENCE)


def carry_over(stored: Sequence[Decision], points: Sequence[Point], comparison: Comparison) -> list[Decision]:
    """A decision for each point that differs, and then the stored ones that a later draft may need."""
    # A record that no longer differs still claims its decision, or a neighbour would inherit it.
    fits = [
        (fit, point, index)
        for point in sorted(points, key=lambda each: each.agreed)
        for index, old in enumerate(stored)
        if not (point.agreed and old.decision is Choice.BOTH) and (fit := _fit(old, point.blank))
    ]
    claimed: dict[Point, int] = {}
    for _, point, index in sorted(fits, key=lambda each: each[0], reverse=True):
        if index not in claimed.values():
            claimed.setdefault(point, index)
    current: dict[Point, Decision] = {}
    for point in (each for each in points if not each.agreed):
        if point in claimed:
            current[point] = _carried(stored[claimed[point]], point, comparison)
        else:
            # An earlier answer on a route is no consent to changing an object that was not shown with it.
            shown = all(current[leader].decision is Choice.OPEN for leader in point.leaders)
            follows = point.leaders and (shown or not point.group.reference)
            current[point] = point.blank.model_copy(update={"decision": Choice.FOLLOW} if follows else {})
    used = {index for point, index in claimed.items() if point in current}
    spare = (old for index, old in enumerate(stored) if index not in used)
    return [*current.values(), *filter(_is_worth_keeping, spare)]


def _is_worth_keeping(old: Decision) -> bool:
    return old.decision not in (Choice.OPEN, Choice.FOLLOW) or bool(old.note or old.edit or old.written)


def _fit(old: Decision, new: Decision) -> tuple[float, ...] | None:
    """How surely a stored decision is about this point. None if it is not."""
    if old.kind != new.kind or not _answers(old, new):
        return None
    # Drafts quote now this and now that, while the reference's anchors stay.
    trusted = ([each for each in one.evidence if each.side == "reference"] for one in (old, new))
    overlaps = overlap(*trusted), overlap(old.evidence, new.evidence)
    if max(overlaps) < 1 / 2:
        return None
    ours, theirs = ({each.quote for each in one.evidence} for one in (old, new))
    if old.kind == "finding" and not ours & theirs and old.name != new.name:
        return None  # one function may well hold several
    return (
        max(overlaps),
        len(ours & theirs) / len(ours | theirs),
        _sides(old) == _sides(new),
        (old.draft == new.draft) + (old.reference == new.reference),
        old.decision is not Choice.OPEN,
    )


def _sides(decision: Decision) -> tuple[bool, bool]:
    return bool(decision.draft), bool(decision.reference)


def _answers(old: Decision, new: Decision) -> bool:
    """Whether the choice means the same now. Taking a draft's version is no consent to its omission."""
    if _sides(old) == _sides(new):
        return True
    if old.decision in (Choice.DRAFT, Choice.FOLLOW):
        return bool(not old.reference and new.draft)
    if old.decision in (Choice.REFERENCE, Choice.BOTH):
        return bool(old.reference and not new.draft)
    if old.decision is Choice.EDIT:
        return bool(new.reference)
    return old.decision is Choice.REJECT and bool(old.reference)


def _carried(old: Decision, point: Point, comparison: Comparison) -> Decision:
    new = point.blank.model_copy(update={"note": old.note, "edit": old.edit})
    if old.decision is Choice.OPEN:
        # In format 1, an open object was added if a taken record cited it.
        follows = not old.seen and point.leaders and not point.group.reference and not old.reopened
        return new.model_copy(update={"decision": Choice.FOLLOW} if follows else {"reopened": old.reopened})
    if cause := _why_reopened(old, point, comparison):
        return new.model_copy(update={"reopened": f"was {old.decision}, but {cause}"})
    if old.decision is Choice.FOLLOW and not point.leaders:
        return new
    # The evidence stays what was reviewed, so that a decision cannot creep from draft to draft.
    kept = {"decision": old.decision, "evidence": old.evidence}
    if old.decision is Choice.REFERENCE or not old.seen:
        return new.model_copy(update=kept)
    return new.model_copy(update={**kept, "seen": old.seen, "written": old.written})


def _why_reopened(old: Decision, point: Point, comparison: Comparison) -> str:
    records, reference = point.group.reference, comparison.reference.document.report
    if old.decision not in _KEEPING and not point.stale and was_edited(old, point.blank, records, reference):
        verb = "was" if old.seen else "may have been"
        return f"the reference's version {verb} {'edited' if records else 'removed'} since"
    if old.decision is Choice.FOLLOW:
        return ""  # its routes answer for the code
    changed = (e for e in old.evidence if has_changed(e, point.blank.evidence, comparison.draft.snapshot))
    names = ", ".join(dict.fromkeys(each.definition or each.path or "the source" for each in changed))
    return f"{names} changed" if names else ""


def is_spent(decision: Decision, point: Point) -> bool:
    """Whether the reference is a merged report that holds the edit, or both versions, already."""
    once = decision.decision in (Choice.EDIT, Choice.BOTH)
    return once and bool(decision.written) and not is_as_seen(decision, point.blank)
