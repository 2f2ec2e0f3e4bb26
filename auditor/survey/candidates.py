"""From the files of a snapshot to its ranked candidates."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from auditor.records.base import overlap
from auditor.records.plan import Candidate, ContextSpan, Fact, Span
from auditor.source.graph import Graph
from auditor.source.prompt_files import PromptFiles
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.survey.context import ContextChooser
from auditor.survey.flow import find_signs
from auditor.survey.ranking import SIDE_ROLES, Ranked, merit, rank
from auditor.survey.signals import Signal, Signs
from auditor.survey.spans import pertinent_lines
from auditor.survey.units import Unit, code_units, window_units

# Nearly all code does these somewhere, so alone they make no candidate.
_COMMONPLACE = frozenset({Signal.PARSE, Signal.REFUSE, Signal.EXIT, Signal.RANK})
_LEAST_MERIT = 1.0


def find_candidates(
    snapshot: Snapshot,
    graph: Graph,
    prompts: PromptFiles,
    facts: Sequence[Fact],
    subsystems: Mapping[str, str],
) -> list[Candidate]:
    """The candidates in the files that `subsystems` lists, best first."""
    signs = find_signs(_units(snapshot, graph, prompts, facts, list(subsystems)), graph)
    merits = {unit: merit(unit, found) for unit, found in signs.items()}
    merits = {
        unit: score
        for unit, score in merits.items()
        if unit.facts or signs[unit].keys() - _COMMONPLACE or score > _LEAST_MERIT
    }
    chooser = ContextChooser(graph, prompts, merits)
    return [
        _candidate(ranked, signs[ranked.unit], chooser.choose(ranked.unit, signs[ranked.unit]), subsystems)
        for ranked in rank(merits, subsystems, graph)
    ]


def _units(
    snapshot: Snapshot, graph: Graph, prompts: PromptFiles, facts: Sequence[Fact], paths: Sequence[str]
) -> list[Unit]:
    facts_in = defaultdict(list)
    for fact in facts:
        facts_in[fact.path].append(fact)
    prompt_paths = {span.path for span in prompts.texts}
    units = []
    for path in paths:
        if path in graph.syntaxes:
            units += code_units(graph.syntaxes[path], graph.links(path), facts_in[path])
        else:
            units += window_units(path, snapshot.lines(path), is_prompt=path in prompt_paths)
    for unit in units:
        if not unit.is_prompt:
            unit.prompts = prompts.used_by(unit.path, unit.lines)
    return units


def _candidate(
    ranked: Ranked, signs: Signs, context: list[ContextSpan], subsystems: Mapping[str, str]
) -> Candidate:
    unit = ranked.unit
    lines = pertinent_lines(unit, signs)
    partial = not any(first <= unit.lines[0] and unit.lines[1] <= last for first, last in lines)
    signals = [
        signal.label + (" indirectly" if signs[signal].strength < 1 and signal.name.isalpha() else "")
        for signal in Signal
        if signal in signs
    ]
    if (role := file_role(unit.path)) in SIDE_ROLES:
        signals.append(f"{role} code")
    if ranked.repeats:
        signals.append(f"resembles {ranked.repeats.id}")
    return Candidate(
        id=unit.id,
        spans=[Span(path=unit.path, lines=part, name=unit.name) for part in lines],
        whole=Span(path=unit.path, lines=unit.lines, name=unit.name) if partial else None,
        subsystem=subsystems[unit.path],
        score=round(ranked.score, 3),
        signals=signals or ["has a telling name" if not unit.facts else "holds a fact"],
        context=context,
        facts=[fact for fact in unit.facts if any(overlap(fact.lines, part) for part in lines)],
    )
