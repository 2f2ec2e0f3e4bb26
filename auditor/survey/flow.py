"""Signals that take more than one line to see: acts behind wrappers, and where a result goes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set

from auditor.records.base import Lines
from auditor.source.graph import Graph
from auditor.source.roles import file_role
from auditor.source.syntax import Definition
from auditor.source.words import identifiers
from auditor.survey import vocabulary as words
from auditor.survey.merit import SIDE_ROLES
from auditor.survey.signals import BRANCH, Occurrence, Occurrences, Signal, own_signs, words_in
from auditor.survey.units import Unit

# How many calls may lie between a unit and an act that it is credited with.
_REACH = {Signal.MODEL: 5, Signal.WRITE: 2, Signal.DELETE: 2, Signal.READ: 1, Signal.EXECUTE: 2}
_KEPT_PER_CALL = 0.75
_VERDICT_DEPTH = 3
FARTHEST_CALLEE, FARTHEST_CALLER = max(_REACH.values()), _VERDICT_DEPTH
_LONGEST_STATEMENT = 30
_SINKS = {
    Signal.MODEL: {
        Signal.WRITE: Signal.OUTPUT_STORED,
        Signal.DELETE: Signal.OUTPUT_STORED,
        Signal.GATE: Signal.OUTPUT_DECIDES,
        Signal.PROMPT: Signal.OUTPUT_PROMPTS,
        Signal.EXECUTE: Signal.OUTPUT_RUNS,
        Signal.PARSE: Signal.OUTPUT_PARSED,
        Signal.EXIT: Signal.OUTPUT_EXITS,
    },
    Signal.READ: {Signal.PROMPT: Signal.RECALL_PROMPTS, Signal.MODEL: Signal.RECALL_PROMPTS},
}
_BINDING = re.compile(
    r"\s*+(?:for\b(.+?)\b(?:in|of|range)\b|([^=(]+?)(?:[+:]?=(?!=)|\.(?:append|extend|push)\())"
)
_MAKES_TEXT = re.compile(r"""\bf["']|\$\{|printf\(|format!?\(|\.join\(|return""")
_NOT_VARIABLES = frozenset({"self", "this", "const", "let", "var", "mut", "if", "err", "_", "str", "None"})


def find_signs(units: Sequence[Unit], graph: Graph, documented: Set[str]) -> dict[Unit, Occurrences]:
    signs = {unit: own_signs(unit) for unit in units}
    _follow_wrappers(signs, graph)
    _mark_suppliers(signs, graph)
    for unit in units:
        acts = [sign for signal, sign in signs[unit].items() if signal in _REACH]
        if acts and unit.definition and unit.definition.short_name in documented:
            for sign in acts:  # a route starts here, however many calls lie in between
                sign.strength = 1
            signs[unit][Signal.ENTRY] = Occurrence({line for sign in acts for line in sign.lines})
        for source, sinks in _SINKS.items():
            if source in signs[unit] and (source is Signal.MODEL or sinks.keys() & signs[unit]):
                _follow_result(unit, signs[unit], source)
    return signs


def _follow_wrappers(signs: Mapping[Unit, Occurrences], graph: Graph) -> None:
    call_sites: dict[Definition, list[tuple[Unit, int]]] = defaultdict(list)
    for unit in signs:
        for link in unit.links:
            call_sites[link.callee].append((unit, link.line))
    for interface, sites in [(callee, list(sites)) for callee, sites in call_sites.items() if callee.owner]:
        for implementation in graph.implementations(interface):
            call_sites[implementation] += sites

    for signal, reach in _REACH.items():
        frontier = [unit for unit in signs if signal in signs[unit]]
        for distance in range(1, reach + 1):
            callees, frontier = [unit.definition for unit in frontier if unit.definition], []
            for caller, line in (site for callee in callees for site in call_sites.get(callee, ())):
                if signal not in signs[caller]:
                    signs[caller][signal] = Occurrence(strength=_KEPT_PER_CALL**distance, indirect=True)
                    frontier.append(caller)
                signs[caller][signal].lines.add(line)


def _mark_suppliers(signs: Mapping[Unit, Occurrences], graph: Graph) -> None:
    """Credit the functions whose results decide a gate or end up in a prompt."""
    units = {unit.definition: unit for unit in signs if unit.definition}

    def called_at(unit: Unit, lines: Set[int]) -> list[Unit]:
        callees = [link.callee for link in unit.links if link.line in lines]
        callees += [other for callee in callees for other in graph.implementations(callee)]
        return [units[callee] for callee in callees if callee in units]

    own = [unit for unit in signs if unit.links and file_role(unit.path) not in SIDE_ROLES]
    # A gate beside a model call is likely to judge that model's output; others count for half.
    for strength, beside_model in ((1.0, True), (0.5, False)):
        gates = (unit for unit in own if (Signal.MODEL in signs[unit]) == beside_model)
        frontier = [callee for unit in gates for callee in called_at(unit, _verdict_lines(unit, signs[unit]))]
        for _ in range(_VERDICT_DEPTH):
            judges = [unit for unit in dict.fromkeys(frontier) if Signal.VERDICT not in signs[unit]]
            for unit in judges:
                signs[unit][Signal.VERDICT] = Occurrence(_returns(unit), strength)
            frontier = [callee for unit in judges for callee in called_at(unit, _returns(unit))]
    suppliers = (callee for unit in own for callee in called_at(unit, _prompt_lines(unit, signs[unit])))
    for unit in dict.fromkeys(suppliers):
        signs[unit][Signal.SUPPLIES] = Occurrence(
            {at for at, line in unit.code.items() if _MAKES_TEXT.search(line)}
        )


def _returns(unit: Unit) -> set[int]:
    return {number for number, line in unit.code.items() if "return" in line}


def _verdict_lines(unit: Unit, signs: Occurrences) -> set[int]:
    """The gates, and the calls whose result is bound to a name like `passed`."""
    lines = set(signs[Signal.GATE].lines) if Signal.GATE in signs else set()
    for link in unit.links if lines else ():
        bound = _BINDING.match(unit.code.get(link.line, "")[:200])
        if bound and bound[2] and words_in(bound[2]) & words.VERDICTS:
            lines.add(link.line)
    return lines


def _prompt_lines(unit: Unit, signs: Occurrences) -> set[int]:
    """The statements that bind a name which, traced backwards, reaches a prompt."""
    if Signal.PROMPT not in signs:
        return set()
    lines: set[int] = set()
    wanted: set[str] = set()
    for (first, last), text in reversed(list(_statements(unit))):
        bound = _BINDING.match(text[:200])
        feeds = bound is not None and not wanted.isdisjoint(identifiers(bound[1] or bound[2]))
        if feeds or not signs[Signal.PROMPT].lines.isdisjoint(range(first, last + 1)):
            wanted |= set(identifiers(text)) - _NOT_VARIABLES
            lines.update(range(first, last + 1) if feeds else ())
    return lines


def _follow_result(unit: Unit, signs: Occurrences, source: Signal) -> None:
    """Trace the names that are bound to a result, forwards, to the statements that give a sink's signal."""
    origin = signs[source]
    carriers: set[str] = set()
    for (first, last), text in _statements(unit):
        numbers = range(first, last + 1)
        carried = bool(carriers) and not carriers.isdisjoint(identifiers(text))
        produced = not origin.lines.isdisjoint(numbers)
        if carried or (produced and BRANCH.match(text)):
            for sink, signal in _SINKS[source].items():
                if sink in signs and not signs[sink].lines.isdisjoint(numbers):
                    sign = signs.setdefault(signal, Occurrence())
                    sign.strength = origin.strength
                    sign.lines.add(first)
            if source is Signal.MODEL and BRANCH.match(text):
                # Any branch on the output counts for half of one that is known to be a gate.
                signs.setdefault(Signal.OUTPUT_DECIDES, Occurrence(strength=origin.strength / 2)).lines.add(
                    first
                )
        if (carried or produced) and (bound := _BINDING.match(text[:200])):
            carriers |= set(identifiers(bound[1] or bound[2])) - _NOT_VARIABLES


def _statements(unit: Unit) -> Iterator[tuple[Lines, str]]:
    """The unit's lines, with those inside one pair of parentheses joined."""
    first, depth, joined = 0, 0, []
    for number, line in unit.code.items():
        first = first or number
        joined.append(line)
        depth += line.count("(") - line.count(")")
        # A parenthesis in a string may never be closed.
        if depth <= 0 or len(joined) >= _LONGEST_STATEMENT:
            yield (first, number), " ".join(joined)
            first, depth, joined = 0, 0, []
