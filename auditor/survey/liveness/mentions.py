"""The places where one file's code spells a name, and in what way."""

import posixpath
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tree_sitter import Node

from auditor.source.syntax import Syntax
from auditor.source.words import occurrences
from auditor.survey.facts.nodes import ancestors, child, text

Form = Literal["import", "export", "call", "reference", "type", "string"]

_RECEIVER = re.compile(rb"(\w*)(?:\(\))?\s*[?!]?(?:(?<!\.)\.|::)\s*$")
_IMPORTS = ("import_statement", "import_from_statement", "use_declaration", "export_clause")
_TYPES = ("type", "type_annotation")
_DECLARING = ("_definition", "_declaration", "_declarator", "_item", "_spec", "_elem", "_signature")
_LABELLING = ("keyword_argument", "default_parameter", "typed_default_parameter")
_PARAMETERS = ("parameters", "typed_parameter", "lambda_parameters")
_DOTTED_PATH = re.compile(r"[\w./:-]+")
_LISTED_EXPORTS = re.compile(rb"""^__all__[^=\n]*=\s*[\[(](?:\s*["']\w+["'],?)+\s*[\])]\s*$""", re.MULTILINE)
_FRONTS = ("__init__", "index", "lib", "mod")


class Mention(NamedTuple):
    path: str
    line: int
    form: Form
    receiver: str | None = None  # the word before its dot, if it follows one
    offset: int = 0  # in bytes


def is_front(path: str) -> bool:
    """Whether the file is what importing its folder gives."""
    return posixpath.basename(path).partition(".")[0] in _FRONTS


def node_at(syntax: Syntax, offset: int) -> Node:
    root = syntax.tree.root_node
    return root.descendant_for_byte_range(offset, offset + 1) or root


def find_mentions(syntax: Syntax, name: str, *, follow_alias: bool = True) -> Iterator[Mention]:
    """Without comments, prose in strings, and the places that declare something of that name."""
    code = syntax.code
    for offset, line in occurrences(code, name):
        node = node_at(syntax, offset)
        form = _form(syntax, node, code.startswith(b"(", offset + len(name.encode())))
        if form is None:
            continue
        dot = _RECEIVER.search(code[max(offset - 60, 0) : offset])
        receiver = dot[1].decode() if dot else "" if node.type.endswith("identifier_pattern") else None
        yield Mention(syntax.path, line, form, receiver, offset)
        if follow_alias and form in ("import", "export") and (alias := _alias(node)) not in ("", name):
            yield from find_mentions(syntax, alias, follow_alias=False)


def _form(syntax: Syntax, node: Node, called: bool) -> Form | None:
    above = list(ancestors(node, syntax.tree.root_node))
    kinds = {outer.type for outer in above}
    top = above[-1] if above else node
    if "string" in node.type or node.type == "jsx_text":
        if not _DOTTED_PATH.fullmatch(text(node)):
            return "string" if called else None
        if _hands_on(syntax) or syntax.code.startswith(b"__all__", top.start_byte):
            return "export"
        return "string" if kinds.isdisjoint(_TYPES) else "type"
    if not kinds.isdisjoint(_IMPORTS):
        hands_on = _hands_on(syntax) and "function_definition" not in kinds
        is_public = syntax.code.startswith((b"export", b"pub "), top.start_byte) and "block" not in kinds
        return "export" if hands_on or is_public else "import"
    parent = above[0] if above else node
    if parent.type in _PARAMETERS or (
        (parent.type.endswith(_DECLARING) or parent.type in _LABELLING) and child(parent, "name") == node
    ):
        return None
    if called or parent.type == "decorator":
        return "call"
    # A validator in `Annotated[…]` is called, though it stands in a type.
    return "reference" if kinds.isdisjoint(_TYPES) or "call" in kinds else "type"


def _hands_on(syntax: Syntax) -> bool:
    """Whether it is a Python package that offers whatever it imports, for want of a list of exports."""
    return syntax.language == "python" and is_front(syntax.path) and not _LISTED_EXPORTS.search(syntax.code)


def _alias(node: Node) -> str:
    for outer in (node.parent, node.parent.parent if node.parent else None):
        if outer and (alias := child(outer, "alias")):
            return text(alias)
    return ""
