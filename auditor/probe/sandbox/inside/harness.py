"""Calls a probe and reports what it saw, but judges nothing."""

import ast
import importlib.util
import json
import os
import random
import signal
import site
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from itertools import islice
from types import ModuleType
from typing import NoReturn

from . import PACKAGES, PROBE, TARGET
from .mutants import Hook, idle, mutants
from .swapping import Swapper, parsed
from .tracer import Tracer

_LEAST_PATIENCE = 20  # seconds, for one call on changed code
_MOST_MUTANTS = 80


class _Hung(BaseException):
    pass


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


def _observe(tracer: Tracer, seen: dict[str, object]) -> None:
    threading.settrace(tracer)  # before the import, which may start pools
    stage = "the import"
    try:
        spec = importlib.util.spec_from_file_location("probe", PROBE)
        assert spec and spec.loader
        module = sys.modules["probe"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)

        stage = "probe()"
        result = _traced(tracer, module, "probe")
        seen.update(result=result, ran=sorted(tracer.ran), replaced=sorted(tracer.replaced))
        seen["tampered"] = tracer.tampered
        stage = "control()"
        control = _traced(tracer, module, "control")
        seen.update(control=control, control_ran=bool(tracer.entries))
        seen["raised"] = {
            case: f"{type(error).__name__} at line {line}: {str(error)[:5000]}"
            for case, (line, error) in list(tracer.raised.items())
        }
        stage, started = "a second call of probe() and control()", time.monotonic()
        seen["steady"] = (_call(module.probe), _call(module.control)) == (result, control)
    except BaseException as error:
        seen["failure"] = _failure(stage, error)
        return

    changed = _Changed(max(_LEAST_PATIENCE, 3 * (time.monotonic() - started)))
    seen["sensitive"] = bool(seen["steady"]) and _is_sensitive(changed, tracer, module.probe, result)
    seen["control_depends"] = changed.call(module.control, idle(tracer.entries)) != control


class _Changed:
    """Calls on changed code. What they print is dropped, and counts towards no limit."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._swapper = Swapper()
        self.hung = False
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        signal.signal(signal.SIGALRM, self._give_up)

    def call(self, function: Callable[[], object], trees: Mapping[str, ast.Module]) -> str | None:
        """None if it fails."""
        try:
            with self._swapper.using(trees):
                signal.setitimer(signal.ITIMER_REAL, self._patience, 1)
                try:
                    return _call(function)
                finally:
                    signal.setitimer(signal.ITIMER_REAL, 0)
        except BaseException:
            return None

    def _give_up(self, *_: object) -> NoReturn:
        self.hung = True
        raise _Hung


def _is_sensitive(changed: _Changed, tracer: Tracer, probe: Callable[[], object], result: str) -> bool:
    """Whether a mutant changes the result, and the real code then brings it back."""
    constants = (node.value for node in ast.walk(parsed(PROBE)) if isinstance(node, ast.Constant))
    names = {each for each in constants if isinstance(each, str)}
    hangs = 0
    for mutant in islice(mutants(tracer.file, tracer.ran), _MOST_MUTANTS):
        hook, changed.hung = Hook(names), False
        given = changed.call(probe, mutant)
        noticed = given != result and (given is not None or hook.effective)
        if noticed and not hook.void and not changed.hung and changed.call(probe, {}) == result:
            return True
        if (hangs := hangs + changed.hung) > 2:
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
        _observe(Tracer(order["path"], order["lines"]), seen)
    finally:
        json.dump(seen, channel)
        channel.flush()
        os._exit(0)  # without waiting for the target's threads
