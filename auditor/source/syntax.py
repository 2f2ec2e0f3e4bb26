"""A file's syntax tree, and the outline that one query reads from it."""

import re
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from tree_sitter import Node, Parser, QueryCursor, Tree

from auditor.records.base import Lines
from auditor.source.languages import CONSTRUCT, Language, grammar, language_of, outline_query
from auditor.source.notebooks import as_python, is_notebook
from auditor.source.snapshot import Snapshot

MAX_DEPTH = 250  # levels of a syntax tree; written code stays far below, and recursive walks stay safe
_CACHED_FILES = 128

Kind = Literal["function", "class", "constant"]
_KINDS: tuple[Kind, ...] = ("function", "class", "constant")
# A reference such as `&mut store::Store<T>` or `Base[T]` comes down to its last plain name.
_TYPE_NAME = re.compile(r"(\w+)\s*(?:[<\[(]|$)")
_BLANKS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


@dataclass(frozen=True, slots=True)
class Definition:
    path: str
    name: str  # qualified: "Store.save"
    kind: Kind
    lines: Lines  # with its decorators
    _node: Node | Callable[[], Node] = field(compare=False, repr=False)
    short_name: str = field(init=False, compare=False, repr=False)  # "save"
    owner: str = field(init=False, compare=False, repr=False)  # "Store"; empty at the top level
    _hash: int = field(init=False, compare=False, repr=False)  # the graph hashes a great deal

    def __post_init__(self) -> None:
        owner, _, short_name = self.name.rpartition(".")
        object.__setattr__(self, "owner", owner)
        object.__setattr__(self, "short_name", short_name)
        object.__setattr__(self, "_hash", hash((self.path, self.name)))

    @property
    def node(self) -> Node:
        return self._node() if callable(self._node) else self._node

    def __hash__(self) -> int:
        return self._hash


class Call(NamedTuple):
    line: int
    receiver: str  # what stands before the last dot, if anything
    name: str


class Syntax:
    def __init__(self, path: str, language: Language, source: bytes, tree: Tree) -> None:
        self.path = path
        self.language = language.name
        self.source = source
        self._tree = tree
        self.definitions: list[Definition] = []  # in the file's order, outer before inner
        self.bases: dict[str, list[str]] = defaultdict(list)  # what each class extends or implements
        self._nodes: dict[str, list[Node]] = defaultdict(list)
        self._read_outline(language)

    @property
    def tree(self) -> Tree:
        return self._tree

    @property
    def captures(self) -> dict[str, list[Node]]:
        """The nodes that the language's query found, by its names for them."""
        return self._nodes

    def definition_at(self, line: int) -> Definition | None:
        """The innermost named definition that holds the line."""
        return self._innermost[line] if 0 < line < len(self._innermost) else None

    def is_commentary(self, lines: Lines) -> bool:
        """Whether the lines hold only comments, docstrings and blanks."""
        return not any(line.strip() for line in self.code_lines[lines[0] - 1 : lines[1]])

    def text(self, node: Node) -> str:
        return self.source[node.start_byte : node.end_byte].decode(errors="replace")

    @property
    def comments(self) -> list[Node]:
        """Comments and docstrings."""
        return self.captures["comment"]

    @cached_property
    def comment_ranges(self) -> list[tuple[int, int]]:
        return [node.byte_range for node in self.comments]

    @property
    def constructs(self) -> dict[str, list[Node]]:
        """The nodes that the language's dialect asks for, by its names for them."""
        return {
            key.removeprefix(CONSTRUCT): nodes
            for key, nodes in self.captures.items()
            if key.startswith(CONSTRUCT)
        }

    @cached_property
    def code(self) -> bytes:
        """The source, with comments and docstrings blanked out."""
        code = bytearray(self.source)
        for first, last in self.comment_ranges:
            code[first:last] = code[first:last].translate(_BLANKS)
        return bytes(code)

    @cached_property
    def code_lines(self) -> list[str]:
        return self.code.decode(errors="replace").split("\n")

    @cached_property
    def calls(self) -> list[Call]:
        calls = []
        for node in self._nodes["call"]:
            start, end = node.byte_range
            # Only the tail of a long chain of calls says what is called.
            receiver, name = _receiver_and_name(self.source[max(start, end - 120) : end])
            calls.append(Call(node.end_point[0] + 1, receiver, name))
        return calls

    @cached_property
    def calls_by_name(self) -> dict[str, list[Call]]:
        named = defaultdict(list)
        for call in self.calls:
            named[call.name].append(call)
        return dict(named)

    @cached_property
    def imports(self) -> list[str]:
        """The imported modules, as they are written."""
        return [self.text(node).strip("\"'`") for node in self._nodes["import"]]

    @cached_property
    def statements(self) -> list[tuple[int, Lines]]:
        """The top-level nodes that are no imports, each with its place among the root's named children."""
        nodes = enumerate(self.tree.root_node.named_children)
        return [
            (index, lines_of(node))
            for index, node in nodes
            if "import" not in node.type and node.type != "use_declaration"
        ]

    def statement(self, index: int) -> Node:
        node = self.tree.root_node.named_child(index)
        assert node
        return node

    @cached_property
    def _innermost(self) -> list[Definition | None]:
        by_line: list[Definition | None] = [None] * (self.source.count(b"\n") + 2)
        for definition in self.definitions:
            first, last = definition.lines
            by_line[first : last + 1] = [definition] * (last - first + 1)
        return by_line

    def _read_outline(self, language: Language) -> None:
        named = []
        for _, captures in QueryCursor(outline_query(language)).matches(self.tree.root_node):
            if "name" in captures:
                kind = next(key for key in (*_KINDS, "scope") if key in captures)
                named.append((captures[kind][0], kind, captures))
            else:
                for key, nodes in captures.items():
                    self._nodes[key] += nodes
        named += [(node, "base", {}) for node in self._nodes["base"]]
        # `const f = () => …` matches as a function and as a constant; the function sorts first and wins.
        named.sort(key=lambda found: (found[0].start_byte, -found[0].end_byte, found[1] == "constant"))

        enclosing: list[tuple[Node, str]] = []
        for node, kind, captures in named:
            while enclosing and enclosing[-1][0].end_byte <= node.start_byte:
                enclosing.pop()
            outer, owner = enclosing[-1] if enclosing else (None, "")
            if kind == "base":
                self.bases[owner].append(self._type_name(node))
            elif node != outer:
                if "owner" in captures:
                    owner = self._type_name(captures["owner"][0])
                read = self._type_name if kind == "scope" else self.text
                name = ".".join(filter(None, (owner, read(captures["name"][0]))))
                enclosing.append((node, name))
                if kind in _KINDS:
                    self.definitions.append(Definition(self.path, name, kind, _with_decorators(node), node))

    def _type_name(self, node: Node) -> str:
        text = self.text(node)
        return found[1] if (found := _TYPE_NAME.search(text)) else text


@lru_cache(maxsize=1 << 16)
def _receiver_and_name(called: bytes) -> tuple[str, str]:
    receiver, _, name = called.decode(errors="replace").replace("::", ".").rpartition(".")
    return receiver.strip().rstrip("?!"), name.strip()


def lines_of(node: Node) -> Lines:
    first, (last, column) = node.start_point[0], node.end_point
    # A node that ends with its line break does not reach into the next line.
    return first + 1, last if column == 0 and last > first else last + 1


def _with_decorators(node: Node) -> Lines:
    parent = node.parent
    return lines_of(parent if parent and parent.type == "decorated_definition" else node)


def _too_deep(root: Node) -> bool:
    level = [root]
    for room in range(MAX_DEPTH, 0, -1):
        # A subtree with fewer nodes than there are levels left cannot reach the limit.
        level = [child for node in level if node.descendant_count > room for child in node.children]
        if not level:
            return False
    return True


def parse_text(path: str, text: str) -> Syntax | None:
    """The syntax of a text; None if its language has no grammar or it nests deeper than `MAX_DEPTH`."""
    language = language_of(path)
    if language is None:
        return None
    source = text.encode(errors="replace")
    tree = Parser(grammar(language)).parse(as_python(source) if is_notebook(path) else source)
    return None if _too_deep(tree.root_node) else Syntax(path, language, source, tree)


_cache: OrderedDict[tuple[str, str], Syntax | None] = OrderedDict()
_in_use: WeakValueDictionary[tuple[str, str], Syntax] = WeakValueDictionary()
_cache_lock = threading.Lock()


def parse(snapshot: Snapshot, path: str) -> Syntax | None:
    """`parse_text` for a file of the snapshot. The latest results are kept, and any in use is shared."""
    if language_of(path) is None:
        return None
    key = path, snapshot.text(path)
    with _cache_lock:
        if key not in _cache:
            syntax = _cache[key] = _in_use.get(key) or parse_text(*key)
            if syntax:
                _in_use[key] = syntax
        _cache.move_to_end(key)
        if len(_cache) > _CACHED_FILES:
            _cache.popitem(last=False)
        return _cache[key]
