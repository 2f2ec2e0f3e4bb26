"""Writing a diff as a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from markupsafe import Markup

from auditor.records.excerpt import Excerpts
from auditor.records.report import Report
from auditor.records.text import plain
from auditor.report.page.render import render
from auditor.report.page.view import Card, View, offered_filters
from auditor.review.show import wording as diff_wording
from auditor.review.types import Diff, Difference, Match

_ALIKE = 0.6  # below this share of common words, marks would cover most of both texts


@dataclass(frozen=True)
class PairView:
    match: Match
    fragment: str
    draft: Card
    reference: Card

    @property
    def disagreements(self) -> list[Difference]:
        return [difference for difference in self.match.differences if difference.controlled]

    @property
    def wording(self) -> list[Difference]:
        return [difference for difference in self.match.differences if not difference.controlled]

    @property
    def tags(self) -> list[list[str]]:
        return [*self.draft.tags, *self.reference.tags]


def write_diff_html(
    diff: Diff,
    draft: Report,
    reference: Report,
    draft_excerpts: Excerpts | None = None,
    reference_excerpts: Excerpts | None = None,
) -> str:
    """`diff` is that of the two reports. A side without excerpts shows its quotes with no context."""
    ours, theirs = View(draft, draft_excerpts, "draft-"), View(reference, reference_excerpts, "reference-")
    pairs = [
        PairView(match, f"pair-{number}", ours.by_id[match.draft], theirs.by_id[match.reference])
        for number, match in enumerate(diff.matched, 1)
    ]
    return render(
        "diff.html.j2",
        diff=diff,
        draft=ours,
        reference=theirs,
        pairs=pairs,
        filters=offered_filters(ours, theirs),
        wording=diff_wording,
        marked_words=marked_words,
    )


def marked_words(difference: Difference) -> tuple[Markup, Markup] | None:
    """Both texts, with the words that the other lacks marked. None if they have too little in common."""
    ours, theirs = plain(difference.draft).split(), plain(difference.reference).split()
    matcher = SequenceMatcher(None, ours, theirs)
    if matcher.ratio() < _ALIKE:
        return None
    blocks = matcher.get_matching_blocks()
    return (
        Markup(" ").join(_marked(ours, [(block.a, block.size) for block in blocks])),
        Markup(" ").join(_marked(theirs, [(block.b, block.size) for block in blocks])),
    )


def _marked(words: Sequence[str], shared: Sequence[tuple[int, int]]) -> Iterator[str]:
    position = 0
    for start, size in shared:
        if position < start:
            yield Markup("<mark>{}</mark>").format(" ".join(words[position:start]))
        position = start + size
        yield from words[start:position]
