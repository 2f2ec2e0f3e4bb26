"""The dry run of a refresh, in each of its formats."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from textwrap import wrap

from auditor.records.plan import Span
from auditor.refresh.show.annotations import drift_annotations
from auditor.refresh.types import Change, CoverageDrift, Drift, DriftResult, RecordDrift
from auditor.report.terminal.text import printable
from auditor.report.writing.annotations import write_annotations
from auditor.report.writing.sarif import write_sarif

_DIFF_LINES, _ONE_SIDED_LINES = 60, 12  # the second, of code that was added or deleted whole
_CANDIDATES, _FILES, _SHARED, _WIDTH = 25, 4, 5, 100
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


def as_json(result: DriftResult, report: Path) -> str:
    return json.dumps({"report": str(report), **result.model_dump(mode="json")}, indent=2)


def as_text(result: DriftResult, report: Path) -> str:
    """The tally opens the text for a pager. The worst findings close it, so they stay on a screen."""
    records = sorted(result.records, key=lambda record: -record.drift.rank)
    counts = Counter(record.drift for record in records)
    heading = f"{report}, from {result.old.origin} to {result.new.origin}"
    tally = ", ".join(f"{count} {drift}" for drift, count in counts.items()) or "The report has no records."
    diffs = list(_diffs(records))
    lines = [
        *_section(
            heading, [f"{tally}. The diffs come first, and each record's drift last."] if diffs else []
        ),
        *diffs,
        *_section("Coverage rows whose files differ", list(_coverage(result))),
        *_section("New and changed candidates that no record covers, best first", list(_candidates(result))),
        *(line for aside in result.asides for line in _section(aside.heading, aside.items)),
        *_section("Changes behind several indirect records", list(_shared(records))),
        *_section(heading, list(_headlines(result.records))),
        tally,
    ]
    if records and counts[Drift.UNRESOLVED] == len(records):
        lines.append("No record could be placed. Is --source the release that the report describes?")
    elif waiting := [record for record in records if record.open]:
        lines.append(
            "Next: refresh with --out and --model, or pass --accept ID for a drift that is harmless."
        )
        if waiting[0].drift is Drift.GONE:
            lines.append("A gone record needs --accept ID=PATH:FIRST-LAST for each quote that it lost.")
    return printable("\n".join(lines))


def formatted(result: DriftResult, report: Path, output: str, to: str, fail_on: Drift | None) -> str:
    if output == "text":
        return as_text(result, report)
    if output == "json":
        return as_json(result, report)
    annotations = drift_annotations(result, report, to, fail_on)
    if output == "sarif":
        return write_sarif(annotations)
    return printable(write_annotations(annotations, as_text(result, report)))


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return [heading, *(f"  {line}" for line in lines), ""] if lines else []


def _headlines(records: Sequence[RecordDrift]) -> Iterator[str]:
    unchanged = ", ".join(record.id for record in records if record.drift is Drift.UNCHANGED)
    for line in wrap(unchanged, _WIDTH, break_on_hyphens=False, break_long_words=False):
        yield f"{Drift.UNCHANGED:<10} {line}"
    for record in sorted(records, key=lambda record: record.drift.rank):
        if record.drift is not Drift.UNCHANGED:
            notes = "; ".join(filter(None, ("accepted" * record.accepted, record.summary, _losses(record))))
            yield f"{record.drift:<10} {record.id}{f': {notes}' if notes else ''}"


def _losses(record: RecordDrift) -> str:
    places = (quote.old for quote in record.quotes if quote.drift is Drift.GONE)
    names = list(dict.fromkeys(place.name or place.path for place in places if place))
    return f"was in {names[0]}" + (f" and {len(names) - 1} more" if names[1:] else "") if names else ""


def _shared(records: Sequence[RecordDrift]) -> Iterator[str]:
    """One look at such a change goes a long way."""
    doubted = [record for record in records if record.open and record.drift is Drift.INDIRECT]
    counts = Counter(
        place for record in doubted for place in dict.fromkeys(change.place for change in record.changes)
    )
    for place, count in counts.most_common(_SHARED):
        if count > 1:
            yield f"{count:>3} of {len(doubted)}  {_named(place)}"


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
                now = f"; in its place: {_place(quote.successor)}" if quote.successor else ""
                lines.append(f"Lost the quote at {_place(quote.old)}{now}")
        lines += [f"Similar code: {_named(span)}" for span in record.similar]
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
            lines += wrap(
                f"Shown under {first}: {', '.join(names)}",
                _WIDTH,
                subsequent_indent="  ",
                break_on_hyphens=False,
                break_long_words=False,
            )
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
    return f"{_named(change.place)} ({', '.join(filter(None, notes))})"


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


def _candidates(result: DriftResult) -> Iterator[str]:
    for status in ("new", "changed"):
        found = [each for each in result.uncovered if each.status == status]
        yield from (f"{status:<8} {_named(each.spans[0])}" for each in found[:_CANDIDATES])
        if found[_CANDIDATES:]:
            yield f"{status:<8} {len(found) - _CANDIDATES} more in --format json"


def _named(span: Span) -> str:
    return f"{_place(span)} {span.name}".rstrip()


def _place(span: Span) -> str:
    first, last = span.lines
    return f"{span.path}:{first}" if first == last else f"{span.path}:{first}-{last}"
