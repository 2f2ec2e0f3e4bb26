"""The lines of a unit that are worth reading: all of a short one, and the pertinent blocks of a long one."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from tree_sitter import Node

from auditor.records.base import Lines
from auditor.source.syntax import lines_of
from auditor.source.words import identifiers
from auditor.survey.signals import Occurrences
from auditor.survey.units import SHORT, Unit

_BLOCK = 20  # lines; a longer statement is taken apart
_ASSIGNMENT = re.compile(r"\s*(\w+) \+?= ")
_GAP = 3  # lines that are cheaper to show than to mark as left out


def pertinent_lines(unit: Unit, signs: Occurrences) -> list[Lines]:
    facts = [fact.lines for fact in unit.facts]
    if unit.length <= SHORT or unit.definition is None:
        return merge([unit.lines, *facts])
    weights: Counter[int] = Counter()
    for signal, sign in signs.items():
        for line in sign.lines:
            # A signal that is on every other line says little about any of them.
            weights[line] += 60 * signal.weight // len(sign.lines) + 1
    weights.update(_conditional_sources(unit, weights))
    weights.update(link.line for link in unit.links)
    for first, _ in facts:
        weights[first] += 180

    blocks = [
        # What a marked line opens, such as the branch of a gate or a callback, shares in its weight.
        (
            sum(weights.get(line, 0) for line in range(first, last + 1))
            + sum(weights[at] for at in heads[1:]) / 10,
            (first, last),
            heads,
        )
        for (first, last), heads in _blocks(unit.definition.node, ())
        if first in unit.code
    ]
    taken = [(unit.lines[0], lines_of(unit.definition.node)[0]), *facts]
    room = SHORT - count(merge(taken))
    for weight, lines, heads in sorted(blocks, key=lambda block: (-block[0], block[1])):
        if not weight or room <= 0:
            break
        taken = merge([*taken, lines, *((head, head) for head in heads)], _GAP)
        room = SHORT - count(taken)
    return merge(taken, _GAP)


def _conditional_sources(unit: Unit, marked: Iterable[int]) -> list[int]:
    """The lines that, under a condition, set a name which a marked line uses."""
    used = {name for line in marked for name in identifiers(unit.code.get(line, ""))}
    return [
        number
        for (_, above), (number, line) in pairwise(unit.code.items())
        if above.endswith((":", "{")) and (bound := _ASSIGNMENT.match(line)) and bound[1] in used
    ]


def _blocks(node: Node, heads: tuple[int, ...]) -> Iterator[tuple[Lines, tuple[int, ...]]]:
    """The largest short parts of a node, each with the first lines of the statements that hold it."""
    first, last = lines_of(node)
    if last - first < _BLOCK or not node.named_child_count:
        yield (first, min(last, first + _BLOCK)), heads
        return
    if node.type not in ("block", "statement_list"):
        heads = (*heads, first)
    for child in node.named_children:
        yield from _blocks(child, heads)


def merge(ranges: Iterable[Lines], gap: int = 0) -> list[Lines]:
    """The ranges in order, joined where no more than `gap` lines lie between them."""
    merged: list[Lines] = []
    for first, last in sorted(ranges):
        if merged and first <= merged[-1][1] + gap + 1:
            merged[-1] = merged[-1][0], max(merged[-1][1], last)
        else:
            merged.append((first, last))
    return merged


def count(ranges: Iterable[Lines]) -> int:
    return sum(last - first + 1 for first, last in ranges)
