"""The conditions under which a place in a function is reached."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.source.languages.dialects import BLOCKS, DIALECTS
from auditor.source.syntax import Syntax
from auditor.survey.facts.nodes import child, holds, parts, statements, text
from auditor.survey.liveness.mentions import node_at

_BRANCHES = ("if_statement", "if_expression", "elif_clause", "ternary_expression")
_TWICE_DENIED = re.compile(r"^unless not (\S+)$")
_LEAVES = re.compile(r"(?:return|raise|throw|continue|break)\b")


def find_guards(syntax: Syntax, offset: int) -> list[str]:
    """The branches that hold the place, innermost first, and then the earlier ways out."""
    branches: list[str] = []
    exits: list[str] = []
    inner = node_at(syntax, offset)
    while (outer := inner.parent) and outer.type not in DIALECTS[syntax.language].functions:
        branches += _conditions(outer, inner)
        if outer.type in BLOCKS or outer.type == "statement_list":
            earlier = [
                step for step in statements(outer) or parts(outer) if step.end_byte <= inner.start_byte
            ]
            exits += [
                f"unless {_said(child(step, 'condition'))}" for step in reversed(earlier) if _exits(step)
            ]
        inner = outer
    return [_TWICE_DENIED.sub(r"if \1", guard) for guard in branches + exits]


def _conditions(outer: Node, inner: Node) -> Iterator[str]:
    if outer.type in _BRANCHES and (condition := child(outer, "condition")) and not holds(condition, inner):
        if inner == child(outer, "consequence"):
            yield f"if {_said(condition)}"
            return
        for other in outer.children_by_field_name("alternative"):
            if other.type == "elif_clause" and other.end_byte <= inner.start_byte:
                yield f"unless {_said(child(other, 'condition'))}"
        yield f"unless {_said(condition)}"
    elif outer.type == "conditional_expression" and len(sides := parts(outer)) == 3 and inner != sides[1]:
        yield f"{'if' if inner == sides[0] else 'unless'} {_said(sides[1])}"
    elif outer.type in ("boolean_operator", "binary_expression") and inner == child(outer, "right"):
        operator = text(child(outer, "operator"))
        if word := {"and": "if", "&&": "if", "or": "unless", "||": "unless"}.get(operator):
            yield f"{word} {_said(child(outer, 'left'))}"
    elif outer.type in ("except_clause", "catch_clause"):
        yield "after an exception"


def _exits(step: Node) -> bool:
    body = statements(child(step, "consequence")) if step.type in _BRANCHES else []
    return bool(body and _LEAVES.match(text(body[-1])))


def _said(condition: Node | None) -> str:
    return " ".join(text(condition).split())
