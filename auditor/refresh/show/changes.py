"""changes.md: what a new release changed in a system, kept apart from what only changed in its report."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from auditor.records.report import Anchor
from auditor.refresh.types import Cause, DriftResult, Entry
from auditor.report.escape import escape
from auditor.report.quotes import write_attribution

ALTERED, ADDED, RETIRED = "Altered in behaviour", "Routes added", "Retired"
WRONG, REQUOTED, UNSETTLED = "The old report was wrong", "Only the quote changed", "Not confirmed"
CONFIRMED, ACCEPTED, CARRIED = "Confirmed despite a change", "Accepted by a reviewer", "Carried over"
_IN_FULL = (ALTERED, ADDED, RETIRED, WRONG, REQUOTED)
_IN_BRIEF = (UNSETTLED, CONFIRMED, ACCEPTED, CARRIED)
_BY_CAUSE = {Cause.BEHAVIOUR: ALTERED, Cause.REPORT: WRONG, Cause.QUOTE: REQUOTED}
_BY_FATE = {"added": ADDED, "unsettled": UNSETTLED, "confirmed": CONFIRMED, "accepted": ACCEPTED}
_BLOCK_START = (re.compile(r"^(?:\d{1,9}[.)]|[#>|*+=_~-])"),)


def by_heading(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """The headings that have entries, in the order of changes.md."""
    groups = defaultdict(list)
    for entry in entries:
        retired = entry.fate == "retired" and entry.cause is Cause.BEHAVIOUR
        groups[
            RETIRED if retired else _BY_CAUSE.get(entry.cause) or _BY_FATE.get(entry.fate, CARRIED)
        ].append(entry)
    return {heading: groups[heading] for heading in (*_IN_FULL, *_IN_BRIEF) if heading in groups}


def write_changes(entries: Sequence[Entry], drift: DriftResult, read: Sequence[str]) -> str:
    """`read` has the IDs of the uncovered candidates that the crew read."""
    return "\n\n".join(filter(None, _blocks(by_heading(entries), drift, read))) + "\n"


def _blocks(groups: dict[str, list[Entry]], drift: DriftResult, read: Sequence[str]) -> Iterator[str]:
    yield f"# What changed in {escape(drift.new.name)}"
    yield f"From {escape(drift.old.origin)} to {escape(drift.new.origin)}. Found by reading the code."
    shown = [*_IN_FULL, *(heading for heading in _IN_BRIEF if heading in groups)]
    yield "\n".join(
        [
            "| Outcome | Records |",
            "|---|---|",
            *(f"| {each} | {len(groups.get(each, ()))} |" for each in shown),
        ]
    )
    for heading, entries in groups.items():
        yield f"## {heading}"
        if heading in _IN_FULL:
            yield from (block for entry in entries for block in _in_full(entry))
        else:
            yield "\n".join(
                f"- {_name(entry)}{f': {escape(entry.reason)}' if entry.reason else ''}" for entry in entries
            )
    for aside in drift.asides:
        yield f"## {escape(aside.heading)}"
        yield "\n".join(f"- {escape(item, _BLOCK_START)}" for item in aside.items)
    if vanished := dict.fromkeys(path for row in drift.coverage for path in row.vanished):
        yield "## Deleted files that the coverage table cited"
        yield "\n".join(f"- {escape(path, _BLOCK_START)}" for path in vanished)
    if unread := sum(each.id not in read for each in drift.uncovered):
        yield "## Not read"
        yield (
            f"New or changed candidates that no record covers: {unread}. "
            "`auditor refresh --dry-run` lists them, and a higher `--max-new` reads more."
        )


def _in_full(entry: Entry) -> Iterator[str]:
    yield f"### {_name(entry)}"
    yield escape(entry.reason, _BLOCK_START)
    notes = {"retired": "The record is retired.", "accepted": "A reviewer accepted this."}
    yield notes.get(entry.fate, "")
    for pair in entry.anchors:
        yield from (
            _anchor(side, anchor) for side, anchor in zip(("Old", "New"), pair, strict=True) if anchor
        )
    if entry.fields:
        yield f"Fields revised: {escape(', '.join(entry.fields))}."


def _name(entry: Entry) -> str:
    cite = None if entry.fate == "retired" else lambda cited: f"report.md#{cited.lower()}"
    return escape(entry.id, _BLOCK_START, cite=cite) + (f" ({escape(entry.label)})" if entry.label else "")


def _anchor(side: str, anchor: Anchor) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", anchor.quote))])
    return f"{side}, in {write_attribution(anchor)}:\n\n{fence}\n{anchor.quote}\n{fence}"
