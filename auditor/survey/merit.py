"""How much a unit looks like a route: what it does, what it is about, and the company that it keeps."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from auditor.source.roles import file_role
from auditor.source.words import stems
from auditor.survey import vocabulary as words
from auditor.survey.signals import Occurrences
from auditor.survey.units import SHORT, Unit

SIDE_ROLES = ("test", "example", "vendored")
_SIDE_FACTOR = 0.02
_PLUMBING_FACTOR = 0.25
_LESSER_FACTOR = 0.5
_FREE_LINES = 20  # no length up to this counts against a unit
_CONSTRUCTORS = frozenset({"__init__", "constructor", "new"})


@dataclass(frozen=True)
class Tuning:
    """The settings that `evaluations/survey_recall.py` varies."""

    length_power: float = 0.25  # merit is divided by this power of the length
    neighbour_share: float = 0.25  # of a caller's merit that its callees gain, and the reverse
    file_share: int = 20  # a score halves once this many candidates of its file stand higher
    subsystem_share: int = 20  # and likewise for its subsystem


def find_merits(signs: Mapping[Unit, Occurrences], tuning: Tuning) -> dict[Unit, float]:
    standing = {unit: _standing(unit) for unit in signs}
    own = {unit: _own_merit(unit, found) for unit, found in signs.items()}
    gained = _from_neighbours({unit: own[unit] * standing[unit] for unit in own}, tuning.neighbour_share)
    # Good company can about double a unit's merit, but cannot make a route of a mere helper.
    return {
        unit: (own[unit] + min(gained[unit], own[unit] + 1))
        * standing[unit]
        / (min(max(unit.length, _FREE_LINES), SHORT) / _FREE_LINES) ** tuning.length_power
        for unit in signs
    }


def _own_merit(unit: Unit, signs: Occurrences) -> float:
    acts = sum(signal.weight * sign.strength for signal, sign in signs.items()) + bool(unit.facts)
    named, place = _name_and_place(unit)
    about = _theme(stems(unit.text)) / 2 if unit.is_prompt else _theme(named)
    return (acts + about) * (1 + about / 2 + _theme(place) / 2)


def _name_and_place(unit: Unit) -> tuple[frozenset[str], frozenset[str]]:
    return stems(unit.short_name or unit.path.rpartition("/")[2]), _place(unit.path, unit.owner)


@lru_cache(maxsize=1 << 16)
def _place(path: str, owner: str) -> frozenset[str]:
    return stems(owner) | stems(path.rpartition(".")[0])


def _theme(said: frozenset[str]) -> float:
    if said & words.REMEMBERING or said & words.JUDGING:
        return 1.0
    return 0.5 if said & words.HANDLING else 0.0


def _standing(unit: Unit) -> float:
    """Less than 1 for code that seldom holds a route, whatever it does."""
    named, place = _name_and_place(unit)
    if file_role(unit.path) in SIDE_ROLES:
        return _SIDE_FACTOR
    if (named | place) & words.PLUMBING or unit.short_name in _CONSTRUCTORS or "/templates/" in unit.path:
        return _PLUMBING_FACTOR
    if (
        unit.definition
        and not unit.calls
        and len(unit.code) <= 3
        and not any("return" in line for line in unit.code.values())
    ):
        return _PLUMBING_FACTOR  # a declaration
    # A function that hands its arguments on to a namesake says less than the namesake does.
    forwards = len(unit.calls) <= 4 and any(
        unit.name.endswith(f".{link.callee.short_name}") and link.callee != unit.definition
        for link in unit.links
    )
    return _LESSER_FACTOR if place & words.ADAPTERS or forwards or unit.path.endswith(".ipynb") else 1.0


def _from_neighbours(merits: Mapping[Unit, float], share: float) -> dict[Unit, float]:
    """A step of a route gains from its best caller, and a function that joins steps from the second best."""
    units = {unit.definition: unit for unit in merits if unit.definition}
    callers: dict[Unit, list[Unit]] = defaultdict(list)
    joined: dict[Unit, float] = {}
    for unit in merits:
        callees = dict.fromkeys(units[link.callee] for link in unit.links if link.callee in units)
        callees.pop(unit, None)
        if len(callees) > 1:
            joined[unit] = share * sorted(merits[callee] for callee in callees)[-2]
        if file_role(unit.path) not in SIDE_ROLES:
            for callee in callees:
                callers[callee].append(unit)

    inherited: dict[Unit, float] = {}
    for _ in range(2):
        # What many functions call is a convenience, and a step of none of them.
        inherited = {
            unit: share * max(max(merits[by], inherited.get(by, 0)) for by in above) / max(len(above) - 1, 1)
            for unit, above in callers.items()
        }
    return {unit: max(joined.get(unit, 0), inherited.get(unit, 0)) for unit in merits}
