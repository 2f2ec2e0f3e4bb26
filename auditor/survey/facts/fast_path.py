"""A fast path: a branch that delivers a result without the check that the other path makes."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.languages.dialects import RETURNS
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, Function
from auditor.survey.facts.nodes import ancestors, child, dotted, names_in, parts, statements, text
from auditor.survey.facts.order import leads_to
from auditor.survey.facts.phrases import describe, listing, tested_names
from auditor.survey.facts.program import Program

# A branch on these picks the code that suits a type, or deals with a failure.
_DISPATCH = re.compile(r"\b(isinstance|issubclass|instanceof|typeof|isArray|callable|hasattr|err|Err)\b")
_EXECUTORS = ("submit", "to_thread", "run_in_executor", "partial")
_REFUSAL = re.compile(r"(?i)\b(false|err\w*|fail\w*)\b|[a-z_]error|Errorf")
_NO_RESULT = re.compile(r"nothing|a value|`(None|null|undefined|nil|0)`|an empty \w+|`Ok` with nothing")


def find_fast_paths(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        if function.outer is None or not (function.assessments or _hands_off(function)):
            continue
        # A check that was made once before the branch is not skipped, so only its first call counts.
        first_calls = {
            call.name: call for call in reversed(function.assessments) if _is_check(function, call)
        }
        checks = sorted(first_calls.values(), key=lambda call: call.node.start_byte)
        for branch in function.found["branch"]:
            if not checks and child(branch, "alternative") is None:
                continue
            condition, body = child(branch, "condition"), child(branch, "consequence")
            if not (condition and body) or _DISPATCH.search(text(condition)):
                continue
            shortcut = _early_return(function, branch, body, checks) or _bypass(function, branch, body)
            if shortcut and not function.fails_in(body) and (names := tested_names(function, condition)):
                sentence = f"In {function.label}, a branch that tests {listing(names)} {shortcut}."
                yield function.file.fact(FactKind.FAST_PATH, branch, sentence, body)


def _hands_off(function: Function) -> bool:
    return any(call.name in _EXECUTORS for call in function.calls)


def _is_check(function: Function, call: CallNode) -> bool:
    """A check by its name, or the model call of a function whose job is to judge."""
    if words.is_check(call.name):
        return not call.name[0].isupper() or function.dialect.errors_are_values
    return words.is_assessment(function.name) and words.is_model_call(call.receiver, call.name)


def _early_return(function: Function, branch: Node, body: Node, checks: list[CallNode]) -> str:
    last = statements(body)[-1:]
    if not (checks and last) or last[0].type not in RETURNS or len(function.within("return", body)) > 1:
        return ""
    if _in_handler(function, branch) or any(_is_check(function, call) for call in function.calls_in(branch)):
        return ""
    returned = next(iter(parts(last[0])), None)
    value = describe(function, returned)
    # Handing over to another function is no shortcut, since that one may check.
    if _REFUSAL.search(text(returned)) or "the result of" in value or _NO_RESULT.fullmatch(value):
        return ""
    if text(child(branch, "condition")) in (f"not {text(returned)}", f"(!{text(returned)})"):
        return ""  # an empty input has nothing to check
    for call in checks:
        if leads_to(function, branch, call.node) and not _in_handler(function, call.node):
            return f"returns {value} without reaching the later call of `{call.path}`"
    return ""


def _in_handler(function: Function, node: Node) -> bool:
    return any(outer.type in ("except_clause", "catch_clause") for outer in ancestors(node, function.node))


def _bypass(function: Function, branch: Node, body: Node) -> str:
    """The branch settles a value by itself, where its alternatives have it assessed."""
    last = statements(body)[-1:]
    if not last or last[0].type not in function.dialect.assignments:
        return ""
    others = branch.children_by_field_name("alternative")
    assessors = [name for other in others for name in _assessors(function, other)]
    target, value = function.sides(last[0])
    if not assessors or not dotted(target) or _assessors(function, body):
        return ""
    phrase = describe(function, value)
    if _REFUSAL.search(text(value)) or "the result of" in phrase or _NO_RESULT.fullmatch(phrase):
        return ""
    field = dotted(target).rpartition(".")[2]
    later = (node for node in function.found["assignment"] if node.start_byte >= body.end_byte)
    if not any(field in names_in(function.sides(node)[0]) for node in later):
        return ""
    skipped = listing(assessors, "or")
    return f"sets `{dotted(target)}` to {phrase}, and does not use {skipped} as another branch does"


def _assessors(function: Function, node: Node) -> list[str]:
    """The checks that the node calls, or hands to an executor."""
    names = []
    for call in function.calls_in(node):
        names += [call.name, *(map(dotted, call.arguments) if call.name in _EXECUTORS else ())]
    return [name for name in names if words.is_assessment(name) and name.lstrip("_")[0].islower()]
