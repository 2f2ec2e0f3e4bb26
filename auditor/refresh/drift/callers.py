"""The code that calls a record's functions or hands them on, and how that differs in the new release."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from auditor.refresh.drift.releases import CONSTRUCTORS, Release, Releases, span_of
from auditor.refresh.types import Change
from auditor.source.graph import module_name
from auditor.source.roles import file_role
from auditor.source.syntax import Definition

_HEIGHT = 4  # callers of callers, in which only a call that is lost counts
_FEW = 4  # with more callers than this, no one of them decides whether a function runs


class Callers:
    def __init__(self, releases: Releases) -> None:
        self._releases = releases
        self._old, self._new = releases.old, releases.new
        self._users = cache(_users)
        self.changes = cache(lambda used: list(self._changes(used)))

    def deciding(self, used: Definition) -> list[Definition]:
        """The callers whose own settings and constants decide whether and how it runs."""
        return self._all(used) if len(self._all(used)) <= _FEW else []

    def _all(self, used: Definition) -> list[Definition]:
        return self._users(self._old, used, self._old.snapshot.files)

    def _changes(self, used: Definition) -> Iterator[Change]:
        heir = self._releases.heir(used)
        if not heir or (used.kind == "class" and len(self._all(used)) > _FEW):
            return
        before = self._users(self._old, used, tuple(self._releases.backwards.differing))
        after = self._users(self._new, heir, tuple(self._releases.differing))
        for old in before:
            new = self._releases.heir(old)
            if not (new and self._releases.same(old, new)):
                yield Change(tie="caller", old=span_of(old), new=new and span_of(new), via=used.name)
        for new in after:
            was = self._releases.backwards.heir(new)
            if was not in before and not (was and self._releases.same(was, new)):
                yield Change(tie="caller", old=was and span_of(was), new=span_of(new), via=used.name)
        yield from self._cut_off(used)

    def _cut_off(self, used: Definition) -> Iterator[Change]:
        level, seen = self.deciding(used), {used}
        for _ in range(_HEIGHT):
            seen.update(level)
            above = [(callee, caller) for callee in level for caller in self.deciding(callee)]
            for callee, caller in above:
                new = self._releases.heir(caller)
                if not (new and _name(callee) in self._new.code(new.path, new.lines)):
                    yield Change(tie="caller", old=span_of(caller), new=new and span_of(new), via=callee.name)
            level = list(dict.fromkeys(caller for _, caller in above if caller not in seen))


def _name(used: Definition) -> str:
    return used.owner.rpartition(".")[2] if used.short_name in CONSTRUCTORS else used.short_name


def _users(release: Release, used: Definition, paths: Sequence[str]) -> list[Definition]:
    """The functions and top-level statements of these files that call it, or name it as a value."""
    name = _name(used)
    if not name.isidentifier():
        return []
    mention = re.compile(rf"(?:(\w+)\.|(?<![\w.\"'])){name}\b(\s*\(|=(?!=))?")
    found = []
    for path in paths:
        if file_role(path) != "code" or name not in release.snapshot.text(path):
            continue
        if not (syntax := release.syntax(path)):
            continue
        graph = release.graph
        meant = (
            {used, *graph.overridden(used)}
            if name == used.short_name
            else set(graph.named(used.path, [name]))
        )
        lines = [link.line for link in graph.links(path) if link.callee in meant]
        bare = not meant.isdisjoint(graph.named(path, [name]))
        owners = (
            {"self", "this"} if path == used.path and used.owner else {used.owner or module_name(used.path)}
        )
        # A class is named as a type far more often than it is handed on.
        for number, line in enumerate(
            syntax.code_lines if used.kind == "function" and used in meant else (), 1
        ):
            for each in mention.finditer(line) if name in line else ():
                if (each[1] in owners if each[1] else bare) and each[2] != "=":
                    lines.append(number)
        found += [user for line in sorted(set(lines)) if (user := release.holder(path, line))]
    return [user for user in dict.fromkeys(found) if user != used]
