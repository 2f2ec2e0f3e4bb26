"""A report arranged for a page: each record together with the rows and citations that concern it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from auditor.records.check import AnchorStatus
from auditor.records.excerpt import Excerpts
from auditor.records.report import Claim, ComparisonRow, Finding, InventoryRow, Record, Report, Route, labels
from auditor.records.vocabulary import RECORD_ID, Force, cited_ids
from auditor.report.page.filters import probe_result, record_tags
from auditor.report.page.prose import Prose, Target, live_links
from auditor.report.page.steps import Step, is_mismatch, steps_of
from auditor.report.template import RELIANCE


@dataclass(frozen=True)
class Card:
    record: Record
    target: Target
    steps: list[Step]  # of a route, on an object, or of the routes that a claim or a finding names
    rows: list[InventoryRow | ComparisonRow]
    refuted: bool = False

    @property
    def is_finding(self) -> bool:
        return isinstance(self.record, Finding)

    @property
    def probe(self) -> str:
        return probe_result(self.record, refuted=self.refuted) if isinstance(self.record, Finding) else ""

    @property
    def is_route(self) -> bool:
        return isinstance(self.record, Route)

    @property
    def forces(self) -> list[Force]:
        return [force for force in Force if self.is_route and any(step.force == force for step in self.steps)]

    @property
    def tags(self) -> list[list[str]]:
        """A card passes the filters if one of these lists holds every chosen tag."""
        own = record_tags(self.record, refuted=self.refuted)
        lists = [[tag for tag in step.tags if not tag.startswith("skeptic:")] for step in self.steps]
        return list(map(list, dict.fromkeys(tuple(dict.fromkeys([*tags, *own])) for tags in lists or [[]])))

    @property
    def citations(self) -> list[str]:
        record = self.record
        texts = [*record.prose, *record.other_fields.values(), *getattr(record, "routes", ())]
        for part in (record, *self.rows, *(step.row for step in self.steps if self.is_route)):
            texts += [getattr(part, field) for field in labels(type(part))]
        return [cited for cited in cited_ids(" ".join(texts)) if cited != record.id]


class View:
    """`prefix` keeps the fragments of two reports on one page apart. `folder` is where the page will lie."""

    def __init__(
        self, report: Report, excerpts: Excerpts | None = None, prefix: str = "", folder: Path | None = None
    ) -> None:
        self.report = report
        self.excerpts = excerpts or {}
        self.prefix = prefix
        self.steps = steps_of(report)
        self.cards = list(self._cards())
        self.by_id = {card.record.id: card for card in reversed(self.cards)}
        live = live_links(report.links, folder)
        self.prose = Prose(
            {name: card.target for name, card in self.by_id.items()}, live, set(report.links) - live
        )

    def _cards(self) -> Iterator[Card]:
        seen, standing = set(), len(self.report.records)
        for number, record in enumerate([*self.report.records, *self.report.refuted], 1):
            # The fragment is the Markdown form's, unless the ID is malformed or repeated.
            usual = RECORD_ID.fullmatch(record.id) and record.id not in seen
            seen.add(record.id)
            fragment = self.prefix + (record.id.lower() if usual else f"record-{number}")
            compared = [row for row in self.report.comparison if record.id in cited_ids(row.claim)]
            listed = [row for row in self.report.inventory if record.id in cited_ids(row.object)]
            named = " ".join(row.routes for row in compared) if isinstance(record, Claim) else record.id
            named = " ".join(record.routes) if isinstance(record, Finding) else named
            target = Target(fragment, record.label or record.id)
            refuted = number > standing
            yield Card(record, target, self.steps_citing(named), [*listed, *compared], refuted)

    def steps_citing(self, text: str) -> list[Step]:
        wanted = set(cited_ids(text))
        return [step for step, cited in self._step_citations if not wanted.isdisjoint(cited)]

    @cached_property
    def _step_citations(self) -> list[tuple[Step, list[str]]]:
        return [(step, cited_ids(f"{step.row.routes} {step.row.objects}")) for step in self.steps]

    def cards_cited(self, text: str) -> list[Card]:
        return [self.by_id[cited] for cited in cited_ids(text) if cited in self.by_id]

    def findings_on(self, route: Card) -> list[str]:
        return [each.id for each in self.report.findings if route.record.id in each.routes]

    def group(self, name: str) -> list[Card]:
        members = set(map(id, getattr(self.report, name)))
        return [card for card in self.cards if id(card.record) in members]

    def home(self, step: Step) -> Target:
        """Where a step is shown: in its first route's record, or else by itself."""
        if step.routes:
            return self.by_id[step.routes[0].id].target
        return Target(f"{self.prefix}step-{step.number}", step.row.routes or f"Ledger row {step.number}")

    def unplaced(self, rows: Iterable[InventoryRow | ComparisonRow]) -> list[InventoryRow | ComparisonRow]:
        """The rows that no record of this report shows."""
        placed = {id(row) for card in self.cards for row in card.rows}
        return [row for row in rows if id(row) not in placed]

    @cached_property
    def cited_in(self) -> dict[str, list[Target]]:
        """By record ID: the paragraphs of the conclusion and the records that cite it."""
        places = defaultdict(list)
        for number, paragraph in enumerate(self.report.conclusion, 1):
            for cited in cited_ids(paragraph):
                places[cited].append(Target(f"{self.prefix}conclusion-{number}", f"Conclusion ¶{number}"))
        for cited in cited_ids(" ".join(self.report.reliance)):
            places[cited].append(Target(f"{self.prefix}reliance", RELIANCE))
        for card in sorted(self.cards, key=lambda card: not card.is_finding):
            for cited in () if card.refuted else card.citations:
                places[cited].append(card.target)
        return dict(places)

    def tagged(self, tag: str) -> int:
        """How many records a filter shows."""
        return sum(any(tag in tags for tags in card.tags) for card in self.cards)

    @property
    def unverified(self) -> list[Card]:
        """The records with a quote that was looked for and not found exactly once."""
        missed = {anchor for anchor, found in self.excerpts.items() if isinstance(found, AnchorStatus)}
        return [card for card in self.cards if not missed.isdisjoint(card.record.anchors)]

    @property
    def claim_mismatches(self) -> list[ComparisonRow]:
        return [row for row in self.report.comparison if is_mismatch(row.mismatch)]

    @property
    def route_mismatches(self) -> dict[Target, list[Step]]:
        grouped = defaultdict(list)
        for step in self.steps:
            if step.mismatched:
                grouped[self.home(step)].append(step)
        return dict(grouped)
