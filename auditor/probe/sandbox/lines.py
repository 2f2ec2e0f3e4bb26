"""Which anchored lines can run, and where they stand in another release."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from auditor.probe.types import Aim
from auditor.records.base import Lines, overlap
from auditor.records.report import Anchor, Finding, Route
from auditor.source.quotes import locate, stand_in
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition, parse

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_AROUND_AN_ANCHOR = 60  # lines
_INERT = (ast.Global, ast.Nonlocal, ast.Try, ast.TryStar)


@dataclass(frozen=True)
class Statement:
    """Something in a function that a trace can see run. Of a compound statement, only its head."""

    function: str
    lines: Lines


@dataclass(frozen=True)
class Watch:
    """What a trace must show: a line from each group."""

    path: str
    groups: list[Lines]
    body: list[Lines]  # every statement of their function


def statements(snapshot: Snapshot, path: str, lines: Lines) -> list[Statement]:
    return [each for each in _in_file(snapshot, path) if overlap(each.lines, lines)]


def runnable_anchors(record: Finding | Route, snapshot: Snapshot) -> list[Anchor]:
    """The passages of Python functions from which a probe may name its lines, as the source has them.

    A finding may quote only the promise that a function breaks, so its anchors widen within the function.
    """
    places: list[tuple[str, Lines]] = []
    for path, (first, last), function in _quoted(record, snapshot):
        if function and isinstance(record, Finding):
            first = min(first, max(function.lines[0], first - _AROUND_AN_ANCHOR))
            last = max(last, min(function.lines[1], last + _AROUND_AN_ANCHOR))
        places.append((path, (first, last)))
    return [
        Anchor(path=path, quote=snapshot.excerpt(path, lines), lines=lines)
        for path, lines in dict.fromkeys((path, _trimmed(snapshot, path, lines)) for path, lines in places)
        if statements(snapshot, path, lines)
    ]


def anchored_functions(record: Finding | Route, snapshot: Snapshot) -> list[Definition]:
    return list(dict.fromkeys(function for _, _, function in _quoted(record, snapshot) if function))


def _quoted(record: Finding | Route, snapshot: Snapshot) -> Iterator[tuple[str, Lines, Definition | None]]:
    for found in (locate(anchor, snapshot) for anchor in record.anchors):
        if found.path and found.lines and found.path.endswith(".py"):
            syntax = parse(snapshot, found.path)
            holder = syntax.definition_at(found.lines[1]) if syntax else None
            yield found.path, found.lines, holder if holder and holder.kind == "function" else None


def _trimmed(snapshot: Snapshot, path: str, lines: Lines) -> Lines:
    """A quote has no blank line at either end, and its numbers must not count one."""
    filled = [line for line in range(lines[0], lines[1] + 1) if snapshot.lines(path)[line - 1].strip()]
    return filled[0], filled[-1]


def watch(aim: Aim, snapshot: Snapshot) -> Watch | None:
    """The aim's lines. If a release has changed them, any line of their function; None if that is gone."""
    path = aim.anchor.path if aim.anchor.path in snapshot else stand_in(aim.anchor.path, snapshot)
    body = [each.lines for each in _in_file(snapshot, path) if each.function == aim.function] if path else []
    if not path or not body:
        return None
    whole = body[0][0], body[-1][1]
    everywhere = locate(aim.anchor.model_copy(update={"lines": None}), snapshot).occurrences
    inside = [lines for lines in everywhere if overlap(lines, whole)]
    found = [lines for lines in inside if lines == aim.anchor.lines] or inside
    groups = [each.lines for each in statements(snapshot, path, found[0])] if len(found) == 1 else []
    return Watch(path, groups or [whole], body)


def _in_file(snapshot: Snapshot, path: str) -> tuple[Statement, ...]:
    return _parsed(snapshot.text(path)) if path.endswith(".py") else ()


@lru_cache(maxsize=64)
def _parsed(text: str) -> tuple[Statement, ...]:
    try:
        return tuple(_walk(ast.parse(text), "", in_function=False))
    except (SyntaxError, ValueError, RecursionError):
        return ()


def _walk(parent: ast.AST, owner: str, *, in_function: bool) -> Iterator[Statement]:
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            name = f"{owner}.{node.name}".lstrip(".")
            yield from _walk(node, name, in_function=isinstance(node, _FUNCTIONS))
        elif not isinstance(node, ast.expr):
            if in_function and isinstance(node, ast.stmt | ast.ExceptHandler) and not _is_inert(node, parent):
                yield Statement(owner, _head(node))
            yield from _walk(node, owner, in_function=in_function)


def _is_inert(node: ast.AST, parent: ast.AST) -> bool:
    return (
        isinstance(node, _INERT)
        or (isinstance(node, ast.Pass) and not isinstance(parent, _FUNCTIONS))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.AnnAssign) and node.value is None)
    )


def _head(node: ast.stmt | ast.ExceptHandler) -> Lines:
    if isinstance(node, ast.Match):
        return node.lineno, node.subject.end_lineno or node.lineno
    body = getattr(node, "body", None)
    return node.lineno, max(node.lineno, body[0].lineno - 1 if body else node.end_lineno or 0)
