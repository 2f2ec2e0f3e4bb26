"""Writing a diff as a page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from auditor.records.excerpt import Excerpt, Excerpts
from auditor.records.report import Report
from auditor.records.text import plain
from auditor.report.page.filters import offered_filters
from auditor.report.page.prose import Target
from auditor.report.page.render import render
from auditor.report.page.view import Card, View
from auditor.report.word_diff import Pieces, marked
from auditor.review.compare.fields import split_term
from auditor.review.compare.reports import UNCOMPARED, UNPLACED
from auditor.review.compare.rows import foreign_rows
from auditor.review.counts import KIND_NAMES, count, count_by_kind
from auditor.review.show import wording
from auditor.review.types import Diff, Difference, FieldHome, Match, Role, Side, Standing

_BANNER_COUNT = re.compile(
    rf"(?:(?P<quotes>{re.escape(UNPLACED)})|{re.escape(UNCOMPARED)}): (?P<count>\d+(?: of \d+)?)"
)


@dataclass(frozen=True)
class SideView:
    role: Role
    side: Side
    view: View
    unpaired: list[str]

    @property
    def alone(self) -> str:
        """What the filter calls a record that only this side has."""
        return f"only in {self.role}"

    def tags(self, name: str) -> list[list[str]]:
        return _with(self.view.by_id[name].tags, self.side.records[name].kind, self.alone)

    @property
    def unplaced(self) -> list[Target]:
        """The quotes that the source lacks."""
        return [
            Target(self.view.by_id[name].target.quote(number), f"{record.label or name}: {quote.path}")
            for name, record in self.side.records.items()
            for number, quote in enumerate(record.quotes, 1)
            if not quote.lines
        ]

    @property
    def foreign(self) -> dict[FieldHome, list[Any]]:
        found = foreign_rows(self.view.report, self.side.records.keys())
        return {table: rows for table, rows in found.items() if rows}

    @property
    def has_left_out(self) -> bool:
        return bool(self.unplaced or self.foreign)

    def warning(self, text: str) -> Markup:
        """With its count as a link to what was counted."""
        if not (match := _BANNER_COUNT.match(text)):
            return escape(text)
        start, end = match.span("count")
        link = Markup('{}<a href="#{}-left-{}">{}</a>{}')
        return link.format(
            text[:start], self.role, "quotes" if match["quotes"] else "rows", match["count"], text[end:]
        )


@dataclass(frozen=True)
class PairView:
    match: Match
    fragment: str
    draft: Card
    reference: Card
    places: list[Target]  # for each of `match.shared`, the draft's quote there

    @property
    def substance(self) -> list[Difference]:
        return [each for each in self.match.differences if each.standing is not Standing.REWORDED]

    @property
    def wording(self) -> list[Difference]:
        return self.match.having(Standing.REWORDED)

    @property
    def tags(self) -> list[list[str]]:
        return _with([*self.draft.tags, *self.reference.tags], self.match.kind, self.match.standing)


def write_diff_html(
    diff: Diff,
    draft: Report,
    reference: Report,
    draft_excerpts: Excerpts | None = None,
    reference_excerpts: Excerpts | None = None,
    folder: Path | None = None,
) -> str:
    """A side without excerpts shows its quotes with no context. `folder` is where the page will lie."""
    ours = SideView("draft", diff.draft, View(draft, draft_excerpts, "draft-", folder), diff.only_in_draft)
    view = View(reference, reference_excerpts, "reference-", folder)
    theirs = SideView("reference", diff.reference, view, diff.only_in_reference)
    pairs = list(_pairs(diff.matched, ours, theirs))
    tags = [tags for pair in pairs for tags in pair.tags]
    tags += [tags for each in (ours, theirs) for name in each.unpaired for tags in each.tags(name)]
    return render(
        "diff.html.j2",
        diff=diff,
        ours=ours,
        theirs=theirs,
        pairs=pairs,
        filters=offered_filters(tags),
        total=count(diff),
        counts=count_by_kind(diff),
        kind_names=KIND_NAMES,
        wording=wording,
        marked_words=marked_words,
    )


def _with(tag_lists: Iterable[Sequence[str]], kind: str, difference: str) -> list[list[str]]:
    return [[f"difference:{difference}", f"kind:{kind}", *tags] for tags in tag_lists]


def _pairs(matches: Iterable[Match], ours: SideView, theirs: SideView) -> Iterator[PairView]:
    shown: set[str] = set()

    def card(view: View, name: str, pair: str) -> Card:
        """A record is written out in each of its pairs, and its citations lead to the first."""
        usual = view.by_id[name]
        if usual.target.fragment in shown:
            return replace(usual, target=replace(usual.target, fragment=f"{pair}-{usual.target.fragment}"))
        shown.add(usual.target.fragment)
        return usual

    for number, match in enumerate(matches, 1):
        pair = f"pair-{number}"
        draft, reference = card(ours.view, match.draft, pair), card(theirs.view, match.reference, pair)
        places = [Target(_quote_at(place, draft, ours), place) for place in match.shared]
        yield PairView(match, pair, draft, reference, places)


def _quote_at(place: str, card: Card, ours: SideView) -> str:
    """`place` is a path, with lines after it or definitions before it."""
    names, _, where = place.partition(" in ")
    in_file = []
    quotes = zip(ours.side.records[card.record.id].quotes, card.record.anchors, strict=True)
    for number, (quote, anchor) in enumerate(quotes, 1):
        lines = "-".join(map(str, dict.fromkeys(quote.lines or ())))
        found = ours.view.excerpts.get(anchor)
        inside = isinstance(found, Excerpt) and found.definition in names.split(", ")
        if place == f"{quote.path}:{lines}" or (inside and where == quote.path):
            return card.target.quote(number)
        if quote.path in place:
            in_file.append(card.target.quote(number))
    return in_file[0] if in_file else card.target.fragment


def marked_words(difference: Difference) -> list[Markup]:
    """Both texts, with the words that the other lacks marked. Empty for prose with too little in common."""
    texts = plain(difference.draft), plain(difference.reference)
    sides: Iterable[Pieces]
    if difference.controlled:
        (ours, our_remark), (theirs, their_remark) = map(split_term, texts)
        remarks = marked(our_remark, their_remark) or ([(our_remark, False)], [(their_remark, False)])
        sides = _lacking(ours, theirs) + remarks[0], _lacking(theirs, ours) + remarks[1]
    else:
        sides = marked(*texts) or ()
    return [
        Markup().join(Markup("<mark>{}</mark>").format(text) if differs else text for text, differs in side)
        for side in sides
    ]


def _lacking(term: str, other: str) -> Pieces:
    """Controlled values share at most their opening words."""
    opening = re.match(r".*: ", term)
    shared = opening[0] if opening and other.startswith(opening[0]) else ""
    return [(shared, False), (term.removeprefix(shared), True)]
