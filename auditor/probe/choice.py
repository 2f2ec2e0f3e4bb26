"""Which routes to probe, and what code their prober is shown."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from auditor.probe.sandbox.lines import runnable_anchors
from auditor.records.plan import ContextSpan, PlannedRoute, Span
from auditor.records.report import Route
from auditor.source.graph import Graph
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition, parse

_FALLBACK_OR_LOSS = re.compile(
    r"\b(?:fail|fall|default|drop|discard|omit|truncat|cut|los[est]|ignor|skip|swallow|unchecked|unparse)\w*",
    re.IGNORECASE,
)
_DECIDES = re.compile(r"\b(?:except|if|return)\b|\[-?\w*:-?\w*\]")
_SETUP = ("__init__", "__post_init__", "model_post_init")
_SHORT_CLASS, _LONGEST_CALLEE, _MOST_CALLERS = 60, 120, 2


def ranked(routes: Sequence[Route], snapshot: Snapshot) -> list[Route]:
    """Those with lines to run; first those that speak of fallbacks or losses and need little setup."""
    runnable = [route for route in routes if runnable_anchors(route, snapshot)]
    return sorted(runnable, key=lambda route: -_promise(route, snapshot))


def _promise(route: Route, snapshot: Snapshot) -> float:
    said = " ".join((*route.prose, route.immediate_return, route.selection_predicate))
    stakes = 2 + min(4, len({word[:4].lower() for word in _FALLBACK_OR_LOSS.findall(said)}))
    decides = any(_DECIDES.search(anchor.quote) for anchor in runnable_anchors(route, snapshot))
    efforts = [_effort(function, snapshot) for function in _anchored(route, snapshot)] or [100]
    return stakes * (2 if decides else 1) / (4 + min(efforts) + sum(efforts) / len(efforts))


def _effort(function: Definition, snapshot: Snapshot) -> float:
    """Roughly, how much must be in place before it can be called."""
    code = snapshot.excerpt(function.path, function.lines)
    state = set(re.findall(r"\bself\.(\w+)", code))
    return len(state) + 2 * bool(function.owner) + code.count("\n") / 25


def _anchored(route: Route, snapshot: Snapshot) -> list[Definition]:
    found = (
        syntax.definition_at(anchor.lines[1])
        for anchor in runnable_anchors(route, snapshot)
        if anchor.lines and (syntax := parse(snapshot, anchor.path))
    )
    return list(dict.fromkeys(filter(None, found)))


def reading(name: str, route: Route, snapshot: Snapshot, graph: Graph) -> PlannedRoute:
    """The anchored functions; then their imports, classes, types, callees and callers, in that order."""
    functions = _anchored(route, snapshot)
    holders = [
        each
        for function in functions
        for each in graph.syntaxes[function.path].definitions
        if function.name.startswith(f"{each.name}.")
    ]
    used = [each for function in functions for each in (*graph.uses(function), *graph.callees(function))]
    # What a constructor takes, and what a class extends, are named in its opening.
    needed = [
        each
        for holder in (*holders, *used)
        if holder.kind == "class"
        for span in _shown(holder, graph)
        for each in graph.named(span.path, dict.fromkeys(re.findall(r"\w+", _code(span, graph))))
    ]
    callers = [
        link.caller
        for function in functions
        for link in graph.callers(function)[:_MOST_CALLERS]
        if link.caller and file_role(link.caller.path) == "code"
    ]
    context = [
        span for path in dict.fromkeys(each.path for each in functions) for span in _imports(path, snapshot)
    ]
    for each in (*holders, *used, *needed):
        context += _shown(each, graph)
    context += [ContextSpan(**_span(each).model_dump(), role="caller") for each in callers]
    return PlannedRoute(name=name, spans=list(map(_span, functions)), context=list(dict.fromkeys(context)))


def _span(definition: Definition) -> Span:
    return Span(path=definition.path, lines=definition.lines, name=definition.name)


def _code(span: Span, graph: Graph) -> str:
    return "\n".join(graph.syntaxes[span.path].code_lines[span.lines[0] - 1 : span.lines[1]])


def _imports(path: str, snapshot: Snapshot) -> Iterator[ContextSpan]:
    with suppress(SyntaxError):
        for node in ast.parse(snapshot.text(path)).body:
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                first = min(each.lineno for each in (node, *node.decorator_list))
                if first > 1:
                    yield ContextSpan(path=path, lines=(1, first - 1), name="imports", role="constant")
                return


def _shown(definition: Definition, graph: Graph) -> Iterator[ContextSpan]:
    """Of a long class, its fields and what builds it. Of a long function, its start."""
    path, name, (first, last) = definition.path, definition.name, definition.lines
    if definition.kind != "class":
        lines = first, min(last, first + _LONGEST_CALLEE)
        yield ContextSpan(
            path=path, lines=lines, name=name, role="callee" if definition.kind == "function" else "constant"
        )
        return
    methods = [
        each for each in graph.syntaxes[path].definitions if each.owner == name and each.kind == "function"
    ]
    if last - first <= _SHORT_CLASS or not methods:
        yield ContextSpan(path=path, lines=(first, last), name=name, role="type")
        return
    yield ContextSpan(path=path, lines=(first, max(first, methods[0].lines[0] - 1)), name=name, role="type")
    for method in methods:
        decorator = graph.syntaxes[path].code_lines[method.lines[0] - 1]
        if method.short_name in _SETUP or re.search(r"@.*(?:abstractmethod|validator)", decorator):
            yield ContextSpan(path=path, lines=method.lines, name=method.name, role="type")
