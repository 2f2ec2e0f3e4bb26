"""What became of each file and definition of one release in another."""

import posixpath
import string
from collections import defaultdict
from functools import cache, cached_property, partial

from auditor.records.base import Lines, overlap
from auditor.records.plan import Span
from auditor.refresh.drift.unparsed import meaning
from auditor.refresh.types import Change, Tie
from auditor.source.fingerprint import definition_fingerprint
from auditor.source.graph import Graph
from auditor.source.outlines import outlined
from auditor.source.roles import file_role, is_prose
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition, Syntax, lines_of, parse
from auditor.source.words import identifiers

CONSTRUCTORS = frozenset({"__init__", "__post_init__", "model_post_init", "constructor", "new"})

_STATEMENT = "top level"
_CONTEXT = 3  # lines
_LAYOUT = (string.whitespace + ",;()\"'\\").encode()
_MODIFIERS = frozenset({"pub", "public", "private", "protected", "static", "readonly", "declare"})


class Release:
    """A snapshot that keeps the syntax of each file that it is asked for."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.edited: set[str] = set()  # these are compared node by node, and others only need an outline
        self._syntaxes: dict[str, Syntax | None] = {}
        self._fields: dict[Definition, list[Definition]] = {}
        self._fingerprints: dict[Definition, str] = {}
        self._owned = cache(self._by_owner)

    def syntax(self, path: str) -> Syntax | None:
        if path not in self._syntaxes:
            self._syntaxes[path] = (parse if path in self.edited else outlined)(self.snapshot, path)
        return self._syntaxes[path]

    @cached_property
    def graph(self) -> Graph:
        return Graph(syntax for path in self.snapshot.files if (syntax := self.syntax(path)))

    def spelling(self, word: str) -> list[str]:
        """The files of code that hold the word."""
        return [path for path, words in self.words.items() if word in words]

    @cached_property
    def words(self) -> dict[str, frozenset[str]]:
        code = (path for path in self.snapshot.files if file_role(path) == "code")
        return {path: frozenset(identifiers(self.snapshot.text(path))) for path in code}

    def definitions(self, path: str | None) -> list[Definition]:
        syntax = self.syntax(path) if path else None
        return syntax.definitions if syntax else []

    def homes(self, path: str, lines: Lines) -> list[Definition]:
        """For each of the lines, the outermost function around it, or else its class or constant."""
        near = [each for each in self.definitions(path) if overlap(each.lines, lines)]
        homes = []
        for line, text in enumerate(self.snapshot.lines(path)[lines[0] - 1 : lines[1]], lines[0]):
            if text.strip() and (around := [each for each in near if overlap(each.lines, (line, line))]):
                homes.append(next((each for each in around if each.kind == "function"), around[-1]))
        return list(dict.fromkeys(homes))

    def holder(self, path: str, line: int) -> Definition | None:
        """The function, field or top-level statement in which a line stands. None for an import."""
        home = next(iter(self.homes(path, (line, line))), None)
        if home and home.kind != "class":
            return home
        parts = self.fields(home) if home else self.statements(path)
        return next((each for each in parts if overlap(each.lines, (line, line))), None)

    def statements(self, path: str | None) -> list[Definition]:
        """What a file runs outside its definitions and imports."""
        syntax = self.syntax(path) if path else None
        return [
            Definition(syntax.path, _STATEMENT, "constant", lines, partial(syntax.statement, index))
            for index, lines in (syntax.statements if syntax else ())
            if syntax and not syntax.definition_at(lines[0]) and not syntax.is_commentary(lines)
        ]

    def members(self, owner: Definition) -> list[Definition]:
        return self._owned(owner.path).get(owner.name, [])

    def fields(self, owner: Definition) -> list[Definition]:
        """The statements of a class's body that define no method, each named by its first word."""
        if owner not in self._fields:
            syntax, body = self.syntax(owner.path), owner.node.child_by_field_name("body")
            taken = [each.lines for each in self.members(owner)]
            self._fields[owner] = [
                Definition(owner.path, f"{owner.name}.{words[0]}", "constant", lines, node)
                for node in (body.named_children if body else ())
                if syntax and not syntax.is_commentary(lines := lines_of(node))
                if not any(overlap(lines, each) for each in taken)
                if (words := [word for word in identifiers(syntax.text(node)) if word not in _MODIFIERS])
            ]
        return self._fields[owner]

    def fingerprint(self, definition: Definition) -> str:
        if definition not in self._fingerprints:
            syntax = self.syntax(definition.path)
            assert syntax
            self._fingerprints[definition] = definition_fingerprint(syntax, definition)
        return self._fingerprints[definition]

    def code(self, path: str, lines: Lines) -> str:
        """The lines without their comments."""
        syntax = self.syntax(path)
        return "\n".join(
            (syntax.code_lines if syntax else self.snapshot.lines(path))[lines[0] - 1 : lines[1]]
        )

    def whole(self, path: str) -> Definition | None:
        """A file of code as one definition."""
        syntax = self.syntax(path)
        if syntax is None:
            return None
        return Definition(path, "", "constant", (1, len(syntax.code_lines)), syntax.tree.root_node)

    def is_commentary(self, path: str, lines: Lines) -> bool:
        syntax = self.syntax(path)
        return bool(syntax and syntax.is_commentary(lines))

    def _by_owner(self, path: str) -> dict[str, list[Definition]]:
        owned = defaultdict(list)
        for each in self.definitions(path):
            owned[each.owner].append(each)
        return owned


class Releases:
    """Many records reach the same code, so each definition is followed and compared once."""

    def __init__(self, old: Release, new: Release) -> None:
        self.old, self.new = old, new
        old.edited = new.edited = {
            path for path, _ in old.snapshot.seals.items() ^ new.snapshot.seals.items()
        }
        self._files: dict[str, str | None] = {}
        self.untouched = cache(self._untouched)
        self.heir = cache(self._heir)
        self.same = cache(self._same)
        self.file_changes = cache(self._file_changes)
        self._edits = cache(self._find_edits)

    @cached_property
    def backwards(self) -> "Releases":
        return Releases(self.new, self.old)

    @cached_property
    def differing(self) -> list[str]:
        """The new release's files that were added or edited."""
        return [path for path in self.new.snapshot.quotable if not self.untouched(path)]

    def _untouched(self, path: str) -> bool:
        old, new = self.old.snapshot, self.new.snapshot
        if path not in old or path not in new:
            return False
        return old.seals[path] == new.seals[path] or old.text(path) == new.text(path)

    def file(self, path: str) -> str | None:
        """The file itself, or the added file that has most of its lines."""
        if path in self.new.snapshot:
            return path
        if path not in self._files:
            name, lines = posixpath.basename(path), _distinct_lines(self.old.snapshot, path)
            likeness = (
                (
                    len(lines & theirs) / max(len(lines), len(theirs), 1),
                    posixpath.basename(other) == name,
                    other,
                )
                for other, theirs in self._added_files.items()
            )
            share, _, best = max(likeness, default=(0, False, ""))
            self._files[path] = best if share >= 1 / 2 else None
        return self._files[path]

    def _heir(self, definition: Definition) -> Definition | None:
        """The definition in the new release: by its name in its file, or else among those that were added."""
        if definition.name == _STATEMENT:
            return self._statement_heir(definition)
        owner = next((d for d in self.old.definitions(definition.path) if d.name == definition.owner), None)
        if owner and definition.kind == "constant" and definition in self.old.fields(owner):
            fields = self.new.fields(heir) if (heir := self.heir(owner)) else []
            return next((each for each in fields if each.short_name == definition.short_name), None)
        namesakes = [d for d in self.new.definitions(self.file(definition.path)) if d.name == definition.name]
        before = [each for each in self.old.definitions(definition.path) if each.name == definition.name]
        if len(namesakes) == len(before) and definition in before:  # overloads share a name
            return namesakes[before.index(definition)]
        options = namesakes or [
            each
            for each in self.added.get(definition.short_name, [])
            if each.kind == definition.kind and _is_test(each.path) == _is_test(definition.path)
        ]
        if twin := next((each for each in options if self.same(definition, each)), None):
            return twin
        alike = [each for each in options if each.name == definition.name]
        return alike[-1] if namesakes or len(alike) == 1 else None

    def _statement_heir(self, old: Definition) -> Definition | None:
        """A statement has no name, so it is the same one, or else the edited one that opens alike."""
        options = self.new.statements(self.file(old.path))
        if twin := next((each for each in options if self.same(old, each)), None):
            return twin
        opening = identifiers(self.old.code(old.path, old.lines))[:1]
        kept = self.old.statements(old.path)
        edited = (each for each in options if not any(self.same(other, each) for other in kept))
        return next((d for d in edited if identifiers(self.new.code(d.path, d.lines))[:1] == opening), None)

    def _same(self, old: Definition, new: Definition) -> bool:
        if self.old.snapshot.excerpt(old.path, old.lines) == self.new.snapshot.excerpt(new.path, new.lines):
            return True
        # Most edits show in the bare characters, which cost far less than a fingerprint.
        before, after = self.old.code(old.path, old.lines), self.new.code(new.path, new.lines)
        if _bare(before) != _bare(after):
            return False
        return self.old.fingerprint(old) == self.new.fingerprint(new)

    def same_file(self, old: str, new: str) -> bool:
        before, after = self.old.whole(old), self.new.whole(new)
        if before and after:
            return self.same(before, after)
        was, now = self.old.snapshot.text(old), self.new.snapshot.text(new)
        return was.split() == now.split() if is_prose(old) else meaning(old, was) == meaning(new, now)

    def _file_changes(self, path: str, tie: Tie) -> list[Change]:
        """How a whole file differs, from its first edited line to its last."""
        heir = self.file(path)
        if self.untouched(path) or (heir and self.same_file(path, heir)):
            return []
        before, after = self.old.snapshot.lines(path), self.new.snapshot.lines(heir) if heir else []
        head = max(0, _alike(before, after) - _CONTEXT)
        tail = max(0, _alike(before[head:][::-1], after[head:][::-1]) - _CONTEXT)
        old, new = (
            Span(path=file, lines=(head + 1, max(head + 1, len(lines) - tail))) if file else None
            for file, lines in ((path, before), (heir, after))
        )
        return [Change(tie=tie, old=old, new=new)]

    def changes(self, old: Definition, tie: Tie, via: str = "") -> list[Change]:
        """How a definition differs. A class is compared by its fields, as its methods stand alone."""
        return [Change(tie=tie, old=before, new=after, via=via) for before, after in self._edits(old)]

    def _find_edits(self, old: Definition) -> list[tuple[Span | None, Span | None]]:
        if self.untouched(old.path):
            return []
        new = self.heir(old)
        if new and self.same(old, new):
            return []
        pairs: list[tuple[Definition | None, Definition | None]] = [(old, new)]
        if new and old.kind == "class" and (self.old.members(old) or self.new.members(new)):
            pairs = self.differing_pairs(self.old.fields(old), self.new.fields(new))
        return [(span_of(a) if a else None, span_of(b) if b else None) for a, b in pairs]

    def differing_pairs(
        self, old: list[Definition], new: list[Definition]
    ) -> list[tuple[Definition | None, Definition | None]]:
        """Of the parts of one class in the two releases, those that were edited, removed or added."""
        before, after = ({each.short_name: each for each in side} for side in (old, new))
        pairs = ((before.get(name), after.get(name)) for name in before | after)
        return [(a, b) for a, b in pairs if not (a and b and self.same(a, b))]

    @cached_property
    def added(self) -> dict[str, list[Definition]]:
        """By short name, the definitions that their file did not have before."""
        added = defaultdict(list)
        for path in self.differing:
            known = {each.name for each in self.old.definitions(path if path in self.old.snapshot else None)}
            for each in self.new.definitions(path):
                if each.name not in known:
                    added[each.short_name].append(each)
        return dict(added)

    @cached_property
    def _added_files(self) -> dict[str, set[str]]:
        new = self.new.snapshot
        return {path: _distinct_lines(new, path) for path in new.quotable if path not in self.old.snapshot}


def span_of(definition: Definition) -> Span:
    return Span(path=definition.path, lines=definition.lines, name=definition.name)


def _alike(ours: list[str], theirs: list[str]) -> int:
    """How many lines they open with in common."""
    differing = (index for index, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b)
    return next(differing, min(len(ours), len(theirs)))


def _bare(code: str) -> bytes:
    # As bytes, since one character beyond ASCII makes `str.translate` many times slower.
    return code.encode("utf-8", "surrogatepass").translate(None, _LAYOUT)


def _distinct_lines(snapshot: Snapshot, path: str) -> set[str]:
    return {line.strip() for line in snapshot.lines(path)} - {""}


def _is_test(path: str) -> bool:
    return file_role(path) == "test"
