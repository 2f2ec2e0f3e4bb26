"""The program inside the sandbox. It calls a probe and reports what it saw, but judges nothing.

It runs as a script, with the standard library alone.
"""

import gc
import importlib.util
import inspect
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
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NoReturn

TARGET, PACKAGES, PROBE = "/target/", "/packages", "/probe/probe.py"
_LEAST_PATIENCE = 20  # seconds


class Tracer:
    """Notes the watched lines that run as the file on disk has them, in any thread or coroutine."""

    def __init__(self, path: str, lines: list[int]) -> None:
        self.file = TARGET + path
        self.watched = set(lines)
        compiled = compile(Path(self.file).read_bytes(), self.file, "exec", dont_inherit=True)
        self.genuine = set(_nested(compiled))
        self.active = False
        self.ran: set[int] = set()
        self.entries: set[tuple[str, str]] = set()  # the outermost target functions that led there
        self.replaced: set[str] = set()
        self.tampered = False

    def __call__(self, frame: FrameType, event: str, argument: object) -> Any:
        return self._line if frame.f_code.co_filename == self.file else None

    def _line(self, frame: FrameType, event: str, argument: object) -> Any:
        if self.active and event == "line" and frame.f_lineno in self.watched:
            self._note(frame)
        return self._line

    def _note(self, frame: FrameType) -> None:
        stack = [each.f_code for each, _ in traceback.walk_stack(frame)]
        if any(code.co_name == "<module>" and code.co_filename.startswith(TARGET) for code in stack):
            return
        outermost = max(index for index, code in enumerate(stack) if code.co_filename.startswith(TARGET))
        module = sys.modules.get(frame.f_globals.get("__name__", ""))
        if (
            frame.f_code not in self.genuine
            or getattr(module, "__dict__", None) is not frame.f_globals
            or frame.f_globals.get("__file__") != self.file
            or any(code.co_filename == PROBE for code in stack[:outermost])
        ):
            self.tampered = True
            return
        if frame.f_lineno not in self.ran:
            self.replaced.update(_replaced())
        self.ran.add(frame.f_lineno)
        self.entries.add((stack[outermost].co_filename, stack[outermost].co_qualname))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _replaced() -> Iterator[str]:
    """The names in the target's modules and classes that hold a mock or something of the probe's."""
    for name, module in list(sys.modules.items()):
        if type(module) is not ModuleType or not str(vars(module).get("__file__")).startswith(TARGET):
            continue
        for key, value in list(vars(module).items()):
            if _is_scripted(value):
                yield f"{name}.{key}"
            elif issubclass(type(value), type) and value.__module__ == name:
                members = list(vars(value).items())
                yield from (f"{name}.{key}.{member}" for member, held in members if _is_scripted(held))


def _is_scripted(value: Any) -> bool:
    # By type alone, since asking a lazy object for an attribute would run its code.
    kind = type(value)
    if kind in (staticmethod, classmethod, property):
        return _is_scripted(value.fget if kind is property else value.__func__)
    if kind is FunctionType:
        return value.__code__.co_filename == PROBE or "mock" in vars(value)
    return (value if issubclass(kind, type) else kind).__module__ in ("probe", "unittest.mock")


def _disable(entries: set[tuple[str, str]]) -> None:
    """Make these functions do nothing, under every name that they have."""
    # A nested function is made anew on each call, so the one that makes it goes too.
    entries = entries | {(file, name.partition(".<locals>")[0]) for file, name in entries}
    for value in gc.get_objects():
        if (
            type(value) is FunctionType
            and (value.__code__.co_filename, value.__code__.co_qualname) in entries
        ):
            value.__code__ = _idle(value.__code__)


def _idle(code: CodeType) -> CodeType:
    cells = ", ".join(f"cell{index}" for index in range(len(code.co_freevars)))
    is_async = code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR)
    verb = "yield" if code.co_flags & (inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR) else "return"
    value = "None" if code.co_name == "__init__" else "object()"
    source = (
        f"def outer({cells}):\n"
        f"    {'async ' if is_async else ''}def idle(*args, **keywords):\n"
        f"        [{cells}]\n"
        f"        {verb} {value}\n"
    )
    return list(_nested(compile(source, "<idle>", "exec")))[-1]


def _call(function: Callable[[], object]) -> str:
    """The function's result as JSON, from a fresh start in an empty folder."""
    tempfile.tempdir = tempfile.mkdtemp(dir="/tmp")
    os.chdir(tempfile.tempdir)
    random.seed(0)
    return json.dumps(function(), sort_keys=True)


def _failure(stage: str, error: BaseException) -> dict[str, object]:
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.startswith((TARGET, PROBE))
    ]
    return {"stage": stage, "kind": type(error).__name__, "message": str(error)[:5000], "frames": frames}


def _observe(tracer: Tracer, seen: dict[str, object], finish: Callable[..., NoReturn]) -> None:
    threading.settrace(tracer)  # before the import, which may start pools
    stage = "the import"
    try:
        spec = importlib.util.spec_from_file_location("probe", PROBE)
        assert spec and spec.loader
        module = sys.modules["probe"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)

        stage, started = "probe()", time.monotonic()
        tracer.active = True
        sys.settrace(tracer)
        result = _call(module.probe)
        sys.settrace(None)
        tracer.active = False
        patience = max(_LEAST_PATIENCE, 3 * (time.monotonic() - started))
        seen.update(result=result, ran=sorted(tracer.ran), replaced=sorted(tracer.replaced))
        seen["tampered"] = tracer.tampered

        stage = "control()"
        seen["control"] = _call(module.control)
        stage = "a second call of probe() and control()"
        seen["steady"] = (_call(module.probe), _call(module.control)) == (result, seen["control"])
    except BaseException as error:
        seen["failure"] = _failure(stage, error)
        return

    # A probe that fails or hangs without the target's work depends on it.
    _disable(tracer.entries)
    signal.signal(signal.SIGALRM, finish)
    signal.setitimer(signal.ITIMER_REAL, patience)
    seen["ignores_target"] = _call(module.probe) == result


def main() -> None:
    import resource  # here, since every system imports this file for its paths

    order = json.loads(sys.argv.pop())
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what the probe prints never mixes with the report
    seen: dict[str, object] = {}

    def finish(*_: object) -> NoReturn:
        json.dump(seen, channel)
        channel.flush()
        os._exit(0)  # without waiting for the target's threads

    # The watcher outside stops a run sooner. This catches what multiplies between two of its looks.
    for kind, most in ((resource.RLIMIT_NPROC, 8 * order["tasks"]), (resource.RLIMIT_CORE, 0)):
        hard = resource.getrlimit(kind)[1]
        resource.setrlimit(kind, (most if hard == resource.RLIM_INFINITY else min(most, hard),) * 2)
    sys.path += [TARGET + root if root else TARGET.rstrip("/") for root in order["roots"]]
    site.addsitedir(PACKAGES)
    try:
        _observe(Tracer(order["path"], order["lines"]), seen, finish)
    finally:
        finish()


if __name__ == "__main__":
    main()
