"""Seeing which of the target's code runs, and whether it is still the target's."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from . import PROBE, TARGET
from .swapping import nested

_MOST_ERRORS = 500


class Tracer:
    """Follows one case at a time, in any thread or coroutine."""

    def __init__(self, path: str, lines: list[int]) -> None:
        self.file = TARGET + path
        self.watched = set(lines)
        compiled = compile(Path(self.file).read_bytes(), self.file, "exec", dont_inherit=True)
        self.genuine = set(nested(compiled))
        self.case = ""
        self.ran: set[int] = set()  # the watched lines, in probe()
        self.visited: set[int] = set()  # all lines of that file, in probe()
        self.entries: set[CodeType] = set()  # the target's functions that control() called
        self.raised: dict[tuple[str, str, str], dict[str, object]] = {}  # each error, where it first showed
        self.replaced: set[str] = set()
        self.tampered = False

    def __call__(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(TARGET):
            return None
        if self.case == "control" and code.co_name != "<module>":
            callers = traceback.walk_stack(frame.f_back) if frame.f_back else ()
            if not any(each.f_code.co_filename.startswith(TARGET) for each, _ in callers):
                self.entries.add(code)
        frame.f_trace_lines = code.co_filename == self.file
        return self._step

    def _step(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line" and self.case == "probe":
            self.visited.add(frame.f_lineno)
            if frame.f_lineno in self.watched:
                self._note(frame)
        elif event == "exception" and self.case and len(self.raised) < _MOST_ERRORS:
            self._note_error(frame, argument[1])
        return self._step

    def _note_error(self, frame: FrameType, error: BaseException) -> None:
        """As text, since the error would keep its frames alive, and their files locked."""
        if isinstance(error, Exception) and not isinstance(error, StopIteration | StopAsyncIteration):
            with suppress(Exception):
                kind, message = type(error).__name__, str(error)[:5000]
                place = frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name
                noted = {"stage": f"{self.case}()", "kind": kind, "message": message, "frames": [place]}
                self.raised.setdefault((self.case, kind, message), {**noted})

    def _note(self, frame: FrameType) -> None:
        stack = [each.f_code for each, _ in traceback.walk_stack(frame)]
        if any(code.co_name == "<module>" and code.co_filename.startswith(TARGET) for code in stack):
            return
        outermost = max(index for index, code in enumerate(stack) if code.co_filename.startswith(TARGET))
        if (
            frame.f_code not in self.genuine
            or not self._is_imported(frame.f_globals)
            or any(code.co_filename == PROBE for code in stack[:outermost])
        ):
            self.tampered = True
            return
        if frame.f_lineno not in self.ran:
            self.replaced.update(_replaced())
        self.ran.add(frame.f_lineno)

    def _is_imported(self, scope: dict[str, Any]) -> bool:
        """A package that copies names between its modules may overwrite `__name__` and `__file__` too."""
        stem = self.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        names = [name for name, each in list(sys.modules.items()) if _scope(each) is scope]
        return any(stem.endswith(f".{name}") or scope.get("__file__") == self.file for name in names)


def _scope(module: object) -> object:
    # Not `vars`, which would load a lazy module.
    return object.__getattribute__(module, "__dict__") if issubclass(type(module), ModuleType) else None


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
