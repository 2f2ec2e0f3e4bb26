"""The defaults that a system declares, and the branches that depend on them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from auditor.records.plan import Fact, FactKind
from auditor.source.graph import Graph
from auditor.source.syntax import Definition, Syntax, lines_of
from auditor.source.words import split, stems
from auditor.survey import vocabulary as words
from auditor.survey.facts.nodes import child, entry, parts, statements, text

_FLAGS = ("True", "False", "true", "false")
_UNSET = ("None", "null", "undefined")
_SIMPLE = re.compile(r"""-?[\w.]{1,40}|["'][\w./:-]{1,30}["']""")
_FIELDS = ("assignment", "public_field_definition", "field_definition")
_FIELD_MAKER = re.compile(r"(?:\w+\.)?[fF]ield")
_FROM_ENVIRONMENT = re.compile(r"""(?:getenv|environ\.get)\(\s*["'](\w+)["'],\s*["'](\w{1,5})["']\s*\)""")
_FROM_OPTIONS = re.compile(r"this\.(\w+) = [\w.?]+ \?\? (true|false)\b")
_CONDITION = re.compile(r"\b(?:if|elif|while)\b(.*)|^\s*(?:and|or|&&|\|\|)\s(.*)")
_TESTED = re.compile(r"(?<![\w.\"'])((?:\w+\??\.)*)(\w+)(?![\w.(\[\"'])")
_RECORDS = words.exactly(
    "event result results response output state status item error record message observation analysis"
)
_UNTELLING = words.exactly("verbose debug quiet silent show color progress")
_THEMES = words.REMEMBERING | words.JUDGING | stems("plan reason rerank cache validate threshold filter")


class Default(NamedTuple):
    path: str
    line: int
    owner: str  # a class; empty for a constant
    name: str
    value: str
    deprecated: bool = False
    variable: str = ""  # of the environment, where the value comes from one

    @property
    def label(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def sentence(self) -> str:
        if self.variable:
            return f"`{self.label}` is read from `{self.variable}`, which defaults to `{self.value}`"
        return f"`{self.label}` {'defaults to' if self.owner else 'is set to'} `{self.value}`"

    @property
    def is_telling(self) -> bool:
        """Whether it is a setting that may change what the system does with content."""
        said = split(self.name)
        if self.name[0] == "_" or words.is_incidental(self.name) or not _UNTELLING.isdisjoint(said):
            return False
        return _RECORDS.isdisjoint(split(self.owner)[-1:]) and (self.value not in _UNSET or self.is_thematic)

    @property
    def is_thematic(self) -> bool:
        return not _THEMES.isdisjoint(stems(self.name))

    @property
    def is_switch(self) -> bool:
        return self.is_telling and (self.value in (*_FLAGS, *_UNSET) or bool(self.variable))


class Switches:
    def __init__(self, graph: Graph, syntaxes: Sequence[Syntax]) -> None:
        self._graph = graph
        self.defaults = [default for syntax in syntaxes for default in _defaults(syntax)]
        self.named: dict[str, list[Default]] = defaultdict(list)
        for default in self.defaults:
            self.named[default.name].append(default)
        self._names = {default.name for default in self.defaults if default.is_switch}

    def tested_in(
        self, condition: str, path: str, around: Definition | None
    ) -> Iterator[tuple[str, Default]]:
        """The switches that a condition tests, each with its spelling there."""
        for receiver, name in _TESTED.findall(condition):
            if name in self._names:
                found = self._meant(receiver.rstrip("?."), name, path, around)
                if len({each.label for each in found}) == 1 and found[0].is_switch:
                    yield receiver + name, found[0]

    def facts(self, syntax: Syntax) -> Iterator[Fact]:
        """One for each switch that the file tests, at the first branch."""
        first: dict[Default, tuple[int, str, Definition | None]] = {}
        counts: Counter[Default] = Counter()
        for number, line in enumerate(syntax.code_lines, 1):
            if condition := _CONDITION.search(line):
                around = syntax.definition_at(number)
                for spelling, default in self.tested_in(
                    condition[1] or condition[2] or "", syntax.path, around
                ):
                    first.setdefault(default, (number, spelling, around))
                    counts[default] += 1
        for default, (number, spelling, around) in first.items():
            place = f"`{around.name}`" if around else "The top-level code"
            more = f", as do {counts[default] - 1} more conditions here" if counts[default] > 2 else ""
            where = (
                f"{default.path}:{default.line}" if default.path != syntax.path else f"line {default.line}"
            )
            sentence = f"{place} branches on `{spelling}`{more}; {default.sentence} ({where})."
            yield Fact(kind=FactKind.SWITCH, path=syntax.path, lines=(number, number), text=sentence)

    def _meant(self, receiver: str, name: str, path: str, around: Definition | None) -> list[Default]:
        named = self.named[name]
        if not receiver:
            constants = {(each.path, each.name) for each in self._graph.named(path, [name])}
            return [each for each in named if name.isupper() and (each.path, each.label) in constants]
        if receiver in ("self", "this", "cls"):
            owner = around.name.partition(".")[0] if around else ""
            here = [each for each in named if (each.path, each.owner) == (path, owner)]
            inherited = (
                [each for each in named if each.owner == base] for base in self._graph.ancestors(owner)
            )
            return here or next(filter(None, inherited), [])
        # There are no types to go by, so the receiver has to be named after the class.
        hint = split(receiver.rpartition(".")[2])
        alike = [each for each in named if hint and split(each.owner)[-len(hint) :] == hint]
        return [each for each in alike if split(each.owner) == hint] or alike


def _defaults(syntax: Syntax) -> Iterator[Default]:
    for each in syntax.definitions:
        if each.kind == "class":
            if any(base.endswith("Enum") for base in syntax.bases.get(each.short_name, ())):
                continue
            for member in statements(child(each.node, "body")) or parts(child(each.node, "body")):
                fields = parts(member) if member.type == "class_body" else [member]
                yield from (found for field in fields if (found := _field(syntax, each.name, field)))
        elif each.kind == "constant":
            if each.name.isupper() and (found := _field(syntax, "", each.node)):
                yield found
        elif each.short_name in ("__init__", "constructor"):
            yield from _parameters(syntax, each)


def _field(syntax: Syntax, owner: str, node: Node) -> Default | None:
    if owner and node.type not in _FIELDS:
        return None
    name, value = text(child(node, "left", "name", "property")), child(node, "right", "value")
    if not name.isidentifier() or value is None:
        return None
    place = syntax.path, lines_of(node)[0], owner, name
    if value.type != "dictionary" and len(found := _FROM_ENVIRONMENT.findall(text(value))) == 1:
        return Default(*place, found[0][1], variable=found[0][0])
    deprecated = False
    if value.type == "call" and _FIELD_MAKER.fullmatch(text(child(value, "function"))):
        arguments = parts(child(value, "arguments"))
        named = dict(filter(None, map(entry, arguments)))
        deprecated = text(named.get("deprecated")) not in ("", "False", "None") or bool(
            re.match(r"(?i)\W*deprecated\b", text(named.get("description")))
        )
        value = named.get("default") or next(iter(arguments), None)
    said = text(value)
    return Default(*place, said, deprecated) if _is_simple(said) and said != name else None


def _parameters(syntax: Syntax, constructor: Definition) -> Iterator[Default]:
    body = text(child(constructor.node, "body"))
    for node in parts(child(constructor.node, "parameters")):
        name, value = text(child(node, "name", "pattern", "left")), text(child(node, "value", "right"))
        kept = re.search(rf"(?m)(?:self|this)\.{re.escape(name)}(?::[^=\n]+)? = {re.escape(name)};?$", body)
        if (
            name.isidentifier()
            and _is_simple(value)
            and (kept or text(node).startswith(("private", "public")))
        ):
            yield Default(syntax.path, lines_of(node)[0], constructor.owner, name, value)
    for number in range(constructor.lines[0], constructor.lines[1] + 1):
        if found := _FROM_OPTIONS.search(syntax.code_lines[number - 1]):
            yield Default(syntax.path, number, constructor.owner, found[1], found[2])


def _is_simple(value: str) -> bool:
    return value != "..." and bool(_SIMPLE.fullmatch(value))
