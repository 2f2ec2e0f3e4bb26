"""Calls a probe and reports what it saw, but judges nothing."""

import ast
import importlib.util
import json
import os
import random
import site
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Mapping
from itertools import islice
from types import ModuleType

from . import PACKAGES, PROBE, TARGET
from .mutants import Hook, idle, mutants
from .swapping import Swapper, parsed
from .tracer import Tracer
from .watchdog import Watchdog

_MOST_MUTANTS = 80


def _call(function: Callable[[], object]) -> str:
    """The function's result as JSON, from a fresh start in an empty folder."""
    tempfile.tempdir = tempfile.mkdtemp(dir="/tmp")
    os.chdir(tempfile.tempdir)
    random.seed(0)
    return json.dumps(function(), sort_keys=True)


def _traced(tracer: Tracer, module: ModuleType, case: str) -> str:
    tracer.case = case
    sys.settrace(tracer)
    try:
        return _call(getattr(module, case))
    finally:
        sys.settrace(None)
        tracer.case = ""


def _failure(stage: str, error: BaseException) -> dict[str, object]:
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.startswith((TARGET, PROBE))
    ]
    return {"stage": stage, "kind": type(error).__name__, "message": str(error)[:5000], "frames": frames}


def _observe(tracer: Tracer, patience: float, seen: dict[str, object]) -> None:
    watchdog = Watchdog()
    threading.settrace(tracer)  # before the import, which may start pools
    stage = "the import"
    try:
        spec = importlib.util.spec_from_file_location("probe", PROBE)
        assert spec and spec.loader
        module = sys.modules["probe"] = importlib.util.module_from_spec(spec)
        with watchdog.allowing(patience):
            spec.loader.exec_module(module)

        stage = "probe()"
        with watchdog.allowing(patience):
            result = _traced(tracer, module, "probe")
        seen.update(result=result, ran=sorted(tracer.ran), replaced=sorted(tracer.replaced))
        seen.update(visited=sorted(tracer.visited), tampered=tracer.tampered)
        stage = "control()"
        with watchdog.allowing(patience):
            control = _traced(tracer, module, "control")
        seen.update(control=control, control_ran=bool(tracer.entries))
        stage, started = "a second call of probe() and control()", watchdog.now()
        with watchdog.allowing(2 * patience):
            seen["steady"] = (_call(module.probe), _call(module.control)) == (result, control)
    except BaseException as error:
        seen["failure"] = _failure(stage, error)
        return
    finally:
        seen["raised"] = list(tracer.raised.values())

    changed = _Changed(watchdog, max(patience / 4, 3 * (watchdog.now() - started)))
    seen["sensitive"] = bool(seen["steady"]) and _is_sensitive(changed, tracer, module.probe, result)
    seen["control_depends"] = changed.call(module.control, idle(tracer.entries)) != control


class _Changed:
    """Calls on changed code. What they print is dropped, and counts towards no limit."""

    def __init__(self, watchdog: Watchdog, patience: float) -> None:
        self.watchdog = watchdog
        self._patience = patience
        self._swapper = Swapper()
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)

    def call(self, function: Callable[[], object], trees: Mapping[str, ast.Module]) -> str | None:
        """None if it fails."""
        try:
            with self._swapper.using(trees), self.watchdog.allowing(self._patience):
                return _call(function)
        except BaseException:
            return None


def _is_sensitive(changed: _Changed, tracer: Tracer, probe: Callable[[], object], result: str) -> bool:
    """Whether a mutant changes the result, and the real code then brings it back."""
    constants = (node.value for node in ast.walk(parsed(PROBE)) if isinstance(node, ast.Constant))
    names = {each for each in constants if isinstance(each, str)}
    hangs = 0
    for mutant in islice(mutants(tracer.file, tracer.ran), _MOST_MUTANTS):
        hook = Hook(names)
        given, hung = changed.call(probe, mutant), changed.watchdog.barked
        noticed = given != result and (given is not None or hook.effective)
        if noticed and not hook.void and not hung and changed.call(probe, {}) == result:
            return True
        if (hangs := hangs + hung) > 2:
            break
    return False


def main() -> None:
    import resource  # only Unix has it

    order = json.loads(sys.argv.pop())
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what the probe prints never mixes with the report
    seen: dict[str, object] = {}

    # The watcher outside stops a run sooner. This catches what multiplies between two of its looks.
    for kind, most in ((resource.RLIMIT_NPROC, 8 * order["tasks"]), (resource.RLIMIT_CORE, 0)):
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (most if hard == resource.RLIM_INFINITY else min(most, hard),) * 2)
    sys.path += [TARGET + root if root else TARGET.rstrip("/") for root in order["roots"]]
    site.addsitedir(PACKAGES)
    try:
        _observe(Tracer(order["path"], order["lines"]), order["patience"], seen)
    finally:
        json.dump(seen, channel)
        channel.flush()
        os._exit(0)  # without waiting for the target's threads
