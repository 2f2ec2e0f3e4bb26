"""What probes add to a report, and the files that they leave."""

import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from auditor.check.discipline import confirms
from auditor.probe.prober import Attempt
from auditor.probe.rerun import FOLDER, INDEX, REQUIREMENTS, load_probes
from auditor.probe.script import read_predictions
from auditor.probe.testfile import file_name, pytest_file
from auditor.probe.types import Dependencies, SavedProbe, SavedProbes, finding_id
from auditor.records.report import Finding, Observation, ProbeOutcome, Report, Route
from auditor.records.source import SourceIdentity
from auditor.records.stored import read_text_file
from auditor.records.vocabulary import ConclusionStatus

_NOT_RUN, _PARTLY_RUN = "The source was read and not run", "Probes aside, the source was read and not run"
_SCOPE = "Probes ran parts of the source in a sandbox"
_TALLY = re.compile(rf"^{_SCOPE}: [^.]*\.")


def observation_of(attempt: Attempt, source: SourceIdentity) -> Observation:
    aim, trial, predictions = attempt.aim, attempt.trial, read_predictions(attempt.code)
    conclusive = trial.outcome is not ProbeOutcome.INCONCLUSIVE
    spec = {"pypi": source.origin, "git": f"{source.origin}@{source.boundary}"}.get(source.kind, "SOURCE")
    option = "--finding" if finding_id(aim.record) else "--route"
    command = shlex.join(["auditor", "probe", FOLDER, "--rerun", "--source", spec, option, aim.record])
    return Observation(
        outcome=trial.outcome,
        statement=aim.statement,
        conditions=aim.conditions,
        replaced=", ".join(f"`{name}`" for name in trial.replaced),
        reason=trial.reason,
        response=f"The skeptic agrees that it tests the statement. {attempt.ruling}" if conclusive else "",
        command=f"`{command}`" if conclusive else "",
        anchor=aim.anchor if conclusive else None,
        code=attempt.code,
        predicted=predictions.probe,
        result=trial.result,
        control_predicted=predictions.control,
        control_result=trial.control_result,
    )


def with_observations(report: Report, new: Mapping[str, Observation], model: str) -> Report:
    def observed(findings: Sequence[Finding]) -> list[Finding]:
        return [
            each.model_copy(update={"observations": _joined(each, new.get(each.id))}) for each in findings
        ]

    routes = [_observed(route, new.get(route.id)) for route in report.routes]
    report = report.model_copy(
        update={"routes": routes, "findings": observed(report.findings), "refuted": observed(report.refuted)}
    )
    paragraph = (
        f"{_tally(report)} A language model ({model}) wrote them, and a program gave each outcome. "
        "Where a finding is reproduced or a route's operation is observed by a probe, that holds for the "
        "probed statement alone, under the scripted conditions given with it. It shows nothing about a real "
        "model or a deployment."
    )
    scope = [text.replace(_NOT_RUN, _PARTLY_RUN) for text in report.scope if not text.startswith(_SCOPE)]
    return report.model_copy(update={"scope": [*scope, paragraph]})


def recounted(report: Report) -> Report:
    """The report, with the count of outcomes in its first section made true of its records."""
    scope = [_TALLY.sub(_tally(report), text) for text in report.scope]
    return report.model_copy(update={"scope": scope})


def probed_records(report: Report) -> dict[str, Finding | Route]:
    """The records that can hold an observation, by ID."""
    records: list[Finding | Route] = [*report.findings, *report.refuted, *report.routes]
    return {record.id: record for record in records}


def _tally(report: Report) -> str:
    outcomes = [each.outcome for record in probed_records(report).values() for each in record.observations]
    counts = ", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in ProbeOutcome)
    return f"{_SCOPE}: {counts}."


def _joined(record: Finding | Route, new: Observation | None) -> list[Observation]:
    """A refutation is never dropped. A confirmation yields only to a newer conclusive probe."""
    if not new:
        return record.observations
    superseded = {ProbeOutcome.INCONCLUSIVE}
    if new.outcome is not ProbeOutcome.INCONCLUSIVE:
        superseded.add(ProbeOutcome.CONFIRMED)
    return [*(each for each in record.observations if each.outcome not in superseded and each != new), new]


def _observed(route: Route, new: Observation | None) -> Route:
    if not route.observations and not new:
        return route
    observations = _joined(route, new)
    status = route.operation_status
    if any(confirms(each, route) for each in observations):
        status = status if status == ConclusionStatus.CAUSAL else ConclusionStatus.OBSERVED
    elif any(each.outcome is ProbeOutcome.CONFIRMED for each in route.observations):
        status = ConclusionStatus.UNINSPECTED
    return route.model_copy(update={"observations": observations, "operation_status": status})


def probe_files(
    report: Report,
    attempts: Sequence[Attempt],
    source: SourceIdentity,
    dependencies: Dependencies,
    earlier: Path | None,
) -> dict[str, str]:
    """The conclusive probes, with those from the `earlier` index whose records have no new one."""
    probes = {probe.record: probe for probe in load_probes(earlier).probes} if earlier else {}
    conclusive = [each for each in attempts if each.trial.outcome is not ProbeOutcome.INCONCLUSIVE]
    texts = {}
    for attempt in conclusive:
        record = attempt.aim.record
        name = file_name(record)
        probes[record] = SavedProbe(**dict(attempt.aim), file=name, outcome=attempt.trial.outcome)
        texts[name] = pytest_file(probed_records(report)[record], observation_of(attempt, source), source)
    if earlier:
        carried = (probe.file for probe in probes.values() if probe.file not in texts)
        texts |= {name: read_text_file(earlier.parent / name) for name in carried}
    index = SavedProbes(source=source, dependencies=dependencies, probes=list(probes.values()))
    texts[INDEX] = index.model_dump_json(indent=1) + "\n"
    texts[REQUIREMENTS] = "".join(f"{pin}\n" for pin in dependencies.pins)
    return {f"{FOLDER}/{name}": text for name, text in texts.items()}
