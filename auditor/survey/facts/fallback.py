"""An error handler that swallows a failure and goes on with a default or the unchecked input."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.languages.dialects import BRANCHES, RETURNS, SKIPS, STRINGS, TUPLES
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, Function
from auditor.survey.facts.handlers import Handler, carries_error, find_handlers
from auditor.survey.facts.nodes import (
    ancestors,
    bare,
    child,
    dotted,
    holds,
    names_in,
    parts,
    statements,
    text,
)
from auditor.survey.facts.phrases import describe, listing
from auditor.survey.facts.program import Program

# These steer a program; they are no failure of the work that it attempted.
_SIGNALS = re.compile(
    r"Import|ModuleNotFound|PackageNotFound|Interrupt|Cancelled|Stop\w*Iteration|Exit|EOF|Empty"
)
_PARSES = re.compile(
    r"(?i)parse|loads?$|unmarshal|decode|from_str|from_slice|from_value|model_validate|literal_eval"
)
_READS = re.compile(
    r"(?i)(?:^|_|(?-i:(?=[A-Z])))a?(?:search|query|recall|retrieve|fetch|read|embed|exec|execute|invoke|run|"
    r"kickoff|generate|call|request)(?-i:(?![a-z]))"
)
_PLUMBING = re.compile(
    r"len|str|int|float|bool|list|dict|set|tuple|type|isinstance|issubclass|[gs]etattr|hasattr|range|enumerate|"
    r"get|items|keys|values|append|push|extend|join|strip|split|lower|format|cast|time|now|super|Ok|Some|"
    r"get_running_loop|get_event_loop|any|all|callable|signature|Path|.*(Event|Error|Exception|Executor)|"
)
_JUMPS = re.compile(r"(?m)(?:^|[{;:])\s*(?:break|continue|goto|yield)\b|\)\?[;.]")
_LOG_PARTS = ("str", "String", "type", "format", "format_exc", "Error")
_SAYS_LITTLE = re.compile(r"nothing|`(None|null|undefined|[Ff]alse)`|a (fixed )?string|an object|a value.*")
_SYSTEM = ("asyncio", "inspect", "os.path", "platform", "sys", "getpass", "readline", "importlib")
_DEFAULTING = {"unwrap_or": "", "unwrap_or_default": "the type's default", "ok": "`None`"}


def find_fallbacks(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        for handler in find_handlers(function):
            yield from _from_handler(function, handler, program)
        for call in function.calls:
            if call.name == "suppress":
                yield from _suppressed(function, call)
            elif call.name in _DEFAULTING and function.dialect.last_expression_returns:
                yield from _defaulted(function, call, program)


def _from_handler(function: Function, handler: Handler, program: Program) -> Iterator[Fact]:
    if handler.types and all(_SIGNALS.search(name) for name in handler.types):
        return
    steps = statements(handler.body)
    if steps and steps[-1].type not in BRANCHES and function.fails_in(steps[-1]):
        return
    outer = function.outer if handler.node == function.node and function.outer else function
    attempt = _main_call(outer, handler.attempt)
    if attempt is None or _hands_on_error(handler):
        return
    # Whatever a tool attempts, a model is told the outcome.
    matters = _weight(attempt) > 1 or outer.is_tool
    if outcome := _outcome(handler, matters, program.may_fail(function, handler.body)):
        caught = f"the handler for {listing(handler.types)}" if handler.types else "the error handler"
        sentence = f"In {outer.label}, {caught} around `{attempt.path}` {outcome}."
        yield function.file.fact(FactKind.FALLBACK, handler.node, sentence, handler.body)


def _weight(call: CallNode) -> int:
    """How much the failure of a call matters to what a system relies on: 0 for not at all."""
    return _weight_of(call.receiver, call.name)


@lru_cache(maxsize=1 << 14)
def _weight_of(receiver: str, name: str) -> int:
    if (
        not name
        or words.is_incidental(f"{receiver} {name}")
        or _PLUMBING.fullmatch(name)
        or receiver in _SYSTEM
    ):
        return 0
    if words.is_model_call(receiver, name):
        return 5
    if words.is_assessment(name):
        return 4
    if words.is_store(name) and name != "write":
        return 3
    return 2 if _READS.search(name) or _PARSES.search(name) else 1


def _main_call(function: Function, attempt: Node) -> CallNode | None:
    calls = function.calls_in(attempt)
    acts = [call for call in calls if call.name and not _logs(call) and not _PLUMBING.fullmatch(call.name)]
    output = [call.node for call in calls if words.is_incidental(call.path)]
    calls = [call for call in calls if _weight(call) and not any(holds(node, call.node) for node in output)]
    if any(node.type == "finally_clause" for node in ancestors(attempt, function.node)):
        return None
    last_resort = acts[0] if acts and function.is_tool else None  # to cancel or to close can be its job
    # Of equals, a function says more about what was attempted than a constructor.
    return max(calls, key=lambda call: (_weight(call), call.name[0].islower()), default=last_resort)


def _outcome(handler: Handler, matters: bool, may_fail: bool) -> str:
    """What the handler does instead of failing; empty if that is not worth stating."""
    scope, steps = handler.scope, statements(handler.body)
    last = steps[-1] if steps else None
    returns = scope.within("return", handler.body)
    partly = may_fail or any(node != last for node in returns)
    if last and last.type in RETURNS:
        value = _returned(handler, next(iter(parts(last)), None), matters)
        verb = "can return" if partly else "returns"
        return value and f"{verb} {value}"
    if partly:
        values = (_returned(handler, next(iter(parts(node)), None), matters) for node in returns)
        return next((f"can return {value}" for value in values if value not in ("", "nothing")), "")
    if last and last.type in SKIPS:
        return "goes on to the loop's next turn" if matters else ""
    if _JUMPS.search(text(handler.body)):
        return ""
    if last and handler.yields and _is_value(scope, last):
        value = _returned(handler, last, matters)
        return value and f"supplies {value} instead"
    if default := _default(handler, steps):
        return default
    if matters and _only_logs(handler):
        return "does not raise or return, and the code carries on"
    return ""


def _is_value(function: Function, node: Node) -> bool:
    if node.type in function.dialect.calls:
        return not words.is_incidental(function.file.call(node).path)
    ends_statement = node.parent is not None and text(node.parent).endswith(";")
    return not ends_statement and node.type not in function.dialect.assignments and text(node) != "()"


def _returned(handler: Handler, value: Node | None, matters: bool) -> str:
    scope = handler.scope
    if scope.dialect.errors_are_values and _is_error(handler, value):
        return ""
    if value is not None and carries_error(handler, value):
        is_text = bare(value).type in STRINGS
        return "a string that reports the error, as an ordinary result" if is_text and matters else ""
    phrase = describe(scope, value)
    return phrase if matters or not _SAYS_LITTLE.fullmatch(phrase) else ""


def _is_error(handler: Handler, value: Node | None) -> bool:
    result = text(child(handler.scope.node, "result"))
    if value is None:
        # A bare return hands back the named results, among them the error.
        return "error" in result or carries_error(handler, handler.body)
    value = bare(value)
    if "error" in result:
        return text(parts(value)[-1] if value.type in TUPLES else value) != "nil"
    return text(value).startswith("Err(") or carries_error(handler, value)


def _default(handler: Handler, steps: list[Node]) -> str:
    """The handler's last assignment to a variable that the attempt was to set."""
    scope = handler.scope
    attempted = {name for node in scope.within("assignment", handler.attempt) for name in scope.targets(node)}
    for step in reversed(steps):
        if step.type in scope.dialect.assignments and text(child(step, "operator")) in ("", "="):
            target, value = scope.sides(step)
            name = dotted(target)
            if name and name in attempted and name != handler.error and not carries_error(handler, value):
                return f"sets `{name}` to {describe(scope, value)} and carries on"
    return ""


def _hands_on_error(handler: Handler) -> bool:
    """Whether the handler stores the error or passes it to other code, which may act on it."""
    scope, steps = handler.scope, statements(handler.body)
    passed = [step for step in steps if step.type in scope.dialect.calls and not _logs(scope.file.call(step))]
    if scope.dialect.errors_are_values:
        passed += [step for step in steps if step.type == "send_statement"]
        passed += [
            value for node in scope.within("assignment", handler.body) if (value := scope.sides(node)[1])
        ]
    elif steps and steps[-1].type in RETURNS and parts(steps[-1]):
        return False
    return any(handler.error in names_in(node) for node in passed)


def _logs(call: CallNode) -> bool:
    return words.is_output(call.path) or call.name in _LOG_PARTS or (call.path in ("error", "info", "trace"))


def _only_logs(handler: Handler) -> bool:
    """Whether the failure ends here, and cannot be raised or returned later."""
    scope = handler.scope
    if scope.within("assignment", handler.body) or not all(map(_logs, scope.calls_in(handler.body))):
        return False
    if handler.node.type == "if_statement" and child(handler.node, "initializer") is None:
        return next(scope.uses(handler.error, after=handler.node.end_byte), None) is None
    return True


def _suppressed(function: Function, call: CallNode) -> Iterator[Fact]:
    """`with suppress(…):`"""
    block = next(
        (node for node in ancestors(call.node, function.node) if node.type == "with_statement"), None
    )
    body, types = child(block, "body") if block else None, [dotted(node) for node in call.arguments]
    if not (block and body and types and all(types)) or holds(body, call.node) or _SIGNALS.search(types[0]):
        return
    attempt = _main_call(function, body)
    if attempt and (_weight(attempt) > 1 or function.is_tool):
        sentence = f"{function.label} suppresses {listing(types)} around `{attempt.path}` and carries on."
        yield function.file.fact(FactKind.FALLBACK, block, sentence)


def _defaulted(function: Function, call: CallNode, program: Program) -> Iterator[Fact]:
    """`.unwrap_or(…)`, `.unwrap_or_default()` and `.ok()`, straight after a call that can fail."""
    callee = child(call.node, "function")
    source = child(callee, function.dialect.member[1]) if callee else None
    if source is None or bare(source).type not in function.dialect.calls:
        return
    attempt = function.file.call(bare(source))
    target = program.resolve(function, attempt)
    declared = target is not None and "Result" in text(child(target.node, "return_type"))
    # `.ok()` often only turns a parse into a test, so it counts for weightier calls alone.
    if _weight(attempt) > (2 if call.name == "ok" else 0 if declared else 1):
        value = _DEFAULTING[call.name] or describe(function, next(iter(call.arguments), None))
        sentence = f"{function.label} uses {value} when `{attempt.path}` fails or yields no value."
        yield function.file.fact(FactKind.FALLBACK, call.node, sentence)
