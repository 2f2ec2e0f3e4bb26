"""Packing files that belong together into as few areas as hold them."""

import math
import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from auditor.records.plan import Area, Span
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.survey.areas.cutting import cut_to_fit, size_of
from auditor.survey.areas.naming import area_name
from auditor.survey.areas.telling import facts_by_file, telling_facts
from auditor.survey.areas.ties import find_loaders, used_files
from auditor.survey.liveness.system import liveness_of

DEFAULT_ROOM = 200_000  # characters
_FACTS = 0.06  # of the room, and beside it
_LOADING = 10  # a tie to a loaded file weighs as much as this many used definitions

Ties = Mapping[str, Counter[str]]


class _Piece(NamedTuple):
    rank: int
    span: Span
    size: int
    place: tuple[str, ...]  # its path; for a prompt or settings, that of the code that loads it


@dataclass(eq=False)
class _Bundle:
    """Pieces that go into one area."""

    pieces: list[_Piece]

    def __post_init__(self) -> None:
        self.size = sum(piece.size for piece in self.pieces)
        self.lead = min(self.pieces, key=lambda piece: piece.rank)
        self.folder = self.lead.place[:-1]
        self.paths = list(dict.fromkeys(piece.span.path for piece in self.pieces))


def cut_areas(snapshot: Snapshot, spans: Sequence[Span], room: int) -> list[Area]:
    """Areas of at most `room` characters, without their facts. The first holds the first span."""
    paths = list(dict.fromkeys(span.path for span in spans))
    ties, places = _ties(snapshot, paths)
    parts = (part for span in spans for part in cut_to_fit(snapshot, span, room))
    pieces = [
        _Piece(rank, part, size_of(snapshot, part), tuple(places.get(part.path, part.path).split("/")))
        for rank, part in enumerate(parts)
    ]
    fewest = math.ceil(sum(piece.size for piece in pieces) / room)
    packings = []
    # Whole folders read best, but smaller bundles pack more tightly.
    for largest in (room, room // 2, room // 4, 0) if fewest < 100 else (room,):
        packings.append(list(_packed(list(_bundles(pieces, largest)), ties, room)))
        if len(packings[-1]) <= fewest + fewest // 20:
            break
    facts = facts_by_file(snapshot, paths)
    areas: dict[str, Area] = {}
    for packed in min(packings, key=len):
        name = area_name(snapshot, [(piece.span, piece.size) for piece in sorted(packed, key=_rank)], areas)
        held = [
            piece.span for piece in sorted(packed, key=lambda each: (each.place, each.span.path, each.rank))
        ]
        areas[name] = Area(name=name, spans=held, facts=telling_facts(held, facts, int(room * _FACTS)))
    return list(areas.values())


def _rank(piece: _Piece) -> int:
    return piece.rank


def _ties(snapshot: Snapshot, paths: Sequence[str]) -> tuple[Ties, dict[str, str]]:
    """How strongly each two files are tied, and for each loaded file its first loader."""
    ties: dict[str, Counter[str]] = defaultdict(Counter)
    with liveness_of(snapshot) as system:
        needs = {path: used_files(system.graph, path) for path in paths}
        code = [path for path in paths if path in system.graph.syntaxes or file_role(path) == "code"]
    loaders = find_loaders(snapshot, code)
    for path, users in loaders.items():
        for user in users:
            needs[user][path] += _LOADING
    for path, used in needs.items():
        for other, weight in used.items():
            ties[path][other] += weight
            ties[other][path] += weight
    return ties, {path: users[0] for path, users in loaders.items()}


def _bundles(pieces: list[_Piece], largest: int, depth: int = 0) -> Iterator[_Bundle]:
    """The largest folders that stay within `largest`, and the files that are left."""
    if pieces and sum(piece.size for piece in pieces) <= largest:
        yield _Bundle(pieces)
        return
    below: dict[str, list[_Piece]] = defaultdict(list)
    for piece in pieces:
        if depth < len(piece.place):
            below[piece.place[depth]].append(piece)
        else:
            yield _Bundle([piece])
    for inner in below.values():
        yield from _bundles(inner, largest, depth + 1)


def _packed(bundles: list[_Bundle], ties: Ties, room: int) -> Iterator[list[_Piece]]:
    """Each area starts from the best bundle that is left, and draws in the closest that still fit."""
    waiting = sorted(bundles, key=lambda bundle: bundle.lead.rank)
    degree = {bundle: 5 + sum(ties[path].total() for path in bundle.paths) for bundle in bundles}
    holders: dict[str, list[_Bundle]] = defaultdict(list)
    for bundle in bundles:
        for path in bundle.paths:
            holders[path].append(bundle)
    while waiting:
        area: list[_Piece] = []
        pull: dict[_Bundle, float] = defaultdict(float)
        left, fitting, taken = room, waiting, waiting[0]
        folder = taken.folder
        while True:
            area += taken.pieces
            left -= taken.size
            waiting.remove(taken)
            for path in taken.paths:
                for bundle in holders[path]:
                    pull[bundle] += 1  # another part of the same file
                for other, weight in ties[path].items():
                    for bundle in holders[other]:
                        pull[bundle] += weight / math.sqrt(degree[bundle] * degree[taken])
            fitting = [bundle for bundle in fitting if bundle.size <= left and bundle is not taken]
            if not fitting:
                break
            taken = max(fitting, key=lambda bundle: pull.get(bundle, 0) + _nearness(folder, bundle.folder))
        yield area


@cache
def _nearness(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    shared = len(posixpath.commonprefix([one, other]))
    return 0.05 * shared + 0.1 * (one == other)
