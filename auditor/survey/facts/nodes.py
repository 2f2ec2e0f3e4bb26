"""Small questions about a syntax node, whatever its language."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.source.languages.dialects import BLOCKS, COMMENTS, WRAPPERS

_DOTTED = re.compile(r"[\w$#]+(?:(?:\.|::)[\w$#]+){0,3}")
LONGEST_NAME = 80


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def dotted(node: Node | None) -> str:
    """The node's text if it is a name such as `a` or `a.b.c`; otherwise empty."""
    if node is None or node.end_byte - node.start_byte > LONGEST_NAME:
        return ""
    name = text(node).replace("?.", ".")
    return name if _DOTTED.fullmatch(name) else ""


def parts(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type not in COMMENTS] if node else []


def child(node: Node, *fields: str) -> Node | None:
    """The first of these fields that the node has."""
    for name in fields:
        if found := node.child_by_field_name(name):
            return found
    return None


def bare(node: Node) -> Node:
    """The node without parentheses, `await`, casts and the like."""
    while node.type in WRAPPERS or (node.type == "expression_list" and node.named_child_count == 1):
        inner = [part for part in parts(node) if part.type != "mutable_specifier"]
        if not inner:
            break
        node = inner[0]
    return node


def statements(body: Node | None) -> list[Node]:
    """The statements of a block; a body without braces is its own only statement."""
    if body is None:
        return []
    body = bare(body)
    if body.type not in BLOCKS:
        return [body]
    inner = parts(body)
    if len(inner) == 1 and inner[0].type == "statement_list":
        inner = parts(inner[0])
    return [bare(statement) for statement in inner if statement.type != "empty_statement"]


def holds(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def ancestors(node: Node, limit: Node) -> Iterator[Node]:
    """From the node's parent upwards, up to and without `limit`."""
    parent = node.parent
    while parent is not None and parent != limit:
        yield parent
        parent = parent.parent


def names_in(node: Node | None) -> set[str]:
    """Every word in the node's text, so that a name which is absent is surely unused."""
    return set(re.findall(r"[\w$]+", text(node)))


def entry(node: Node) -> tuple[str, Node] | None:
    """The name and value of a keyword argument or of one field of a literal."""
    if node.type.startswith("shorthand_"):
        return text(node), node
    key, value = child(node, "key", "name", "field"), child(node, "value")
    if key and value and node.type in ("keyword_argument", "pair", "keyed_element", "field_initializer"):
        return text(key).strip("\"'"), value
    return None
