"""Every use of a definition outside tests: those that the call graph resolves, and those that only match."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from auditor.source.graph import Graph, home
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition
from auditor.source.words import identifiers, occurrences, split
from auditor.survey.liveness.mentions import Mention, find_mentions, is_front

_OWN_OBJECT = ("self", "this", "cls", "Self")
_MARKERS = ("ABC", "Generic", "Protocol", "object")
_STAR = re.compile(rb"from\s+\S*?(\w*)\s+import\s+\*")
_BUILT_NAME = re.compile(rb"""["'`](\w{2,}_|[a-z]{2,}(?=["'`$]))(?:\$?\{|%s|["'`]\s*\+)|\}(_\w{2,})["'`]""")
_LOOKS_UP = re.compile(rb"getattr\(|globals\(\)|this\[")
_EXPORTING = re.compile(r"\s*(?:export\b|pub\s|(?:module\.)?exports\b)")


class Use(NamedTuple):
    mention: Mention
    resolved: bool  # otherwise only the name matches


class References:
    def __init__(self, snapshot: Snapshot, graph: Graph) -> None:
        self._snapshot = snapshot
        self._graph = graph
        self._paths = [path for path in snapshot.files if file_role(path) not in ("test", "docs", "vendored")]
        self.definitions: dict[str, list[Definition]] = defaultdict(list)  # by short name
        for path in self._paths:
            for each in graph.syntaxes[path].definitions if path in graph.syntaxes else ():
                self.definitions[each.short_name].append(each)
        self._holders: dict[str, list[str]] = defaultdict(list)
        for path in self._paths:
            for name in self.definitions.keys() & identifiers(snapshot.text(path)):
                self._holders[name].append(path)
        self._mentions = cache(self._find_mentions)
        self._stars = cache(self._find_stars)

    def mentions(self, name: str) -> Iterator[Mention]:
        holders = self._holders.get(name) or (
            each for each in self._paths if name in self._snapshot.text(each)
        )
        return (mention for path in holders for mention in self._mentions(path, name))

    def uses(self, definition: Definition) -> Iterator[Use]:
        """Imports and exports are no uses, and neither is recursion."""
        first, last = definition.lines
        for mention in self.mentions(definition.short_name):
            inside = mention.path == definition.path and first <= mention.line <= last
            if inside or mention.form in ("import", "export"):
                continue
            if (resolved := self._means(mention, definition)) is not None:
                yield Use(mention, resolved)

    def exporter(self, definition: Definition) -> str:
        """The file that offers a top-level definition to other code, the shallowest of several."""
        path, name = definition.path, definition.name
        syntax = self._graph.syntaxes[path]
        found = [
            mention.path
            for mention in self.mentions(name)
            if mention.form == "export"
            and (mention.path == path or self._may_import(mention.path, definition))
        ]
        if syntax.language == "python":
            front = posixpath.join(posixpath.dirname(path), "__init__.py")
            starred = front in self._graph.syntaxes and _stem(path) in self._stars(front)
            found += [front] if name[0] != "_" and (is_front(path) or starred) else []
        elif _EXPORTING.match(syntax.code_lines[definition.lines[0] - 1]) or (
            syntax.language == "go" and name[0].isupper()
        ):
            found.append(path)
        return min(found, key=lambda each: (each.count("/"), not is_front(each), each), default="")

    def holder(self, definition: Definition) -> Definition | None:
        """The class or function in which it is defined."""
        named = self.definitions.get(definition.owner.rpartition(".")[2], ())
        here = home(definition.path)
        return next(
            (each for each in named if (home(each.path), each.name) == (here, definition.owner)), None
        )

    def may_be_looked_up(self, name: str) -> bool:
        """Whether code that looks names up builds one that starts or ends like this."""
        starts, ends = self._built_names
        return name.startswith(starts) or name.endswith(ends)

    @cached_property
    def _built_names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        found = [
            pair
            for path in self._paths
            if (syntax := self._graph.syntaxes.get(path))
            for lookup in _LOOKS_UP.finditer(syntax.code)
            for pair in _BUILT_NAME.findall(syntax.code[max(lookup.start() - 300, 0) : lookup.end() + 120])
        ]
        return tuple({start.decode() for start, _ in found if start}), tuple(
            {end.decode() for _, end in found if end}
        )

    def _find_mentions(self, path: str, name: str) -> list[Mention]:
        if syntax := self._graph.syntaxes.get(path):
            return list(find_mentions(syntax, name))
        text = self._snapshot.text(path).encode(errors="replace")
        is_code = file_role(path) in ("code", "example")
        return [
            Mention(path, line, "reference" if is_code else "string")
            for offset, line in occurrences(text, name)
            # In settings and prompts, a plain word between spaces is prose.
            if is_code or len(split(name)) > 1 or not re.search(rb"\w $", text[max(offset - 2, 0) : offset])
        ]

    def _find_stars(self, path: str) -> set[str]:
        return {name.decode() for name in _STAR.findall(self._graph.syntaxes[path].code)}

    def _may_import(self, path: str, definition: Definition) -> bool:
        """Whether the name, as imported in that file, can be this definition and not only a namesake."""
        meant = self._graph.named(path, [definition.name])
        return definition in meant or (not meant and _shares_top(path, definition.path))

    def _means(self, mention: Mention, definition: Definition) -> bool | None:
        """True if it resolves to the definition, False if it may mean it, and None if it cannot."""
        syntax = self._graph.syntaxes.get(mention.path)
        if syntax is None or mention.form == "string":
            return False
        is_python = self._graph.syntaxes[definition.path].language == "python"
        if (syntax.language == "python") != is_python:
            return None
        holder = self.holder(definition)
        within = holder and mention.path == holder.path and holder.lines[0] <= mention.line <= holder.lines[1]
        if definition.owner and is_python:
            if holder and holder.kind == "function":
                return True if within else None
            if mention.receiver is None:
                around = syntax.definition_at(mention.line)
                in_header = around and (around == holder or "@" in syntax.code_lines[mention.line - 1])
                return False if within and (in_header or "=" in syntax.code_lines[mention.line - 1]) else None
        if definition.owner:
            return self._means_method(mention, definition)
        if mention.receiver is not None:
            return None if mention.receiver in _OWN_OBJECT else definition in self._callees(mention)
        meant = self._graph.named(mention.path, [definition.name])
        if home(mention.path) == home(definition.path):
            return True
        forms = {each.form for each in self._mentions(mention.path, definition.name)}
        if is_python and forms.isdisjoint(("import", "export")) and not self._stars(mention.path):
            return None
        if definition in meant:
            return True
        return None if meant and forms.isdisjoint(("import", "export")) else False

    def _means_method(self, mention: Mention, method: Definition) -> bool | None:
        kin = {method, *self._graph.overridden(method)}
        around = self._graph.syntaxes[mention.path].definition_at(mention.line)
        if around and mention.receiver in _OWN_OBJECT:
            own = self._graph.in_scope(mention.path, around.name, method.short_name, on_self=True)
            is_inherited = method.owner in self._graph.ancestors(around.name.partition(".")[0])
            if kin.intersection(own) or (is_inherited and not own):
                return True
            if own:
                return False if self._is_mixed_in(method.owner) else None
        return not kin.isdisjoint(self._callees(mention))

    def _is_mixed_in(self, class_name: str) -> bool:
        """Such a class can override the methods of one that it does not extend."""
        return class_name in self._joined_bases or "mixin" in split(class_name)

    @cached_property
    def _joined_bases(self) -> set[str]:
        declared = (bases for syntax in self._graph.syntaxes.values() for bases in syntax.bases.values())
        earlier = {base for bases in declared for base in bases[:-1] if bases[-1] not in _MARKERS}
        return earlier.union(*map(self._graph.ancestors, earlier))

    def _callees(self, mention: Mention) -> list[Definition]:
        return [link.callee for link in self._graph.links(mention.path) if link.line == mention.line]


def _stem(path: str) -> str:
    return posixpath.basename(path).partition(".")[0]


def _shares_top(front: str, path: str) -> bool:
    return path.startswith(posixpath.dirname(front))
