"""The files with no grammar that a record rests on: settings, texts that its code loads, and other code."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from auditor.records.plan import Span
from auditor.refresh.drift.releases import Releases
from auditor.refresh.drift.unparsed import Keys, settings
from auditor.refresh.types import Change
from auditor.source.languages import language_of
from auditor.source.roles import file_role, is_prose
from auditor.source.words import identifiers

_STRING = re.compile(r"""["'`]([^"'`\n]{1,200})["'`]""")
_ATTRIBUTE = re.compile(r"\.(\w+)")
_PACKAGING = re.compile(
    r"(^|/)(pyproject\.toml|package(-lock)?\.json|setup\.cfg|Cargo\.toml)$|(^|/)\.github/"
)
_TABLES = (".json", ".jsonc", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".conf", ".properties")
_AROUND = ("test", "example", "vendored")


class Files:
    def __init__(self, releases: Releases) -> None:
        self._releases = releases
        self._old = releases.old
        self._spelled = cache(self._find_spelled)
        self._keys = cache(self._find_keys)
        self._loaded = cache(self._find_loaded)
        self._words = cache(lambda release, path: set(identifiers(release.snapshot.text(path))))

    def quoted(self, quotes: Sequence[Span]) -> Iterator[Change]:
        """Nothing tells which part of such a file a quote rests on, so all of it counts."""
        for path in dict.fromkeys(span.path for span in quotes):
            role = file_role(path)
            if self._old.syntax(path) or (is_prose(path) and role != "prompt"):
                continue
            yield from self._releases.file_changes(path, "file")
            if role == "code":
                yield from self._neighbours(path)

    def used(self, code: Sequence[Span]) -> Iterator[Change]:
        """The edited files that this code names, or of which it spells out an edited key."""
        if not self._edited:
            return
        spelled = [self._spelled(span) for span in code]
        strings, attributes = ({word for each in spelled for word in each[side]} for side in (0, 1))
        for path in self._edited:
            named = posixpath.basename(path) in strings
            if path.endswith(_TABLES):
                # An attribute such as `.name` says little, unless the system is known to load the file.
                words = strings | {each for each in attributes if "_" in each or self._loaded(path)}
                known, edited = self._keys(path)
                whole = named and not any(keys and keys[0].lower() in words for keys in known)
                named = whole or (
                    (self._loaded(path) or not _PACKAGING.search(path))
                    and any(_reads(keys, known, words) for keys in edited)
                )
            if named:
                yield from self._releases.file_changes(path, "setting")

    def _neighbours(self, path: str) -> Iterator[Change]:
        """In most languages a file bears the name of its class or module, which is all there is to go by."""
        for other in self._edited:
            if other != path and posixpath.splitext(other)[1] == posixpath.splitext(path)[1]:
                if _stem(other) in self._words(self._old, path):
                    yield from self._releases.file_changes(other, "callee")
                elif _stem(path) in self._words(self._old, other):
                    yield from self._releases.file_changes(other, "caller")

    @cached_property
    def _edited(self) -> list[str]:
        return [
            path
            for path in self._releases.backwards.differing
            if not language_of(path) and file_role(path) not in _AROUND
        ]

    def _find_spelled(self, span: Span) -> tuple[set[str], set[str]]:
        code = self._old.code(span.path, span.lines)
        strings = {text for text in _STRING.findall(code) if " " not in text}
        parts = {part.lower() for text in strings for part in text.split(".") if "/" not in text}
        return parts | set(map(posixpath.basename, strings)), {
            each.lower() for each in _ATTRIBUTE.findall(code)
        }

    def _find_keys(self, path: str) -> tuple[list[Keys], list[Keys]]:
        """All the keys of a file of settings, and those whose values differ."""
        heir = self._releases.file(path)
        before = settings(path, self._old.snapshot.text(path))
        after = settings(heir, self._releases.new.snapshot.text(heir)) if heir else {}
        known = list(before | after)
        return known, [keys for keys in known if before.get(keys) != after.get(keys)]

    def _find_loaded(self, path: str) -> bool:
        old, name = self._old.snapshot, posixpath.basename(path)
        return not _PACKAGING.search(path) and any(
            name in old.text(file) for file in old.files if file_role(file) == "code"
        )


def _reads(keys: Keys, known: Sequence[Keys], words: set[str]) -> bool:
    """Whether the words name this value, or a group around it of which they pick out no other part."""
    depth = max((depth for depth, key in enumerate(keys, 1) if key.lower() in words), default=0)
    siblings = (each[depth] for each in known if each[:depth] == keys[:depth] and each[depth:])
    return depth == len(keys) > 0 or (depth > 0 and not any(key.lower() in words for key in siblings))


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]
