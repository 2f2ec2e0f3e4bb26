"""Carrying a report over to a new release by code: its anchors, its paths and its citations."""

import posixpath
import re
from collections.abc import Callable, Collection
from textwrap import dedent
from typing import Any

from auditor.records.plan import Span
from auditor.records.report import Anchor, Record, Report
from auditor.records.text import plain
from auditor.records.vocabulary import RECORD_ID, cited_ids
from auditor.refresh.drift.quotes import follow
from auditor.refresh.drift.records import PATH
from auditor.refresh.drift.releases import Releases
from auditor.refresh.types import DriftResult, RecordDrift
from auditor.refresh.wording import SECTIONS, TABLES, reworded
from auditor.source.quotes import locate, stand_in
from auditor.source.snapshot import Snapshot

UNCONFIRMED = "Not confirmed"  # the label of a field that only a reviewer's acceptance removes
ROUTE_ROW = re.compile(rf"Read; ({RECORD_ID.pattern})\.")  # as an audit writes it

_MENTION = re.compile(rf"(`?)({PATH.pattern})(`?)")
_VERBATIM = {
    "id",
    "anchors",
    "loose_anchors",
    "verdict",
    "links",
    "cited_files",
    "rejections",
    "formatting",
}


def carried(report: Report, drift: DriftResult, releases: Releases) -> Report:
    """The report in the new release's terms. A lost quote stays as it was, for someone to replace."""
    drifts = {each.id: each for each in drift.records}
    parts: dict[str, Any] = {
        section: [_record(record, drifts[record.id], releases) for record in getattr(report, section)]
        for section in SECTIONS
    }
    parts["loose_anchors"] = [_followed(anchor, releases) or anchor for anchor in report.loose_anchors]
    for name in ("annotations", "sections"):
        parts[name] = [
            section.model_copy(
                update={"anchors": [_followed(each, releases) or each for each in section.anchors]}
            )
            for section in getattr(report, name)
        ]
    return _retold(
        report.model_copy(update=parts), lambda text: _MENTION.sub(lambda m: _path(m, releases), text)
    )


def quoting(span: Span, snapshot: Snapshot) -> Anchor:
    return Anchor(path=span.path, quote=dedent(snapshot.excerpt(span.path, span.lines)), lines=span.lines)


def unconfirmed(report: Report, record_id: str, why: str) -> Report:
    record = next(each for each in report.records if each.id == record_id)
    return reworded(report, record, {f"other.{UNCONFIRMED}": why})


def without(report: Report, retired: Collection[str], earlier: Report | None = None) -> Report:
    """The report less these records and their rows. What else cited one names it in words.

    With `earlier`, the records are that report's, and have left this one already.
    """
    reused = {each.id for each in report.records} if earlier else set()
    records = (each for each in (earlier or report).records if each.id in retired and each.id not in reused)
    labels = {each.id: RECORD_ID.sub("", plain(each.label)) for each in records}
    if not labels:
        return report

    def stays(text: str) -> bool:
        return not (cited := cited_ids(text)) or not labels.keys() >= set(cited)

    def in_words(cited: re.Match[str]) -> str:
        return f"“{labels[cited[0]]}” (retired)" if cited[0] in labels else cited[0]

    parts = {name: [each for each in getattr(report, name) if each.id not in labels] for name in SECTIONS}
    parts |= {
        table: [row for row in getattr(report, table) if stays(getattr(row, column))]
        for table, column in TABLES.items()
    }
    parts["findings"] = [
        each.model_copy(update={"routes": [cited for cited in each.routes if cited not in labels]})
        for each in parts["findings"]
    ]
    parts["coverage"] = [
        row for row in report.coverage if not (ROUTE_ROW.fullmatch(row.coverage) and not stays(row.coverage))
    ]
    return _retold(report.model_copy(update=parts), lambda text: RECORD_ID.sub(in_words, text))


def _record(record: Record, drift: RecordDrift, releases: Releases) -> Record:
    changes: dict[str, Any] = {
        "anchors": [
            _moved(anchor, quote.new, releases) if quote.new else anchor
            for anchor, quote in zip(record.anchors, drift.quotes, strict=True)
        ]
    }
    if drift.accepted:
        changes["other_fields"] = {
            label: text for label, text in record.other_fields.items() if label != UNCONFIRMED
        }
    if record.verdict and releases.differing:
        placed = ((each, _followed(each.anchor, releases)) for each in record.verdict.objections)
        objections = [each.model_copy(update={"anchor": anchor}) for each, anchor in placed if anchor]
        changes["verdict"] = record.verdict.model_copy(update={"objections": objections})
    return record.model_copy(update=changes)


def _followed(anchor: Anchor, releases: Releases) -> Anchor | None:
    place = follow(anchor, releases).quote.new
    return _moved(anchor, place, releases) if place else None


def _moved(anchor: Anchor, place: Span, releases: Releases) -> Anchor:
    """Its own path and words wherever they still find the place, and else the source's."""
    new = releases.new.snapshot
    if new.identity.boundary != releases.old.snapshot.identity.boundary:
        anchor = anchor.model_copy(update={"revision": "", "repository": ""})
    path = anchor.path if place.path in (anchor.path, stand_in(anchor.path, new)) else place.path
    kept = anchor.model_copy(update={"path": path, "lines": place.lines})
    if locate(kept, new).lines == place.lines:
        return kept
    return kept.model_copy(update={"quote": quoting(place, new).quote})


def _path(mention: re.Match[str], releases: Releases) -> str:
    opening, word, closing = mention.groups()
    old, new = releases.old.snapshot, releases.new.snapshot
    if "/" not in word or new.exists(word) or not (file := word if word in old else stand_in(word, old)):
        return mention[0]
    if heir := releases.file(file):
        return mention[0] if stand_in(word, new) == heir else f"{opening}{heir}{closing}"
    gone = f"{posixpath.basename(file)} (since deleted)"
    return gone if opening == closing else f"{opening}{gone}{closing}"


def _retold(report: Report, retell: Callable[[str], str]) -> Report:
    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: item if key in _VERBATIM else walk(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(walk, value))
        return retell(value) if isinstance(value, str) else value

    return Report.model_validate({**walk(report.model_dump(exclude={"source"})), "source": report.source})
