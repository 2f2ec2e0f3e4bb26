"""From the files of a snapshot to its ranked candidates."""

from collections import defaultdict

from auditor.records.plan import Candidate, ContextSpan, Fact, Span
from auditor.source.graph import Graph, build_graph
from auditor.source.languages import language_of
from auditor.source.prompt_files import PromptFiles
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.survey.claims import documented_calls
from auditor.survey.context import ContextChooser
from auditor.survey.facts import find_facts
from auditor.survey.flow import find_signs
from auditor.survey.merit import SIDE_ROLES, Tuning, find_merits
from auditor.survey.nearby import Surroundings
from auditor.survey.ranking import Ranked, rank
from auditor.survey.signals import Signal
from auditor.survey.spans import pertinent_lines
from auditor.survey.subsystems import assign_subsystems
from auditor.survey.units import Unit, code_units, window_units

# Nearly all code does these somewhere, so alone they make no candidate.
_COMMONPLACE = frozenset({Signal.PARSE, Signal.REFUSE, Signal.EXIT, Signal.RANK})
_LEAST_MERIT = 0.5
_SIGNALS = tuple(Signal)  # an enum is slow to iterate


class Surveyor:
    """Reads a snapshot once, or only `part` of it, and ranks what it found."""

    def __init__(self, snapshot: Snapshot, part: Surroundings | None = None) -> None:
        self.graph = part.graph if part else build_graph(snapshot)
        self._part = part
        self._prompts = PromptFiles(snapshot)
        self.sizes: dict[str, int] = {}  # the lines of each file that was surveyed
        units = self._code_units(snapshot)
        units += self._prompt_units(snapshot, units)
        self.subsystems = assign_subsystems(self.sizes)
        self._signs = find_signs(units, self.graph, documented_calls(snapshot))

    def candidates(self, tuning: Tuning | None = None) -> list[Candidate]:
        """All of them, best first."""
        tuning = tuning or Tuning()
        merits = {
            unit: merit
            for unit, merit in find_merits(self._signs, tuning).items()
            if unit.facts or merit > _LEAST_MERIT or self._signs[unit].keys() - _COMMONPLACE
        }
        chooser = ContextChooser(self.graph, self._prompts, merits)
        return [
            self._candidate(ranked, chooser.choose(ranked.unit, self._signs[ranked.unit]))
            for ranked in rank(merits, self.subsystems, self.graph, tuning)
            if not self._part or ranked.unit.path in self._part.files
        ]

    def _code_units(self, snapshot: Snapshot) -> list[Unit]:
        part, syntaxes = self._part, self.graph.syntaxes
        stating = Graph(syntaxes[path] for path in syntaxes if path in part.files) if part else self.graph
        facts: dict[str, list[Fact]] = defaultdict(list)
        for fact in find_facts(stating):
            facts[fact.path].append(fact)
        units = []
        for path in snapshot.files:
            if part and path not in part.files and path not in part.others:
                continue
            if language_of(path) or file_role(path) == "code":
                text = snapshot.text(path)
                self.sizes[path] = text.count("\n") + (text[-1:] not in ("", "\n"))
                if syntax := syntaxes.get(path):
                    found = code_units(syntax, self.graph.links(path), facts[path])
                else:
                    found = window_units(path, snapshot.lines(path))
                found = [unit for unit in found if not part or part.holds(path, unit.lines)]
                for unit in found:
                    unit.prompts = self._prompts.used_by(path, unit.lines)
                units += found
        return units

    def _prompt_units(self, snapshot: Snapshot, code: list[Unit]) -> list[Unit]:
        """Prompt files, and the documents that code loads as instructions."""
        loaded = {span.path for unit in code for span in unit.prompts}
        for syntax in (self.graph.syntaxes[path] for path in self.sizes if path in self.graph.syntaxes):
            for constant in (found for found in syntax.definitions if found.kind == "constant"):
                loaded.update(span.path for span in self._prompts.used_by(constant.path, constant.lines))
        units = []
        for text in self._prompts.texts:
            if text.path in loaded or file_role(text.path) == "prompt":
                self.sizes[text.path] = text.lines[1]
                units += window_units(text.path, snapshot.lines(text.path), is_prompt=True)
        return units

    def _candidate(self, ranked: Ranked, context: list[ContextSpan]) -> Candidate:
        unit, signs = ranked.unit, self._signs[ranked.unit]
        lines = pertinent_lines(unit, signs)
        partial = not any(first <= unit.lines[0] and unit.lines[1] <= last for first, last in lines)
        signals = [
            signal.label + " indirectly" * signs[signal].indirect for signal in _SIGNALS if signal in signs
        ]
        signals = signals or ["holds a fact" if unit.facts else "ranks by its name or its callers"]
        if (role := file_role(unit.path)) in SIDE_ROLES:
            signals.append(f"{role} code")
        if ranked.repeats:
            signals.append(f"resembles {ranked.repeats.id}")
        return Candidate(
            id=unit.id,
            spans=[Span(path=unit.path, lines=part, name=unit.name) for part in lines],
            whole=Span(path=unit.path, lines=unit.lines, name=unit.name) if partial else None,
            subsystem=self.subsystems[unit.path],
            score=round(ranked.score, 3),
            signals=signals,
            context=context,
            facts=unit.facts,
        )
