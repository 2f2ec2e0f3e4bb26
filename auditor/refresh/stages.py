"""The crew's part of a refresh: read what changed, rule on the old records, add new ones, and conclude."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from auditor.audit.conclusion import CONCLUSION
from auditor.audit.examination import Examination
from auditor.audit.limits import Limits
from auditor.crew.stops import until_pending
from auditor.crew.team import Team
from auditor.records.plan import Plan, Span
from auditor.records.report import Rejection, Report
from auditor.refresh.additions import add_records
from auditor.refresh.carry import unconfirmed, without
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.conclusion import OldConclusion, reconclude
from auditor.refresh.fixes import verified_fixes
from auditor.refresh.origins import ORIGIN, find_origins, origin_batches
from auditor.refresh.reading import ChangeReading, read_changes
from auditor.refresh.rulings.cases import case_batches, open_cases
from auditor.refresh.rulings.tasks import UNSETTLED, revisit
from auditor.refresh.types import DriftResult, Fix, Origin, Revision
from auditor.refresh.wording import revised


@dataclass
class Refreshed:
    """A report whose records are up to date, though its first section is still the old one."""

    carried: Report  # as it stood before the crew's work
    report: Report
    plan: Plan
    done: Examination = field(default_factory=Examination)
    revisions: dict[str, Revision] = field(default_factory=dict)
    fixes: list[Fix] = field(default_factory=list)
    added: list[str] = field(default_factory=list)  # the IDs of new records
    origins: dict[str, Origin] = field(default_factory=dict)  # of new findings
    stops: list[Rejection] = field(default_factory=list)  # this refresh's own

    @property
    def spans(self) -> list[Span]:
        return [span for area in self.plan.areas for span in area.spans]


def refresh_records(
    team: Team, report: Report, drift: DriftResult, changed: ChangedFiles, plan: Plan, limits: Limits
) -> Refreshed:
    """`report` has been carried over to the new source."""
    result = Refreshed(report, report, plan)
    earlier = _standing(report.rejections)
    report = report.model_copy(update={"rejections": earlier})

    read = read_changes(team, plan, changed, report)
    _rule(team, report, drift, changed, read, result)
    old = OldConclusion.of(report, result.revisions)
    removed = [each.id for each in result.revisions.values() if each.removes]
    ruled = _applied(report, result.revisions, drift)
    kept = without(ruled, removed)
    result.done = add_records(team, kept, [each.reading for each in read], plan, limits)
    ids = {record.id for record in kept.records}
    result.added = [record.id for record in result.done.report.records if record.id not in ids]
    _close(team, old, changed, result)

    # A paragraph that could not be revised may still cite a record that is gone.
    report = without(result.report, removed, ruled)
    result.stops += report.rejections[len(earlier) :]
    names = {each.name for each in result.stops}
    earlier = [each for each in earlier if each.name not in names or each.stopped_by == "reviewer"]
    result.report = report.model_copy(update={"rejections": [*earlier, *result.stops]})
    return result


def _rule(
    team: Team,
    report: Report,
    drift: DriftResult,
    changed: ChangedFiles,
    read: Sequence[ChangeReading],
    result: Refreshed,
) -> None:
    cases = open_cases(report, drift, [note for each in read for note in each.touched])

    def verify() -> list[Revision]:
        result.fixes, result.stops = verified_fixes(
            team, [fix for each in read for fix in each.fixes], changed
        )
        return []

    work: list[Callable[[], list[Revision]]] = [
        partial(revisit, team, number, batch, report, changed)
        for number, batch in enumerate(case_batches(cases, changed, result.spans, team.room), 1)
    ]
    found = until_pending(team, "Ruling on records", [*work, verify])
    result.revisions = {each.id: each for revisions in found for each in revisions}
    result.stops += [each.rejection for each in result.revisions.values() if each.rejection]


def _close(team: Team, old: OldConclusion, changed: ChangedFiles, result: Refreshed) -> None:
    """Neither the conclusion nor the findings' origins need the other, so they share their rounds."""
    report = result.done.report
    new = [each for each in report.findings if each.id in result.added]

    def conclude() -> dict[str, Origin | Rejection]:
        result.report = reconclude(team, report, old, result.added)
        return {}

    work: list[Callable[[], dict[str, Origin | Rejection]]] = [
        partial(find_origins, team, number, batch, changed, result.spans)
        for number, batch in enumerate(origin_batches(new, team.room), 1)
    ]
    for found in until_pending(team, "Concluding", [*work, conclude]):
        for key, origin in found.items():
            if isinstance(origin, Rejection):
                result.stops.append(origin.model_copy(update={"name": ORIGIN + key.split("-", 2)[-1]}))
            result.origins[key] = (
                origin if isinstance(origin, Origin) else Origin(origin="unknown", reason=origin.reason)
            )
    result.added = [record.id for record in result.report.records if record.id in result.added]


def _standing(rejections: Sequence[Rejection]) -> list[Rejection]:
    """The proposals that were judged and refused. What was left unfinished shows in the coverage."""
    passing = (UNSETTLED, ORIGIN, CONCLUSION)
    return [each for each in rejections if not each.unfinished and not each.name.startswith(passing)]


def _applied(report: Report, revisions: Mapping[str, Revision], drift: DriftResult) -> Report:
    for revision in revisions.values():
        if revision.ruling == "unsettled":
            why = f"what it rests on changed in {drift.new.origin}, and no ruling on that was accepted"
            report = unconfirmed(report, revision.id, why)
        elif not revision.removes:
            report = revised(report, revision)
    return report
