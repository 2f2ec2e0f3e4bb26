"""The code that calls a record's functions or hands them on, and how that differs in the new release."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from auditor.refresh.drift.releases import CONSTRUCTORS, Release, Releases, span_of
from auditor.refresh.types import Change
from auditor.source.graph import module_name
from auditor.source.syntax import Definition, Syntax
from auditor.source.words import occurrences

_HEIGHT = 4  # callers of callers, in which only a call that is lost counts
_FEW = 4  # with more callers than this, no one of them decides whether a function runs
_LONGEST_NAME = 80
_BEFORE = re.compile(r"""(?:\b(\w+)\.|[."'])\Z""")
_KEYWORD = re.compile(rb"=(?!=)")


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
        return self._users(self._old, used, None)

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


def _users(release: Release, used: Definition, paths: Sequence[str] | None) -> list[Definition]:
    """The functions and top-level statements, in these files or all, that call it or name it as a value."""
    name, graph = _name(used), release.graph
    if not name.isidentifier():
        return []
    meant = (
        {used, *graph.overridden(used)} if name == used.short_name else set(graph.named(used.path, [name]))
    )
    found = []
    for path in release.spelling(name) if paths is None else paths:
        if name not in release.words.get(path, ()) or not (syntax := release.syntax(path)):
            continue
        lines = [link.line for link in graph.links_named(path, name) if link.callee in meant]
        # A class is named as a type far more often than it is handed on.
        if used.kind == "function" and used in meant:
            lines += _mentions(syntax, used, bare=not meant.isdisjoint(graph.named(path, [name])))
        found += [user for line in sorted(set(lines)) if (user := release.holder(path, line))]
    return [user for user in dict.fromkeys(found) if user != used]


def _mentions(syntax: Syntax, used: Definition, *, bare: bool) -> Iterator[int]:
    """The lines that name it after its owner, or alone if the bare name means it in this file."""
    is_own = syntax.path == used.path and used.owner
    owners = ("self", "this") if is_own else (used.owner or module_name(used.path),)
    code, name = syntax.code, used.short_name
    if bare or any(f"{owner}.{name}".encode() in code for owner in owners):
        for offset, line in occurrences(code, name):
            before = _BEFORE.search(code[max(offset - _LONGEST_NAME, 0) : offset].decode(errors="replace"))
            is_meant = before[1] in owners if before else bare
            if is_meant and not _KEYWORD.match(code, offset + len(name.encode())):
                yield line
