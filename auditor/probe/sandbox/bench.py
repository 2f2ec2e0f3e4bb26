"""A target made ready for probes, and one probe's run on it."""

import json
import os
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from auditor.probe.sandbox import inside
from auditor.probe.sandbox.bubblewrap import SandboxLimits, run_python
from auditor.probe.sandbox.judging import inconclusive, judge
from auditor.probe.sandbox.layout import copy_target, import_roots
from auditor.probe.sandbox.lines import watch
from auditor.probe.sandbox.packages import installed
from auditor.probe.script import MalformedProbe, read_predictions
from auditor.probe.types import Aim, Trial
from auditor.source.snapshot import Snapshot

_START = "import sys; sys.path.append('/harness'); from _probe_harness.harness import main; main()"


class Bench:
    def __init__(self, snapshot: Snapshot, folder: Path, packages: Path, limits: SandboxLimits) -> None:
        self._snapshot = snapshot
        self._folder = folder
        self._limits = limits
        self._mounts = {
            inside.TARGET: folder / "target",
            inside.PACKAGES: packages,
            "/harness/_probe_harness": Path(inside.__file__).parent,
        }
        self._cores = threading.Semaphore(os.cpu_count() or 1)
        copy_target(snapshot, folder / "target")

    def run(self, aim: Aim, code: str, *, held_before: bool = False) -> Trial:
        """Thread-safe. A probe that `held_before`, on another release, may now be kept from its lines."""
        try:
            predictions = read_predictions(code)
        except MalformedProbe as error:
            return inconclusive("malformed", str(error))
        watched = watch(aim, self._snapshot)
        if not watched:
            return inconclusive("gone", f"The source has no function `{aim.function}` in {aim.anchor.path}.")
        order = {
            "path": watched.path,
            "lines": [line for first, last in watched.groups for line in range(first, last + 1)],
            "roots": import_roots(self._snapshot, watched.path),
            "tasks": self._limits.tasks,
            "patience": self._limits.patience_seconds,
        }
        with self._cores, tempfile.NamedTemporaryFile(dir=self._folder) as file:
            file.write(code.encode())
            file.flush()
            mounts = {**self._mounts, inside.PROBE: Path(file.name)}
            finished = run_python(["-c", _START, json.dumps(order)], mounts, self._limits)
        return judge(finished, predictions, watched, aim.function, held_before)


@contextmanager
def open_bench(
    snapshot: Snapshot, pins: Sequence[str], limits: SandboxLimits | None = None
) -> Iterator[Bench]:
    with tempfile.TemporaryDirectory(prefix="auditor-probe-") as folder:
        yield Bench(snapshot, Path(folder), installed(pins), limits or SandboxLimits())
