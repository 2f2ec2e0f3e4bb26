"""Choosing what a reader needs beside a candidate: prompts, callees, callers, types and constants."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from auditor.records.base import Lines, overlap
from auditor.records.plan import ContextSpan
from auditor.source.graph import Graph
from auditor.source.prompt_files import PromptFiles
from auditor.source.roles import file_role
from auditor.source.syntax import Definition
from auditor.source.words import stems
from auditor.survey import vocabulary as words
from auditor.survey.merit import SIDE_ROLES
from auditor.survey.signals import Occurrences
from auditor.survey.units import Unit

MOST_SPANS = 10
LONGEST = 60  # lines of one span
_MOST_OF_A_ROLE = 4
_AROUND_CALL = (8, 20)  # what a caller does with the result comes after the call

_IRRELEVANT = words.PLUMBING - stems("config settings")  # those hold the defaults that a route runs with

Role = Literal["caller", "callee", "type", "constant", "prompt"]


class _Option(NamedTuple):
    worth: float
    role: Role
    path: str
    lines: Lines
    name: str


class ContextChooser:
    def __init__(self, graph: Graph, prompts: PromptFiles, merits: Mapping[Unit, float]) -> None:
        self._graph = graph
        self._prompts = prompts
        defined = (each for syntax in graph.syntaxes.values() for each in syntax.definitions)
        self._data_names = {each.name for each in defined if each.kind != "function"}
        self._span = cache(ContextSpan)  # many candidates share a span
        self._merits = {unit.definition: merit for unit, merit in merits.items() if unit.definition}

    def choose(self, unit: Unit, signs: Occurrences) -> list[ContextSpan]:
        """Best first. Each further span of one role counts for less, so the first few are varied."""
        options = [_Option(4, "prompt", span.path, span.lines, span.name) for span in unit.prompts]
        if unit.path in self._graph.syntaxes:
            marked = {line for sign in signs.values() for line in sign.lines}
            marked.update(line for fact in unit.facts for line in range(fact.lines[0], fact.lines[1] + 1))
            options += [*self._callees(unit, marked), *self._callers(unit), *self._mentioned(unit, marked)]

        seen: set[tuple[str, str]] = set()
        roles: Counter[Role] = Counter()
        chosen = []
        for option in sorted(options, key=lambda option: -option.worth):
            inside = option.path == unit.path and overlap(option.lines, unit.lines)
            if not inside and (option.path, option.name) not in seen and roles[option.role] < _MOST_OF_A_ROLE:
                chosen.append((option.worth / (1 + roles[option.role] / 2), option))
                seen.add((option.path, option.name))
                roles[option.role] += 1
        chosen.sort(key=lambda pair: -pair[0])
        return [
            self._span(role=role, path=path, lines=(first, min(last, first + LONGEST - 1)), name=name)
            for _, (_, role, path, (first, last), name) in chosen[:MOST_SPANS]
        ]

    def _callees(self, unit: Unit, marked: set[int]) -> Iterator[_Option]:
        for _, line, callee in unit.links:
            # How a model is reached is the same for every route.
            if callee.kind != "function" or _is_plumbing(callee) or stems(callee.owner) - {"bas"} == {"llm"}:
                continue
            # An interface says nothing of what happens, so an implementation stands in for it.
            behind = [] if self._merits.get(callee, 0) > 2 else self._graph.implementations(callee)
            best = max([callee, *behind], key=self._interest)
            if worth := (line in marked) + (callee.path == unit.path) + self._interest(best):
                yield _Option(0.5 + worth, "callee", best.path, best.lines, best.name)

    def _callers(self, unit: Unit) -> Iterator[_Option]:
        links = self._graph.callers(unit.definition) if unit.definition else []
        for caller, line, _ in links[:40]:
            if caller and file_role(caller.path) not in SIDE_ROLES:
                first, last = caller.lines
                if last - first >= sum(_AROUND_CALL):
                    first, last = max(first, line - _AROUND_CALL[0]), min(last, line + _AROUND_CALL[1])
                yield _Option(1.5 + self._interest(caller), "caller", caller.path, (first, last), caller.name)

    def _mentioned(self, unit: Unit, marked: set[int]) -> Iterator[_Option]:
        pertinent = "\n".join(unit.code.get(line, "") for line in marked)
        for found in self._graph.named(unit.path, filter(self._data_names.__contains__, unit.identifiers)):
            if found.kind == "function" or _is_plumbing(found):
                continue
            place = found.path, found.lines, found.name
            worth = 1 + (found.name in pertinent) + (found.path == unit.path) / 2
            if found.kind == "class":
                # A long class is a collaborator, whose pertinent methods come as callees.
                if found.lines[1] - found.lines[0] < 2 * LONGEST:
                    yield _Option(worth, "type", *place)
            elif files := self._prompts.used_by(found.path, found.lines):
                yield from (_Option(4, "prompt", span.path, span.lines, span.name) for span in files)
            elif stems(found.name) & words.PROMPTS:
                yield _Option(4, "prompt", *place)
            else:
                yield _Option(worth + 0.5, "constant", *place)

    def _interest(self, definition: Definition) -> float:
        """From 0 towards 2, by how much it looks like a route itself."""
        merit = self._merits.get(definition, 0)
        return 2 * merit / (merit + 5)


def _is_plumbing(definition: Definition) -> bool:
    return bool(stems(definition.short_name) & _IRRELEVANT)
