"""What a merged report says about its review, for its readers and for a later refresh."""

from collections import Counter
from collections.abc import Iterator, Sequence

from auditor.records.report import Rejection
from auditor.records.text import counted
from auditor.review.agenda.points import Point
from auditor.review.compare.sites import Located
from auditor.review.decisions import Choice, Decision
from auditor.review.merge.citations import short_name
from auditor.review.merge.selection import Selection

ACCOUNT = "A review merged a draft"
_NOT_TAKEN = "Findings of the draft that the review did not take:"
_MOST_NAMED = 6
_UNEXPLAINED = {
    Choice.REJECT: "Rejected with no note.",
    Choice.REFERENCE: "A draft proposed it, and it was not taken.",
    Choice.DRAFT: "Dropped, since a draft lacks it.",
}


def rejections(chosen: Selection, *, recounted: bool) -> list[Rejection]:
    """Both reports', and one for each record that the review left out, named by the words of its ID."""
    new = {each.name: each for item in chosen.decided.items() for each in _left_out(*item)}
    taken = {_name(each) for group in chosen.taken for each in group.draft}
    earlier = [
        each
        for each in chosen.reference.rejections
        if each.name not in taken
        and not (each.stopped_by == "reviewer" and each.name in new)
        and not (recounted and each.unfinished)
    ]
    drafted = [each for each in chosen.draft.rejections if chosen.taken and each not in earlier]
    return [*earlier, *drafted, *new.values()]


def account(chosen: Selection) -> str:
    """A paragraph for the first section."""
    draft, reference = (
        f"{report.run_id or 'unnamed'}{f', on {report.boundary[:19]}' if report.boundary else ''}"
        for report in (chosen.draft, chosen.reference)
    )
    records: dict[str, dict[str, str]] = {
        "Taken from the draft": {},
        "Kept against the draft": {},
        "Edited": {},
    }
    taken, kept, edited = records.values()
    for point, decision in chosen.decided.items():
        group = point.group
        if decision.decision is Choice.EDIT:
            edited |= dict.fromkeys(chosen.heirs(group), decision.kind)
        elif group in chosen.taken:
            taken |= dict.fromkeys(chosen.from_draft.ids(" ".join(decision.draft)), decision.kind)
        if decision.decision in (Choice.REFERENCE, Choice.BOTH):
            kept |= {each.id: decision.kind for each in group.reference}
    undecided = sum(each.decision is Choice.OPEN for each in chosen.decided.values())
    sentences = [
        f"{ACCOUNT} ({draft}) into an earlier report ({reference}).",
        *(f"{fate}: {_listed(kinds)}." for fate, kinds in records.items() if kinds),
        f"Differences left undecided, where the earlier report stands: {undecided}." * bool(undecided),
    ]
    return " ".join(filter(None, sentences))


def findings_note(chosen: Selection, earlier: Sequence[str]) -> list[str]:
    """What opens the findings. The coverage is the draft's, so the report must not seem to have them all."""
    kept = [text for text in earlier if not text.startswith(_NOT_TAKEN)]
    drafted = list(map(chosen.from_draft.text, chosen.draft.findings_intro)) if chosen.taken else []
    missing = sum(not chosen.from_draft.successors[each.id] for each in chosen.draft.findings)
    return list(dict.fromkeys([*[f"{_NOT_TAKEN} {missing}."] * bool(missing), *kept, *drafted]))


def _listed(kinds: dict[str, str]) -> str:
    if len(kinds) <= _MOST_NAMED:
        return ", ".join(kinds)
    counts = Counter("other record" if kind == "other" else kind for kind in kinds.values())
    return ", ".join(counted(number, kind) for kind, number in counts.most_common())


def _left_out(point: Point, decision: Decision) -> Iterator[Rejection]:
    choice, group = decision.decision, point.group
    chosen = {Choice.DRAFT: group.draft, Choice.REFERENCE: group.reference, Choice.REJECT: ()}
    if choice not in chosen or chosen[choice]:
        return
    for each in group.reference or group.draft:
        note = decision.note or _UNEXPLAINED[choice]
        reason = f"{note} ({each.kind} “{each.record.label}”{_where(each)})"
        yield Rejection(name=_name(each), stopped_by="reviewer", reason=reason)


def _where(record: Located) -> str:
    places = (
        f"{name} in {site.path}" if name else site.path
        for site in record.sites
        for name in site.definitions or ("",)
    )
    return f"; quoted {', '.join(dict.fromkeys(places))}" if record.sites else ""


def _name(record: Located) -> str:
    return short_name(record.id) if record.kind == "route" else f"{record.kind} {short_name(record.id)}"
