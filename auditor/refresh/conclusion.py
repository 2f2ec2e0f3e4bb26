"""The conclusion for the new release. Any word may be a reviewer's, so all that still holds stays."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from auditor.audit.answers import ConclusionDraft
from auditor.audit.conclusion import CONCLUSION, conclusion_docket, ranked, weighed, with_stops, without_twins
from auditor.crew.anchors import checked
from auditor.crew.replies import Refused
from auditor.crew.stops import stopping
from auditor.crew.team import Team
from auditor.records.report import Report
from auditor.records.vocabulary import NO_ROUTE, cited_ids
from auditor.refresh.types import Revision

STALE = "Not yet revised for this release:"
_MOST_PARAGRAPHS, _MOST_ASSURANCES = 6, 5
_KEEP = re.compile(r"\[([PA]\d+)\]")
# What a program wrote in place of a conclusion, or beside it.
_STAND_IN = re.compile(
    r"This report is partial: .* to resume( it)?\.$|A refresh added routes that the paragraphs above"
    rf"|No conclusion was accepted\. |No route remains\. |{NO_ROUTE.capitalize()}\. This holds only"
)


@dataclass(frozen=True)
class OldConclusion:
    """By name: P1 and so on for paragraphs, and A1 for what can be relied on."""

    passages: dict[str, str]
    stale: Collection[str]  # those that cite a record whose substance changed
    news: Sequence[Revision]

    @classmethod
    def of(cls, report: Report, revisions: Mapping[str, Revision]) -> "OldConclusion":
        paragraphs = [text for text in report.conclusion if not _STAND_IN.match(text)]
        passages = {f"P{number}": text for number, text in enumerate(paragraphs, 1)}
        passages |= {f"A{number}": text for number, text in enumerate(report.reliance, 1)}
        news = {key: each for key, each in revisions.items() if each.material}
        stale = [
            name for name, text in passages.items() if text.startswith(STALE) or news.keys() & cited_ids(text)
        ]
        bare = {name: text.removeprefix(STALE).strip() for name, text in passages.items()}
        return cls(bare, stale, list(news.values()))

    def texts(self, kind: str) -> dict[str, str]:
        return {name: text for name, text in self.passages.items() if name.startswith(kind)}

    def standing(self, report: Report) -> Report:
        """With no new conclusion, a stale paragraph says so, and a stale assurance goes."""
        ids = {record.id for record in report.records}
        gone = {each.id for each in self.news} - ids
        paragraphs = [
            f"{STALE} {text}" if name in self.stale else text
            for name, text in self.texts("P").items()
            if not (cited := cited_ids(text)) or not gone.issuperset(cited)
        ]
        reliance = [text for name, text in self.texts("A").items() if name not in self.stale]
        return report.model_copy(update={"conclusion": paragraphs, "reliance": reliance})


def reconclude(team: Team, report: Report, old: OldConclusion, added: Collection[str]) -> Report:
    """`added` has the IDs of the new records. Only such a finding can be dropped as another's twin."""
    standing = old.standing(report)
    if not (old.stale or old.news or added):
        return standing
    standing = standing.model_copy(
        update={"findings": ranked(report.findings, [each.id for each in report.findings])}
    )
    if not report.routes and not report.findings:
        return standing
    docket, example_id = conclusion_docket(team, standing)
    gone = {each.id for each in old.news if each.removes}
    known = {
        *(record.id for record in report.records),
        *({*cited_ids(" ".join(old.passages.values()))} - gone),
    }
    drafts: list[ConclusionDraft] = []

    def accept(draft: ConclusionDraft) -> None:
        paragraphs, reliance = (
            [_KEEP.sub(lambda name: old.passages.get(name[1], name[0]), text).strip() for text in texts]
            for texts in (draft.paragraphs, draft.reliance)
        )
        if faults := _faults(paragraphs, reliance, old, gone):
            raise Refused(*faults)
        own = (
            [text for text in texts if text not in old.passages.values()] for texts in (paragraphs, reliance)
        )
        checked(Report(conclusion=next(own), reliance=next(own)), team.snapshot, known)
        drafts.append(draft.model_copy(update={"paragraphs": paragraphs, "reliance": reliance}))

    variables = {
        "system": team.snapshot.identity.name,
        "example_id": example_id,
        "old": old,
        "added": sorted(added),
        "most_paragraphs": _most(old, "P"),
        "most_assurances": _most(old, "A"),
    }
    ask = partial(
        team.ask, "reconclude", docket.subject, variables, ConclusionDraft, accept, shared=docket.shared
    )
    if stop := stopping(CONCLUSION, ask):
        return with_stops(standing, [stop])
    draft = drafts[-1]
    twins = [
        [first, *(each for each in group if each in added)]
        for group in draft.twins
        if (first := min(group, key=lambda each: each in added, default=""))
    ]
    findings, renamed = without_twins(standing.findings, twins)
    settled = [text for name, text in old.texts("P").items() if name not in old.stale]
    paragraphs, reliance, stops = weighed(docket, draft, renamed, settled)
    # A dispute over what was added to a paragraph must not cost the paragraph.
    paragraphs += [text for text in settled if not any(text in each for each in paragraphs)]
    if any(each.unfinished for each in stops):
        return with_stops(standing, stops)
    order = [*draft.top, *(each.id for each in report.findings)]
    parts = {"findings": ranked(findings, order), "conclusion": paragraphs, "reliance": reliance}
    return with_stops(Report.model_validate({**dict(standing), **parts}), stops)


def _most(old: OldConclusion, kind: str) -> int:
    return max(len(old.texts(kind)), _MOST_PARAGRAPHS if kind == "P" else _MOST_ASSURANCES)


def _faults(
    paragraphs: Sequence[str], reliance: Sequence[str], old: OldConclusion, gone: set[str]
) -> list[str]:
    faults = [
        f"invalid-field: {name} is not stale, so a paragraph must hold [{name}]."
        for name, text in old.texts("P").items()
        if name not in old.stale and not any(text in each for each in paragraphs)
    ]
    faults += [
        f"dangling-citation: {each} has left the report. Say nothing that rests on it."
        for each in cited_ids(" ".join([*paragraphs, *reliance]))
        if each in gone
    ]
    for name, texts, kind in (("paragraphs", paragraphs, "P"), ("reliance", reliance, "A")):
        if len(texts) > _most(old, kind):
            faults.append(f"too-long: {name} has {len(texts)} items, and the most is {_most(old, kind)}.")
    return faults
