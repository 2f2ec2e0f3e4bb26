"""A digest of the code around some lines, which neither layout nor comments change."""

import json
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.base import Lines, overlap
from auditor.source.roles import file_role, is_prose
from auditor.source.snapshot import Snapshot, text_digest
from auditor.source.syntax import Definition, Syntax, lines_of, parse

# Formatters add and drop these. Where one matters, the shape of the tree shows it.
_OPTIONAL = {"line_continuation", "empty_statement", ";", ",", "\n", "(", ")"}
_TRANSPARENT = {"parenthesized_expression"}
_SAME_SHAPE = {"expression_list": "tuple", "pattern_list": "tuple_pattern"}
_QUOTE_MARKS = {"string_start", "string_end", '"', "'"}
_COMMAS_COUNT = {"subscript", "array", "array_pattern"}  # `x[1,]` and `[, b]`


def definitions_around(snapshot: Snapshot, path: str, lines: Lines) -> list[Definition]:
    """The innermost definition of each of the lines that is not blank, in order, each once."""
    syntax = parse(snapshot, path)
    if syntax is None:
        return []
    texts = enumerate(snapshot.lines(path)[lines[0] - 1 : lines[1]], lines[0])
    found = (syntax.definition_at(number) for number, text in texts if text.strip())
    return list(dict.fromkeys(definition for definition in found if definition))


def fingerprint(snapshot: Snapshot, path: str, lines: Lines) -> str:
    """The same for any lines of one definition, wherever that stands, until its code changes.

    Outside a definition, the top-level statements stand in for it. Lines that hold only commentary are
    evidence for their words, so there the comments count. In a file with no grammar, the paragraph does.
    """
    syntax = parse(snapshot, path)
    if syntax is None:
        return _digest(_passage(snapshot, path, lines).split())
    if syntax.is_commentary(lines):
        said = [syntax.text(node) for node in syntax.comments if overlap(lines_of(node), lines)]
        return _digest(" ".join(said).split())
    nodes = [_decorated(each.node) for each in definitions_around(snapshot, path, lines)]
    return _nodes_digest(
        syntax, nodes or [node for node in syntax.tree.root_node.children if overlap(lines_of(node), lines)]
    )


def definition_fingerprint(syntax: Syntax, definition: Definition) -> str:
    """What `fingerprint` gives for any code of the definition's own."""
    return _nodes_digest(syntax, [_decorated(definition.node)])


def _nodes_digest(syntax: Syntax, nodes: list[Node]) -> str:
    comments = {node.byte_range for node in syntax.comments}
    return _digest([token for node in nodes for token in _tokens(node, syntax, comments)])


def _tokens(node: Node, syntax: Syntax, comments: set[tuple[int, int]]) -> Iterator[str]:
    """The tokens with the tree's shape, which is how indentation counts where it has a meaning."""
    if node.byte_range in comments or node.type in _OPTIONAL:
        return
    if node.type in _QUOTE_MARKS:
        yield syntax.text(node).strip("\"'")  # leaves a prefix such as f
    elif not node.children or node.type == "string_content":
        yield syntax.text(node)
    else:
        shaped = node.type not in _TRANSPARENT
        if shaped:
            yield f"<{_SAME_SHAPE.get(node.type, node.type)}"
        for child in node.children:
            if child.type == "," and _comma_counts(child, node):
                yield ","
            yield from _tokens(child, syntax, comments)
        if shaped:
            yield ">"


def _comma_counts(comma: Node, parent: Node) -> bool:
    if parent.type not in _COMMAS_COUNT or comma.prev_sibling is None:
        return False
    return comma.prev_sibling.type in ("[", ",") or (
        parent.type == "subscript" and len(parent.children_by_field_name("subscript")) == 1
    )


def _decorated(node: Node) -> Node:
    return node.parent if node.parent and node.parent.type == "decorated_definition" else node


def _passage(snapshot: Snapshot, path: str, lines: Lines) -> str:
    """Data files seldom have blank lines, so there the lines stand alone."""
    text = snapshot.lines(path)
    first, last = lines
    if is_prose(path) or file_role(path) == "code":
        while first > 1 and text[first - 2].strip():
            first -= 1
        while last < len(text) and text[last].strip():
            last += 1
    return "\n".join(text[first - 1 : last])


def _digest(tokens: list[str]) -> str:
    return text_digest(json.dumps(tokens))[:16]
