"""How much a unit looks like a route, and an order that spreads attention over the system."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from auditor.source.graph import Graph
from auditor.source.roles import file_role
from auditor.source.words import split, stems
from auditor.survey import vocabulary as words
from auditor.survey.signals import Signs
from auditor.survey.units import SHORT, Unit

SIDE_ROLES = ("test", "example", "vendored")
_SIDE_FACTOR = 0.02
_PLUMBING_FACTOR = 0.25
_ADAPTER_FACTOR = 0.5
_REPEAT_FACTOR = 0.2
# The score halves once this many candidates of the same file, or subsystem, stand higher.
_FILE_SHARE = 6
_SUBSYSTEM_SHARE = 20
_CONSTRUCTORS = frozenset({"__init__", "constructor", "new"})
_ASYNC = re.compile(r"^(?:async_?|a(?=[a-z_]))|_?(?:[aA]sync|[sS]ync)$")


class Ranked(NamedTuple):
    unit: Unit
    score: float
    repeats: Unit | None  # the twin or sibling that stands higher


def merit(unit: Unit, signs: Signs) -> float:
    """What the unit does, times what it is about, for its length."""
    acts = sum(signal.weight * sign.strength for signal, sign in signs.items())
    acts += min(len({fact.kind for fact in unit.facts}), 2)
    owner, _, name = unit.name.rpartition(".")
    named, place = stems(name), stems(owner) | stems(unit.path.rpartition(".")[0])
    if unit.is_prompt:
        named = stems(unit.text)
    about = _theme(named)
    score = (acts + about) * (1 + about + _theme(place) / 2)
    if file_role(unit.path) in SIDE_ROLES:
        score *= _SIDE_FACTOR
    if not unit.is_prompt and ((named | place) & words.PLUMBING or name in _CONSTRUCTORS):
        score *= _PLUMBING_FACTOR
    if place & words.ADAPTERS:
        score *= _ADAPTER_FACTOR
    return score / math.sqrt(math.sqrt(min(max(unit.length, 20), SHORT) / 20))


def _theme(said: frozenset[str]) -> float:
    if said & words.REMEMBERING or said & words.JUDGING:
        return 1.0
    return 0.5 if said & words.HANDLING else 0.0


def rank(merits: Mapping[Unit, float], subsystems: Mapping[str, str], graph: Graph) -> list[Ranked]:
    """Take the best unit again and again, each time discounting those that resemble what is taken."""
    in_file: Counter[str] = Counter()
    in_subsystem: Counter[str] = Counter()
    namesakes: dict[str, list[Unit]] = defaultdict(list)
    # Of two equal twins the shorter name goes first, which is the synchronous one.
    queue = [(-score, len(unit.name), unit.id, unit) for unit, score in merits.items()]
    heapq.heapify(queue)
    ranked = []
    while queue:
        _, *tiebreak, unit = heapq.heappop(queue)
        keys = _name_keys(unit)
        repeats = next(
            (other for key in keys for other in namesakes[key] if _alike(unit, other, graph)), None
        )
        score = merits[unit] * (_REPEAT_FACTOR if repeats else 1)
        score /= (1 + in_file[unit.path] / _FILE_SHARE) * (
            1 + in_subsystem[subsystems[unit.path]] / _SUBSYSTEM_SHARE
        )
        # Scores only fall, so a unit that still beats the next one's old score is the best.
        if queue and score < -queue[0][0]:
            heapq.heappush(queue, (-score, len(unit.name), unit.id, unit))
            continue
        ranked.append(Ranked(unit, score, repeats))
        in_file[unit.path] += 1
        in_subsystem[subsystems[unit.path]] += 1
        for key in keys:
            if not repeats and len(namesakes[key]) < 8:
                namesakes[key].append(unit)
    return ranked


def _name_keys(unit: Unit) -> list[str]:
    """Its name, with and without what may mark it as asynchronous."""
    name = unit.name.rpartition(".")[2].lstrip("_")
    return list(dict.fromkeys("".join(split(form)) for form in (name, _ASYNC.sub("", name)) if form))


def _alike(unit: Unit, other: Unit, graph: Graph) -> bool:
    """Whether two units of one name are twins, implementations of one interface, or copies."""
    owner, other_owner = unit.name.rpartition(".")[0], other.name.rpartition(".")[0]
    if unit.path == other.path and owner == other_owner:
        return True
    shared = len(unit.identifiers.keys() & other.identifiers.keys())
    likeness = shared / max(len(unit.identifiers) + len(other.identifiers) - shared, 1)
    related = owner and not set(graph.ancestors(owner)).isdisjoint(
        [other_owner, *graph.ancestors(other_owner)]
    )
    return likeness >= (0.25 if related else 0.5)
