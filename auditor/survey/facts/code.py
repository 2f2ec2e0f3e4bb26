"""A file as its functions, each with its own calls, branches and assignments."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.languages import dialects
from auditor.source.languages.dialects import DIALECTS
from auditor.source.syntax import Definition, Syntax, lines_of
from auditor.survey import vocabulary as words
from auditor.survey.facts.nodes import LONGEST_NAME, child, dotted, holds, parts, text
from auditor.survey.tools import find_tools

# Some rules compare a function's statements in pairs. This bound keeps the whole linear in the code's size.
MAX_FUNCTION_BYTES = 60_000

_LETTER = re.compile(rb"[\w$\x80-\xff]")
_INLINE_TESTS = re.compile(rb"\n#\[cfg\((?:all\()?test\b.*\s+(?:#\[[^\]]*\]\s+)*mod \w+ \{")
_START = attrgetter("start_byte")
_PLAIN = re.compile(r"[\w$#]+")
_PLAIN_PATH = re.compile(rb"[\w.]{1,60}")
_SEPARATOR = re.compile(r"\s*(?:[?!]?\.|::)\s*")
_NEVER_RETURNS = re.compile(r"(?i)panicf?|bail|ensure|unreachable|_?exit|abort|fatal\w*|reject|.*raise.*")


@dataclass(slots=True)
class CallNode:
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
        self.definition: Definition | None = None
        self.owner, self.name = self._names() if outer else ("", "")  # a callback has neither
        # It only logs, displays or cleans up, going by its name and by what holds it.
        self.is_tool = self.definition in file.tools
        self.is_incidental: bool = (
            outer is not None
            and not self.is_tool
            and (
                outer.is_incidental
                or words.is_incidental(self.name)
                or words.is_reporting(self.owner)
                or self.owner.endswith(("Error", "Exception"))
            )
        )
        self.found: dict[str, list[Node]] = defaultdict(list)  # by the query's captures, in the file's order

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
    def calls(self) -> list[CallNode]:
        return list(map(self.file.call, self.found["call"]))

    @cached_property
    def assessments(self) -> list[CallNode]:
        """Its calls that check, judge or ask a model."""
        return [call for call in self.calls if words.is_verdict(call.receiver, call.name)]

    def calls_in(self, node: Node) -> list[CallNode]:
        calls = self.calls[self._starting_in("call", node)]
        return [call for call in calls if call.node.end_byte <= node.end_byte]

    def within(self, capture: str, node: Node) -> list[Node]:
        nodes = self.found[capture][self._starting_in(capture, node)]
        return [found for found in nodes if found.end_byte <= node.end_byte]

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

    def uses(self, name: str, after: int = 0) -> Iterator[Node]:
        """Where the body, nested functions included, names a variable."""
        source = self.file.syntax.source
        for start in self._occurrences(name, after):
            node = self.body.descendant_for_byte_range(start, start + 1)
            if node is None:
                continue
            if (node.type in dialects.STRING_PARTS and source[start - 1 : start] == b"{") or (
                node.type in dialects.NAMES and not _is_label(node, source)
            ):
                yield node

    def mentions(self, word: str) -> bool:
        return next(self._occurrences(word), None) is not None

    def _starting_in(self, capture: str, node: Node) -> slice:
        nodes = self.found[capture]
        return slice(
            bisect_left(nodes, node.start_byte, key=_START), bisect_left(nodes, node.end_byte, key=_START)
        )

    def _names(self) -> tuple[str, str]:
        """The type of which it is a method, and its own name."""
        if definition := self.file.definitions.get(self.node.id):
            self.definition = definition
            owner = definition.owner.rpartition(".")[2]
            is_nested = self.outer is not None and self.outer.outer is not None and owner == self.outer.name
            return "" if is_nested else owner, definition.short_name
        named, parent = child(self.node, "name"), self.node.parent
        if parent and parent.type != "keyword_argument" and child(parent, "value", "right") == self.node:
            if definition := self.file.definitions.get(parent.id):
                self.definition = definition
                is_field = parent.type in self.dialect.fields
                return definition.owner.rpartition(".")[2] if is_field else "", definition.short_name
            named = child(parent, "name", "left", "key", "property", "pattern")
        return "", dotted(named).rpartition(".")[2]

    @cached_property
    def _assignments(self) -> dict[str, list[Node]]:
        by_name = defaultdict(list)
        for node in self.found["assignment"]:
            for name in self.targets(node):
                by_name[name].append(node)
        return by_name

    def _occurrences(self, word: str, after: int = 0) -> Iterator[int]:
        """Where the body holds the word whole, be it in code, a string or a comment."""
        source, wanted = self.file.syntax.source, word.encode()
        start, end = max(self.body.start_byte, after), self.body.end_byte
        while wanted and (found := source.find(wanted, start, end)) >= 0:
            start = found + len(wanted)
            if not _LETTER.match(source, start) and not (found and _LETTER.match(source, found - 1)):
                yield found


class File:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self.path = syntax.path
        self.dialect = DIALECTS[syntax.language]
        self.definitions = {definition.node.id: definition for definition in syntax.definitions}
        self.tools = find_tools(syntax)
        root = syntax.tree.root_node
        captures = syntax.constructs
        self.records = _in_order(captures.pop("record", []))
        functions = self._nest(root, _in_order(captures.pop("function", [])))
        # Rust keeps a module's tests at its end.
        tests = _INLINE_TESTS.search(syntax.source)
        end = tests.start() if tests else len(syntax.source)
        for capture, nodes in captures.items():
            _hand_out(capture, nodes, functions)
        self.functions = [
            function
            for function in functions
            if function.end - function.start <= MAX_FUNCTION_BYTES
            and function.start <= end
            and not function.node.has_error
        ]

    def fact(self, kind: FactKind, node: Node, sentence: str, last: Node | None = None) -> Fact:
        lines = lines_of(node)[0], lines_of(last or node)[1]
        return Fact(kind=kind, path=self.path, lines=lines, text=sentence[0].upper() + sentence[1:])

    def call(self, node: Node) -> CallNode:
        callee = node.child_by_field_name("function") or child(node, "constructor", "macro") or node
        start, end = callee.byte_range
        return CallNode(node, *_callee(self.syntax.source[max(start, end - LONGEST_NAME) : end]))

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
    if _PLAIN_PATH.fullmatch(spelling):
        path = spelling.decode()
        return path.rpartition(".")[0], path.rpartition(".")[2], path
    path = _SEPARATOR.sub(".", spelling.decode(errors="replace").partition("::<")[0])
    *receiver, name = path.split(".")
    if not _PLAIN.fullmatch(name) or len(name) == LONGEST_NAME:
        return "?", "", ""
    if len(spelling) == LONGEST_NAME or not all(map(_PLAIN.fullmatch, receiver)):
        return "?", name, name
    return ".".join(receiver), name, path.replace(".", "::") if b"::" in spelling else path


def _hand_out(capture: str, nodes: list[Node], functions: list[Function]) -> None:
    """Give each node to the innermost of the functions, which are in the file's order, that holds it."""
    current, waiting = functions[0], functions[:0:-1]
    for node in _in_order(nodes):
        start = node.start_byte
        while waiting and waiting[-1].start < start:
            current = waiting.pop()
        while current.end <= start and current.outer:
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
