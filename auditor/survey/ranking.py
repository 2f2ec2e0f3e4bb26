"""An order of units that spreads attention over the system."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from auditor.source.graph import Graph
from auditor.survey.merit import Tuning
from auditor.survey.repeats import find_repeats
from auditor.survey.units import Unit

_REPEAT_FACTOR = 0.2


class Ranked(NamedTuple):
    unit: Unit
    score: float
    repeats: Unit | None  # the twin or sibling that stands for it


def rank(
    merits: Mapping[Unit, float], subsystems: Mapping[str, str], graph: Graph, tuning: Tuning
) -> list[Ranked]:
    """Best first, each discounted for the better ones of its file, and then of its subsystem."""
    repeats = find_repeats(merits, graph)
    scores = dict(merits)
    for unit, original in repeats.items():
        scores[original] = max(scores[original], merits[unit])
    for unit in repeats:
        scores[unit] *= _REPEAT_FACTOR

    in_file: Counter[str] = Counter()
    for unit in _best_first(scores):
        # Prose has no functions to tell apart, so further windows of one prompt add little.
        scores[unit] /= 1 + in_file[unit.path] / (1 if unit.is_prompt else tuning.file_share)
        in_file[unit.path] += 1
    in_subsystem: Counter[str] = Counter()
    for unit in _best_first(scores):
        scores[unit] /= 1 + in_subsystem[subsystems[unit.path]] / tuning.subsystem_share
        in_subsystem[subsystems[unit.path]] += 1
    return [Ranked(unit, scores[unit], repeats.get(unit)) for unit in _best_first(scores)]


def _best_first(scores: Mapping[Unit, float]) -> list[Unit]:
    return sorted(scores, key=lambda unit: (-scores[unit], unit.path, unit.lines))
