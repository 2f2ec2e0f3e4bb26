"""Running saved probes again, with no model. It imports no CrewAI."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from auditor.parallel import Progress, no_progress, run_all
from auditor.probe.sandbox.bench import Bench, open_bench
from auditor.probe.sandbox.bubblewrap import require_sandbox
from auditor.probe.sandbox.packages import resolve
from auditor.probe.sandbox.requirements import declared_requirements, read_requirements
from auditor.probe.types import Dependencies, Rerun, SavedProbe, SavedProbes
from auditor.records.errors import InputError
from auditor.records.report import ProbeOutcome
from auditor.records.stored import load_json, read_text_file
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source

FOLDER, INDEX, REQUIREMENTS = "probes", "probes.json", "requirements.txt"


def rerun_probes(
    place: Path,
    source: str | Path | Snapshot,
    *,
    records: Sequence[str] = (),
    requirements: Path | None = None,
    progress: Progress = no_progress,
) -> list[Rerun]:
    index = find_probes(place)
    if not index:
        raise InputError(f"No probes are saved at {place}. Name the folder that `auditor probe` wrote.")
    saved = load_probes(index)
    if unknown := [name for name in records if name not in {probe.record for probe in saved.probes}]:
        raise InputError(
            f"{index} has no probe of {unknown[0]}. Leave out --finding and --route to run them all."
        )
    chosen = [probe for probe in saved.probes if not records or probe.record in records]
    codes = [read_text_file(index.parent / probe.file) for probe in chosen]
    if not chosen:
        return []
    require_sandbox()
    snapshot = source if isinstance(source, Snapshot) else open_source(source, exclude=[index.parent])
    progress("Installing the source's dependencies", 0, 1)
    with open_bench(snapshot, dependencies(snapshot, requirements, saved.dependencies).pins) as bench:
        work = [partial(_rerun, bench, probe, code) for probe, code in zip(chosen, codes, strict=True)]
        return run_all("Running probes", work, os.cpu_count() or 1, progress)


def find_probes(place: Path) -> Path | None:
    """The index of the probes, given their folder, the folder above it, or a report in that one."""
    folder = place.parent if place.is_file() else place
    return next((path for path in (folder / INDEX, folder / FOLDER / INDEX) if path.is_file()), None)


def load_probes(index: Path) -> SavedProbes:
    return load_json(index, SavedProbes, "list of probes")


def copied_probes(place: Path, out: Path) -> dict[str, str]:
    """The files, by their path under `out`, that bring the probes saved at `place` there."""
    index = find_probes(place)
    if not index or index.parent.resolve() in (out.resolve(), (out / FOLDER).resolve()):
        return {}
    names = [INDEX, REQUIREMENTS, *(probe.file for probe in load_probes(index).probes)]
    paths = filter(Path.is_file, map(index.with_name, names))
    return {f"{FOLDER}/{path.name}": read_text_file(path) for path in paths}


def dependencies(snapshot: Snapshot, requirements: Path | None, earlier: Dependencies | None) -> Dependencies:
    """The earlier versions for as long as the source asks for the same, so that only the source varies."""
    declared = declared_requirements(snapshot)
    if earlier and earlier.declared == declared and not requirements:
        return earlier
    wanted = read_requirements(requirements) if requirements else declared
    return Dependencies(declared=declared, pins=resolve(wanted))


def _rerun(bench: Bench, probe: SavedProbe, code: str) -> Rerun:
    trial = bench.run(probe, code, held_before=probe.outcome is ProbeOutcome.CONFIRMED)
    returned = f" The probe returned {trial.result}." if trial.result else ""
    return Rerun(
        record=probe.record,
        statement=probe.statement,
        was=probe.outcome,
        outcome=trial.outcome,
        reason=trial.reason + returned,
    )
