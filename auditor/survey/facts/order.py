"""Which parts of a function can run after which."""

from tree_sitter import Node

from auditor.source.languages.dialects import BLOCKS, BREAKS, RAISES, RETURNS, SKIPS
from auditor.survey.facts.code import Function
from auditor.survey.facts.nodes import ancestors, holds, statements

_LEAVES = (*RETURNS, *RAISES, *SKIPS, *BREAKS)


def leads_to(function: Function, earlier: Node, later: Node) -> bool:
    """Whether `later` is in a following statement, and no block around `earlier` ends by leaving."""
    if later.start_byte < earlier.end_byte:
        return False
    for node in ancestors(earlier, function.node):
        if holds(node, later):
            return node.type in BLOCKS
        if node.type in _LEAVES or (node.type in BLOCKS and statements(node)[-1].type in _LEAVES):
            return False
    return function.outer is None
