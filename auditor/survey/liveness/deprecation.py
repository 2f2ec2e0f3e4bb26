"""Modules, classes and functions that say of themselves that they are deprecated."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.syntax import Definition, Syntax, lines_of
from auditor.survey.facts.nodes import child, statements, text

_DECORATOR = re.compile(r"^\s*(?:@(?:[\w.]+\.)?_?[dD]eprecated?|#\[deprecated)\b", re.MULTILINE)
_TAG = re.compile(r"(?:\.\. deprecated::|@deprecated\b|Deprecated:|!!! (?:warning \")?[dD]eprecated)")
_OPENING = re.compile(
    r"\W*(?:Deprecated|DEPRECATED)\b"
    r"|(?:.*\. )?This (?:class|function|method|module) (?:is|has been) (?:now )?deprecated",
)
_SECTION = re.compile(r"(?:Args|Arguments|Attributes|Parameters)\b|:param\b")
_WARNS = re.compile(r"(?:[\w.]*\.)?_?(?:warn|warning|emitWarning|warn_deprecated|deprecation_warning)\(")
_ABOUT_A_PART = re.compile(r"(?i)param|argument|option|field|\bkey|\bmodel\b|passing|setting")
_CONSTRUCTORS = ("__init__", "__new__", "__post_init__", "model_post_init", "constructor")


def find_deprecations(syntax: Syntax) -> dict[str, Fact]:
    """By qualified name; the file's own is under the empty name."""
    if b"deprecat" not in syntax.source.lower():
        return {}
    found = {}
    lines = syntax.source.decode(errors="replace").split("\n")
    body = [node for node in syntax.tree.root_node.named_children if node.type != "comment"]
    if how := _in_body(syntax, [*_unwrapped(body)], "", "it is imported"):
        whole = (1, lines_of(syntax.tree.root_node)[1])
        found[""] = Fact(kind=FactKind.DEPRECATED, path=syntax.path, lines=whole, text=f"This module {how}.")
    classes = {each.name: each for each in syntax.definitions if each.kind == "class"}
    for each in syntax.definitions:
        subject, when = each, "it is called"
        if each.short_name in _CONSTRUCTORS and each.owner in classes:
            subject, when = classes[each.owner], "it is constructed"
        steps = statements(child(each.node, "body"))
        how = _in_header(syntax, lines, each) or _in_body(syntax, steps, subject.short_name, when)
        # A deprecated overload leaves the function itself as it is.
        if how and not any("@overload" in line for line in lines[each.lines[0] - 1 : lines_of(each.node)[0]]):
            fact = Fact(
                kind=FactKind.DEPRECATED, path=each.path, lines=subject.lines, text=f"`{subject.name}` {how}."
            )
            found.setdefault(subject.name, fact)
    return found


def _unwrapped(nodes: list[Node]) -> Iterator[Node]:
    return (node.children[0] if node.type == "expression_statement" else node for node in nodes)


def _in_header(syntax: Syntax, lines: list[str], definition: Definition) -> str:
    first = start = definition.lines[0] - 1
    while start and lines[start - 1].lstrip().startswith(("//", "/*", "*", "#[", "@")):
        start -= 1
    name = child(definition.node, "name") or definition.node
    if _DECORATOR.search("\n".join(syntax.code_lines[start : name.start_point[0] + 1])):
        return "is deprecated by a decorator"
    comment = [line.strip(" \t/*") for line in lines[start:first]]
    return "is deprecated, says its comment" if any(map(_TAG.match, comment)) else ""


def _in_body(syntax: Syntax, steps: list[Node], name: str, when: str) -> str:
    if steps and steps[0].type == "string" and syntax.language == "python" and _documented(steps[0], name):
        return "is deprecated, says its docstring"
    if re.search("(?i)warn|deprecat|getattr", name):
        return ""
    for step in steps:
        said = text(step)
        if _WARNS.match(said) and "deprecat" in said.lower():
            if not _ABOUT_A_PART.search(said) or re.search(rf"\b{re.escape(name)}\W* is deprecated", said):
                return f"is deprecated: it warns so whenever {when}"
        elif name and step.type != "string" and re.search(r"\breturn\b", said):
            break
    return ""


def _documented(docstring: Node, name: str) -> bool:
    lines = [line.strip() for line in text(docstring).lstrip("rRuU").strip("\"'").strip().split("\n")]
    for above, line in zip(["", *lines], lines, strict=False):
        if _SECTION.match(line):
            break
        names_itself = bool(name) and line.strip("`").startswith(name) and " is deprecated" in line
        if _TAG.match(line) or (not above and (names_itself or _OPENING.match(line))):
            return not _ABOUT_A_PART.search(line.partition("eprecated")[2][:12])
    return False
