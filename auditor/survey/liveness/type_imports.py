"""Python names that are imported only for the type checker, and then used at run time."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.syntax import Syntax, lines_of
from auditor.source.words import occurrences
from auditor.survey.facts.nodes import ancestors, child, holds, parts, text
from auditor.survey.liveness.mentions import node_at

_FOR_CHECKER = re.compile(r"(?:\w+\.)?TYPE_CHECKING")
_BINDS_UNSEEN = re.compile(rb"import \*|globals\(\)")
_IMPORTS = ("import_statement", "import_from_statement")
_BINDING = (
    *("parameters", "lambda_parameters", "typed_parameter", "as_pattern_target", "pattern_list"),
    *("tuple_pattern", "list_splat_pattern", "dictionary_splat_pattern"),
)


def find_type_only_imports(syntax: Syntax) -> Iterator[Fact]:
    if (
        syntax.language != "python"
        or b"TYPE_CHECKING" not in syntax.code
        or _BINDS_UNSEEN.search(syntax.code)
    ):
        return
    blocks = (child(node, "consequence") for node in parts(syntax.tree.root_node) if _is_for_checker(node))
    imported = (
        text(child(name, "alias") or name).partition(".")[0]
        for block in blocks
        for statement in parts(block)
        if statement.type in _IMPORTS
        for name in statement.children_by_field_name("name")
    )
    for name in dict.fromkeys(imported):
        places: dict[str, Node] = {}
        for node in _unbound_uses(syntax, name):
            around = syntax.definition_at(lines_of(node)[0])
            places.setdefault(f"`{around.name}`" if around else "The top-level code", node)
        for place, node in places.items():
            sentence = (
                f"{place} uses `{name}` at run time, but imports it only under `TYPE_CHECKING`, "
                "so reaching this line raises `NameError`."
            )
            yield Fact(kind=FactKind.TYPE_ONLY_IMPORT, path=syntax.path, lines=lines_of(node), text=sentence)


def _is_for_checker(node: Node) -> bool:
    return node.type == "if_statement" and bool(_FOR_CHECKER.fullmatch(text(child(node, "condition"))))


def _unbound_uses(syntax: Syntax, name: str) -> list[Node]:
    root = syntax.tree.root_node
    uses, scopes = [], []  # the scopes are those that bind the name at run time
    for offset, _ in occurrences(syntax.code, name):
        node = node_at(syntax, offset)
        above = list(ancestors(node, root))
        if node.type != "identifier" or not above or any(_never_runs(outer, node) for outer in above):
            continue
        parent = above[0]
        if node in (child(parent, "attribute"), child(parent, "name") if "keyword" in parent.type else None):
            continue
        statement = next((outer for outer in above if outer.type in _IMPORTS), None)
        if parent.type == "global_statement":
            return []
        is_target = parent.type.endswith(("assignment", "for_statement", "for_in_clause"))
        if statement or parent.type in _BINDING or node == child(parent, "left" if is_target else "name"):
            outside = above[1:] if parent.type == "function_definition" else above
            functions = (outer for outer in outside if outer.type in ("function_definition", "lambda"))
            scopes.append(next(functions, root))
        else:
            uses.append(node)
    return [node for node in uses if not any(holds(scope, node) for scope in scopes)]


def _never_runs(outer: Node, node: Node) -> bool:
    block = child(outer, "consequence") if _is_for_checker(outer) else None
    return outer.type in ("type", "ERROR") or (block is not None and holds(block, node))
