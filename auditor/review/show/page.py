"""Writing a diff as a page."""

from dataclasses import dataclass

from markupsafe import Markup

from auditor.records.excerpt import Excerpts
from auditor.records.report import Report
from auditor.records.text import plain
from auditor.report.page.render import render
from auditor.report.page.view import Card, View, offered_filters
from auditor.report.word_diff import marked
from auditor.review.show import wording
from auditor.review.types import Diff, Difference, Match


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
        wording=wording,
        marked_words=marked_words,
    )


def marked_words(difference: Difference) -> list[Markup]:
    """Both texts, with the words that the other lacks marked. Empty if they have too little in common."""
    return [
        Markup().join(Markup("<mark>{}</mark>").format(text) if differs else text for text, differs in side)
        for side in marked(plain(difference.draft), plain(difference.reference)) or ()
    ]
