"""The part of a system that bears on the signals of a few functions."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from auditor.records.base import Lines, overlap
from auditor.source.graph import Graph
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition
from auditor.survey.flow import FARTHEST_CALLEE, FARTHEST_CALLER


class Surroundings(NamedTuple):
    graph: Graph  # of the whole source
    files: Collection[str]  # those that are surveyed whole
    others: dict[str, list[Lines]]

    def holds(self, path: str, lines: Lines) -> bool:
        return path in self.files or any(overlap(lines, each) for each in self.others.get(path, ()))


def surroundings(
    snapshot: Snapshot, graph: Graph, files: Collection[str], functions: Iterable[Definition]
) -> Surroundings:
    """The files, the code that loads them, and the functions' callers and callees as far as signals go."""

    def below(each: Definition) -> Iterator[Definition]:
        for callee in graph.callees(each) if each.kind != "class" else ():
            yield callee
            yield from graph.implementations(callee) if callee.owner else ()

    def above(each: Definition) -> Iterator[Definition]:
        meant = (each, *(graph.overridden(each) if each.owner else ()))
        return (link.caller for callee in meant for link in graph.callers(callee) if link.caller)

    start = set(functions)
    links = (link for path in files if path in graph.syntaxes for link in graph.links(path))
    scripted = {link.callee for link in links if not link.caller or link.caller.kind != "function"}
    others = defaultdict(list)
    for each in _reached(start | scripted, below, FARTHEST_CALLEE) | _reached(start, above, FARTHEST_CALLER):
        if each.kind != "class":
            others[each.path].append(each.lines)
    documents = {posixpath.basename(path) for path in files if file_role(path) not in ("code", "prompt")}
    for path in graph.syntaxes if documents else ():
        if any(name in snapshot.text(path) for name in documents):
            others[path].append((1, len(snapshot.lines(path))))
    return Surroundings(graph, frozenset(files), dict(others))


def _reached(
    start: set[Definition], step: Callable[[Definition], Iterable[Definition]], steps: int
) -> set[Definition]:
    reached, level = set(start), start
    for _ in range(steps):
        level = {other for each in level for other in step(each)} - reached
        reached |= level
    return reached
