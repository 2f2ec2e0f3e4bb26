"""Who calls, implements and mentions whom, resolved by names and imports.

There is no type inference. A call that could mean many unrelated definitions is left unresolved.
"""

import builtins
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Call, Definition, Syntax, parse
from auditor.source.words import identifiers, stems

_MOST_TARGETS = 4
_SELF = frozenset({"self", "this", "cls", "Self", "super", "super()"})
_PACKAGE_FILES = frozenset({"__init__", "index", "mod", "lib"})
# What strings, collections and the like answer to. Such a name alone says nothing about its receiver.
_EVERYDAY = frozenset(
    name.lower()
    for names in (
        *map(dir, (builtins, str, list, dict, set)),
        ("push", "has", "then", "catch", "slice", "trim", "test", "match", "search", "parse", "log", "error"),
        ("new", "from", "into", "clone", "string", "read", "write", "close", "run", "start", "load", "send"),
    )
    for name in names
)


_Viewpoint = tuple[str, bool]  # a language, and whether the code is a test


class Link(NamedTuple):
    """A call at `line` of the caller's file. Code outside every definition has no `caller`."""

    caller: Definition | None
    line: int
    callee: Definition


class Graph:
    def __init__(self, syntaxes: Iterable[Syntax]) -> None:
        self.syntaxes = {syntax.path: syntax for syntax in syntaxes}
        self._at_home: dict[tuple[str, str], list[Definition]] = defaultdict(list)
        self._top_level: dict[str, list[Definition]] = defaultdict(list)
        self._methods: dict[str, list[Definition]] = defaultdict(list)
        self._bases: dict[str, list[str]] = defaultdict(list)
        self._subclasses: dict[str, list[str]] = defaultdict(list)
        self._ancestors: dict[str, list[str]] = {}
        self._imported: dict[str, frozenset[str]] = {}
        self._modules = {path: module_name(path) for path in self.syntaxes}
        self._viewpoints = {path: _viewpoint(syntax) for path, syntax in self.syntaxes.items()}
        self._qualified: dict[str, list[Definition]] = defaultdict(list)
        self._namesakes = cache(self._find_namesakes)
        self._meanings = cache(self._find_meanings)
        self._implementations = cache(self._find_implementations)
        self._links: dict[str, list[Link]] = {}
        self._callers = cache(self._find_callers)
        self._resolved: dict[tuple[str, str, str], list[Definition]] = {}
        for syntax in self.syntaxes.values():
            self._index(syntax)

    def links(self, path: str) -> list[Link]:
        """The resolved calls that a file makes."""
        if path not in self._links:
            self._links[path] = self._linked(path, self.syntaxes[path].calls)
        return self._links[path]

    def links_named(self, path: str, name: str) -> list[Link]:
        """Those of them that call something of this name. The file's other calls are left unresolved."""
        if path in self._links:
            return [link for link in self._links[path] if link.callee.short_name == name]
        return self._linked(path, self.syntaxes[path].calls_by_name.get(name, ()))

    def callees(self, definition: Definition) -> list[Definition]:
        """What it calls or constructs, in its own body or in a function nested there."""
        first, last = definition.lines
        called = (link.callee for link in self.links(definition.path) if first <= link.line <= last)
        return [callee for callee in dict.fromkeys(called) if callee != definition]

    def callers(self, definition: Definition) -> list[Link]:
        return self._callers(definition.short_name).get(definition, [])

    def implementations(self, method: Definition) -> list[Definition]:
        """The methods that override or implement this one."""
        implicit = method.path.endswith(".go") and method.node.type == "method_elem"
        return self._implementations(method.owner, method.short_name, implicit)

    def overridden(self, method: Definition) -> list[Definition]:
        """The methods that this one overrides or implements."""
        names = (f"{base}.{method.short_name}" for base in self.ancestors(method.owner))
        return [found for name in names for found in self._qualified.get(name, ())]

    def ancestors(self, class_name: str) -> list[str]:
        """The names of all that a class extends or implements, nearest first."""
        if class_name not in self._ancestors:
            self._ancestors[class_name] = _closure(class_name, self._bases)
        return self._ancestors[class_name]

    def uses(self, definition: Definition) -> list[Definition]:
        """The constants and types that it mentions."""
        code = self.syntaxes[definition.path].code_lines[definition.lines[0] - 1 : definition.lines[1]]
        named = self.named(definition.path, dict.fromkeys(identifiers("\n".join(code))))
        return [found for found in named if found.kind != "function" and found != definition]

    def named(self, path: str, names: Iterable[str]) -> list[Definition]:
        """The top-level definitions that the bare names mean in a file."""
        return [found for name in names if name in self._top_level for found in self._resolve(path, "", name)]

    def in_scope(self, path: str, scope: str, name: str, *, on_self: bool) -> list[Definition]:
        """What a call in the definition `scope` must mean: a method of its type, or a function in sight."""
        place = home(path)
        while scope:
            enclosing = self._at_home.get((place, scope))
            # A bare name finds a nested function, and `self.name` finds a method.
            in_function = enclosing is not None and enclosing[-1].kind == "function"
            if in_function != on_self and (found := self._at_home.get((place, f"{scope}.{name}"))):
                return found
            scope = scope.rpartition(".")[0]
        return [] if on_self else self._at_home.get((place, name), [])

    def _index(self, syntax: Syntax) -> None:
        self._imported[syntax.path] = frozenset(re.findall(r"[\w-]+", " ".join(syntax.imports)))
        for definition in syntax.definitions:
            self._at_home[home(syntax.path), definition.name].append(definition)
            self._qualified[definition.name].append(definition)
            table = self._methods if definition.owner else self._top_level
            table[definition.short_name].append(definition)
        for name, bases in syntax.bases.items():
            self._bases[name] += bases
            for base in bases:
                self._subclasses[base].append(name)

    @cached_property
    def _calling(self) -> dict[str, list[str]]:
        paths = defaultdict(list)
        for path, syntax in self.syntaxes.items():
            for name in syntax.calls_by_name:
                paths[name].append(path)
        return paths

    def _find_callers(self, name: str) -> dict[Definition, list[Link]]:
        incoming = defaultdict(list)
        for path in self._calling.get(name, ()):
            for link in self.links_named(path, name):
                if link.caller != link.callee:
                    incoming[link.callee].append(link)
        return incoming

    def _linked(self, path: str, calls: Iterable[Call]) -> list[Link]:
        syntax, links = self.syntaxes[path], []
        for call in calls:
            if call.name in self._methods or call.name in self._top_level:
                caller = syntax.definition_at(call.line)
                links += [Link(caller, call.line, callee) for callee in self._targets(path, caller, call)]
        return links

    def _targets(self, path: str, caller: Definition | None, call: Call) -> list[Definition]:
        on_self = call.receiver in _SELF
        if caller and (on_self or not call.receiver) and not call.receiver.startswith("super"):
            found = self.in_scope(path, caller.name, call.name, on_self=on_self)
            if found and found[-1].owner:
                return found[-1:]
        if caller and on_self and (inherited := self._inherited(path, caller.name, call.name)):
            return inherited
        return self._resolve(path, _hint(call.receiver), call.name)

    def _find_implementations(self, owner: str, name: str, implicit: bool) -> list[Definition]:
        if implicit:  # a Go interface is met without being named
            in_go = (other for other in self._methods[name] if other.path.endswith(".go"))
            return [other for other in in_go if other.node.type == "method_declaration"]
        heirs = set(_closure(owner, self._subclasses))
        return [other for other in self._methods.get(name, ()) if other.owner in heirs] if heirs else []

    def _inherited(self, path: str, scope: str, name: str) -> list[Definition]:
        for base in self.ancestors(scope):
            if found := self._qualified.get(f"{base}.{name}"):
                return self._nearest(path, found)
        return self._inherited(path, scope.rpartition(".")[0], name) if "." in scope else []

    def _resolve(self, path: str, receiver: str, name: str) -> list[Definition]:
        key = path, receiver, name
        if key not in self._resolved:
            found = self._on_receiver(path, receiver, name) if receiver else self._bare(path, name)
            self._resolved[key] = found if len(found) <= _MOST_TARGETS else []
        return self._resolved[key]

    def _bare(self, path: str, name: str) -> list[Definition]:
        found = self._at_home.get((home(path), name), [])
        if path.endswith(".go"):
            return self._visible(self._viewpoints[path], found)
        if found:
            return found[-1:]
        visible = self._namesakes(self._viewpoints[path], name)
        if imported := [found for found in visible if self._modules[found.path] in self._imported[path]]:
            return self._nearest(path, imported)
        # It may come through a package that exports it again, unless it could as well be a local variable.
        distinctive = name.lower() not in _EVERYDAY and (len(stems(name)) > 1 or name[0].isupper())
        return visible if distinctive and len(visible) == 1 else []

    def _on_receiver(self, path: str, receiver: str, name: str) -> list[Definition]:
        hinted, methods = self._meanings(self._viewpoints[path], receiver, name)
        if hinted:
            return self._nearest(path, hinted)
        if len(stems(name)) == 1:  # a single word could as well belong to a library's object
            methods = [
                method
                for method in methods
                if method.path == path
                or self._modules[method.path] in self._imported[path]
                or (len(receiver) > 2 and method.owner.lower().startswith(receiver))
            ]
        methods = self._roots(methods)
        return self._nearest(path, methods) if len(methods) <= _MOST_TARGETS else []

    def _find_namesakes(self, viewpoint: _Viewpoint, name: str) -> list[Definition]:
        return self._visible(viewpoint, self._top_level.get(name, []))

    def _find_meanings(
        self, viewpoint: _Viewpoint, receiver: str, name: str
    ) -> tuple[list[Definition], list[Definition]]:
        """What the receiver's name hints at; failing that, the methods that the call could mean."""
        namesakes = self._namesakes(viewpoint, name)
        if functions := [found for found in namesakes if self._modules[found.path] == receiver]:
            return functions, []
        methods = self._visible(viewpoint, self._methods.get(name, []))
        words = stems(receiver)
        # `self.note_store.save()` most likely means a `save` of a class with `Store` in its name.
        if alike := [method for method in methods if not words.isdisjoint(stems(method.owner))]:
            best = max(_likeness(words, method) for method in alike)
            return self._roots([method for method in alike if _likeness(words, method) == best]), []
        return [], [] if name.lower() in _EVERYDAY else methods

    def _roots(self, methods: list[Definition]) -> list[Definition]:
        """Without those that override another of them."""
        owners = {method.owner for method in methods}
        return [method for method in methods if owners.isdisjoint(self.ancestors(method.owner))]

    def _visible(self, viewpoint: _Viewpoint, definitions: Sequence[Definition]) -> list[Definition]:
        """Code sees only its own language, and only tests see tests."""
        seen = viewpoint, (viewpoint[0], False)
        return [found for found in definitions if self._viewpoints[found.path] in seen]

    def _nearest(self, path: str, definitions: list[Definition]) -> list[Definition]:
        if len(definitions) < 2:
            return definitions
        folder, imported = path[: path.rfind("/") + 1], self._imported[path]
        nearness = [
            (found.path == path, self._modules[found.path] in imported, found.path.startswith(folder))
            for found in definitions
        ]
        best = max(nearness)
        return [found for found, near in zip(definitions, nearness, strict=True) if near == best]


_graphs: WeakKeyDictionary[Snapshot, Graph] = WeakKeyDictionary()


def build_graph(snapshot: Snapshot) -> Graph:
    """Built once for a snapshot, since the survey, the areas and the callers all need it."""
    if snapshot not in _graphs:
        _graphs[snapshot] = Graph(syntax for path in snapshot.files if (syntax := parse(snapshot, path)))
    return _graphs[snapshot]


def home(path: str) -> str:
    """Where a name needs no import. Go spreads a package, and a type's methods, over a folder."""
    return posixpath.dirname(path) + "/" if path.endswith(".go") else path


def module_name(path: str) -> str:
    """The name under which other files import this one."""
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    return posixpath.basename(folder) if name in _PACKAGE_FILES or path.endswith(".go") else name


@lru_cache(maxsize=1 << 16)
def _hint(receiver: str) -> str:
    """Of `open_store("notes").save()`, it is `open_store` that hints at the receiver."""
    return [receiver, *identifiers(receiver.rpartition("(")[0] if receiver.endswith(")") else receiver)][-1]


def _viewpoint(syntax: Syntax) -> _Viewpoint:
    language = "javascript" if syntax.language == "typescript" else syntax.language
    return language, file_role(syntax.path) == "test"


def _likeness(words: frozenset[str], method: Definition) -> tuple[int, bool]:
    owner = stems(method.owner)
    return len(words & owner), owner <= words


def _closure(start: str, edges: dict[str, list[str]]) -> list[str]:
    reached, seen = [start], {start}
    for name in reached:
        new = [other for other in dict.fromkeys(edges.get(name, ())) if other not in seen]
        reached += new
        seen.update(new)
    return reached[1:]
