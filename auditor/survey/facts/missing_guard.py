"""A guard that a method's siblings have, and that it lacks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.languages.dialects import BRANCHES, RETURNS
from auditor.source.words import split
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, Function
from auditor.survey.facts.nodes import bare, child, holds, statements, text
from auditor.survey.facts.phrases import listing
from auditor.survey.facts.program import Program

# Each guard is compared with each method. These bounds keep that linear in the size of the code.
MAX_METHODS = 500
MAX_GUARDS = 8

_FLAG = re.compile(r"(?:not |!)?(\w+)\.((?:\w+\.)?#?\w+)(?:\(\))?")
_EITHER = re.compile(r"\s+or\s+|\s*\|\|\s*")
_ASSERTS = words.exactly("require assert enforce guard")
_RIGHTS = words.exactly("writable permission access")


def find_missing_guards(program: Program) -> Iterator[Fact]:
    for methods in program.methods.values():
        if not 3 <= len(methods) <= MAX_METHODS or all(method.is_incidental for method in methods):
            continue
        guarded: dict[str, list[Function]] = defaultdict(list)
        for method in methods:
            for guard in dict.fromkeys(_guards(method)):
                guarded[guard].append(method)
        commonest = sorted(guarded.items(), key=lambda item: -len(item[1]))
        for guard, siblings in commonest[:MAX_GUARDS]:
            if len({sibling.name for sibling in siblings}) >= 2 and not _is_state(guard, siblings):
                yield from _lacking(guard, siblings, methods)


def _guards(method: Function) -> Iterator[str]:
    """The flags on which the method stops early, and the checks that it makes before its work."""
    prefix = f"{method.receiver}.".encode()
    for branch in method.found["branch"]:
        condition = branch.child_by_field_name("condition")
        if condition and prefix in (condition.text or b""):
            terms = map(_FLAG.fullmatch, _EITHER.split(text(bare(condition))))
            flags = [term[2] for term in terms if term and term[1] == method.receiver]
            if flags and _stops(method, branch):
                yield from flags
    for index, call in enumerate(method.calls):
        if _is_guard(call.name) and call.receiver in ("", method.receiver) and _is_obeyed(method, call):
            # A check of the work's outcome guards nothing.
            later = (other for other in method.calls[index:] if other.node.start_byte >= call.node.end_byte)
            if any(_collaborator(method, other) for other in later):
                yield call.name


def _stops(method: Function, branch: Node) -> bool:
    last = statements(child(branch, "consequence"))[-1:]
    if not last or child(branch, "alternative") or branch not in statements(method.body):
        return False
    return last[0].type in RETURNS or method.fails_in(last[0])


@lru_cache(maxsize=1 << 14)
def _is_guard(name: str) -> bool:
    parts = split(name)
    return not _ASSERTS.isdisjoint(parts[:1]) or not _RIGHTS.isdisjoint(parts) or words.is_check(name)


def _is_obeyed(method: Function, call: CallNode) -> bool:
    """Whether the call is a statement of its own, or decides an early stop."""
    step = next((step for step in statements(method.body) if holds(step, call.node)), None)
    if step and step.type in BRANCHES:
        body = child(step, "consequence")
        return body is not None and call.node.end_byte <= body.start_byte and _stops(method, step)
    if step and step.type == "try_expression":
        step = bare(step.children[0])
    return step == call.node


def _is_state(guard: str, siblings: list[Function]) -> bool:
    """Whether the flag only tells if something is there or was done, so that it forbids nothing."""
    field = re.escape(guard)
    if any(sibling.assignments_to(f"{sibling.receiver}.{guard}") for sibling in siblings):
        return True
    holds_object = re.compile(rf"\.{field}(?:\??\.\w|\[)|\bin \w+\.{field}\b|(?:\w\(|, |=)\w+\.{field}[,)]")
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


def _collaborator(method: Function, call: CallNode) -> str:
    """The field through which a call goes, as `store` in `self.store.put(…)`."""
    receiver, _, field = call.receiver.partition(".")
    is_lock = {"lock", "mu", "mutex"} & set(split(call.path))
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
