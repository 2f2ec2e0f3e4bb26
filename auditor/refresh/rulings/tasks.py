"""Drifted records' way through the crew: a ruling, the checker, the skeptic, and one amendment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from auditor.audit.synthesis import CONCLUSION, shown_routes
from auditor.crew.answers import ConclusionDraft
from auditor.crew.evidence import Evidence
from auditor.crew.fragments import checked
from auditor.crew.outcome import attempt
from auditor.crew.replies import Refused
from auditor.crew.skeptic import propose, reviewing
from auditor.crew.team import Team
from auditor.records.outcome import Outcome
from auditor.records.report import Objection, Rejection, Report, Route, Verdict
from auditor.records.vocabulary import cited_ids
from auditor.refresh.rulings.answers import RulingDraft, RulingReview, RulingReviews, Rulings
from auditor.refresh.rulings.checks import checked_objections, checked_revision, one_each
from auditor.refresh.rulings.evidence import Case, Differ, drift_evidence
from auditor.refresh.types import Revision
from auditor.refresh.wording import wording


def revisit(
    team: Team,
    cases: Sequence[Case],
    report: Report,
    differ: Differ,
    routes: Sequence[Route] = (),
    news: Sequence[Revision] = (),
) -> list[Revision]:
    """A revision for each case, less those that wait for an answer.

    `routes` are those that the cases cite, and `news` says what this refresh changed in them.
    """
    room = max(team.room // 3, team.room - 2 * sum(case.size for case in cases))
    records = shown_routes(routes, room // 2)
    evidence, unseen = drift_evidence(cases, team.snapshot, differ, room - sum(map(len, records)))
    hearing = _RulingBatch(
        team, f"refresh-{cases[0].record.id.lower()}", report, replace(evidence, records=records), news
    )
    stopped = attempt(hearing.subject, lambda: hearing.hold(cases)).rejection
    revisions = []
    for case in cases:
        if revision := hearing.settled.get(case.record.id) or (stopped and _unsettled(case, stopped)):
            revisions.append(
                revision.model_copy(update={"unseen": len(set(unseen) & set(case.drift.changes))})
            )
    return revisions


@dataclass
class _RulingBatch:
    """Records that are asked about together. Each is settled as early as it can be."""

    team: Team
    subject: str
    report: Report
    evidence: Evidence
    news: Sequence[Revision]
    settled: dict[str, Revision] = field(default_factory=dict)
    drafts: dict[str, RulingDraft] = field(default_factory=dict)

    def hold(self, cases: Sequence[Case]) -> Report:
        ruled = self._rule("refresh", cases, {})
        # A bare confirmation adds nothing to the report, so the skeptic has nothing to test.
        self.settled |= {
            name: each for name, each in ruled.items() if each.ruling == "confirmed" and not each.quotes
        }
        reviews = self._challenge(cases) if (cases := self._open(cases)) else {}
        objections = {name: found for name, (_, found) in reviews.items() if found}
        for name in reviews.keys() - objections:
            self._settle(ruled[name], *reviews[name])
        amended = self._rule("amend", cases, objections) if (cases := self._open(cases)) else {}
        for case in cases:
            first, second = ruled[case.record.id], amended[case.record.id]
            review = reviews[case.record.id][0]
            same_account = (first.ruling, first.cause) == (second.ruling, second.cause)
            if first == second or (review.verdict == "rejected" and same_account):
                stop = Rejection(name="", stopped_by="skeptic", reason=review.reason)
                self.settled[first.id] = _unsettled(case, stop)
            else:
                self._settle(second, *reviews[first.id])
        return self.report

    def _open(self, cases: Sequence[Case]) -> list[Case]:
        return [case for case in cases if case.record.id not in self.settled]

    def _settle(self, revision: Revision, review: RulingReview, objections: list[Objection]) -> None:
        verdict = Verdict(
            outcome="narrowed" if objections else "upheld", reason=review.reason, objections=objections
        )
        self.settled[revision.id] = revision.model_copy(
            update={"verdict": verdict if revision.edits else None}
        )

    def _rule(
        self, task: str, cases: Sequence[Case], objections: Mapping[str, list[Objection]]
    ) -> dict[str, Revision]:
        by_id = {case.record.id: case for case in cases}

        def accept(answer: Rulings) -> dict[str, Revision]:
            one_each([draft.record for draft in answer.rulings], cases)
            revisions = {
                draft.record: checked_revision(
                    draft, by_id[draft.record], self.report, self.evidence, self.team.snapshot
                )
                for draft in answer.rulings
            }
            self.drafts |= {draft.record: draft for draft in answer.rulings}
            return revisions

        return self.team.ask(task, self.subject, self._variables(cases, objections), Rulings, accept)

    def _challenge(self, cases: Sequence[Case]) -> dict[str, tuple[RulingReview, list[Objection]]]:
        def accept(answer: RulingReviews) -> dict[str, tuple[RulingReview, list[Objection]]]:
            one_each([review.record for review in answer.reviews], cases)
            return {
                each.record: (each, checked_objections(each, self.evidence, self.team.snapshot))
                for each in answer.reviews
            }

        with reviewing():
            return self.team.ask(
                "rechallenge", self.subject, self._variables(cases, {}), RulingReviews, accept
            )

    def _variables(
        self, cases: Sequence[Case], objections: Mapping[str, list[Objection]]
    ) -> dict[str, object]:
        return {
            "cases": cases,
            "evidence": self.evidence,
            "news": self.news,
            "has_rows": any(name.startswith("ledger.") for case in cases for name in case.words),
            "rulings": {name: draft.model_dump_json(indent=1) for name, draft in self.drafts.items()},
            "objections": objections,
        }


def _unsettled(case: Case, stop: Rejection) -> Revision:
    name = f"refresh of {case.record.id.split('-', 2)[-1]}"
    return Revision(
        id=case.record.id,
        ruling="unsettled",
        reason=stop.reason,
        rejection=stop.model_copy(update={"name": name}),
    )


def cited_routes(texts: Sequence[str], report: Report) -> list[Route]:
    """The routes that the texts cite, themselves or through a claim."""
    cited = cited_ids(" ".join(texts))
    for claim in report.claims:
        cited += cited_ids(" ".join(wording(claim, report).values())) if claim.id in cited else []
    return [route for route in report.routes if route.id in cited]


def reconclude(team: Team, paragraphs: Sequence[str], report: Report, news: Sequence[Revision]) -> Outcome:
    """The same paragraphs of the conclusion, made true of the report's refreshed records."""
    evidence = Evidence(records=shown_routes(cited_routes(paragraphs, report), team.room))
    ids = [*(record.id for record in report.records), *cited_ids(" ".join(paragraphs))]

    def build(draft: ConclusionDraft) -> Report:
        fragment = Report(conclusion=draft.paragraphs)
        if len(fragment.conclusion) != len(paragraphs):
            raise Refused(f"invalid-field: paragraphs must have {len(paragraphs)} items, one for each shown.")
        return checked(fragment, team.snapshot, ids)

    return attempt(
        CONCLUSION,
        lambda: propose(
            team,
            "reconclude",
            "conclusion-1",
            "conclusion",
            evidence,
            ConclusionDraft,
            build,
            paragraphs=paragraphs,
            news=news,
        ),
    )
