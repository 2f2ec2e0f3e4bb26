"""What code the prober is shown: the anchored functions, and all that it takes to call them."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from auditor.crew.evidence import Evidence
from auditor.probe.sandbox.lines import anchored_functions
from auditor.probe.types import Briefing
from auditor.records.plan import Span
from auditor.records.report import Finding, Route
from auditor.source.graph import Graph, module_name
from auditor.source.quotes import locate
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition

_SETUP = ("__init__", "__post_init__", "model_post_init")
_OPTIONS = ("Config", "Settings", "Options")
_SHORT_CLASS, _LONGEST_CALLEE, _MOST_CALLERS = 60, 120, 2
_MOST_NAMESAKES, _MOST_OPTIONS, _MOST_SWITCHES = 2, 8, 20
_SCRIPTED = (r"(?i)llm|chat|language_?model", r"(?i)embed")  # what nearly every probe stands in for
_DEFAULT = re.compile(r"""(?:default|provider|backend|storage)\b[^=\n]*= ?["']([a-z][a-z0-9]+)["']""")
_STRING = re.compile(r"""(["']).*?\1""")
_SWITCH = re.compile(
    r"""(?:environ|getenv).*?["'](\w*(?:TELEMETRY|ANALYTICS|TRAC[EIK]|DISABLE|OFFLINE|_DIR|_HOME)\w*)["']"""
)


def brief(record: Finding | Route, snapshot: Snapshot, graph: Graph) -> Briefing:
    """The prober can run nothing, so it gets what builds, calls and stands in for the anchored functions."""
    anchored = anchored_functions(record, snapshot)
    functions = [each for each in anchored if each.path in graph.syntaxes]
    known = [
        each
        for path, syntax in graph.syntaxes.items()
        if path.endswith(".py") and file_role(path) == "code"
        for each in syntax.definitions
    ]
    holders = _holders(functions, graph)
    named = _named(record, holders, known)
    built = list(dict.fromkeys([*holders, *_holders(named, graph), *_classes(named)]))
    used = [each for function in functions for each in (*graph.uses(function), *graph.callees(function))]
    callers = [
        link.caller
        for function in functions
        for link in graph.callers(function)[:_MOST_CALLERS]
        if link.caller and file_role(link.caller.path) == "code"
    ]
    needed = _needed(built, graph)
    options = [each for each in _needed([*needed, *used], graph) if each.name.endswith(_OPTIONS)]
    stores = _default_stores([*built, *needed, *options], functions, known, graph)
    interfaces = _interfaces(known, graph)

    quoted = (locate(anchor, snapshot) for anchor in record.anchors)
    context = [Span(path=each.path, lines=each.lines) for each in quoted if each.path and each.lines]
    for path in dict.fromkeys(each.path for each in functions):
        context += _imports(path, snapshot)
    for each in (*built, *named, *interfaces, *used, *callers, *stores, *needed, *options[:_MOST_OPTIONS]):
        context += _shown(each, graph)
    notes = [_switches(known, snapshot), *(_signatures(each, graph) for each in (*built, *interfaces))]
    return Briefing(
        record=record.id,
        functions=[Span(path=each.path, lines=each.lines, name=each.name) for each in anchored],
        context=list(dict.fromkeys(context)),
        notes=list(dict.fromkeys(filter(None, notes))),
    )


def evidence_of(briefing: Briefing, snapshot: Snapshot, room: int) -> Evidence:
    """The anchored files come whole, as far as they leave most of the room for the rest."""
    evidence = Evidence()
    for path in dict.fromkeys(span.path for span in briefing.functions):
        whole = Span(path=path, lines=(1, len(snapshot.lines(path))))
        evidence = _if_it_fits(evidence, snapshot, whole, "anchored file", room // 3)
    evidence = evidence.adding(snapshot, briefing.functions, "anchored function", room)
    for note in briefing.notes:
        if evidence.size + len(note) <= room // 2:
            evidence = replace(evidence, searches=(*evidence.searches, note))
    for span in briefing.context:
        evidence = _if_it_fits(evidence, snapshot, span, "context", room)
    return evidence


def _if_it_fits(evidence: Evidence, snapshot: Snapshot, span: Span, role: str, room: int) -> Evidence:
    wider = evidence.adding(snapshot, [span], role, room)
    return wider if wider.left_out == evidence.left_out else evidence


def _classes(definitions: Iterable[Definition]) -> list[Definition]:
    return [each for each in dict.fromkeys(definitions) if each.kind == "class"]


def _holders(members: Sequence[Definition], graph: Graph) -> list[Definition]:
    return [
        each
        for member in members
        for each in graph.syntaxes[member.path].definitions
        if member.name.startswith(f"{each.name}.")
    ]


def _named(
    record: Finding | Route, holders: Sequence[Definition], known: Sequence[Definition]
) -> list[Definition]:
    """What the record names as code, such as the public call in its trigger."""
    texts = (
        [record.label, record.trigger, record.consequence] if isinstance(record, Finding) else record.prose
    )
    code = " ".join(re.findall(r"`[^`]+`|\w+(?:\.\w+)+|\w+\(", " ".join(texts)))
    words = set(re.findall(r"\w+", code))
    owners = words | {word.title() for word in words} | {each.name for each in holders}
    found = [each for each in known if each.short_name in words and each.owner in ("", *owners)]
    namesakes = Counter(each.name for each in found)
    return [each for each in found if namesakes[each.name] <= _MOST_NAMESAKES]


def _needed(definitions: Sequence[Definition], graph: Graph) -> list[Definition]:
    """What the openings of these classes name: bases, and what constructors take. The most named first."""
    mentions = Counter(
        each
        for holder in _classes(definitions)
        for span in _shown(holder, graph)
        for each in graph.named(span.path, re.findall(r"\w+", _STRING.sub("", _code(span, graph))))
        if each.kind == "class"
    )
    bases = {name for each in _classes(definitions) for name in graph.ancestors(each.name)}
    return sorted(mentions, key=lambda each: (each.name not in bases, -mentions[each]))


def _interfaces(known: Sequence[Definition], graph: Graph) -> list[Definition]:
    """For a model and for an embedder, the class that the most others extend."""
    classes = {each.name: each for each in _classes(known)}
    heirs = Counter(base for name in classes for base in graph.ancestors(name) if base in classes)
    ranked = [name for name, _ in heirs.most_common() if not name.endswith(("Config", "Event", "Error"))]
    chosen = (next(filter(re.compile(kind).search, ranked), None) for kind in _SCRIPTED)
    return [classes[name] for name in chosen if name]


def _default_stores(
    setup: Sequence[Definition], functions: Sequence[Definition], known: Sequence[Definition], graph: Graph
) -> list[Definition]:
    """A factory hides the default store behind a name, which is usually its module's too."""
    texts = (_code(span, graph) for each in _classes(setup) for span in _shown(each, graph))
    defaults = {name for text in texts for name in _DEFAULT.findall(text)}
    called = {
        name
        for each in functions
        for name in re.findall(r"\.(\w+)\(", _code(Span(path=each.path, lines=each.lines), graph))
    }
    return [
        each
        for each in known
        if module_name(each.path).partition("_")[0] in defaults
        and (each.short_name in called if each.owner else each.kind == "class")
        and re.search(r"stor[ea]|db", each.path)
    ]


def _signatures(holder: Definition, graph: Graph) -> str:
    """A model's memory of a library is of another release, so a probe needs these to read its result back."""
    syntax = graph.syntaxes[holder.path]
    methods = [
        f"{each.lines[0]}-{each.lines[1]} "
        + " ".join(syntax.source[each.node.start_byte : parameters.end_byte].decode(errors="replace").split())
        for each in syntax.definitions
        if each.owner == holder.name and not each.short_name.startswith("_")
        if (parameters := each.node.child_by_field_name("parameters"))
    ]
    heading = f"The public methods of {holder.name} in {holder.path}, with their lines:"
    return "\n".join([heading, *methods]) if methods else ""


def _switches(known: Sequence[Definition], snapshot: Snapshot) -> str:
    lines: dict[str, str] = {}
    for path in dict.fromkeys(each.path for each in known):
        for match in _SWITCH.finditer(text := snapshot.text(path)):
            number = text.count("\n", 0, match.start())
            lines.setdefault(match[1], f"{path}: {snapshot.lines(path)[number].strip()[:160]}")
    heading = "Environment variables that may turn off a service or move a file:"
    return "\n".join([heading, *list(lines.values())[:_MOST_SWITCHES]]) if lines else ""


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
