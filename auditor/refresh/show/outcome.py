"""What a finished refresh prints: for the terminal, and as a comment that fits one screen."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from auditor.refresh.show.changes import FIXED, FOUND, INTRODUCED, OPEN, by_heading
from auditor.refresh.show.comment import fenced, inline, joined, more
from auditor.refresh.types import Entry
from auditor.report.terminal.run import run_text
from auditor.report.terminal.text import printable
from auditor.runs.outputs import AuditResult

_NAMED = {INTRODUCED: 5, FIXED: 5, FOUND: 3}
_EXPLAINED = 420  # characters


def outcome_text(entries: Sequence[Entry], gaps: Sequence[str], written: AuditResult) -> str:
    """The change comes last, to stay on the screen."""
    lines = [f"What changed, in full in {written.files[0].parent / 'changes.md'}"]
    for heading, own in by_heading(entries).items():
        lines.append(f"{len(own):>5}  {heading}")
        lines += [f"         {each.severity}: {each.label}" for each in own[: _NAMED.get(heading, 0)]]
    account = run_text(written.report, written.check, written.run, written.files)
    return f"{account}\n\n" + printable("\n".join([*lines, *gaps]))


def outcome_comment(entries: Sequence[Entry], gaps: Sequence[str], out: Path, command: str) -> str:
    """`command` refreshes the old report in its place. It is empty if this run did."""
    closing = [
        "The old report is now stale. Refresh it in its place, and commit the result:",
        fenced(command),
    ]
    return printable(joined(chain(_blocks(by_heading(entries), gaps, out), closing if command else ())))


def _blocks(groups: dict[str, list[Entry]], gaps: Sequence[str], out: Path) -> Iterator[str]:
    introduced, fixed, still = (len(groups.get(heading, ())) for heading in (INTRODUCED, FIXED, OPEN))
    yield f"### Findings: {introduced} introduced, {fixed} fixed, {still} still open"
    for heading, most in _NAMED.items():
        if own := groups.get(heading):
            yield f"**{heading}**"
            yield "\n".join(_line(each, explained=heading == INTRODUCED) for each in own[:most])
            yield more(own, most)
    if others := [f"{name}: {len(own)}" for name, own in groups.items() if name not in (*_NAMED, OPEN)]:
        yield f"Other records. {'. '.join(others)}."
    yield from (inline(each, len(each)) for each in gaps)
    evidence = inline((out / "changes.md").as_posix())
    yield f"A language model judged this, and can be wrong. The evidence is in {evidence}."


def _line(entry: Entry, *, explained: bool) -> str:
    quotes = (new for _, new in entry.anchors if new)
    place = next(
        (f" ({inline(f'`{each.path}`, line {each.lines[0]}')})" for each in quotes if each.lines), ""
    )
    reason = f". {inline(entry.reason, _EXPLAINED)}" if explained else ""
    return f"- {inline(entry.severity)}: {inline(entry.label)}{place}{reason}"
