"""A file as its functions, each with its own calls, branches and assignments, read with one query."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from tree_sitter import Language, Node, Query, QueryCursor

from auditor.records.plan import Fact, FactKind
from auditor.source.syntax import Syntax, lines_of
from auditor.survey.facts import dialects
from auditor.survey.facts.dialects import DIALECTS
from auditor.survey.facts.nodes import ancestors, bare, child, dotted, holds, parts, statements, text

# Some rules compare a function's statements in pairs. This bound keeps the whole linear in the code's size.
MAX_FUNCTION_BYTES = 60_000

_NAME = re.compile(rb"[A-Za-z_$][\w$]*")
_NEVER_RETURNS = re.compile(
    r"(?i)panic|panicf|bail|ensure|unreachable|todo|_?exit|abort|fatal\w*|reject|.*raise.*"
)


class Call(NamedTuple):
    node: Node
    receiver: str  # empty for a plain function; "?" where it is no dotted name
    name: str

    @property
    def path(self) -> str:
        return f"{self.receiver}.{self.name}" if self.receiver not in ("", "?") else self.name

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
        self.body = child(node, "body") or node
        self.found: dict[str, list[Node]] = defaultdict(list)  # by the query's captures, in the file's order

    @cached_property
    def name(self) -> str:
        """Empty for a callback and for the top level."""
        named, parent = child(self.node, "name"), self.node.parent
        if named is None and parent and child(parent, "value", "right") == self.node:
            named = child(parent, "name", "left", "key", "property", "pattern")
        return dotted(named).rpartition(".")[2]

    @cached_property
    def label(self) -> str:
        """How a sentence refers to the function."""
        if self.outer is None:
            return "the top-level code"
        if self.name:
            return f"`{self.owner}.{self.name}`" if self.owner else f"`{self.name}`"
        return self.outer.label if self.outer.label.startswith("a ") else f"a callback in {self.outer.label}"

    @cached_property
    def topic(self) -> str:
        """The names that say what the function is for."""
        return f"{self.owner} {self.name or (self.outer.topic if self.outer else '')}"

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
        first, last = node.byte_range
        return [call for call in self.calls if first <= call.node.start_byte and call.node.end_byte <= last]

    def within(self, capture: str, node: Node) -> list[Node]:
        return [found for found in self.found[capture] if holds(node, found)]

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
            if node.type in dialects.STRING_PARTS and source[start - 1 : start] == b"{":
                yield node
            elif node.type in dialects.NAMES and not _is_label(node, source):
                yield node

    def mentions(self, word: str) -> bool:
        return word.encode() in self._words

    def fact(self, kind: FactKind, node: Node, sentence: str, last: Node | None = None) -> Fact:
        lines = lines_of(node)[0], lines_of(last or node)[1]
        return Fact(kind=kind, path=self.file.path, lines=lines, text=sentence[0].upper() + sentence[1:])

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
            if function.node.end_byte - function.node.start_byte <= MAX_FUNCTION_BYTES
            and not function.node.has_error
        ]

    def call(self, node: Node) -> Call:
        callee = child(node, "function", "constructor", "macro") or node
        if callee.type == "generic_function":
            callee = child(callee, "function") or callee
        member, of, name = self.dialect.member
        if callee.type == member:
            return Call(node, dotted(child(callee, of)) or "?", text(child(callee, name)))
        receiver, _, last = dotted(bare(callee)).replace("::", ".").rpartition(".")
        return Call(node, receiver, last)

    def _nest(self, root: Node, nodes: list[Node]) -> list[Function]:
        functions = [Function(self, root, None)]
        for node in nodes:
            outer = functions[-1]
            while outer.outer and not holds(outer.node, node):
                outer = outer.outer
            functions.append(Function(self, node, outer))
        return functions


def _hand_out(capture: str, nodes: list[Node], functions: list[Function]) -> None:
    """Give each node to the innermost function that holds it. Both lists are in the file's order."""
    current, upcoming = functions[0], 1
    for node in nodes:
        start, end = node.byte_range
        while upcoming < len(functions) and functions[upcoming].node.start_byte < start:
            current, upcoming = functions[upcoming], upcoming + 1
        while current.outer and current.node.end_byte < end:
            current = current.outer
        current.found[capture].append(node)


def _in_order(nodes: Iterable[Node]) -> list[Node]:
    return sorted(nodes, key=lambda node: (node.start_byte, -node.end_byte))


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
