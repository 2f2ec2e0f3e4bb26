"""Putting changed code in the place of the target's, for the length of one call."""

import ast
import functools
import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from . import TARGET


def parsed(file: str) -> ast.Module:
    return ast.parse(Path(file).read_bytes(), file)


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


class Swapper:
    """Make it once the probe has imported all that it needs."""

    def __init__(self) -> None:
        found: list[Any] = gc.get_objects()
        self._functions = [each for each in found if _is_targets(each)]
        cached = type(functools.cache(len))
        self._caches = [each for each in found if type(each) is cached and _is_targets(each.__wrapped__)]

    @contextmanager
    def using(self, trees: Mapping[str, ast.Module]) -> Iterator[None]:
        """The functions of these files change under every name that they have, and in a later import."""
        modules = {
            file: compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
            for file, tree in trees.items()
        }
        codes = {_place(code): code for module in modules.values() for code in nested(module)}
        before = {each: each.__code__ for each in self._functions if _place(each.__code__) in codes}
        load = SourceFileLoader.get_code

        def get_code(loader: Any, name: str) -> CodeType | None:
            return modules.get(loader.path) or load(loader, name)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
        try:
            self._set({function: codes[_place(code)] for function, code in before.items()})
            yield
        finally:
            SourceFileLoader.get_code = load  # type: ignore[method-assign]
            self._set(before)

    def _set(self, codes: Mapping[FunctionType, CodeType]) -> None:
        for function, code in codes.items():
            # Two lambdas on one line have the same place.
            if code.co_name != "<lambda>":
                function.__code__ = code
        for cache in self._caches:
            if cache.__wrapped__ in codes:
                cache.cache_clear()


def _is_targets(value: object) -> bool:
    return type(value) is FunctionType and value.__code__.co_filename.startswith(TARGET)


def _place(code: CodeType) -> tuple[str, str, int]:
    return code.co_filename, code.co_qualname, code.co_firstlineno
