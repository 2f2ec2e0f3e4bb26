"""The dry run of a refresh, in each of its formats."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from auditor.cli.terminal import printable
from auditor.records.drift import Change, Drift, DriftResult, RecordDrift
from auditor.records.plan import Span
from auditor.report.annotations import drift_annotations, write_annotations
from auditor.report.sarif import write_sarif

_DIFF_LINES, _CANDIDATES, _FILES = 60, 25, 4
_TIES = {
    "quoted": "holds a quote",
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
    """The findings come after the diffs, so that they are what stays on the screen."""
    records = sorted(result.records, key=lambda record: -record.drift.rank)
    counts = Counter(record.drift for record in records)
    lines = [
        *_diffs(records),
        *_section("Coverage rows whose files differ", list(_coverage(result))),
        *_section("New and changed candidates that no record covers, best first", list(_candidates(result))),
        *(line for aside in result.asides for line in _section(aside.heading, aside.items)),
        *_section(
            f"{report}, from {result.old.origin} to {result.new.origin}", list(map(_headline, records))
        ),
        ", ".join(f"{count} {drift}" for drift, count in counts.items()) or "The report has no records.",
    ]
    if records and counts[Drift.UNRESOLVED] == len(records):
        lines.append("No record could be placed. Is --source the release that the report describes?")
    elif any(record.open for record in records):
        lines.append(
            "Next: refresh with --out and --model, or pass --accept ID for a drift that is harmless."
        )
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


def _headline(record: RecordDrift) -> str:
    notes = "; ".join(filter(None, ("accepted" * record.accepted, record.summary)))
    return f"{record.drift:<10} {record.id}{f': {notes}' if notes else ''}"


def _diffs(records: Sequence[RecordDrift]) -> Iterator[str]:
    shown: dict[tuple[Span | None, Span | None], str] = {}
    for record in (each for each in records if each.open):
        lines = []
        for quote in record.quotes:
            if quote.old and not quote.new:
                now = f"; in its place: {_place(quote.successor)}" if quote.successor else ""
                lines.append(f"Lost the quote at {_place(quote.old)}{now}")
        lines += [f"Similar code: {_place(span)} {span.name}" for span in record.similar]
        for change in record.changes:
            first = shown.setdefault((change.old, change.new), record.id)
            lines += _change(change) if first == record.id else [f"{_title(change)}: see {first}"]
        yield from _section(f"{record.id} ({record.label}): {record.drift}", lines)


def _change(change: Change) -> list[str]:
    diff = change.diff.split("\n")
    cut = [f"… {len(diff) - _DIFF_LINES} more lines in --format json"] if diff[_DIFF_LINES:] else []
    return [_title(change), *(f"  {line}".rstrip() for line in diff[:_DIFF_LINES] + cut)]


def _title(change: Change) -> str:
    notes = [
        _TIES[change.tie],
        f"through {change.via}" if change.via else "",
        "" if change.new else "deleted",
    ]
    return f"{_place(change.place)} {change.place.name}".rstrip() + f" ({', '.join(filter(None, notes))})"


def _coverage(result: DriftResult) -> Iterator[str]:
    for row in result.coverage:
        yield row.operation
        yield from (f"  vanished  {path}" for path in row.vanished)
        for fate, paths in (
            ("moved", [f"{a} to {b}" for a, b in row.moved.items()]),
            ("changed", row.changed),
        ):
            yield from (f"  {fate:<9} {path}" for path in paths[:_FILES])
            if paths[_FILES:]:
                yield f"  {fate:<9} {len(paths) - _FILES} more"


def _candidates(result: DriftResult) -> Iterator[str]:
    for status in ("new", "changed"):
        found = [each for each in result.uncovered if each.status == status]
        yield from (
            f"{status:<8} {_place(each.spans[0])} {each.spans[0].name}" for each in found[:_CANDIDATES]
        )
        if found[_CANDIDATES:]:
            yield f"{status:<8} {len(found) - _CANDIDATES} more in --format json"


def _place(span: Span) -> str:
    return f"{span.path}:{span.lines[0]}-{span.lines[1]}"
