"""Values and conditions in plain words. A phrase names identifiers and numbers, and quotes no code."""

import re
from collections.abc import Iterable

from tree_sitter import Node

from auditor.source.languages.dialects import SEQUENCES, STRINGS, TUPLES
from auditor.survey.facts.code import Function
from auditor.survey.facts.nodes import bare, child, dotted, entry, parts, text

_MOST_NAMES = 8
_CONSTANT = re.compile(r"True|False|true|false|None|null|nil|undefined|-?\d[\d_.]{0,12}")
_EMPTY = {
    "an empty list": re.compile(r"\[\s*\]|vec!\[\]|Vec::new\(\)|list\(\)|\[\][\w.*]+\{\}"),
    "an empty string": re.compile(r"(\"\"|''|``)(\.\w+\(\))?|String::new\(\)"),
    "an empty object": re.compile(r"\{\s*\}|dict\(\)|[\w.]+\{\}"),
    "nothing": re.compile(r"\(\)"),
}
_SUCCESS = ("Ok", "Some", "resolve")
_COPIES = ("clone", "to_string", "to_owned", "into")


def listing(names: Iterable[str], conjunction: str = "and") -> str:
    quoted = [f"`{name}`" for name in dict.fromkeys(names)]
    if len(quoted) > _MOST_NAMES + 1:
        quoted[_MOST_NAMES:] = [f"{len(quoted) - _MOST_NAMES} more"]
    return _joined(quoted, conjunction)


def _joined(phrases: list[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))


def is_constant(node: Node) -> bool:
    return bool(_CONSTANT.fullmatch(text(node)))


def describe(function: Function, value: Node | None) -> str:
    """What a returned or assigned value is."""
    if value is None:
        return "nothing"
    value = bare(value)
    for phrase, pattern in _EMPTY.items():
        if pattern.fullmatch(text(value)):
            return phrase
    if is_constant(value):
        return f"`{text(value)}`"
    if name := dotted(value):
        return f"the input `{name}`" if function.is_input(name) else f"`{name}`"
    if value.type in STRINGS:
        return "a string" + _made_from(function, value) if "{" in text(value) else "a fixed string"
    items = parts(value)
    if value.type in SEQUENCES and len(items) == 1 and dotted(items[0]):
        return f"a list that holds only {describe(function, items[0])}"
    if value.type in TUPLES and len(items) <= 3:
        return _joined([describe(function, item) for item in items])
    if value.type in function.dialect.calls:
        return _describe_call(function, value)
    if value.type in (*function.dialect.literals, "dictionary"):
        return "an object" + (_settings(parts(child(value, "body") or value)) or _made_from(function, value))
    return "a value" + _made_from(function, value)


def _describe_call(function: Function, node: Node) -> str:
    call = function.file.call(node)
    if call.name in _SUCCESS and len(call.arguments) == 1:
        return f"`{call.name}` with {describe(function, call.arguments[0])}"
    if call.name in _COPIES and function.is_input(call.receiver):
        return f"the input `{call.receiver}`"
    if call.name in ("str", "String") and not call.receiver and len(call.arguments) == 1:
        return "a string" + _made_from(function, node)
    if call.name == "format" and node.type == "macro_invocation":
        return "a string" + _made_from(function, node)
    if call.receiver == "?" or call.name in ("cast", "len", ""):
        return "a value" + _made_from(function, node)
    if call.name[0].isupper() and not function.dialect.errors_are_values:
        return f"a new `{call.name}`" + (_settings(call.arguments) or _made_from(function, node))
    return f"the result of `{call.path}`"


def _settings(nodes: list[Node]) -> str:
    entries = (found for found in map(entry, nodes) if found and found[0].isidentifier())
    fixed = [f"`{name}` set to `{text(value)}`" for name, value in entries if is_constant(value)]
    return f" with {_joined(fixed[:3])}" if fixed else ""


def _made_from(function: Function, value: Node) -> str:
    first, last = value.byte_range
    inputs = [
        name
        for name in function.parameters
        if function.is_input(name) and any(first <= use.start_byte < last for use in function.uses(name))
    ]
    return f" that draws on the input {listing(inputs)}" if inputs else ""


def tested_names(function: Function, condition: Node) -> list[str]:
    """The variables, fields and functions that a condition names."""
    found, pending = [], [condition]
    while pending:
        node = pending.pop()
        if node.type in ("identifier", function.dialect.member[0]) and (name := dotted(node)):
            found.append(name)
        elif node.type not in STRINGS:
            pending += reversed(parts(node))
    return [name for name in dict.fromkeys(found) if name not in ("len", "Some", "Ok", "None")]
