"""A fast path: a branch that delivers a result without the check that the other path makes."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.survey.facts import words
from auditor.survey.facts.code import Call, Function
from auditor.survey.facts.dialects import RETURNS
from auditor.survey.facts.nodes import ancestors, child, holds, names_in, parts, statements, text
from auditor.survey.facts.order import leads_to
from auditor.survey.facts.phrases import describe, listing, tested_names
from auditor.survey.facts.program import Program

# A branch on these picks the code that suits a type, or deals with a failure.
_DISPATCH = re.compile(r"\b(isinstance|issubclass|instanceof|typeof|isArray|callable|hasattr|err|Err)\b")
_REFUSAL = re.compile(r"(?i)\b(false|err\w*|fail\w*)\b|[a-z_]error|Errorf")
_NO_RESULT = re.compile(r"nothing|`(None|null|undefined|nil|0)`|an empty \w+|`Ok` with nothing")


def find_fast_paths(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        if not function.found["branch"] or function.outer is None or words.is_incidental(function.topic):
            continue
        checks = [call for call in function.calls if _is_check(function, call)]
        for branch in function.found["branch"] if checks else ():
            condition, body = child(branch, "condition"), child(branch, "consequence")
            if not (condition and body) or _DISPATCH.search(text(condition)):
                continue
            names = tested_names(function, condition)
            if not names or function.fails_in(body) or any(holds(branch, call.node) for call in checks):
                continue
            if found := _early_return(function, branch, body, checks):
                value, check = found
                sentence = (
                    f"In {function.label}, a branch that tests {listing(names)} returns {value} "
                    f"before `{check.path}` is called."
                )
                yield function.fact(FactKind.FAST_PATH, branch, sentence, body)


def _is_check(function: Function, call: Call) -> bool:
    """A check by its name, or the model call of a function whose job is to judge."""
    if words.is_check(call.name):
        return not call.name[0].isupper() or function.dialect.errors_are_values
    return words.is_assessment(function.name) and words.is_model_call(call.receiver, call.name)


def _early_return(
    function: Function, branch: Node, body: Node, checks: list[Call]
) -> tuple[str, Call] | None:
    last = statements(body)[-1:]
    if not last or last[0].type not in RETURNS or len(function.within("return", body)) > 1:
        return None
    if any(node.type in function.dialect.handlers for node in ancestors(branch, function.node)):
        return None
    returned = next(iter(parts(last[0])), None)
    value = describe(function, returned)
    # Handing over to another function is no shortcut, since that one may check.
    if _REFUSAL.search(text(returned)) or "the result of" in value or _NO_RESULT.fullmatch(value):
        return None
    made = {call.name for call in checks if call.node.start_byte < branch.start_byte}
    made |= names_in(branch)
    skipped = (call for call in checks if call.name not in made and leads_to(function, branch, call.node))
    return next(((value, call) for call in skipped), None)
