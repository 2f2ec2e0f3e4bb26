"""A value that is stored before it is checked."""

from collections.abc import Iterator

from auditor.records.plan import Fact, FactKind
from auditor.survey.facts import words
from auditor.survey.facts.code import Call, Function
from auditor.survey.facts.nodes import bare, dotted, entry, text
from auditor.survey.facts.order import leads_to
from auditor.survey.facts.program import Program

_PLACES = frozenset(
    ("memory", "memories", "store", "storage", "db", "cache", "index", "collection", "history")
)


def find_writes_before_checks(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        checks = [call for call in function.calls if words.is_check(call.name)]
        for write in function.calls if checks else ():
            if not _is_write(write):
                continue
            for name in _passed(function, write):
                check = next((call for call in checks if name in _passed(function, call)), None)
                if (
                    check
                    and leads_to(function, write.node, check.node)
                    and not _changes(function, name, write, check)
                ):
                    sentence = f"{function.label} passes `{name}` to `{write.path}` before it passes it to `{check.path}`."
                    yield function.file.fact(FactKind.WRITE_BEFORE_CHECK, write.node, sentence, check.node)
                    break


def _is_write(call: Call) -> bool:
    keeps = words.is_change(call.name) and not _PLACES.isdisjoint(words.words(call.path))
    return (words.is_store(call.name) or keeps) and not words.is_incidental(call.path)


def _passed(function: Function, call: Call) -> list[str]:
    values = (found[1] if (found := entry(node)) else node for node in call.arguments)
    names = (dotted(bare(value)) or text(value).lstrip("&").removesuffix(".clone()") for value in values)
    plain = (name for name in names if name.replace(".", "_").isidentifier())
    return [
        name
        for name in plain
        if name not in (function.receiver, "ctx", "None", "True", "False", "nil", "true", "false")
    ]


def _changes(function: Function, name: str, write: Call, check: Call) -> bool:
    between = range(write.node.start_byte, check.node.start_byte)
    return any(node.end_byte in between for node in function.assignments_to(name))
