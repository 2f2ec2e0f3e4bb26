"""The lines of a change, side by side. Recorded requests hold these diffs, so the layout stays still."""

from difflib import SequenceMatcher

from auditor.records.plan import Span
from auditor.refresh.types import Change, DriftResult, RecordDrift
from auditor.source.snapshot import Snapshot

CONTEXT = 3


def with_diffs(result: DriftResult, old: Snapshot, new: Snapshot) -> DriftResult:
    distinct = {(each.old, each.new): each for record in result.records for each in record.changes}
    diffs = {sides: unified(change, old, new) for sides, change in distinct.items()}

    def diffed(record: RecordDrift) -> RecordDrift:
        changes = [each.model_copy(update={"diff": diffs[each.old, each.new]}) for each in record.changes]
        return record.model_copy(update={"changes": changes})

    return result.model_copy(update={"records": list(map(diffed, result.records))})


def unified(change: Change, old: Snapshot, new: Snapshot, context: int = CONTEXT) -> str:
    before, after = _lines(change.old, old), _lines(change.new, new)
    first_old, first_new = (span.lines[0] if span else 0 for span in (change.old, change.new))
    written = []
    for hunk in SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(context):
        (_, a, _, b, _), (_, _, a_end, _, b_end) = hunk[0], hunk[-1]
        written.append(f"@@ -{first_old + a},{a_end - a} +{first_new + b},{b_end - b} @@")
        for tag, a, a_end, b, b_end in hunk:
            written += [f"{' ' if tag == 'equal' else '-'}{line}" for line in before[a:a_end]]
            written += [f"+{line}" for line in after[b:b_end] if tag != "equal"]
    return "\n".join(written)


def corresponding(part: Span, whole: Span, snapshot: Snapshot, other: Span, theirs: Snapshot) -> Span | None:
    """The lines of `other` that stand where `part` stands in `whole`. None if they were only removed."""
    ours, others = ([line.strip() for line in _lines(*side)] for side in ((whole, snapshot), (other, theirs)))
    start, end = part.lines[0] - whole.lines[0], part.lines[1] - whole.lines[0] + 1
    found: list[int] = []
    for tag, a, a_end, b, b_end in SequenceMatcher(None, ours, others, autojunk=False).get_opcodes():
        if a < end and start < a_end:
            found += (
                range(b + max(start - a, 0), b_end - max(a_end - end, 0))
                if tag == "equal"
                else range(b, b_end)
            )
    if not found:
        return None
    return other.model_copy(update={"lines": (other.lines[0] + found[0], other.lines[0] + found[-1])})


def _lines(span: Span | None, snapshot: Snapshot) -> list[str]:
    return snapshot.lines(span.path)[span.lines[0] - 1 : span.lines[1]] if span else []
