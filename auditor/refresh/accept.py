"""A reviewer's word that a drift is harmless, given as `ID` or, with a new quote, as `ID=PATH:FIRST-LAST`."""

import re
from collections.abc import Sequence

from auditor.records.errors import InputError
from auditor.records.plan import Span
from auditor.refresh.types import Drift, DriftResult, RecordDrift
from auditor.source.snapshot import Snapshot

_PLACE = re.compile(r"(.+):(\d{1,9})(?:-(\d{1,9}))?")


def accepting(result: DriftResult, accepted: Sequence[str], new: Snapshot) -> DriftResult:
    places: dict[str, list[Span]] = {}
    for word in accepted:
        record_id, given, place = (part.strip() for part in word.partition("="))
        if record_id not in {record.id for record in result.records}:
            raise InputError(
                f"--accept names {record_id}, and the report has no such record. See --dry-run for the IDs."
            )
        places.setdefault(record_id, []).extend([_span(place, new)] if given else [])
    records = [_accepted(each, places[each.id]) if each.id in places else each for each in result.records]
    return result.model_copy(update={"records": records})


def suggestion(record: RecordDrift) -> str:
    """The arguments that accept a record with the lines that stand where its lost quotes stood."""
    places = [quote.successor for quote in record.quotes if not quote.new]
    words = [
        f"={each.path}:{each.lines[0]}-{each.lines[1]}" if each else "=PATH:FIRST-LAST" for each in places
    ]
    return " ".join(f"--accept {record.id}{word}" for word in words or [""])


def _accepted(record: RecordDrift, places: Sequence[Span]) -> RecordDrift:
    """The places stand in for the quotes that the new source lacks, in their order."""
    lost = sum(quote.drift is Drift.GONE for quote in record.quotes)
    missing = sum(not quote.new for quote in record.quotes)
    if len(places) not in (lost, missing):
        raise InputError(
            f"{record.id} needs {lost} new quote{'s' * (lost != 1)}, and --accept gives {len(places)}.\n"
            f"Read the new lines, then give: {suggestion(record)}"
        )
    waiting = iter(places)
    quotes = [
        quote.model_copy(update={"new": next(waiting)})
        if quote.drift is Drift.GONE or (not quote.new and len(places) == missing)
        else quote
        for quote in record.quotes
    ]
    return record.model_copy(update={"accepted": True, "quotes": quotes})


def _span(place: str, new: Snapshot) -> Span:
    if not (parts := _PLACE.fullmatch(place)):
        raise InputError(f"--accept cannot read {place!r}. Give a new quote as ID=PATH:FIRST-LAST.")
    path, lines = parts[1], (int(parts[2]), int(parts[3] or parts[2]))
    if (
        path not in new
        or not 1 <= lines[0] <= lines[1] <= len(new.lines(path))
        or not new.excerpt(path, lines).strip()
    ):
        raise InputError(
            f"The new source has nothing to quote at {place}. Give a path and lines that it has."
        )
    return Span(path=path, lines=lines)
