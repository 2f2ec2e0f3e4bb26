"""What the names in some code are bound to: by imports, at the top of a module, and on `self`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from tree_sitter import Node

from auditor.records.base import Lines
from auditor.records.plan import Span
from auditor.refresh.drift.releases import CONSTRUCTORS, Release, Releases, span_of
from auditor.refresh.types import Change
from auditor.source.graph import module_name
from auditor.source.roles import file_role
from auditor.source.syntax import Definition, Syntax, lines_of
from auditor.source.words import identifiers

_IMPORTS = frozenset({"import_statement", "import_from_statement", "import_declaration", "use_declaration"})
_ASSIGNMENTS = frozenset(
    {"assignment", "augmented_assignment", "assignment_expression", "variable_declarator"}
)
_SCOPES = re.compile(r"function|class|method|lambda|impl_item")
_ANY = "*"
_ON_SELF = re.compile(r"\b(?:self|this)\.(\w+)")
_SET_ON_SELF = re.compile(r"\b(?:self|this)\.(\w+)\s*(?::[^=\n]+)?=(?!=).*")


class _Binding(NamedTuple):
    words: tuple[str, ...]  # what it says, less layout and the other names of an import
    lines: Lines
    imported: bool = False


class Bindings:
    def __init__(self, releases: Releases) -> None:
        self._releases = releases
        self._old, self._new = releases.old, releases.new
        self._bound = cache(_bindings)
        self.changes = cache(lambda user: list(self._changes(user)))

    def on_self(self, method: Definition) -> Iterator[Change]:
        """The edited methods of its class that set an attribute which it reads."""
        heir = self._releases.heir(method)
        if not method.owner or not heir or self._releases.untouched(method.path):
            return
        read = set(_ON_SELF.findall(self._old.code(method.path, method.lines)))
        sides = ((self._old, method), (self._new, heir))
        siblings = ([d for d in side.definitions(own.path) if d.owner == own.owner] for side, own in sides)
        for old, new in self._releases.differing_pairs(*siblings):
            before, after = _settings(self._old, old, read), _settings(self._new, new, read)
            if before != after or (before and old and old.short_name in CONSTRUCTORS):
                yield Change(
                    tie="binding", old=old and span_of(old), new=new and span_of(new), via=method.name
                )

    def _changes(self, user: Definition) -> Iterator[Change]:
        if self._releases.untouched(user.path) and not self._names_edited_module(user.path):
            return
        code = self._old.code(user.path, user.lines)
        heir = self._releases.heir(user)
        own = self._bound(self._old, user.path)
        for word in dict.fromkeys([*identifiers(code), _ANY]):
            yield from self._rebound(word, user.path, heir.path if heir else user.path, user)
            for origin in (each.words for each in own.get(word, ()) if each.imported):
                for path in (path for part in origin for path in self._edited_modules.get(part, ())):
                    if path != user.path:
                        members = re.findall(rf"\b{re.escape(word)}\.(\w+)", code)
                        taken = dict.fromkeys([word, *origin[-3:], *members])
                        yield from (c for name in taken for c in self._rebound(name, path, path, user))

    def _names_edited_module(self, path: str) -> bool:
        words = self._old.words.get(path)
        return words is None or not words.isdisjoint(self._edited_modules)

    def _rebound(self, word: str, old_path: str, new_path: str, user: Definition) -> Iterator[Change]:
        if old_path == new_path and (
            self._releases.untouched(old_path) or new_path not in self._new.snapshot
        ):
            return
        before, after = (
            self._bound(self._old, old_path).get(word, []),
            self._bound(self._new, new_path).get(word, []),
        )
        lost = [each for each in before if each.words not in [other.words for other in after]]
        gained = [each for each in after if each.words not in [other.words for other in before]]
        # A name that is bound no more, or for the first time, shows in the code that uses it.
        if (
            not (lost or gained)
            or (word != _ANY and not (before and after))
            or self._moved(word, lost, gained)
        ):
            return
        old, new = (
            Span(path=path, lines=side[-1].lines, name=word) if side else None
            for path, side in ((old_path, lost), (new_path, gained))
        )
        yield Change(tie="binding", old=old, new=new, via=user.name)

    def _moved(self, word: str, lost: list[_Binding], gained: list[_Binding]) -> bool:
        """Whether the name only follows its definition to another file."""
        for path in self._releases.backwards.differing if len(lost) == len(gained) == 1 else ():
            for old in (each for each in self._old.definitions(path) if each.name == word):
                heir = self._releases.heir(old)
                if heir and heir.path != path:
                    now = gained[0]
                    return not now.imported or (module_name(heir.path) in now.words and "as" not in now.words)
        return False

    @cached_property
    def _edited_modules(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path in self._releases.backwards.differing:
            if file_role(path) == "code":
                found[module_name(path)].append(path)
        return dict(found)


def _settings(release: Release, method: Definition | None, read: set[str]) -> list[list[str]]:
    code = release.code(method.path, method.lines) if method else ""
    return [identifiers(found[0]) for found in _SET_ON_SELF.finditer(code) if found[1] in read]


def _bindings(release: Release, path: str) -> dict[str, list[_Binding]]:
    if not (syntax := release.syntax(path)):
        return {}
    bound: dict[str, list[_Binding]] = defaultdict(list)
    for each in syntax.definitions:
        if not each.owner and each.kind != "constant":  # what it holds is compared where it is called
            bound[each.name].append(_Binding((each.kind, str(len(bound[each.name]))), each.lines))
    waiting = [syntax.tree.root_node]
    for node in waiting:
        if node.type in _IMPORTS:
            for name, words in _imported(node, syntax):
                bound[name].append(_Binding(tuple(words), lines_of(node), imported=True))
        elif node.type in _ASSIGNMENTS:
            lines = lines_of(node)
            if target := identifiers(syntax.text(node.children[0])):
                words = re.findall(r"""\w+|[^\s\w,;"'()]""", release.code(path, lines))
                bound[target[0]].append(_Binding(tuple(words), lines))
        elif not _SCOPES.search(node.type):
            waiting += node.named_children
    return dict(bound)


def _imported(node: Node, syntax: Syntax) -> Iterator[tuple[str, list[str]]]:
    """Each name that an import binds, with the words of the import that are about it."""
    if not node.named_children or "string" in node.type or node.type in ("dotted_name", "wildcard_import"):
        words = identifiers(syntax.text(node))
        if "comment" not in node.type:
            yield (words[0 if node.type == "dotted_name" else -1] if words else _ANY), words
        return
    if alias := node.child_by_field_name("alias") or (
        node.type == "import_spec" and node.child_by_field_name("name")
    ):
        yield syntax.text(alias), identifiers(syntax.text(node))
        return
    origins = [each for name in ("module_name", "source", "path") if (each := node.child_by_field_name(name))]
    origins = origins if len(node.named_children) > 1 else []
    origin = [word for each in origins for word in identifiers(syntax.text(each))]
    for child in node.named_children:
        if child not in origins:
            yield from ((name, [*origin, *words]) for name, words in _imported(child, syntax))
