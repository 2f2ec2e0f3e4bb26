"""A file as its functions, each with its own calls, branches and assignments, read with one query."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from tree_sitter import Language, Node, Query, QueryCursor

from auditor.records.plan import Fact, FactKind
from auditor.source.syntax import Syntax, lines_of
from auditor.survey.facts import dialects, words
from auditor.survey.facts.dialects import DIALECTS
from auditor.survey.facts.nodes import LONGEST_NAME, ancestors, child, dotted, holds, parts, statements, text

# Some rules compare a function's statements in pairs. This bound keeps the whole linear in the code's size.
MAX_FUNCTION_BYTES = 60_000

_NAME = re.compile(rb"[A-Za-z_$\x80-\xff][\w$\x80-\xff]*")
_PLAIN = re.compile(r"[\w$#]+")
_SEPARATOR = re.compile(r"\s*(?:[?!]?\.|::)\s*")
_NEVER_RETURNS = re.compile(
    r"(?i)panic|panicf|bail|ensure|unreachable|todo|_?exit|abort|fatal\w*|reject|.*raise.*"
)


class Call(NamedTuple):
    node: Node
    receiver: str  # empty for a plain function; "?" where it is no dotted name
    name: str
    path: str  # as a sentence names it

    @property
    def arguments(self) -> list[Node]:
        return parts(child(self.node, "arguments"))


class Function:
    """A function without those nested in it, or the top level of a file."""

    def __init__(self, file: "File", node: Node, outer: "Function | None") -> None:
        self.file = file
        self.dialect = file.dialect
        self.node = node
        self.outer = outer
        self.start, self.end = node.byte_range
        self.body = child(node, "body") or node
        self.found: dict[str, list[Node]] = defaultdict(list)  # by the query's captures, in the file's order

    @cached_property
    def name(self) -> str:
        """Empty for a callback and for the top level."""
        named, parent = child(self.node, "name"), self.node.parent
        if (
            named is None
            and parent
            and parent.type != "keyword_argument"
            and child(parent, "value", "right") == self.node
        ):
            named = child(parent, "name", "left", "key", "property", "pattern")
        return dotted(named).rpartition(".")[2]

    @cached_property
    def label(self) -> str:
        """How a sentence refers to the function."""
        if self.outer is None:
            return "the top-level code"
        if self.owner or (self.name and self.outer.outer is None):
            return f"`{self.owner}.{self.name}`" if self.owner else f"`{self.name}`"
        outermost = self.outer
        while outermost.outer and outermost.outer.outer and not outermost.owner:
            outermost = outermost.outer
        inner = f"`{self.name}`" if self.name else "a callback"
        return f"{inner} in {outermost.label}" if outermost.name else inner

    @cached_property
    def is_incidental(self) -> bool:
        """Whether it only logs, displays or cleans up, going by its name and by what holds it."""
        if self.outer is None:
            return words.is_reporting(self.file.path)
        return self.outer.is_incidental or words.is_incidental(self.name) or words.is_reporting(self.owner)

    @cached_property
    def owner(self) -> str:
        """The type of which it is a method."""
        if declared := parts(child(self.node, "receiver")):
            return _type_name(child(declared[0], "type"))
        if self.outer and self.name:
            for node in ancestors(self.node, self.outer.node):
                if node.type in self.dialect.classes:
                    return _type_name(child(node, "name", "type"))
                if node.type in self.dialect.literals:
                    break
        return ""

    @cached_property
    def receiver(self) -> str:
        declared = parts(child(self.node, "receiver"))
        return text(child(declared[0], "name")) if declared else self.dialect.receiver

    @cached_property
    def parameters(self) -> dict[str, str]:
        """Each parameter's name, with its declared type or an empty string."""
        found = {}
        single = child(self.node, "parameter")
        for node in [single] if single else parts(child(self.node, "parameters")):
            names = node.children_by_field_name("name") or [
                child(node, "pattern", "left") or next(iter(parts(node)), node)
            ]
            for name in names:
                if name.type == "identifier" and text(name) not in (self.receiver, "cls"):
                    found[text(name)] = text(child(node, "type")).lstrip(": ")
        return found

    @cached_property
    def calls(self) -> list[Call]:
        return [self.file.call(node) for node in self.found["call"]]

    @cached_property
    def statements(self) -> list[Node]:
        return statements(self.body)

    def calls_in(self, node: Node) -> list[Call]:
        return [self.file.call(call) for call in self.within("call", node)]

    def within(self, capture: str, node: Node) -> list[Node]:
        nodes, (start, end) = self.found[capture], node.byte_range
        first, last = (bisect_left(nodes, at, key=attrgetter("start_byte")) for at in (start, end))
        return [found for found in nodes[first:last] if found.end_byte <= end]

    def fails_in(self, node: Node) -> bool:
        """Whether the node holds a raise, a panic or an exit."""
        return bool(self.within("raise", node)) or any(
            _NEVER_RETURNS.fullmatch(call.name) for call in self.calls_in(node)
        )

    def sides(self, assignment: Node) -> tuple[Node | None, Node | None]:
        target, value = self.dialect.assignments[assignment.type]
        return child(assignment, target), child(assignment, value)

    def targets(self, assignment: Node) -> list[str]:
        target = self.sides(assignment)[0]
        if target is None:
            return []
        return (
            [dotted(target)]
            if dotted(target)
            else [dotted(part) for part in parts(target) if _unpacks(target)]
        )

    def assignments_to(self, name: str) -> list[Node]:
        return self._assignments.get(name, [])

    def is_input(self, name: str) -> bool:
        """Whether the name is a parameter that is never assigned."""
        return name in self.parameters and not self.assignments_to(name)

    def uses(self, name: str) -> Iterator[Node]:
        """Where the body, nested functions included, names a variable. A format string counts as a whole."""
        source = self.file.syntax.source
        for start in self._words.get(name.encode(), ()):
            node = self.body.descendant_for_byte_range(start, start + 1)
            if node is None:
                continue
            if (node.type in dialects.STRING_PARTS and source[start - 1 : start] == b"{") or (node.type in dialects.NAMES and not _is_label(node, source)):
                yield node

    def mentions(self, word: str) -> bool:
        return word.encode() in self._words

    @cached_property
    def _assignments(self) -> dict[str, list[Node]]:
        by_name = defaultdict(list)
        for node in self.found["assignment"]:
            for name in self.targets(node):
                by_name[name].append(node)
        return by_name

    @cached_property
    def _words(self) -> dict[bytes, list[int]]:
        starts = defaultdict(list)
        for match in _NAME.finditer(self.file.syntax.source, *self.body.byte_range):
            starts[match[0]].append(match.start())
        return starts


class File:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self.path = syntax.path
        self.dialect = DIALECTS[syntax.language]
        root = syntax.tree.root_node
        captures = QueryCursor(_query(syntax.language, syntax.tree.language)).captures(root)
        self.records = _in_order(captures.pop("record", []))
        functions = self._nest(root, _in_order(captures.pop("function", [])))
        for capture, nodes in captures.items():
            _hand_out(capture, _in_order(nodes), functions)
        self.functions = [
            function
            for function in functions
            if function.end - function.start <= MAX_FUNCTION_BYTES and not function.node.has_error
        ]

    def fact(self, kind: FactKind, node: Node, sentence: str, last: Node | None = None) -> Fact:
        lines = lines_of(node)[0], lines_of(last or node)[1]
        return Fact(kind=kind, path=self.path, lines=lines, text=sentence[0].upper() + sentence[1:])

    def call(self, node: Node) -> Call:
        callee = child(node, "function", "constructor", "macro") or node
        if callee.type == "generic_function":
            callee = child(callee, "function") or callee
        start, end = callee.byte_range
        return Call(node, *_callee(self.syntax.source[max(start, end - LONGEST_NAME) : end]))

    def _nest(self, root: Node, nodes: list[Node]) -> list[Function]:
        functions = [Function(self, root, None)]
        for node in nodes:
            outer = functions[-1]
            while outer.outer and not holds(outer.node, node):
                outer = outer.outer
            functions.append(Function(self, node, outer))
        return functions


@lru_cache(maxsize=1 << 16)
def _callee(spelling: bytes) -> tuple[str, str, str]:
    """The receiver, name and path of a call, from the end of the expression that is called."""
    path = _SEPARATOR.sub(".", spelling.decode(errors="replace"))
    *receiver, name = path.split(".")
    if not _PLAIN.fullmatch(name) or len(name) == LONGEST_NAME:
        return "?", "", ""
    if len(spelling) == LONGEST_NAME or not all(map(_PLAIN.fullmatch, receiver)):
        return "?", name, name
    return ".".join(receiver), name, path.replace(".", "::") if b"::" in spelling else path


def _hand_out(capture: str, nodes: list[Node], functions: list[Function]) -> None:
    """Give each node to the innermost function that holds it. Both lists are in the file's order."""
    current, upcoming = functions[0], 1
    for node in nodes:
        start, end = node.byte_range
        while upcoming < len(functions) and functions[upcoming].start < start:
            current, upcoming = functions[upcoming], upcoming + 1
        while current.outer and current.end < end:
            current = current.outer
        current.found[capture].append(node)


def _in_order(nodes: Iterable[Node]) -> list[Node]:
    return sorted(nodes, key=attrgetter("byte_range"))


def _unpacks(target: Node) -> bool:
    return target.type in ("pattern_list", "tuple_pattern", "expression_list", "array_pattern")


def _is_label(name: Node, source: bytes) -> bool:
    """Whether the name follows a dot or labels an argument, and so is no variable."""
    before = source[max(name.start_byte - 2, 0) : name.start_byte]
    if before.endswith(b".") and before != b"..":
        return True
    parent = name.parent
    return parent is not None and parent.type == "keyword_argument" and child(parent, "name") == name


def _type_name(node: Node | None) -> str:
    names = re.findall(r"\w+", re.split(r"[<\[]", text(node))[0])
    return names[-1] if names else ""


@cache
def _query(language: str, grammar: Language) -> Query:
    dialect = DIALECTS[language]
    captures = {
        "function": dialect.functions,
        "record": dialect.records,
        "call": dialect.calls,
        "assignment": dialect.assignments,
        "loop": dialect.loops,
        "handler": dialect.handlers,
        "slice": dialect.slices,
        "literal": dialect.literals,
        "branch": dialects.BRANCHES,
        "return": dialects.RETURNS,
        "raise": dialects.RAISES,
    }
    patterns = (
        f"({kind}) @{capture}"
        for capture, kinds in captures.items()
        for kind in kinds
        if grammar.id_for_node_kind(kind, True)
    )
    return Query(grammar, "\n".join(patterns))
