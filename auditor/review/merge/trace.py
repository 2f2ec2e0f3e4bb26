"""What a merged report says about its review, for its readers and for a later refresh."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from auditor.records.report import Rejection, Report
from auditor.review.compare.pairing import Group
from auditor.review.compare.sites import Located
from auditor.review.decisions import Choice, Decision
from auditor.review.merge.citations import short_name

_UNEXPLAINED = {
    Choice.REJECT: "Rejected with no note.",
    Choice.REFERENCE: "A draft proposed it, and it was not taken.",
    Choice.DRAFT: "Dropped, since a draft lacks it.",
}


def rejections(reference: Report, decisions: Mapping[Group, Decision]) -> list[Rejection]:
    """The reference's, and one for each record that the review left out, named by the words of its ID."""
    new = {each.name: each for item in decisions.items() for each in _left_out(*item)}
    taken = (group for group, each in decisions.items() if each.decision is Choice.DRAFT)
    overruled = {*new, *(_name(each) for group in taken for each in group.draft)}
    earlier = [r for r in reference.rejections if r.stopped_by != "reviewer" or r.name not in overruled]
    return [*earlier, *new.values()]


def account(
    draft: Report,
    reference: Report,
    decisions: Mapping[Group, Decision],
    taken: Sequence[str],
    kept: Sequence[str],
) -> list[str]:
    """A paragraph for the first section, or none if nothing was decided."""
    counts = Counter(each.decision for each in decisions.values())
    if counts[Choice.OPEN] == len(decisions):
        return []
    reports = [
        f"{report.run_id or 'unnamed'}{f', on {report.boundary}' if report.boundary else ''}"
        for report in (draft, reference)
    ]
    sentences = [
        f"A review merged a draft ({reports[0]}) into an earlier report ({reports[1]}).",
        f"Taken from the draft: {', '.join(taken)}." if taken else "",
        f"Kept against the draft: {', '.join(kept)}." if kept else "",
        f"Differences left undecided, where the earlier report stands: {counts[Choice.OPEN]}.",
        "Any other account of what was read is the earlier report's.",
    ]
    return [" ".join(filter(None, sentences))]


def _left_out(group: Group, decision: Decision) -> Iterator[Rejection]:
    choice = decision.decision
    chosen = {Choice.DRAFT: group.draft, Choice.REFERENCE: group.reference, Choice.REJECT: ()}
    if choice is Choice.OPEN or chosen[choice]:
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
