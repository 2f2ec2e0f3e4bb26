"""The dry run of a refresh, in each of its formats."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from auditor.records.plan import Span
from auditor.refresh.show.annotations import drift_annotations
from auditor.refresh.show.comment import drift_comment
from auditor.refresh.show.overview import DryRun, named, place, why
from auditor.refresh.types import Change, CoverageDrift, Drift, DriftResult, RecordDrift
from auditor.report.terminal.text import printable
from auditor.report.writing.annotations import write_annotations
from auditor.report.writing.sarif import write_sarif

_DIFF_LINES, _ONE_SIDED_LINES = 60, 12  # the second, of code that was added or deleted whole
_CANDIDATES, _CANDIDATES_IN_BRIEF, _FILES, _SHARED, _WIDTH = 25, 5, 4, 5, 100
_TIES = {
    "quoted": "holds a quote",
    "file": "a quoted file with no grammar",
    "setting": "a setting or file that it uses",
    "binding": "what a name is bound to",
    "caller": "a caller",
    "named": "named in the record",
    "prompt": "a prompt",
    "constant": "a constant or field",
    "member": "a method of a quoted class",
    "callee": "a callee",
    "implementation": "behind an interface",
    "added": "new",
}


def formatted(run: DryRun, output: str, brief: bool = False) -> str:
    if output == "text":
        return as_text(run, brief)
    if output == "json":
        return json.dumps({"report": str(run.report), **run.result.model_dump(mode="json")}, indent=2)
    if output == "md":
        return printable(drift_comment(run))
    if output == "sarif":
        return write_sarif(drift_annotations(run))
    return printable(write_annotations(drift_annotations(run), as_text(run, brief)))


def as_text(run: DryRun, brief: bool = False) -> str:
    """The table opens the text for a pager. The tally and the next step close it, to stay on a screen."""
    result, records = run.result, run.worst_first
    heading = f"{run.report}, from {result.old.origin} to {result.new.origin}"
    candidates = list(_candidates(result, _CANDIDATES_IN_BRIEF if brief else _CANDIDATES))
    lines = [
        *_section(heading, list(_table(records))),
        *_section("Changes behind several indirect records", list(_shared(records))),
        *_section("New and changed candidates that no record covers, best first", candidates),
        *(line for aside in result.asides for line in _section(aside.heading, aside.items)),
    ]
    if not brief:
        lines += [*_section("Coverage rows whose files differ", list(_coverage(result))), *_diffs(records)]
    sentence, command = run.next_step
    lines += [part for line in run.unseen for part in _wrapped(line, "  ")]
    lines += ["", run.tally, *_wrapped(run.cost), *_wrapped(sentence), *([f"  {command}"] if command else [])]
    return printable("\n".join(lines))


def _wrapped(text: str, indent: str = "") -> list[str]:
    return wrap(text, _WIDTH, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False)


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return [heading, *(f"  {line}" for line in lines), ""] if lines else []


def _table(records: Sequence[RecordDrift]) -> Iterator[str]:
    drifted = [record for record in records if record.drift is not Drift.UNCHANGED]
    width = max((len(record.id) for record in drifted), default=0)
    yield from (f"{record.drift:<10} {record.id:<{width}}  {why(record)}".rstrip() for record in drifted)
    for line in _wrapped(", ".join(record.id for record in records[len(drifted) :])):
        yield f"{Drift.UNCHANGED:<10} {line}"


def _shared(records: Sequence[RecordDrift]) -> Iterator[str]:
    """One look at such a change goes a long way."""
    doubted = [record for record in records if record.open and record.drift is Drift.INDIRECT]
    counts = Counter(
        span for record in doubted for span in dict.fromkeys(change.place for change in record.changes)
    )
    for span, count in counts.most_common(_SHARED):
        if count > 1:
            yield f"{count:>3} of {len(doubted)}  {named(span)}"


def _diffs(records: Sequence[RecordDrift]) -> Iterator[str]:
    """Each diff stands once: under the first record that quotes its code, or else that reaches it."""
    waiting = [record for record in records if record.open]
    shown: dict[tuple[Span | None, Span | None], str] = {}
    reaching = ((change, record) for record in waiting for change in record.changes)
    for change, record in sorted(reaching, key=lambda pair: pair[0].tie != "quoted"):
        shown.setdefault((change.old, change.new), record.id)
    for record in waiting:
        lines = []
        for quote in record.quotes:
            if quote.old and not quote.new:
                now = f"; in its place: {place(quote.successor)}" if quote.successor else ""
                lines.append(f"Lost the quote at {place(quote.old)}{now}")
        lines += [f"Similar code: {named(span)}" for span in record.similar]
        elsewhere = defaultdict(list)
        for change in record.changes:
            first = shown[change.old, change.new]
            if first == record.id:
                lines += _change(change)
            elif change.tie == "quoted":
                lines.append(f"{_title(change)}: see {first}")
            else:
                elsewhere[first].append(change.place.name or change.place.path)
        for first, names in elsewhere.items():
            lines += _wrapped(f"Shown under {first}: {', '.join(names)}", "  ")
        yield from _section(f"{record.id} ({record.label}): {record.drift}", lines)


def _change(change: Change) -> list[str]:
    diff, most = change.diff.split("\n"), _DIFF_LINES if change.old and change.new else _ONE_SIDED_LINES
    if len(diff) > most + 1:
        diff[most:] = [f"… {len(diff) - most} more lines in --format json"]
    return [_title(change), *(f"  {line}".rstrip() for line in diff)]


def _title(change: Change) -> str:
    notes = [
        _TIES[change.tie],
        f"through {change.via}" if change.via else "",
        "" if change.new else "deleted",
    ]
    return f"{named(change.place)} ({', '.join(filter(None, notes))})"


def _coverage(result: DriftResult) -> Iterator[str]:
    """Rows of one name stand together, since nothing here would tell them apart."""
    by_name: dict[str, list[CoverageDrift]] = defaultdict(list)
    for row in result.coverage:
        by_name[row.operation].append(row)
    for name, rows in by_name.items():
        yield f"{name} ({len(rows)} rows)" if rows[1:] else name
        moved = {old: new for row in rows for old, new in row.moved.items()}
        changed = [path for row in rows for path in row.changed]
        yield from _files("vanished", (path for row in rows for path in row.vanished), most=None)
        yield from _files(
            "moved", (f"{old} to {new}{', and changed' * (old in changed)}" for old, new in moved.items())
        )
        yield from _files("changed", (path for path in changed if path not in moved))


def _files(fate: str, paths: Iterable[str], most: int | None = _FILES) -> Iterator[str]:
    distinct = list(dict.fromkeys(paths))
    yield from (f"  {fate:<9} {path}" for path in distinct[:most])
    if most and distinct[most:]:
        yield f"  {fate:<9} {len(distinct) - most} more in --format json"


def _candidates(result: DriftResult, most: int) -> Iterator[str]:
    for status in ("new", "changed"):
        found = [each for each in result.uncovered if each.status == status]
        yield from (f"{status:<8} {named(each.spans[0])}" for each in found[:most])
        if found[most:]:
            yield f"{status:<8} {len(found) - most} more in --format json"
