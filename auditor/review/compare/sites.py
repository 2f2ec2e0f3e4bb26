"""Where a report's anchors stand, in terms that two reports on different releases share."""

from dataclasses import dataclass

from auditor.records.base import Lines, overlap
from auditor.records.errors import InputError
from auditor.records.report import Anchor, Record, Report
from auditor.review.types import Kind
from auditor.source.fingerprint import definitions_around
from auditor.source.quotes import locate, same_tail
from auditor.source.snapshot import Snapshot

# Each of a report's lists of records, with their kind.
RECORD_LISTS: dict[str, Kind] = {
    "findings": "finding",
    "refuted": "finding",
    "routes": "route",
    "claims": "claim",
    "objects": "object",
    "other_records": "other",
}


@dataclass(frozen=True)
class Site:
    """An anchor as the draft's source has it, whichever report it is from."""

    path: str
    lines: Lines | None  # None when the draft's source lacks the quote
    in_source: bool  # the draft's source has the file
    definitions: tuple[str, ...]
    words: str  # the quote, flattened

    @property
    def place(self) -> str:
        if self.lines is None:
            return f"{self.path} (quote not found)"
        return f"{self.path}:{'-'.join(map(str, dict.fromkeys(self.lines)))}"

    def same_file(self, other: "Site") -> bool:
        if self.path == other.path or (self.in_source and other.in_source):
            return self.path == other.path
        # The file may have moved between the releases.
        same_names = bool(self.definitions) and self.definitions == other.definitions
        return same_tail(self.path, other.path) or self.words == other.words or same_names

    def same_lines(self, other: "Site") -> bool:
        if self.lines and other.lines:
            return self.path == other.path and overlap(self.lines, other.lines)
        return self.same_quote(other)

    def same_quote(self, other: "Site") -> bool:
        elsewhere = self.lines and other.lines and self.lines != other.lines
        return self.words == other.words and self.same_file(other) and not elsewhere

    def same_definition(self, other: "Site") -> bool:
        return self.same_file(other) and not set(self.definitions).isdisjoint(other.definitions)


@dataclass(frozen=True, eq=False)
class Located:
    """A record with the sites of its anchors, and the report that holds its rows."""

    home: str  # one of `RECORD_LISTS`
    record: Record
    sites: tuple[Site, ...]
    report: Report

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def kind(self) -> Kind:
        return RECORD_LISTS[self.home]


def all_records(report: Report) -> dict[str, Record]:
    """By ID, the refuted findings too."""
    return {record.id: record for home in RECORD_LISTS for record in getattr(report, home)}


def located_records(report: Report, name: str, own: Snapshot, draft_source: Snapshot) -> list[Located]:
    """`own` is the source that the report describes."""
    ids = [record.id for record in (*report.records, *report.refuted)]
    if len(set(ids)) < len(ids):
        twice = next(each for each in ids if ids.count(each) > 1)
        raise InputError(f"{name} has two records with the ID {twice}. Rename one, then run again.")
    return [
        Located(home, record, tuple(_site(anchor, own, draft_source) for anchor in record.anchors), report)
        for home in RECORD_LISTS
        for record in getattr(report, home)
    ]


def _site(anchor: Anchor, own: Snapshot, draft_source: Snapshot) -> Site:
    here = locate(anchor, draft_source)
    home = here if own is draft_source else locate(anchor, own)
    names = _names(own, home.path, home.lines)
    lines = here.lines
    if names and own is not draft_source:
        # The quote may recur in the other release, and its old line numbers cannot tell which is meant.
        everywhere = locate(anchor.model_copy(update={"lines": None}), draft_source).occurrences
        inside = [found for found in everywhere if _names(draft_source, here.path, found) == names]
        lines = inside[0] if len(inside) == 1 else lines
    return Site(
        path=here.path or home.path or anchor.path,
        lines=lines,
        in_source=here.path is not None,
        definitions=_names(draft_source, here.path, lines) or names,
        words=" ".join(anchor.quote.split()),
    )


def _names(snapshot: Snapshot, path: str | None, lines: Lines | None) -> tuple[str, ...]:
    return tuple(each.name for each in definitions_around(snapshot, path, lines)) if path and lines else ()
