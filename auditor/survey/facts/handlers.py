"""Where a function deals with a failure, in each language's own way."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from auditor.survey.facts.code import Function
from auditor.survey.facts.nodes import bare, child, dotted, names_in, parts, statements, text

_ERROR_TEST = re.compile(r"(\w*[eE]rr\w*) != nil")
_ERROR_PATTERN = re.compile(r"Err\((?:ref )?(\w+)?")


class Handler(NamedTuple):
    node: Node
    attempt: Node  # what may fail
    body: Node
    scope: Function  # the function that holds the body; a callback, for `.catch`
    error: str = ""  # the variable that holds the failure
    types: tuple[str, ...] = ()
    yields: bool = False  # its last expression stands in for the attempt's value


def find_handlers(function: Function) -> Iterator[Handler]:
    for node in function.found["handler"]:
        yield from _error_arm(function, node) if node.type == "match_arm" else _clause(function, node)
    if function.dialect.errors_are_values:
        for node in function.found["branch"]:
            yield from _error_branch(function, node)
        for node in function.found["assignment"]:
            value, otherwise = function.sides(node)[1], child(node, "alternative")
            if value and otherwise and text(child(node, "pattern")).startswith("Ok("):
                yield Handler(node, value, otherwise, function)
    yield from _rejection_callback(function)


def _clause(function: Function, node: Node) -> Iterator[Handler]:
    """`except` and `catch`."""
    attempt = child(node.parent, "body") if node.parent else None
    caught, error = child(node, "value"), child(node, "parameter")
    if caught and caught.type == "as_pattern":
        caught, error = parts(caught)[0], child(caught, "alias")
    types = (parts(caught) if caught.type == "tuple" else [caught]) if caught else []
    if attempt and all(map(dotted, types)):
        yield Handler(node, attempt, parts(node)[-1], function, dotted(error), tuple(map(dotted, types)))


def _error_arm(function: Function, node: Node) -> Iterator[Handler]:
    """`Err(e) => …`, where the arm takes every error."""
    pattern = text(child(node, "pattern"))
    match = node.parent.parent if node.parent else None
    attempt, body = child(match, "value") if match else None, child(node, "value")
    if attempt and body and (found := re.fullmatch(r"Err\((?:ref )?([a-z_]\w*|\.\.)\)", pattern)):
        yield Handler(node, attempt, body, function, found[1], yields=True)


def _error_branch(function: Function, node: Node) -> Iterator[Handler]:
    """`if err != nil` and `if let Err(e) = …`."""
    condition, body = child(node, "condition"), child(node, "consequence")
    if condition is None or body is None:
        return
    if condition.type == "let_condition":
        found, attempt = _ERROR_PATTERN.match(text(child(condition, "pattern"))), child(condition, "value")
        if found and attempt:
            yield Handler(node, attempt, body, function, found[1] or "")
    elif found := _ERROR_TEST.fullmatch(text(condition)):
        attempt = child(node, "initializer") or node.prev_named_sibling
        if attempt in function.assignments_to(found[1]) and attempt:
            yield Handler(node, attempt, body, function, found[1])


def _rejection_callback(function: Function) -> Iterator[Handler]:
    """The function itself, if it is the argument of `.catch` or `.unwrap_or_else`."""
    arguments = function.node.parent
    if not (function.outer and arguments and arguments.type == "arguments" and arguments.parent):
        return
    call = function.file.call(arguments.parent)
    callee = child(call.node, "function")
    attempt = child(callee, function.dialect.member[1]) if callee else None
    # On an `Option`, which holds no failure, the closure of `unwrap_or_else` takes no parameter.
    takes_error = bool(text(child(function.node, "parameters")).strip("| "))
    if attempt and (call.name == "catch" or (call.name == "unwrap_or_else" and takes_error)):
        yields = function.dialect.last_expression_returns or bare(function.body).type != "statement_block"
        error = next(iter(function.parameters), "")
        yield Handler(function.node, attempt, function.body, function, error, yields=yields)


def carries_error(handler: Handler, value: Node | None) -> bool:
    """Whether the value holds the failure, directly or through a variable that the handler sets."""
    carriers = {handler.error}
    for node in statements(handler.body):
        for assignment in handler.scope.within("assignment", node):
            if carriers & names_in(handler.scope.sides(assignment)[1]):
                carriers.update(handler.scope.targets(assignment))
    return bool(carriers & names_in(value))
