"""Each file's outline, kept between runs by its content, so that a call graph needs no parsing."""

import hashlib
import posixpath
from collections import defaultdict
from functools import cache, cached_property, partial
from typing import Any
from weakref import WeakValueDictionary

from tree_sitter import Node, Tree

from auditor.records.files import cache_folder
from auditor.source.kept import code_digest, keep, load
from auditor.source.languages import Language, grammar, language_of
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Call, Definition, Syntax, parse

_READERS = ("outlines.py", "syntax.py", "notebooks.py", "languages/*.py", "languages/*.scm")

Outline = dict[str, Any]


class KeptSyntax(Syntax):
    """Parses its file only when it is asked for a node."""

    def __init__(self, snapshot: Snapshot, path: str, language: Language, outline: Outline) -> None:
        self.path = path
        self.language = language.name
        self.source = snapshot.text(path).encode(errors="replace")
        self.definitions = [
            Definition(path, name, kind, (first, last), partial(self._node, index))
            for index, (name, kind, first, last) in enumerate(outline["definitions"])
        ]
        self.bases = defaultdict(list, outline["bases"])
        self.imports = outline["imports"]
        self.comment_ranges = outline["comments"]
        self.statements = [(index, (first, last)) for index, (first, last) in outline["statements"]]
        self._calls = outline["calls"]
        self._snapshot = snapshot

    @cached_property
    def calls(self) -> list[Call]:
        return list(map(Call, *self._calls)) if self._calls else []

    @property
    def tree(self) -> Tree:
        return self._parsed.tree

    @property
    def captures(self) -> dict[str, list[Node]]:
        return self._parsed.captures

    @cached_property
    def _parsed(self) -> Syntax:
        syntax = parse(self._snapshot, self.path)
        assert syntax
        return syntax

    def _node(self, index: int) -> Node:
        return self._parsed.definitions[index].node


_in_use: WeakValueDictionary[tuple[str, str], Syntax] = WeakValueDictionary()


def outlined(snapshot: Snapshot, path: str) -> Syntax | None:
    """What `parse` gives, for a caller that needs the outlines of many files and the trees of few."""
    language = language_of(path)
    if language is None:
        return None
    text = snapshot.text(path)
    if syntax := _in_use.get((path, text)):
        return syntax
    content = f"{_rules(language)}{posixpath.splitext(path)[1]}\n{text}".encode(errors="replace")
    entry = cache_folder() / "outlines" / hashlib.sha256(content).hexdigest()
    if (outline := load(entry)) is None:
        parsed = parse(snapshot, path)
        if parsed is None:
            return None
        keep(entry, outline := _outline(parsed))
    syntax = _in_use[path, text] = KeptSyntax(snapshot, path, language, outline)
    return syntax


@cache
def _rules(language: Language) -> str:
    digest = code_digest(*(f"source/{pattern}" for pattern in _READERS))
    return f"{digest} {grammar(language).semantic_version} {grammar(language).parse_state_count}"


def _outline(syntax: Syntax) -> Outline:
    return {
        "definitions": [(each.name, each.kind, *each.lines) for each in syntax.definitions],
        "bases": syntax.bases,
        "imports": syntax.imports,
        "comments": syntax.comment_ranges,
        "statements": syntax.statements,
        "calls": list(zip(*syntax.calls, strict=True)),
    }
