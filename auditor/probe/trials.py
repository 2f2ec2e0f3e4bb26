"""Keeping each probe's run with the recording, so that load or chance never changes a replayed report."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from auditor.crew.team import Team
from auditor.llm.connection import Connection
from auditor.probe.rerun import dependencies, load_probes
from auditor.probe.sandbox.bench import Bench, open_bench
from auditor.probe.sandbox.bubblewrap import Limit
from auditor.probe.types import Aim, Dependencies, Trial, Trials
from auditor.records.errors import InputError, ReplayError
from auditor.records.stored import load_json
from auditor.source.snapshot import text_digest

TRIALS = "trials.json"


@contextmanager
def open_trials(team: Team, requirements: Path | None, earlier: Path | None) -> Iterator["TrialLog"]:
    """With the versions of the recording, or else of the `earlier` probes, wherever they still apply."""
    recorded = _recorded(team.connection)
    if recorded and team.connection.replaying:
        needed = recorded.dependencies
    else:
        before = recorded or (load_probes(earlier) if earlier else None)
        needed = dependencies(team.snapshot, requirements, before.dependencies if before else None)
    with open_bench(team.snapshot, needed.pins) as bench:
        usable = {}
        if recorded and recorded.dependencies == needed and recorded.format_version > 1:
            usable = recorded.trials
        yield TrialLog(team.connection, bench, needed, usable)


def _recorded(connection: Connection) -> Trials | None:
    path = connection.stored(TRIALS)
    if connection.replaying and not path:
        raise ReplayError(
            f"The recording has no {TRIALS}. Restore it, or finish the recording with --record."
        )
    try:
        return load_json(path, Trials, "list of probe runs") if path else None
    except InputError as error:
        raise ReplayError(f"The recording is damaged. {error}") from error


class TrialLog:
    """A replay runs every probe and holds it to the recording. A resumed run repeats none that ended."""

    def __init__(
        self, connection: Connection, bench: Bench, dependencies: Dependencies, recorded: dict[str, Trial]
    ) -> None:
        self._connection = connection
        self._bench = bench
        self.dependencies = dependencies
        self._trials = dict(recorded)
        self._lock = threading.Lock()
        self._keep({})

    def run(self, aim: Aim, code: str) -> Trial:
        key = f"{aim.record} {text_digest(aim.anchor.model_dump_json() + code)[:16]}"
        recorded = self._trials.get(key)
        if self._connection.replaying:
            return _as_recorded(aim, self._bench.run(aim, code), recorded)
        if recorded and recorded.fault != Limit.CLOCK:
            return recorded
        trial = self._bench.run(aim, code)
        self._keep({key: trial})
        return trial

    def _keep(self, new: dict[str, Trial]) -> None:
        with self._lock:
            self._trials.update(new)
            kept = Trials(
                source=self._connection.source,
                dependencies=self.dependencies,
                trials=dict(sorted(self._trials.items())),
            )
            self._connection.keep(TRIALS, kept.model_dump_json(indent=1) + "\n")


def _as_recorded(aim: Aim, trial: Trial, recorded: Trial | None) -> Trial:
    """The recorded trial, if this one agrees. An error's wording may vary with the version of Python."""
    if not recorded:
        raise ReplayError(f"The recording has no run of this probe of {aim.record}. Record it again.")
    if any(
        getattr(trial, name) != getattr(recorded, name) for name in ("outcome", "result", "control_result")
    ):
        remedy = (
            "If the machine is busy, replay later or with --jobs 1."
            if trial.fault in set(Limit)
            else "Record again to get this machine's outcome."
        )
        raise ReplayError(
            f"The probe of {aim.record} was {recorded.outcome} when it was recorded, and is {trial.outcome} "
            f"here: {' '.join(trial.reason.split())}\nNo report was written. {remedy}"
        )
    return recorded
