"""A value that is stored before it is checked."""

from collections.abc import Iterator

from auditor.records.plan import Fact, FactKind
from auditor.source.words import split
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, Function
from auditor.survey.facts.nodes import bare, entry, text
from auditor.survey.facts.order import leads_to
from auditor.survey.facts.program import Program

_PLACES = words.exactly("memory memories store storage db cache index collection history")
_NO_CONTENT = ("ctx", "None", "True", "False", "nil", "null", "true", "false")


def find_writes_before_checks(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        first_check: dict[str, CallNode] = {}  # of each variable
        for call in function.assessments:
            for name in _passed(function, call) if words.is_check(call.name) else ():
                first_check.setdefault(name, call)
        for write in filter(_is_write, function.calls if first_check else ()):
            for name in _passed(function, write):
                check = first_check.get(name)
                if check and _comes_first(function, name, write, check):
                    order = f"to `{write.path}` before it passes it to `{check.path}`"
                    sentence = f"{function.label} passes `{name}` {order}."
                    yield function.file.fact(FactKind.WRITE_BEFORE_CHECK, write.node, sentence, check.node)
                    break


def _is_write(call: CallNode) -> bool:
    keeps = words.is_change(call.name) and not _PLACES.isdisjoint(split(call.path))
    return (words.is_store(call.name) or keeps) and not words.is_incidental(call.path)


def _passed(function: Function, call: CallNode) -> list[str]:
    values = (found[1] if (found := entry(node)) else node for node in call.arguments)
    names = (text(bare(value)).lstrip("&").removesuffix(".clone()") for value in values)
    plain = (name for name in names if name.replace(".", "_").isidentifier())
    return [name for name in plain if name != function.receiver and name not in _NO_CONTENT]


def _comes_first(function: Function, name: str, write: CallNode, check: CallNode) -> bool:
    """Whether the check follows the write, with the variable unchanged in between."""
    between = range(write.node.start_byte, check.node.start_byte)
    is_changed = any(node.end_byte in between for node in function.assignments_to(name))
    return not is_changed and leads_to(function, write.node, check.node)
