"""All files together: their functions, and the fields that each record declares."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from auditor.source.graph import Graph, home
from auditor.source.languages.dialects import DIALECTS
from auditor.source.roles import file_role
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, File, Function
from auditor.survey.facts.nodes import child, parts, text

# A class constant, or a tag with one possible value, cannot be lost.
_FIXED = re.compile(r"""(?:\w+\.)?(?:ClassVar.*|Literal\[[^,]*\])|["'][^"']*["']""", re.DOTALL)
_FIELD_LISTS = ("block", "class_body", "interface_body", "object_type", "field_declaration_list")


class DataClass(NamedTuple):
    name: str
    file: File
    node: Node
    fields: dict[str, str]  # those that it declares itself, each with its type


class Program:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.syntaxes = syntaxes = [
            syntax
            for path, syntax in sorted(graph.syntaxes.items())
            if syntax.language in DIALECTS and file_role(path) not in ("test", "vendored")
        ]
        self.files = files = [File(syntax) for syntax in syntaxes if not words.is_reporting(syntax.path)]
        everything = [function for file in files for function in file.functions]
        self.functions = [function for function in everything if not function.is_incidental]
        self.records_with: dict[str, list[DataClass]] = defaultdict(list)  # by the name of a field
        self.methods: dict[tuple[str, str], list[Function]] = defaultdict(list)  # by home and owner
        self._functions = {each.definition: each for each in everything if each.definition}
        self._records: dict[tuple[str, str], list[DataClass]] = defaultdict(list)
        for function in everything:
            if function.name and function.owner:
                self.methods[home(function.file.path), function.owner].append(function)
        for file in files:
            for node in file.records:
                name = text(child(node, "name"))
                record = DataClass(name, file, node, self._fields(file, node, name))
                for field in record.fields:
                    self.records_with[field].append(record)
                # The second key finds a record that is imported, provided that its name is unique.
                self._records[home(file.path), name].append(record)
                self._records[file.dialect.member[0], name].append(record)

    def resolve(self, caller: Function, call: CallNode) -> Function | None:
        """What a call must mean: a method of the same type, or a function of the same module."""
        if call.receiver not in ("", caller.receiver) or (
            not call.receiver and call.name in caller.parameters
        ):
            return None
        around = caller.file.syntax.definition_at(call.node.start_point[0] + 1)
        scope = around.name if around else ""
        found = self._graph.in_scope(caller.file.path, scope, call.name, on_self=bool(call.receiver))
        return self._functions.get(found[0]) if len(found) == 1 else None

    def may_fail(self, function: Function, node: Node) -> bool:
        """Whether the node raises, or calls a function of its module that does."""
        callees = (self.resolve(function, call) for call in function.calls_in(node))
        return function.fails_in(node) or any(callee and callee.fails_in(callee.body) for callee in callees)

    def record(self, file: File, name: str) -> DataClass | None:
        found = self._records.get((home(file.path), name)) or self._records.get(
            (file.dialect.member[0], name), []
        )
        return found[0] if len(found) == 1 and found[0].fields else None

    def _fields(self, file: File, node: Node, name: str) -> dict[str, str]:
        if node.has_error:
            return {}
        methods = self.methods.get((home(file.path), name), [])
        constructors = [method for method in methods if method.name == file.dialect.fields_come_from]
        if constructors:
            kept = set(re.findall(r"self\.(\w+)(?::[^=\n]*)? = ", text(constructors[-1].body)))
            return {key: kind for key, kind in constructors[-1].parameters.items() if key in kept}
        return dict(_declared(file, node))


def _declared(file: File, node: Node) -> Iterator[tuple[str, str]]:
    body = child(node, "body", "value", "type")
    if body and body.type == "struct_type":
        body = next(iter(parts(body)), None)
    if body is None or body.type not in _FIELD_LISTS:
        return
    for member in body.named_children:
        if member.type == "expression_statement":
            member = member.children[0]
        if member.type not in file.dialect.fields:
            continue
        kind = text(member.child_by_field_name("type")).lstrip(": ")
        if _FIXED.fullmatch(kind) or "=>" in kind or (member.type == "assignment" and not kind):
            continue
        if member.type.endswith("_definition") and not _is_public_data(file, member):
            continue
        names = member.children_by_field_name("name")
        for field in map(text, names) if names else [text(child(member, "left", "property"))]:
            if field.isidentifier() and not field.startswith("_"):
                yield field, kind


def _is_public_data(file: File, member: Node) -> bool:
    value = child(member, "value")
    is_method = value is not None and value.type in file.dialect.functions
    return not is_method and text(member.children[0]) not in ("static", "private", "protected")
