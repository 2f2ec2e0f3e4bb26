"""Finding the units that say again what another says: asynchronous twins, sibling adapters and copies."""

import re
from collections import defaultdict
from collections.abc import Mapping, Set

from auditor.source.graph import Graph
from auditor.source.syntax import Definition
from auditor.source.words import identifiers, split
from auditor.survey.units import Unit

_MOST_FAMILIES = 8  # of one name that a unit is compared with, which keeps the work linear
_NEARLY_BEST = 0.5
_MANY_SIBLINGS = 4  # so many implementations are adapters, however little text they share
_ASYNC = re.compile(r"^(_*)(?:async_?|a_?(?=[a-z]))|_?(?:[aA]sync|[sS]ync)$")


def find_repeats(merits: Mapping[Unit, float], graph: Graph) -> dict[Unit, Unit]:
    """Each such unit, with the one that stands for it."""
    repeats = _twins(merits)
    families: dict[str, list[list[Unit]]] = defaultdict(list)
    for unit in sorted(merits, key=lambda unit: -merits[unit]):
        if unit.definition and unit not in repeats:
            namesakes = families[_plain(unit.definition.short_name)]
            if family := next((family for family in namesakes if _alike(unit, family[0], graph)), None):
                family.append(unit)
            elif len(namesakes) < _MOST_FAMILIES:
                namesakes.append([unit])
    for family in (family for namesakes in families.values() for family in namesakes if len(family) > 1):
        good = (unit for unit in family if merits[unit] >= _NEARLY_BEST * merits[family[0]])
        original = min(good, key=lambda unit: _precedence(unit, graph))
        repeats.update((unit, original) for unit in family if unit is not original)
    return repeats


def _twins(merits: Mapping[Unit, float]) -> dict[Unit, Unit]:
    """Of a function and its asynchronous twin the latter gives way, unless the former merely calls it."""
    by_name = {(unit.path, unit.owner, unit.short_name): unit for unit in merits if unit.definition}
    twins = {}
    for (path, owner, name), unit in by_name.items():
        twin = by_name.get((path, owner, _ASYNC.sub(r"\1", name, count=1)))
        if twin and twin is not unit:
            if 2 * len(twin.code) < len(unit.code) and any(
                link.callee == unit.definition for link in twin.links
            ):
                twins[twin] = unit
            else:
                twins[unit] = twin
    return twins


def _plain(name: str) -> str:
    return "".join(split(name)) or name


def _alike(unit: Unit, other: Unit, graph: Graph) -> bool:
    """Whether two units of one name are copies, or among the many adapters behind one interface."""
    likeness = _likeness(unit.identifiers.keys(), other.identifiers.keys())
    if likeness >= 0.5 or not (unit.definition and other.definition):
        return likeness >= 0.5
    interfaces = {unit.definition, *graph.overridden(unit.definition)}
    interfaces &= {other.definition, *graph.overridden(other.definition)}
    # Adapters take the same parameters. Tools share an interface too, but each takes its own.
    return (
        any(len(graph.implementations(interface)) >= _MANY_SIBLINGS for interface in interfaces)
        and likeness >= 0.1
        and _likeness(_parameters(unit.definition), _parameters(other.definition)) >= 0.5
    )


def _likeness(one: Set[str], other: Set[str]) -> float:
    shared = len(one & other)
    return shared / max(len(one) + len(other) - shared, 1)


def _parameters(function: Definition) -> set[str]:
    listed = function.node.child_by_field_name("parameters")
    texts = (
        (node.text or b"").decode(errors="replace") for node in (listed.named_children if listed else ())
    )
    return {name for text in texts for name in identifiers(text)[:1]} - {"self", "kwargs"}


def _precedence(unit: Unit, graph: Graph) -> tuple[int, int]:
    """A base class's version first, then the one that is called most."""
    callers = graph.callers(unit.definition) if unit.definition else []
    return len(graph.ancestors(unit.owner)), -len(callers)
