"""Probes in a refresh: running the saved ones when asked, and what stays observed in the new release."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from auditor.check.discipline import confirms
from auditor.parallel import Progress, no_progress
from auditor.probe.rerun import find_probes, rerun_probes
from auditor.probe.types import Rerun
from auditor.records.report import Finding, Observation, ProbeOutcome, Report, Route
from auditor.records.vocabulary import ConclusionStatus
from auditor.refresh.types import Aside, Drift, DriftResult
from auditor.source.snapshot import Snapshot

_LAPSED = "An earlier release confirmed this."
_RAN = (ConclusionStatus.OBSERVED, ConclusionStatus.CAUSAL)


@dataclass(frozen=True)
class Reprobed:
    """What the probes beside a report say of the new release."""

    aside: Aside | None = None
    changed: tuple[Rerun, ...] = ()
    confirmed: frozenset[tuple[str, str]] = frozenset()  # again: each record with its statement

    def noted(self, drift: DriftResult, report: Report) -> DriftResult:
        """The drift, with what became of the probes and of the routes and findings that were observed."""
        lost = [
            f"{before.id}: not seen to run like this in the new release."
            for before, after in zip(report.routes, self.applied(report, drift).routes, strict=True)
            if before.operation_status in _RAN and after.operation_status not in _RAN
        ]
        lost += [
            f"{before.id}: not reproduced on the new release."
            for before, after in zip(report.findings, self.applied(report, drift).findings, strict=True)
            if before.reproduced and not after.reproduced
        ]
        asides = [self.aside] if self.aside else []
        asides += [Aside(heading="No longer observed", items=lost)] if lost else []
        return drift.model_copy(update={"asides": [*drift.asides, *asides]})

    def applied(self, report: Report, drift: DriftResult) -> Report:
        """The report, observed only where the code is the same or a probe was confirmed again.

        A ruling or an acceptance does not count, since neither ran anything.
        """
        same = drift.old.boundary == drift.new.boundary
        doubted = {each.id for each in drift.records if not same and each.drift.rank > Drift.MOVED.rank}
        routes = [self._route(route, route.id in doubted) for route in report.routes]
        findings = [self._finding(finding, finding.id in doubted) for finding in report.findings]
        return report.model_copy(update={"routes": routes, "findings": findings})

    def _finding(self, finding: Finding, doubted: bool) -> Finding:
        observations = [self._observation(each, finding.id, doubted) for each in finding.observations]
        lapse = {"outcome": ProbeOutcome.INCONCLUSIVE, "reason": f"{_LAPSED} The finding no longer says it."}
        observations = [
            each.model_copy(update=lapse)
            if each.outcome is ProbeOutcome.CONFIRMED and not confirms(each, finding)
            else each
            for each in observations
        ]
        return finding.model_copy(update={"observations": observations})

    def _route(self, route: Route, doubted: bool) -> Route:
        observations = [self._observation(each, route.id, doubted) for each in route.observations]
        if not doubted and observations == route.observations:
            return route
        changes: dict[str, Any] = {"observations": observations}
        if any(confirms(each, route) for each in observations):
            changes["operation_status"] = ConclusionStatus.OBSERVED
        elif route.operation_status in _RAN:
            changes["operation_status"] = ConclusionStatus.UNINSPECTED
        return route.model_copy(update=changes)

    def _observation(self, observation: Observation, record: str, doubted: bool) -> Observation:
        """A lapsed confirmation keeps its code and output, so that a later run can restore it."""
        if observation.outcome is not ProbeOutcome.CONFIRMED and not observation.reason.startswith(_LAPSED):
            return observation
        aim = record, observation.statement
        if aim in self.confirmed:
            outcome, reason = (
                ProbeOutcome.CONFIRMED,
                "The prediction and the control held again in a refresh.",
            )
        elif rerun := next((each for each in self.changed if (each.record, each.statement) == aim), None):
            outcome = ProbeOutcome.INCONCLUSIVE
            reason = f"{_LAPSED} The output is from then. Run again in a refresh, it was {rerun.outcome}."
        elif doubted and observation.outcome is ProbeOutcome.CONFIRMED:
            outcome = ProbeOutcome.INCONCLUSIVE
            reason = f"{_LAPSED} The output is from then. The code drifted, and the probe was not run again."
        else:
            return observation
        return observation.model_copy(update={"outcome": outcome, "reason": reason})


def reprobe(report: Path, new: Snapshot, asked: bool, progress: Progress = no_progress) -> Reprobed:
    """Audited code runs only if the user has `asked` for it."""
    if not find_probes(report):
        return Reprobed(_saved("None lies beside the report, so nothing was run.") if asked else None)
    if not asked:
        return Reprobed(
            _saved("They were not rerun. Add --probes to run them on the new release, in a sandbox.")
        )
    saved = rerun_probes(report, new, progress=progress)
    changed = [each for each in saved if each.changed]
    held = {(each.record, each.statement) for each in saved if each.was == each.outcome == "confirmed"}
    aside = _saved(
        f"Run on the new release, in a sandbox: {len(saved)}. With another outcome: {len(changed)}.",
        *(
            f"{each.record}: was {each.was}, now {each.outcome}{each.meaning}. "
            f"“{each.statement}” {each.reason}"
            for each in changed
        ),
        *(
            f"{each.record}: {each.outcome}{each.meaning}."
            for each in saved
            if each.meaning and not each.changed
        ),
    )
    return Reprobed(aside, tuple(changed), frozenset(held))


def _saved(*items: str) -> Aside:
    return Aside(heading="Saved probes", items=list(items))
