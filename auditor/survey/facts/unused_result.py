"""The result of a check or of a model call that nothing consumes."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.languages.dialects import WRAPPERS
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, Function
from auditor.survey.facts.nodes import ancestors, child, holds, parts, text
from auditor.survey.facts.phrases import listing
from auditor.survey.facts.program import Program

# The literal start lets the search skip ahead; `(?<=…)` then looks at what stands before it.
_SCHEMA = re.compile(rb"_(?:(?<=response_)(?:model|format)=|(?<=output_)type=|structured_output\()([A-Z]\w+)")
_FEW = 30
_NAMED = re.compile(rb"""[."'](\w+)""")


def find_unused_results(program: Program) -> Iterator[Fact]:
    yield from _unread_fields(program)
    for function in program.functions:
        calls = function.assessments
        if function.dialect.errors_are_values:
            calls = [*calls, *(call for call in function.calls if _stores(call))]
        for call in calls:
            if loss := _loss(function, call, program):
                yield function.file.fact(FactKind.UNUSED_RESULT, call.node, f"{function.label} {loss}.")


def _stores(call: CallNode) -> bool:
    # A bare `write` mostly goes to a buffer or a hash.
    return words.is_store(call.name) and call.name.lower() not in ("write", "writestring", "writeln")


def _unread_fields(program: Program) -> Iterator[Fact]:
    """Fields of a schema that a model is asked to fill, which no code takes out again."""
    requested = {
        (record.file.path, record.name): record
        for file in program.files
        for name in _SCHEMA.findall(file.syntax.source)
        if (record := program.record(file, name.decode()))
    }
    unnamed = {field.encode() for record in requested.values() for field in record.fields}
    for syntax in program.syntaxes:
        # A plain search is far quicker than the pattern, as long as few names are left.
        if len(unnamed) > _FEW or any(field in syntax.source for field in unnamed):
            unnamed -= set(_NAMED.findall(syntax.source))
    for record in requested.values():
        unread = [field for field in record.fields if field.encode() in unnamed]
        # Where no field is named, the record is used whole.
        if 0 < len(unread) < len(record.fields) and record.file.syntax.language == "python":
            sentence = (
                f"`{record.name}` is given as a response schema, but no surveyed code, tests aside, names "
                f"its {listing(unread, 'or')} as an attribute or a key."
            )
            yield record.file.fact(FactKind.UNUSED_RESULT, record.node, sentence)


def _loss(function: Function, call: CallNode, program: Program) -> str:
    inner = call.node
    for outer in ancestors(call.node, function.node):
        if outer.type == "expression_statement":
            target = program.resolve(function, call)
            return f"calls `{call.path}` and discards the value that it returns" if _answers(target) else ""
        if outer.type in function.dialect.assignments and function.sides(outer)[1] == inner:
            return _unread(function, call, outer)
        if outer.type not in WRAPPERS and not (outer.type == "expression_list" and len(parts(outer)) == 1):
            break
        inner = outer
    return ""


def _answers(function: Function | None) -> bool:
    """Whether a function tells its verdict by what it returns, and not by raising."""
    if function is None or function.fails_in(function.body):
        return False
    declared = text(child(function.node, "return_type", "result"))
    if declared:
        return "|" in declared or not re.search(r"None$|void|[Aa]ny|Self|\(\)$", declared)
    returned = (text(value) for node in function.found["return"] for value in parts(node))
    return any(value not in ("None", "undefined", function.receiver) for value in returned)


def _unread(function: Function, call: CallNode, assignment: Node) -> str:
    names = function.targets(assignment) or [text(function.sides(assignment)[0])]
    if set(names) == {"_"}:
        return f"calls `{call.path}` and discards the value that it returns"
    if names[-1] == "_" and function.file.syntax.language == "go":
        return f"discards the last value that `{call.path}` returns"
    # At the top level, or after `global`, other code can read the variable.
    if function.outer is None or any(map(function.mentions, ("global", "nonlocal", "locals"))):
        return ""
    if assignment.type not in ("assignment", "variable_declarator", "let_declaration"):
        return ""
    unread = [
        name for name in names if name.isidentifier() and name[0] != "_" and not _is_read(function, name)
    ]
    return (
        f"assigns {listing(unread)} from `{call.path}` and never reads {'them' if unread[1:] else 'it'}"
        if unread
        else ""
    )


def _is_read(function: Function, name: str) -> bool:
    targets = [target for node in function.assignments_to(name) if (target := function.sides(node)[0])]
    return any(not any(holds(target, use) for target in targets) for use in function.uses(name))
