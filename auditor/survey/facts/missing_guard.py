"""A guard that a method's siblings have, and that it lacks."""

import re
from collections import defaultdict
from collections.abc import Iterator

from auditor.records.plan import Fact, FactKind
from auditor.survey.facts import words
from auditor.survey.facts.code import Call, Function
from auditor.survey.facts.dialects import BRANCHES, RETURNS
from auditor.survey.facts.nodes import bare, child, parts, statements, text
from auditor.survey.facts.phrases import listing
from auditor.survey.facts.program import Program

_FLAG = re.compile(r"(?:not |!)?(\w+)\.((?:\w+\.)?#?\w+)(?:\(\))?")
_EITHER = re.compile(r"\s+or\s+|\s*\|\|\s*")
_ASSERTS = ("require", "assert", "enforce", "guard")


def find_missing_guards(program: Program) -> Iterator[Fact]:
    for methods in program.methods.values():
        if len(methods) < 3 or all(method.is_incidental for method in methods):
            continue
        guarded: dict[str, list[Function]] = defaultdict(list)
        for method in methods:
            for guard in dict.fromkeys(_guards(method)):
                guarded[guard].append(method)
        for guard, siblings in guarded.items():
            if len({sibling.name for sibling in siblings}) >= 2 and not _is_state(guard, siblings):
                yield from _lacking(guard, siblings, methods)


def _guards(method: Function) -> Iterator[str]:
    """The flags on which the method stops early, and the checks that it calls as statements."""
    for step in method.statements:
        if step.type == "try_expression":
            step = bare(parts(step)[0])
        if step.type in BRANCHES and not child(step, "alternative"):
            condition, last = child(step, "condition"), statements(child(step, "consequence"))[-1:]
            if condition and last and (last[0].type in RETURNS or method.fails_in(last[0])):
                for term in _EITHER.split(text(bare(condition))):
                    if (found := _FLAG.fullmatch(term)) and found[1] == method.receiver:
                        yield found[2]
                yield from _checks(method, method.calls_in(child(step, "initializer") or condition))
        elif step.type in method.dialect.calls:
            yield from _checks(method, [method.file.call(step)])


def _checks(method: Function, calls: list[Call]) -> Iterator[str]:
    for call in calls:
        asserts = any(word in _ASSERTS for word in words.words(call.name)[:1])
        protects = {"writable", "permission", "access", "owner"} & set(words.words(call.name))
        if call.receiver in ("", method.receiver) and (asserts or protects or words.is_check(call.name)):
            # A check of the work's outcome guards nothing.
            later = (other for other in method.calls if other.node.start_byte >= call.node.end_byte)
            if any(_collaborator(method, other) for other in later):
                yield call.name


def _is_state(guard: str, siblings: list[Function]) -> bool:
    """Whether the flag only tells if something is there or was done, so that it forbids nothing."""
    field = re.escape(guard)
    if any(sibling.assignments_to(f"{sibling.receiver}.{guard}") for sibling in siblings):
        return True
    holds_object = re.compile(rf"\.{field}(?:\??\.\w|\[)|\bin \w+\.{field}\b|[(,=] ?\w+\.{field}[,)]")
    return any(holds_object.search(text(sibling.body)) for sibling in siblings)


def _lacking(guard: str, siblings: list[Function], methods: list[Function]) -> Iterator[Fact]:
    aware = _aware(guard.rpartition(".")[2].lstrip("#"), methods)
    shared = {_collaborator(sibling, call) for sibling in siblings for call in sibling.calls} - {""}
    writers = all(words.is_change(sibling.name) for sibling in siblings)
    peers = []
    for method in methods:
        if method.name in aware or _is_private(method) or method.is_incidental:
            continue
        calls = [call for call in method.calls if _collaborator(method, call) in shared]
        if writers:
            calls = [call for call in calls if words.is_change(call.name) and words.is_change(method.name)]
        if calls:
            peers.append((method, calls[0]))
    # Among methods that are alike only in what they use, a guard is a rule if most of them have it.
    if not writers and 2 * len(peers) > len(siblings):
        return
    names = [sibling.name for sibling in siblings]
    for method, call in peers:
        sentence = (
            f"{method.label} calls `{call.path}`, and its body lacks the `{guard}` guard "
            f"that {listing(names)} have."
        )
        yield method.file.fact(FactKind.MISSING_GUARD, method.node, sentence)


def _aware(word: str, methods: list[Function]) -> set[str]:
    """The methods that name the guard, or that go through a sibling which does."""
    users: dict[str, list[str]] = defaultdict(list)
    pending = [word]
    for method in methods:
        for used in re.findall(rf"\b{re.escape(method.receiver)}\.#?(\w+)", text(method.body)):
            users[used].append(method.name)
        if word in text(method.node):
            pending.append(method.name)
    aware = set()
    while pending:
        name = pending.pop()
        if name not in aware:
            aware.add(name)
            pending += users[name.lstrip("#")]
    return aware


def _collaborator(method: Function, call: Call) -> str:
    """The field through which a call goes, as `store` in `self.store.put(…)`."""
    receiver, _, field = call.receiver.partition(".")
    is_lock = {"lock", "mu", "mutex"} & set(words.words(call.path))
    return field if receiver == method.receiver and not is_lock and not words.is_incidental(call.path) else ""


def _is_private(method: Function) -> bool:
    """The caller of a private method may have passed the guard already."""
    language, head = method.file.syntax.language, text(method.node)[:10]
    if language == "go":
        return not method.name[0].isupper()
    if language == "rust":
        block = method.node.parent.parent if method.node.parent else None
        return not head.startswith("pub") and not (block and child(block, "trait"))
    return method.name.startswith(("_", "#", "constructor")) or head.startswith(("private ", "protected "))
