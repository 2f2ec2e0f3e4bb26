"""What a record rests on beyond its quotes, and how that differs in the new release."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import PurePosixPath

from auditor.records.plan import Span
from auditor.records.text import code_spans
from auditor.refresh.drift.bindings import Bindings
from auditor.refresh.drift.callers import Callers
from auditor.refresh.drift.files import Files
from auditor.refresh.drift.releases import CONSTRUCTORS, Releases, span_of
from auditor.refresh.types import Change, Tie
from auditor.source.prompt_files import PromptFiles
from auditor.source.quotes import contains
from auditor.source.roles import file_role
from auditor.source.syntax import Definition
from auditor.source.words import identifiers

_DEPTH = 3  # calls from a record's functions; past the first, only those within a file are followed
_MOST_NAMESAKES = 6
_LOOKALIKES, _LEAST_LIKENESS = 2, 0.3
_NAME = re.compile(r"(?<![\w/.-])[^\W\d]\w*+(?:(?:\.|::)[^\W\d]\w*+)*+(?![/-])")
_LOOKS_LIKE_CODE = re.compile(r"[_.:]|[a-z][A-Z]")


class Support:
    def __init__(self, releases: Releases) -> None:
        self._releases = releases
        self._old, self._new = releases.old, releases.new
        self._implementers: dict[tuple[str, str], list[Definition]] = {}
        self._callers, self._bindings, self._files = Callers(releases), Bindings(releases), Files(releases)
        # Many records reach the same functions.
        self._called = cache(lambda user: list(self._find_called(user)))
        self._added_uses = cache(lambda user: list(self._find_added_uses(user)))
        self._data = cache(self._find_data)
        self._callees = cache(lambda user: self._old.graph.callees(user))
        self._uses = cache(lambda user: self._old.graph.uses(user))
        self.lookalikes = cache(self._lookalikes)

    def named(self, texts: Iterable[str], homes: Sequence[Definition]) -> list[Definition]:
        """The definitions that the texts name: in backticks, or spelled as only code is."""
        names: dict[str, None] = {}
        for text in texts:
            marked = code_spans(text)
            for name in _NAME.finditer(text):
                if _LOOKS_LIKE_CODE.search(name[0]) or any(
                    start < name.start() < end for start, end in marked
                ):
                    names[name[0].replace("::", ".")] = None
        code = "\n".join(self._old.code(home.path, home.lines) for home in homes)
        # A word that the quoted code uses and never calls is its variable, whatever else has that name.
        variables = set(identifiers(code)) - set(re.findall(r"(\w+)\s*\(", code))
        owners = {part for name in names for part in name.split(".")} | {home.owner for home in homes}
        found = (each for name in names for each in self._meant(name, homes, owners, variables))
        return [each for each in dict.fromkeys(found) if each not in homes]

    def changes(
        self, homes: Sequence[Definition], named: Sequence[Definition], quoted: Sequence[Span]
    ) -> list[Change]:
        """How all that the quoted and the named definitions reach differs, the nearest first."""
        found = [change for each in named for change in self._releases.changes(each, "named")]
        found += [change for home in homes if home.kind == "class" for change in self._members(home, quoted)]
        found += [change for span in quoted for change in self._quoted_prompt(span)]
        found += self._files.quoted(quoted)
        loose = (self._old.holder(span.path, span.lines[0]) for span in quoted if not span.name)
        own = [*homes, *filter(None, loose)]
        level = [each for each in (*own, *named) if each.kind != "class" and self._releases.heir(each)]
        seen = set(level)
        for depth in range(_DEPTH):
            reached = []
            for user in level:
                found += self._data(user)
                found += self._bindings.changes(user) if depth < 2 else ()
                for tie, each in self._called(user):
                    if each not in seen and (depth == 0 or each.path == user.path):
                        seen.add(each)
                        reached.append(each)
                        found += self._releases.changes(each, tie, user.name)
            level = reached
        found += [
            change for home in homes if home.kind == "function" for change in self._bindings.on_self(home)
        ]
        found += [change for home in homes for change in self._callers.changes(home)]
        callers = [caller for home in homes for caller in self._callers.deciding(home)]
        found += [change for caller in callers for change in self._switches(caller)]
        constants = [each for caller in callers for each in self._uses(caller) if each.kind == "constant"]
        code = [*map(span_of, (*seen, *callers, *constants)), *quoted]
        return [*found, *self._files.used([span for span in code if file_role(span.path) == "code"])]

    def _switches(self, caller: Definition) -> Iterator[Change]:
        """What can turn a call off, or send it elsewhere, with no edit to the caller."""
        yield from self._bindings.changes(caller)
        yield from (change for change in self._data(caller) if change.tie == "constant")
        for each in self._uses(caller):
            yield from (
                self._releases.changes(each, "constant", caller.name) if each.kind == "constant" else ()
            )

    def additions(self, changes: Sequence[Change]) -> list[Change]:
        """The new functions and constants that changed code has begun to use."""
        known = [change.new for change in changes if change.new]
        found: list[Change] = []
        users = list(known)
        for _ in range(_DEPTH - 1):
            start = len(known)
            for via, added in ((user.name, use) for user in users for use in self._added_uses(user)):
                if not any(each.path == added.path and contains(each.lines, added.lines) for each in known):
                    known.append(added)
                    found.append(Change(tie="added", old=None, new=added, via=via))
            users = known[start:]
        return found

    def _lookalikes(self, lost: Definition) -> list[Span]:
        """The functions of edited files that share the most names with one that has lost its quote."""
        words, heir = set(identifiers(self._old.code(lost.path, lost.lines))), self._releases.heir(lost)
        likeness = {
            each: _overlap(words, theirs) + _LEAST_LIKENESS * (each.short_name == lost.short_name) / 2
            for each, theirs in self._vocabularies.items()
            if each != heir
        }
        best = sorted(likeness, key=lambda each: -likeness[each])[:_LOOKALIKES]
        return [span_of(each) for each in best if likeness[each] >= _LEAST_LIKENESS]

    def _find_added_uses(self, user: Span) -> Iterator[Span]:
        for word in dict.fromkeys(identifiers(self._new.code(user.path, user.lines))):
            options = [each for each in self._releases.added.get(word, []) if each.kind != "class"]
            distinct = len(options) == 1 and _LOOKS_LIKE_CODE.search(word) and word not in self._by_name
            for each in options:
                if (distinct or each.path == user.path) and not self._releases.backwards.heir(each):
                    yield span_of(each)

    def _meant(
        self, name: str, homes: Sequence[Definition], owners: set[str], variables: set[str]
    ) -> list[Definition]:
        namesakes = self._by_name.get(name.rpartition(".")[2], [])
        exact = [each for each in namesakes if "." in name and f".{each.name}".endswith(f".{name}")]
        if not exact and (name in variables and name.islower() and "_" not in name):
            return []
        called = {callee for home in homes for callee in self._callees(home)}
        paths = {home.path for home in homes}

        def nearness(each: Definition) -> tuple[bool, bool, int]:
            shared = (len(PurePosixPath(posixpath.commonpath([each.path, path])).parts) for path in paths)
            return (
                each.path in paths or each in called,
                bool(each.owner) and each.owner in owners,
                max(shared, default=0),
            )

        options = {each: nearness(each) for each in exact or namesakes}
        best = max(options.values(), default=None)
        nearest = [each for each, near in options.items() if near == best]
        # In `reply.text` or `notes.py`, the last word alone says too little, unless it is close at hand.
        if best is None or ("." in name and not exact and not best[0]):
            return []
        return nearest if len(nearest) <= _MOST_NAMESAKES else []

    def _find_called(self, user: Definition) -> Iterator[tuple[Tie, Definition]]:
        for callee in self._callees(user):
            if callee.kind == "class":
                yield from (
                    ("callee", each) for each in self._old.members(callee) if each.short_name in CONSTRUCTORS
                )
            elif not callee.name.startswith(f"{user.name}."):
                yield "callee", callee
                yield from (("implementation", each) for each in self._implementations(callee))
        yield from (("constant", each) for each in self._uses(user) if each.kind == "constant")

    def _implementations(self, method: Definition) -> list[Definition]:
        found = self._old.graph.implementations(method) if method.owner else []
        if "Protocol" in self._old.graph.ancestors(method.owner):
            found += [each for each in self._structural(method) if each.short_name == method.short_name]
        return [each for each in found if file_role(each.path) != "test"]

    def _structural(self, method: Definition) -> list[Definition]:
        """A protocol is met without being named, so take the classes that have most of its methods."""
        key = method.path, method.owner
        if key not in self._implementers:
            wanted = {
                each.short_name for each in self._old.definitions(method.path) if each.owner == method.owner
            }
            classes = defaultdict(list)
            for each in (
                each for name in sorted(wanted) for each in self._by_name.get(name, []) if each.owner
            ):
                classes[each.path, each.owner].append(each)
            fitting = (
                found
                for found in classes.values()
                if len({each.name for each in found}) > len(wanted) * 2 / 3
            )
            self._implementers[key] = [each for found in fitting for each in found]
        return self._implementers[key]

    def _find_data(self, user: Definition) -> list[Change]:
        """The prompts that a function loads, and the fields that it mentions, of its class or its types."""
        found = [
            change
            for span in self._prompts.used_by(user.path, user.lines)
            for change in self._prompt(span, user)
        ]
        words = set(identifiers(self._old.code(user.path, user.lines)))
        owner = [each for each in self._old.definitions(user.path) if each.name == user.owner]
        for each in (*owner, *self._uses(user)):
            if each.kind == "class":
                plain = not self._old.members(each)
                changes = self._releases.changes(each, "constant", user.name)
                found += [
                    change for change in changes if plain or change.place.name.rpartition(".")[2] in words
                ]
        return found

    def _members(self, owner: Definition, quoted: Sequence[Span]) -> list[Change]:
        """All the methods of a class that is quoted by its name, and else those that use a quoted field."""
        heir = self._releases.heir(owner)
        if not heir or self._releases.untouched(owner.path):
            return []
        words = {word for span in quoted for word in identifiers(self._old.code(span.path, span.lines))}
        fields = words & {each.short_name for each in self._old.fields(owner)}
        return [
            Change(tie="member", old=old and span_of(old), new=new and span_of(new), via=owner.name)
            for old, new in self._releases.differing_pairs(self._old.members(owner), self._new.members(heir))
            if owner.short_name in words
            or any(
                each and not fields.isdisjoint(identifiers(release.code(each.path, each.lines)))
                for release, each in ((self._old, old), (self._new, new))
            )
        ]

    def _quoted_prompt(self, quoted: Span) -> list[Change]:
        """A prompt is one text, so a quote from it rests on the rest."""
        if self._releases.untouched(quoted.path) or file_role(quoted.path) != "prompt":
            return []
        return [
            change
            for text in self._prompts.texts
            if text.path == quoted.path
            for change in self._prompt(text)
        ]

    def _prompt(self, old: Span, user: Definition | None = None) -> list[Change]:
        if self._releases.untouched(old.path):
            return []
        path, new = self._releases.file(old.path), None
        if path and not old.name:
            new = Span(path=path, lines=(1, max(1, len(self._new.snapshot.lines(path)))))
        elif path and user and (heir := self._releases.heir(user)):
            entries = self._new_prompts.used_by(heir.path, heir.lines)
            new = next((each for each in entries if (each.path, each.name) == (path, old.name)), None)
        before = self._old.snapshot.excerpt(old.path, old.lines).strip().rstrip(",").split()
        if new and before == self._new.snapshot.excerpt(new.path, new.lines).strip().rstrip(",").split():
            return []
        return [Change(tie="prompt", old=old, new=new, via=user.name if user else "")]

    @cached_property
    def _by_name(self) -> dict[str, list[Definition]]:
        found = defaultdict(list)
        for path in self._old.snapshot.files:
            for each in self._old.definitions(path) if file_role(path) != "test" else ():
                found[each.short_name].append(each)
        return dict(found)

    @cached_property
    def _vocabularies(self) -> dict[Definition, set[str]]:
        return {
            each: set(identifiers(self._new.code(path, each.lines)))
            for path in self._releases.differing
            for each in self._new.definitions(path)
            if each.kind == "function" and file_role(path) != "test"
        }

    @cached_property
    def _prompts(self) -> PromptFiles:
        return PromptFiles(self._old.snapshot)

    @cached_property
    def _new_prompts(self) -> PromptFiles:
        return PromptFiles(self._new.snapshot)


def _overlap(ours: set[str], theirs: set[str]) -> float:
    shared = len(ours & theirs)
    return shared / (len(ours) + len(theirs) - shared)
