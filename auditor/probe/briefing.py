"""What code the prober is shown: the anchored functions, and all that it takes to call them."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from auditor.crew.evidence import Evidence
from auditor.probe.sandbox.lines import anchored_functions
from auditor.probe.types import Briefing
from auditor.records.plan import Span
from auditor.records.report import Finding, Route
from auditor.source.graph import Graph
from auditor.source.quotes import locate
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition

_SETUP = ("__init__", "__post_init__", "model_post_init")
_SHORT_CLASS, _LONGEST_CALLEE, _MOST_CALLERS = 60, 120, 2


def brief(record: Finding | Route, snapshot: Snapshot, graph: Graph) -> Briefing:
    """The context is their imports, classes, types, callees and callers, in that order."""
    functions = [each for each in anchored_functions(record, snapshot) if each.path in graph.syntaxes]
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
    quoted = (locate(anchor, snapshot) for anchor in record.anchors)
    context = [Span(path=each.path, lines=each.lines) for each in quoted if each.path and each.lines]
    for path in dict.fromkeys(each.path for each in functions):
        context += _imports(path, snapshot)
    for each in (*holders, *used, *callers, *needed):
        context += _shown(each, graph)
    spans = [
        Span(path=each.path, lines=each.lines, name=each.name)
        for each in anchored_functions(record, snapshot)
    ]
    return Briefing(record=record.id, functions=spans, context=list(dict.fromkeys(context)))


def evidence_of(briefing: Briefing, snapshot: Snapshot, room: int) -> Evidence:
    """The anchored files come whole, as far as they leave a third of the room for the rest."""
    evidence = Evidence()
    for path in dict.fromkeys(span.path for span in briefing.functions):
        whole = Span(path=path, lines=(1, len(snapshot.lines(path))))
        evidence = _if_it_fits(evidence, snapshot, whole, "anchored file", room * 2 // 3)
    evidence = evidence.adding(snapshot, briefing.functions, "anchored function", room)
    for span in briefing.context:
        evidence = _if_it_fits(evidence, snapshot, span, "context", room)
    return evidence


def _if_it_fits(evidence: Evidence, snapshot: Snapshot, span: Span, role: str, room: int) -> Evidence:
    wider = evidence.adding(snapshot, [span], role, room)
    return wider if wider.left_out == evidence.left_out else evidence


def _code(span: Span, graph: Graph) -> str:
    return "\n".join(graph.syntaxes[span.path].code_lines[span.lines[0] - 1 : span.lines[1]])


def _imports(path: str, snapshot: Snapshot) -> Iterator[Span]:
    with suppress(SyntaxError):
        for node in ast.parse(snapshot.text(path)).body:
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                first = min(each.lineno for each in (node, *node.decorator_list))
                if first > 1:
                    yield Span(path=path, lines=(1, first - 1), name="imports")
                return


def _shown(definition: Definition, graph: Graph) -> Iterator[Span]:
    """Of a long class, its fields and what builds it. Of a long function, its start."""
    path, name, (first, last) = definition.path, definition.name, definition.lines
    syntax = graph.syntaxes[path]
    methods = [each for each in syntax.definitions if each.owner == name and each.kind == "function"]
    if definition.kind != "class":
        yield Span(path=path, lines=(first, min(last, first + _LONGEST_CALLEE)), name=name)
    elif last - first <= _SHORT_CLASS or not methods:
        yield Span(path=path, lines=(first, last), name=name)
    else:
        yield Span(path=path, lines=(first, max(first, methods[0].lines[0] - 1)), name=name)
        for method in methods:
            decorator = syntax.code_lines[method.lines[0] - 1]
            if method.short_name in _SETUP or re.search(r"@.*(?:abstractmethod|validator)", decorator):
                yield Span(path=path, lines=method.lines, name=method.name)
