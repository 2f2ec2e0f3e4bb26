"""The crew's part of a refresh. Each stage goes as far as the answers so far allow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from auditor.audit.merging import merge
from auditor.audit.planning import plan_from_survey, recorded_plan
from auditor.audit.routes import audit_route
from auditor.crew.team import Team
from auditor.parallel import Progress, run_all
from auditor.records.outcome import Outcome
from auditor.records.plan import Plan, Survey
from auditor.records.report import Record, Rejection, Report
from auditor.records.vocabulary import cited_ids
from auditor.refresh.carry import unconfirmed, without
from auditor.refresh.rulings.evidence import Case, Differ
from auditor.refresh.rulings.tasks import cited_routes, reconclude, revisit
from auditor.refresh.types import DriftResult, RefreshPlan, Revision
from auditor.refresh.wording import revised, rows_about, wording
from auditor.survey.plan import make_plan

_MOST_TOGETHER = 5
_CASES_SHARE = 4  # the records of one request take at most this part of its room
_STALE = "Not yet revised for this release:"


@dataclass(frozen=True)
class Refreshed:
    """A report whose records are up to date, though its first section is still the old one."""

    report: Report
    plan: Plan  # of the new routes
    revisions: dict[str, Revision] = field(default_factory=dict)
    read: list[Outcome] = field(default_factory=list)  # one for each route of the plan
    rejections: list[Rejection] = field(default_factory=list)


def refresh_records(
    team: Team,
    report: Report,
    decided: RefreshPlan,
    differ: Differ,
    max_new: int,
    jobs: int,
    progress: Progress,
) -> Refreshed:
    """`report` has been carried over to the new source."""
    drift = decided.drift
    work = [partial(revisit, team, group, report, differ) for group in _groups(report, drift, team.room)]
    revisions = {
        each.id: each
        for found in run_all("Revisiting drifted records", work, jobs, progress)
        for each in found
    }
    report = _applied(report, revisions, drift)

    waiting = {each.id for each in drift.records if each.open} - revisions.keys()
    work = []
    for claim in report.claims:
        case = _case(claim, report, drift)
        cited = set(cited_ids(" ".join(case.words.values()))) - {each.id for each in report.claims}
        news = _news(revisions, cited)
        if cited & waiting:
            waiting.add(claim.id)
        elif case.drift.open or news:
            waiting.add(claim.id)
            routes = cited_routes(sorted(cited), without(report, _retired(revisions)))
            work.append(partial(revisit, team, [case], report, differ, routes, news))
    claims = {each.id: each for found in run_all("Revisiting claims", work, jobs, progress) for each in found}
    report, revisions = _applied(report, claims, drift), revisions | claims

    rejections = [each.rejection for each in revisions.values() if each.rejection]
    if (waiting - claims.keys()).isdisjoint(cited_ids(" ".join(report.conclusion))):
        report, stopped = _concluded(team, report, revisions)
        rejections += stopped

    plan = _plan(team, report, decided.survey, max_new)
    read = run_all(
        "Auditing new routes", [partial(audit_route, team, route) for route in plan.routes], jobs, progress
    )
    team.connection.raise_if_pending()
    report, read = _with_new(report, read)
    rejections += [each.rejection for each in read if each.rejection]
    return Refreshed(without(report, _retired(revisions)), plan, revisions, read, rejections)


def _case(record: Record, report: Report, drift: DriftResult) -> Case:
    return Case(record, next(each for each in drift.records if each.id == record.id), wording(record, report))


def _groups(report: Report, drift: DriftResult, room: int) -> list[list[Case]]:
    """Each drifted route with the drifted objects that it handles, then the other objects in batches."""
    routes, others = (
        [case for record in records if (case := _case(record, report, drift)).drift.open]
        for records in (report.routes, [*report.objects, *report.other_records])
    )
    groups = [[route] for route in routes]
    spare: list[list[Case]] = []
    for case in others:
        users = (group for group in groups if case.record.id in _handled(group[0].record, report))
        fitting = (
            group
            for group in (*users, *spare[-1:])
            if len(group) < _MOST_TOGETHER
            and sum(each.size for each in (*group, case)) <= room // _CASES_SHARE
        )
        if home := next(fitting, None):
            home.append(case)
        else:
            spare.append([case])
    return groups + spare


def _handled(route: Record, report: Report) -> list[str]:
    return cited_ids(
        " ".join(report.ledger[index].objects for index in rows_about(route.id, report, "ledger"))
    )


def _applied(report: Report, revisions: Mapping[str, Revision], drift: DriftResult) -> Report:
    """Retired records stay until the end, so that no new route takes one's ID."""
    for revision in revisions.values():
        if revision.ruling == "unsettled":
            why = f"what it rests on changed in {drift.new.origin}, and no ruling on that was accepted"
            report = unconfirmed(report, revision.id, why)
        elif revision.ruling != "retired":
            report = revised(report, revision)
    return report


def _retired(revisions: Mapping[str, Revision]) -> list[str]:
    return [each.id for each in revisions.values() if each.ruling == "retired"]


def _news(revisions: Mapping[str, Revision], cited: set[str]) -> list[Revision]:
    return [each for each in revisions.values() if each.material and each.id in cited]


def _concluded(
    team: Team, report: Report, revisions: Mapping[str, Revision]
) -> tuple[Report, list[Rejection]]:
    """Only a paragraph that cites a changed record is redone. One that cites only retired ones will go."""
    retired = _retired(revisions)
    stale = [
        text
        for text in dict.fromkeys(report.conclusion)
        if _news(revisions, cited := set(cited_ids(text))) and not cited.issubset(retired)
    ]
    if not stale:
        return report, []
    news = _news(revisions, set(cited_ids(" ".join(stale))))
    remaining = without(report.model_copy(update={"conclusion": stale}), retired)
    outcome = reconclude(team, remaining.conclusion, remaining, news)
    texts = outcome.fragment.conclusion if outcome.fragment else [f"{_STALE} {text}" for text in stale]
    redone = dict(zip(stale, texts, strict=True))
    conclusion = [redone.get(text, text) for text in report.conclusion]
    return report.model_copy(update={"conclusion": conclusion}), [
        outcome.rejection
    ] if outcome.rejection else []


def _plan(team: Team, report: Report, survey: Survey, max_new: int) -> Plan:
    if team.connection.replaying:
        return recorded_plan(team)
    plan = plan_from_survey(team, survey, max_new) if max_new else make_plan(survey, [])
    refused = {each.name for each in report.rejections if each.stopped_by == "reviewer"}
    plan = plan.model_copy(update={"routes": [route for route in plan.routes if route.name not in refused]})
    team.connection.keep("plan.json", plan.model_dump_json(indent=1) + "\n")
    return plan


def _with_new(report: Report, read: Sequence[Outcome]) -> tuple[Report, list[Outcome]]:
    """The report with the new routes, and their outcomes under the IDs that they got there."""
    merged = merge(report, [each.fragment for each in read if each.fragment])
    added = merged.routes[len(report.routes) :]
    routes = iter(added)
    outcomes = [
        each.model_copy(update={"fragment": Report(routes=[next(routes)])}) if each.fragment else each
        for each in read
    ]
    listed = "; ".join(f"{route.id} ({route.label})" for route in added)
    closing = [f"A refresh added routes that the paragraphs above do not weigh: {listed}."] if added else []
    parts = {
        "ledger": report.ledger + merged.ledger[len(report.ledger) :],
        "conclusion": report.conclusion + closing,
    }
    return merged.model_copy(update=parts), outcomes
