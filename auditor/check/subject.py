"""What the rules look at, and what they give back."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from auditor.check.rules import RULES
from auditor.records.base import Model
from auditor.records.check import Level, NearestPassage, Problem
from auditor.records.document import Place
from auditor.records.report import Anchor, Finding, Record, Report, Section, labels
from auditor.records.vocabulary import cited_ids
from auditor.source.quotes import Location, locate
from auditor.source.snapshot import Snapshot

_RECORD_LISTS = ("objects", "routes", "claims", "other_records", "findings")
_SECTION_LISTS = ("annotations", "sections")
_PARAGRAPH_LISTS = (
    "preamble",
    "scope",
    "conclusion",
    "reliance",
    *(name for name in Report.model_fields if name.endswith(("_intro", "_notes"))),
)
# Each table, with the column that says whose row it is.
_TABLES = {"coverage": None, "inventory": "object", "ledger": "routes", "comparison": "claim"}


@dataclass(frozen=True)
class Fault:
    """A broken rule. Models read `message`, so rewording one invalidates the recordings that hold it."""

    rule: str
    place: Place
    message: str
    quote: str = ""
    nearest: NearestPassage | None = None
    severity: Level | None = None  # where it is not the rule's usual one

    def finding(self, record: str | None = None, line: int | None = None) -> Problem:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.place)
        return Problem(
            rule=self.rule,
            severity=self.severity or RULES[self.rule].severity,
            record=record,
            message=self.message,
            line=line,
            field="".join(steps).removeprefix("."),
            description=RULES[self.rule].description,
            remedy=RULES[self.rule].remedy,
            quote=self.quote,
            nearest=self.nearest,
        )


@dataclass(frozen=True)
class Subject:
    """A report, or a part of one, with the source that it describes."""

    report: Report
    snapshot: Snapshot
    proposal: bool = False  # the crew's own work: no allowances and no siblings
    known_ids: Collection[str] = ()  # records elsewhere in the same report
    siblings: Mapping[str, Collection[str]] = field(default_factory=dict)  # IDs at hand, by prefix

    @cached_property
    def records(self) -> dict[Place, Record]:
        return {
            (section, index): record
            for section in _RECORD_LISTS
            for index, record in enumerate(getattr(self.report, section))
        }

    @cached_property
    def ids(self) -> frozenset[str]:
        records = (*self.report.records, *self.report.refuted)
        return frozenset(record.id for record in records).union(self.known_ids)

    @cached_property
    def parts(self) -> dict[Place, Record | Section]:
        """Every part that has prose and anchors of its own."""
        sections: dict[Place, Section] = {
            (name, index): section
            for name in _SECTION_LISTS
            for index, section in enumerate(getattr(self.report, name))
        }
        return {**self.records, **sections}

    @cached_property
    def anchors(self) -> dict[Place, Anchor]:
        anchors: dict[Place, Anchor] = {
            (*place, "anchors", index): anchor
            for place, part in self.parts.items()
            for index, anchor in enumerate(part.anchors)
        }
        return anchors | {
            ("loose_anchors", index): each for index, each in enumerate(self.report.loose_anchors)
        }

    @cached_property
    def locations(self) -> dict[Place, Location]:
        allowances = not self.proposal
        return {
            place: locate(each, self.snapshot, allowances=allowances) for place, each in self.anchors.items()
        }

    def locations_of(self, place: Place) -> list[Location]:
        return [self.locations[*place, "anchors", index] for index in range(len(self.records[place].anchors))]

    def texts(self) -> Iterator[tuple[Place, str]]:
        """All that the report says in its own words. Not quotes, verdicts or what was rejected or refuted."""
        yield from self.paragraphs()
        for table in _TABLES:
            for index, row in enumerate(getattr(self.report, table)):
                yield from _fields((table, index), row)
        for place, part in self.parts.items():
            for index, paragraph in enumerate(part.prose):
                yield (*place, "prose", index), paragraph
            if isinstance(part, Section):
                yield (*place, "heading"), part.heading
            else:
                yield (*place, "label"), part.label
                yield from _fields(place, part)
                if isinstance(part, Finding):
                    yield (*place, "routes"), ", ".join(part.routes)
                yield from (
                    ((*place, "other_fields", label), text) for label, text in part.other_fields.items()
                )

    def paragraphs(self) -> Iterator[tuple[Place, str]]:
        """The prose that belongs to no record."""
        for name in _PARAGRAPH_LISTS:
            for index, paragraph in enumerate(getattr(self.report, name)):
                yield (name, index), paragraph

    def owner(self, place: Place) -> str | None:
        """The record that a place lies in, or that its table row is about."""
        if record := self.records.get(place[:2]):
            return record.id
        if len(place) > 1 and (column := _TABLES.get(str(place[0]))):
            row = getattr(self.report, str(place[0]))[place[1]]
            return next((cited for cited in cited_ids(getattr(row, column)) if cited in self.ids), None)
        return None


def _fields(place: Place, part: Model) -> Iterator[tuple[Place, str]]:
    for name in labels(type(part)):
        yield (*place, name), getattr(part, name)
