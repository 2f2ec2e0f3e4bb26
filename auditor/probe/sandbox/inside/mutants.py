"""Small changes to the lines that a statement turns on. A probe of those lines notices one of them.

A change keeps the shape of what the code gives, and a crash is no sign that the probe looked: otherwise
any probe that calls the function would pass. Only where the lines raise or swallow an error is it one.
"""

import ast
import builtins
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from types import CodeType
from typing import Any

from . import values
from .swapping import parsed

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_SKIPPABLE = (ast.Expr, ast.AugAssign, ast.Delete, ast.Raise, ast.Assert, ast.Continue, ast.Break, ast.Return)
# What stands in these fields is a name, a key or a type, and no content.
_NO_CONTENT = {"func", "keys", "key", "type", "annotation", "format_spec", "cases", "items"}
_NO_VALUE = (ast.Starred, ast.Slice, ast.FormattedValue, ast.Lambda, ast.GeneratorExp)
_HOOK = "_probe_mutation"


class Hook:
    """What mutated code calls, under a built-in name."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self.effective = self.void = False
        setattr(builtins, _HOOK, self)

    def change(self, how: str, value: Any, scope: dict[str, Any]) -> Any:
        with suppress(Exception):
            if how == "completed":
                return values.completed(value, scope, self._names)
            return values.altered(value) if how == "altered" else values.resized(value)
        return value

    def escaping(self, error: Exception, lines: Collection[int]) -> bool:
        self.effective |= bool(error.__traceback__ and error.__traceback__.tb_lineno in lines)
        return self.effective


@dataclass(frozen=True)
class _Site:
    """Where a node stands in the tree."""

    node: Any
    parent: ast.AST
    field: str

    def put(self, new: ast.AST) -> None:
        held = getattr(self.parent, self.field)
        if isinstance(held, list):
            new = [new if each is self.node else each for each in held]  # type: ignore[assignment]
        setattr(self.parent, self.field, new)


def mutants(file: str, lines: Collection[int]) -> Iterator[dict[str, ast.Module]]:
    """Each is the file's tree, valid until the next. Every statement's plainest changes come first."""
    tree = parsed(file)
    functions = [each for each in ast.walk(tree) if isinstance(each, _FUNCTIONS)]
    groups = []
    for function in functions:
        sites = [site for site in _statements(function) if _is_watched(site.node, lines)]
        groups += [list(_changes(site, function)) for site in reversed(sites)]
        if sites:
            groups.append(
                [partial(_stop_error, function, lines, verb) for verb in ("return", "raise OSError")]
            )
    fields = [(node, dict(vars(node))) for each in functions for node in ast.walk(each)]
    for change in filter(None, chain.from_iterable(zip_longest(*groups))):
        change()
        yield {file: tree}
        for node, held in fields:
            vars(node).update(held)


def idle(entries: Collection[CodeType]) -> dict[str, ast.Module]:
    """The files in which these functions do nothing. Constructors still work, unless there is no other."""
    chosen = [code for code in entries if not code.co_name.endswith(("init__", "new__"))] or entries
    places = {(code.co_filename, code.co_firstlineno) for code in chosen}
    trees = {file: parsed(file) for file, _ in places}
    for file, tree in trees.items():
        for node in [each for each in ast.walk(tree) if isinstance(each, _FUNCTIONS)]:
            if (file, min(each.lineno for each in (node, *node.decorator_list))) in places:
                yields = any(isinstance(each, ast.Yield) for each in ast.walk(node))
                node.body.insert(0, _code("return" if yields else "return object()"))
    return trees


def _children(parent: ast.AST) -> Iterator[_Site]:
    for field, held in ast.iter_fields(parent):
        for node in held if isinstance(held, list) else [held]:
            if isinstance(node, ast.AST):
                yield _Site(node, parent, field)


def _statements(parent: ast.AST) -> Iterator[_Site]:
    for site in _children(parent):
        if isinstance(site.node, ast.stmt | ast.ExceptHandler):
            yield site
        if not isinstance(site.node, (*_FUNCTIONS, ast.ClassDef, ast.expr)):
            yield from _statements(site.node)


def _is_watched(node: Any, lines: Collection[int]) -> bool:
    if isinstance(node, ast.ExceptHandler) and any(each.lineno in lines for each in node.body):
        return True
    body = getattr(node, "body", None)
    last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno
    return not isinstance(node, ast.Match | ast.Try) and any(node.lineno <= line <= last for line in lines)


def _changes(site: _Site, function: _Function) -> Iterator[Callable[[], None]]:
    node = site.node
    if isinstance(node, ast.ExceptHandler):
        yield partial(_pass_error_on, node)
    elif isinstance(node, ast.Pass):
        yield partial(site.put, _code("raise ValueError"))
    stores = isinstance(node, ast.Assign) and not isinstance(node.targets[0], ast.Name | ast.Tuple)
    if stores or isinstance(node, _SKIPPABLE):
        yield partial(_skip, site, function)
    if isinstance(node, (ast.While, ast.ClassDef, *_FUNCTIONS)):  # a changed loop may never end
        return
    for each in _expressions(node):
        if each.field in ("test", "ifs") or isinstance(each.node, ast.Compare):
            yield partial(each.put, ast.UnaryOp(ast.Not(), each.node))
        elif not isinstance(each.parent, ast.Expr):
            yield from (partial(_change_value, each, how) for how in ("altered", "completed", "resized"))


def _expressions(statement: ast.AST) -> Iterator[_Site]:
    """The values that a statement's head works with, the outermost first."""
    sites = list(_children(statement))
    for site in sites:
        node = site.node
        if site.field in _NO_CONTENT or isinstance(node, ast.stmt | ast.ExceptHandler):
            continue
        sites += _children(node)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        is_part = isinstance(site.parent, ast.JoinedStr | ast.Attribute) or (
            isinstance(site.parent, ast.Subscript) and not isinstance(node, ast.Slice)
        )
        if isinstance(node, ast.expr) and is_read and not is_part and not isinstance(node, _NO_VALUE):
            yield site


def _change_value(site: _Site, how: str) -> None:
    call = _code(f"{_HOOK}.change({how!r}, None, locals())").value
    call.args[1] = site.node
    site.put(call)


def _skip(site: _Site, function: _Function) -> None:
    # Left in place, so that the function keeps its variables and stays a generator if it is one.
    site.put(ast.If(ast.Constant(False), [site.node], []))
    if isinstance(site.node, ast.Return) and site.node.value:
        function.body = [*function.body, _code(f"{_HOOK}.void = True")]  # falling off the end is a new shape


def _pass_error_on(handler: ast.ExceptHandler) -> None:
    gives = any(
        isinstance(each, ast.Assign | ast.AnnAssign | ast.Return) and each.value for each in handler.body
    )
    handler.body = [_code(f"{_HOOK}.effective = {not gives}"), _code("raise"), *handler.body]


def _stop_error(function: _Function, lines: Collection[int], instead: str) -> None:
    """An error that leaves the function from one of the lines no longer does."""
    guard = _code(
        f"try: pass\nexcept Exception as _error:\n"
        f" if {_HOOK}.escaping(_error, {sorted(lines)}): {instead}\n raise"
    )
    guard.body = function.body
    function.body = [guard]


def _code(text: str) -> Any:
    return ast.parse(text).body[0]
