"""Cutting a source into the pieces that are ranked: functions, top-level code and windows of text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from auditor.records.base import Lines
from auditor.records.plan import Fact, Span
from auditor.source.graph import Link
from auditor.source.syntax import Call, Definition, Syntax
from auditor.source.words import identifiers
from auditor.survey.tools import find_tools

SHORT = 60  # lines; a function up to this long is shown whole, with the functions nested in it
WINDOW = 40


@dataclass(eq=False)
class Unit:
    path: str
    name: str
    lines: Lines
    code: dict[int, str]  # its own lines by number, without blanks and commentary
    definition: Definition | None = None
    is_prompt: bool = False
    is_tool: bool = False
    id: str = ""
    calls: list[Call] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    prompts: list[Span] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.code.values())

    @cached_property
    def identifiers(self) -> dict[str, None]:
        """In order of first use."""
        return dict.fromkeys(identifiers(self.text))

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def owner(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def length(self) -> int:
        return self.lines[1] - self.lines[0] + 1


def code_units(syntax: Syntax, links: Sequence[Link], facts: Sequence[Fact]) -> list[Unit]:
    """Every function, and the top-level code that calls something or holds a fact."""
    lines = syntax.code_lines
    tools = find_tools(syntax)
    units: list[Unit] = []
    holder: list[Unit | None] = [None] * (len(lines) + 1)
    for definition in syntax.definitions:
        first, last = definition.lines
        outer = holder[first]
        nested = outer is not None and last <= outer.lines[1]
        if definition.kind == "function" and not (outer and nested and outer.length <= SHORT):
            units.append(
                Unit(
                    syntax.path,
                    definition.name,
                    definition.lines,
                    {},
                    definition,
                    is_tool=definition in tools,
                )
            )
            holder[first : last + 1] = [units[-1]] * (last - first + 1)

    stated = {fact.lines[0] for fact in facts}
    calling = {call.line for call in syntax.calls}
    loose = [number for number, unit in enumerate(holder) if number and unit is None]
    for (apart, _), run in groupby(enumerate(loose), lambda at: (_apart(syntax, at[1]), at[1] - at[0])):
        numbers = [number for _, number in run if lines[number - 1].strip() or number in stated]
        # The calls in a class body declare its fields.
        wanted = stated if apart and apart.kind == "class" else stated | calling
        for start in range(0, len(numbers), WINDOW):
            window = numbers[start : start + WINDOW]
            if not wanted.isdisjoint(window):
                units.append(Unit(syntax.path, apart.name if apart else "", (window[0], window[-1]), {}))
                holder[window[0] : window[-1] + 1] = [units[-1]] * units[-1].length

    for number, line in enumerate(lines, 1):
        if (unit := holder[number]) and line and not line.isspace():
            unit.code[number] = line
    for call in syntax.calls:
        if unit := holder[call.line]:
            unit.calls.append(call)
    for link in links:
        if unit := holder[link.line]:
            unit.links.append(link)
    for fact in facts:
        if unit := holder[fact.lines[0]]:
            unit.facts.append(fact)
    return _identified(units)


def _apart(syntax: Syntax, line: int) -> Definition | None:
    """The class or long constant at a line. A short assignment belongs to the script around it."""
    found = syntax.definition_at(line)
    return found if found and (found.kind == "class" or found.lines[1] - found.lines[0] > 3) else None


def window_units(path: str, lines: Sequence[str], *, is_prompt: bool = False) -> list[Unit]:
    """A file without a syntax tree, in windows that end at a blank line where one is near."""
    units = []
    for first, last in _windows(lines):
        code = {number: line for number, line in enumerate(lines[first - 1 : last], first) if line.strip()}
        if code:
            units.append(Unit(path, "", (min(code), max(code)), code, is_prompt=is_prompt))
    return _identified(units)


def _windows(lines: Sequence[str]) -> Iterator[Lines]:
    start = 0
    while start < len(lines):
        end = min(start + WINDOW, len(lines))
        if end < len(lines):
            end = next((at for at in range(end, end - WINDOW // 2, -1) if not lines[at].strip()), end)
        yield start + 1, end
        start = end


def _identified(units: list[Unit]) -> list[Unit]:
    seen: Counter[str] = Counter()
    for unit in units:
        seen[unit.name] += 1
        unit.id = f"{unit.path}::{unit.name}" if unit.name else unit.path
        if seen[unit.name] > 1:
            unit.id += f"#{seen[unit.name]}"
    return units
