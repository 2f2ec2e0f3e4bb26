"""changes.md: what a new release changed in a system, kept apart from what only changed in its report."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from auditor.records.report import Anchor
from auditor.records.text import counted
from auditor.records.vocabulary import Severity
from auditor.refresh.types import Cause, DriftResult, Entry
from auditor.report.escape import escape
from auditor.report.quotes import write_attribution

INTRODUCED, FIXED, OPEN = "Findings introduced", "Findings fixed", "Findings still open"
FOUND = "Older findings, newly found"
ALTERED, ADDED, RETIRED = "Altered in behaviour", "Routes added", "Retired"
WRONG, REQUOTED, UNSETTLED = "The old report was wrong", "Only the quote changed", "Not confirmed"
CONFIRMED, ACCEPTED, CARRIED = "Confirmed despite a change", "Accepted by a reviewer", "Carried over"
_ORDER = (INTRODUCED, FIXED, OPEN, FOUND, ALTERED, ADDED, RETIRED, WRONG, REQUOTED)
_CLOSING = (UNSETTLED, CONFIRMED, ACCEPTED, CARRIED)
_ALWAYS = (INTRODUCED, FIXED, OPEN)
_BY_CAUSE = {Cause.BEHAVIOUR: ALTERED, Cause.REPORT: WRONG, Cause.QUOTE: REQUOTED}
_BY_FATE = {"added": ADDED, "unsettled": UNSETTLED, "confirmed": CONFIRMED, "accepted": ACCEPTED}
_OPEN_NOTES = {"revised": "Revised", "unsettled": UNSETTLED, "accepted": ACCEPTED}
_BLOCK_START = (re.compile(r"^(?:\d{1,9}[.)]|[#>|*+=_~-])"),)
_UNREAD_NAMED = 20


def by_heading(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """The headings that have entries, in the order of changes.md. Under each, the most severe come first."""
    groups = defaultdict(list)
    for entry in sorted(entries, key=lambda each: [*Severity, each.severity].index(each.severity)):
        groups[_heading(entry)].append(entry)
    return {heading: groups[heading] for heading in (*_ORDER, *_CLOSING) if heading in groups}


def _heading(entry: Entry) -> str:
    if entry.fate == "fixed":
        return FIXED
    if entry.fate == "retired":
        return RETIRED if entry.cause is Cause.BEHAVIOUR else WRONG
    if entry.severity:
        return INTRODUCED if entry.introduced else FOUND if entry.fate == "added" else OPEN
    return _BY_CAUSE.get(entry.cause) or _BY_FATE.get(entry.fate, CARRIED)


def write_changes(entries: Sequence[Entry], drift: DriftResult, unread: Sequence[str]) -> str:
    """`unread` has the changed files with an edit that no reader saw."""
    return "\n\n".join(filter(None, _blocks(by_heading(entries), drift, unread))) + "\n"


def _blocks(groups: dict[str, list[Entry]], drift: DriftResult, unread: Sequence[str]) -> Iterator[str]:
    yield f"# What changed in {escape(drift.new.name)}"
    yield f"From {escape(drift.old.origin)} to {escape(drift.new.origin)}. Found by reading the code."
    shown = [each for each in (*_ORDER, *_CLOSING) if each in groups or each in _ALWAYS]
    yield "\n".join(
        ["| Outcome | Count |", "|---|---|", *(f"| {each} | {len(groups.get(each, ()))} |" for each in shown)]
    )
    for heading, entries in groups.items():
        yield f"## {heading}"
        if heading == OPEN:
            yield "\n".join(f"- {_name(entry)}{_still_open(entry)}" for entry in entries)
        elif heading in _CLOSING:
            yield "\n".join(
                f"- {_name(entry)}{f': {escape(entry.reason)}' if entry.reason else ''}" for entry in entries
            )
        else:
            yield from (block for entry in entries for block in _in_full(entry))
    for aside in drift.asides:
        yield f"## {escape(aside.heading)}"
        yield "\n".join(f"- {escape(item, _BLOCK_START)}" for item in aside.items)
    if vanished := dict.fromkeys(path for row in drift.coverage for path in row.vanished):
        yield "## Deleted files that the coverage table cited"
        yield "\n".join(f"- {escape(path, _BLOCK_START)}" for path in vanished)
    if unread:
        yield "## Not read"
        yield f"{unread_notice(unread)} They may hold further findings and fixes."
        yield "\n".join(f"- {escape(path, _BLOCK_START)}" for path in unread[:_UNREAD_NAMED])
        yield f"And {len(unread) - _UNREAD_NAMED} more." if unread[_UNREAD_NAMED:] else ""


def unread_notice(unread: Sequence[str]) -> str:
    return (
        f"The edits in {counted(len(unread), 'file')} were not all read. "
        "That takes a model, and a `--max-lines` that holds them."
    )


def _still_open(entry: Entry) -> str:
    note = _OPEN_NOTES.get(entry.fate)
    return f". {note}: {escape(entry.reason)}" if note and entry.reason else ""


def _in_full(entry: Entry) -> Iterator[str]:
    yield f"### {_name(entry)}"
    yield escape(entry.reason, _BLOCK_START)
    notes = {"retired": "The record is retired.", "accepted": "A reviewer accepted this."}
    yield notes.get(entry.fate, "") if entry.id else "The old report had no finding on this."
    for pair in entry.anchors:
        yield from (
            _anchor(side, anchor) for side, anchor in zip(("Old", "New"), pair, strict=True) if anchor
        )
    if entry.fields and entry.fate == "revised":
        yield f"Fields revised: {escape(', '.join(entry.fields))}."


def _name(entry: Entry) -> str:
    cite = None if entry.fate in ("retired", "fixed") else lambda cited: f"report.md#{cited.lower()}"
    notes = ", ".join(filter(None, (escape(entry.severity), escape(entry.id, cite=cite))))
    return f"{escape(entry.label, _BLOCK_START)} ({notes})".lstrip()


def _anchor(side: str, anchor: Anchor) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", anchor.quote))])
    return f"{side}, in {write_attribution(anchor)}:\n\n{fence}\n{anchor.quote}\n{fence}"
