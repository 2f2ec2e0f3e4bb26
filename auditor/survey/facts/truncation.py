"""Text, or a list of passages, that is cut short on its way to a model, a store or a caller."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.languages.dialects import BLOCKS, RAISES, STRINGS
from auditor.source.words import split
from auditor.survey import vocabulary as words
from auditor.survey.facts.code import CallNode, Function
from auditor.survey.facts.nodes import ancestors, bare, child, dotted, entry, holds, parts, text
from auditor.survey.facts.program import Program

_HOPS = 3  # through this many variables, a cut is followed to see whether only a log receives it
_MOST_USES = 8
_NOT_PROSE = words.exactly(
    "id ids uuid hex hash hexdigest digest sha key random date isoformat iso timestamp version path paths "
    "parts name slug bytes encode encoded buf buffer argv args"
)
_ASKED_FOR = ("limit", "k", "top_k", "topK")  # the caller chose how many results it wants
_DEFAULTS = ("or", "||", "??")
_CUTTER = re.compile(r"(?i)_?(truncate|shorten|ellipsize)")
_RANGE = re.compile(r"\s*(-?\s*[\w.]*|len\([\w.]+\)\s*-\s*[\w.]+)\s*(?::|\.\.)\s*([\w.]*|min\(.*\))\s*")
_MACRO_CUT = re.compile(r"([\w.]+)(?:\[0?\.\.(\w+)\]|\.chars\(\)\.take\((\w+)\))")


class Cut(NamedTuple):
    node: Node
    subject: Node
    end: str  # "first" or "last"
    bound: str


def find_truncations(program: Program) -> Iterator[Fact]:
    for function in program.functions:
        for cut in _cuts(function):
            if not _is_limit(cut.bound) or (cut.bound in _ASKED_FOR and cut.bound in function.parameters):
                continue
            subject = _subject(function, cut.subject)
            if (
                not subject
                or not _is_prose(subject)
                or not _is_prose(function.name)
                or _rest_is_kept(function, cut)
            ):
                continue
            if not _travels(function, cut.node, _HOPS):
                continue
            if cut.end:
                action = f"takes at most the {cut.end} `{cut.bound}` {_unit(function, cut)} of {subject}"
            else:
                action = (
                    f"passes {subject} to `{function.file.call(cut.node).path}` with the limit `{cut.bound}`"
                )
            yield function.file.fact(FactKind.TRUNCATION, cut.node, f"{function.label} {action}.")
        if function.dialect.last_expression_returns:
            yield from _in_macros(function)


def _is_prose(name: str) -> bool:
    return _NOT_PROSE.isdisjoint(split(name)[-1:])


def _unit(function: Function, cut: Cut) -> str:
    """What the bound counts. Syntax seldom tells a string from a list."""
    subject = bare(cut.subject)
    maker = function.file.call(subject).name if subject.type in function.dialect.calls else ""
    if maker in ("chars", "str", "String", "dumps", "stringify") or ".substr" in text(cut.node)[-60:]:
        return "characters"
    if maker in (
        "split",
        "splitlines",
        "lines",
        "iter",
        "into_iter",
        "sorted",
        "sort",
        "filter",
        "map",
        "list",
    ):
        return "items"
    return "bytes or items" if function.dialect.errors_are_values else "characters or items"


def _cuts(function: Function) -> Iterator[Cut]:
    for node in function.found["slice"]:
        whole = node if node.type == "slice_expression" else node.parent
        if whole and whole.type in ("slice_expression", "subscript", "index_expression"):
            subject = parts(whole)[0]
            inside = text(whole)[len(text(subject)) :].strip()[1:-1]
            if found := _RANGE.fullmatch(inside):
                yield from _between(whole, subject, found[1], found[2])
    for call in function.calls:
        form = function.dialect.cutting_methods.get(call.name) if call.receiver else None
        if form:
            yield from _method_cut(function, call, form)
        elif _CUTTER.match(call.name) and len(call.arguments) > 1:
            subject, limit = call.arguments[:2]
            named = entry(limit)
            yield Cut(call.node, subject, "", text(named[1] if named else limit))


def _method_cut(function: Function, call: CallNode, form: str) -> Iterator[Cut]:
    callee = child(call.node, "function")
    subject = child(callee, function.dialect.member[1]) if callee else None
    bounds = [text(node) for node in call.arguments]
    if subject is None or not bounds or re.search(r"\.(rev|skip)\(", text(subject)):
        return
    if form == "count":
        yield from _between(call.node, subject, "", bounds[0])
    elif len(bounds) == 2 or call.name != "substring":
        yield from _between(call.node, subject, bounds[0], "".join(bounds[1:]))


def _between(node: Node, subject: Node, start: str, stop: str) -> Iterator[Cut]:
    if start in ("", "0") and stop:
        if smaller := re.fullmatch(r"(?:Math\.)?min\((.+), *(.+)\)", stop):
            stop = next((bound for bound in smaller.groups() if _is_limit(bound)), "")
        yield Cut(node, subject, "first", stop)
    elif not stop and start.startswith(("-", f"len({text(subject)})")):
        yield Cut(node, subject, "last", start.rpartition("-")[2].strip())


def _is_limit(bound: str) -> bool:
    """Whether a bound is a budget, and not a position that the code found."""
    if re.fullmatch(r"\d[\d_]{0,12}", bound):
        return int(bound.replace("_", "")) > 2
    is_name = re.fullmatch(r"[\w.]{2,60}", bound) is not None
    return (
        is_name
        and (bound.isupper() or not words.LIMITS.isdisjoint(split(bound)))
        and not ({"index", "idx", "pos", "end", "from", "newline"} & set(split(bound)))
    )


def _subject(function: Function, node: Node) -> str:
    """What is cut, in words; empty where no name tells."""
    node = bare(node)
    if name := dotted(node):
        return f"`{name}`"
    if node.type in function.dialect.calls:
        call = function.file.call(node)
        if call.name in ("chars", "iter", "into_iter") and call.receiver not in ("", "?"):
            return f"`{call.receiver}`"
        if call.name in ("str", "String") and len(call.arguments) == 1:
            inner = _subject(function, call.arguments[0])
            return inner and f"the text of {inner}"
        key = _key(call.arguments[0]) if call.name == "get" and call.arguments else ""
        return f"the entry `{key}`" if key else call.name and f"the result of `{call.path}`"
    if node.type == function.dialect.member[0]:
        return f"the field `{text(child(node, function.dialect.member[2]))}`"
    if node.type in ("subscript", "subscript_expression", "index_expression"):
        key, whole = _key(parts(node)[-1]), dotted(parts(node)[0])
        return f"the entry `{key}`" if key else whole and f"a part of `{whole}`"
    if node.type in ("boolean_operator", "binary_expression") and text(child(node, "operator")) in _DEFAULTS:
        inner = _subject(function, parts(node)[0])
        return inner if text(parts(node)[-1]) in ('""', "''", "[]") else ""
    return ""


def _key(node: Node) -> str:
    key = text(node).strip("\"'")
    return key if node.type in STRINGS and key.isidentifier() else ""


def _rest_is_kept(function: Function, cut: Cut) -> bool:
    """Whether the function also takes the other side of the cut, so that it splits and loses nothing."""
    bound = cut.bound
    rests = (f"[{bound}:]", f"[{bound}..]", f".slice({bound})", f".substring({bound})")
    if cut.end == "last":
        rests = (
            f"[:-{bound}]",
            f"[0:-{bound}]",
            f".slice(0,-{bound})",
            f"[:len({text(cut.subject)})-{bound}]",
        )
    subject, body = (text(node).replace(" ", "") for node in (cut.subject, function.body))
    return any(subject + rest in body for rest in rests)


def _travels(function: Function, node: Node, hops: int) -> bool:
    """Whether the value may reach more than a log line, an error message or a test."""
    inner = node
    for outer in ancestors(node, function.node):
        if outer.type in RAISES or outer.type in ("comparison_operator", "delete_statement"):
            return False
        if inner == child(outer, "condition"):
            return False
        if outer.type in function.dialect.calls:
            path = function.file.call(outer).path
            if words.is_incidental(path) or re.search(r"(?i)error|exception|event$|^len$|\.info$", path):
                return False
        if outer.type in function.dialect.assignments:
            return _variable_travels(function, outer, node, hops)
        if outer.type in BLOCKS:
            break
        inner = outer
    return True


def _variable_travels(function: Function, assignment: Node, value: Node, hops: int) -> bool:
    target = function.sides(assignment)[0]
    name = dotted(bare(target)) if target else ""
    if (target and holds(target, value)) or not _is_prose(name):
        return False
    if not name.isidentifier() or not hops:
        return True
    later = islice(function.uses(name, after=assignment.end_byte), _MOST_USES)
    return any(_travels(function, use, hops - 1) for use in later)


def _in_macros(function: Function) -> Iterator[Fact]:
    """The grammar leaves the arguments of Rust's `format!` unparsed."""
    for call in function.calls:
        if call.node.type != "macro_invocation" or call.name not in ("format", "write", "writeln", "json"):
            continue
        for found in _MACRO_CUT.finditer(re.sub(r'"(?:\\.|[^"\\])*"', "", text(call.node))):
            bound, unit = (found[2], "bytes or items") if found[2] else (found[3], "characters")
            is_prose = _is_prose(found[1]) and not found[1].startswith(".")
            if _is_limit(bound) and is_prose and _travels(function, call.node, _HOPS):
                sentence = f"{function.label} takes at most the first `{bound}` {unit} of `{found[1]}`."
                yield function.file.fact(FactKind.TRUNCATION, call.node, sentence)
