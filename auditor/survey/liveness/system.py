"""Whether each definition of a source is live, worked out once for a snapshot."""

import posixpath
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache

from auditor.records.plan import Fact, FactKind
from auditor.source.graph import build_graph
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Definition, Syntax
from auditor.source.words import split
from auditor.survey import vocabulary as words
from auditor.survey.claims import documented_calls
from auditor.survey.facts.nodes import child
from auditor.survey.liveness.deprecation import find_deprecations
from auditor.survey.liveness.references import References
from auditor.survey.liveness.switches import Switches
from auditor.survey.liveness.type_imports import find_type_only_imports
from auditor.survey.tools import find_tools

_DECORATOR = re.compile(r"^\s*(?:@|#\[)([\w.:]+)", re.MULTILINE)
# These change how something is called, and hand it to nobody.
_INERT_DECORATORS = words.exactly(
    "staticmethod classmethod property cached_property cache lru_cache contextmanager asynccontextmanager "
    "dataclass deprecated final derive inline allow must_use"
)
_INERT_BASES = words.exactly("object ABC Generic BaseModel NamedTuple Exception")
_PYDANTIC_HOOK = re.compile(r"model_\w+|dict|json|copy|Config")
_HOOK_HOLDERS = words.exactly(
    "tool tools toolkit hook hooks listener callback handler plugin middleware visitor"
)
_ENTRY_MODULES = words.exactly(
    "main __main__ app cli server handler lambda_function manage run setup route page"
)
_ENTRY_NAMES = words.exactly("main init handler lambda_handler")
_DECLARATIONS = ("_definition", "_declaration", "_declarator", "_item", "type_spec")


class Liveness:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.graph = build_graph(snapshot)
        self.references = References(snapshot, self.graph)
        self.deprecations = cache(lambda path: find_deprecations(self.graph.syntaxes[path]))
        self._tools = cache(lambda path: find_tools(self.graph.syntaxes[path]))
        self._documented = documented_calls(snapshot)

    @cached_property
    def switches(self) -> Switches:
        own = [
            each for path, each in self.graph.syntaxes.items() if file_role(path) not in ("test", "vendored")
        ]
        return Switches(self.graph, own)

    def facts(self, path: str) -> list[Fact]:
        syntax = self.graph.syntaxes.get(path)
        if syntax is None or file_role(path) in ("test", "vendored"):
            return []
        fields = (
            Fact(
                kind=FactKind.DEPRECATED,
                path=path,
                lines=(each.line, each.line),
                text=f"The field `{each.label}` is marked as deprecated.",
            )
            for each in self.switches.defaults
            if each.deprecated and each.path == path
        )
        return [
            *find_type_only_imports(syntax),
            *self.deprecations(path).values(),
            *fields,
            *self._without_callers(syntax),
            *self.switches.facts(syntax),
        ]

    def deprecation(self, definition: Definition) -> Fact | None:
        """Its own mark, or that of the class or module that holds it."""
        marks, parts = self.deprecations(definition.path), definition.name.split(".")
        names = (".".join(parts[:length]) for length in range(len(parts), -1, -1))
        return next((marks[name] for name in names if name in marks), None)

    def is_unused(self, definition: Definition) -> bool:
        return not self.outside_caller(definition) and next(self.references.uses(definition), None) is None

    def outside_caller(self, definition: Definition) -> str:
        """Why it may run though no code names it; empty if nothing suggests that."""
        name, holder = definition.short_name, self.references.holder(definition)
        syntax = self.graph.syntaxes[definition.path]
        if definition in self._tools(definition.path):
            return "It is a tool, which a framework calls when a model asks for it."
        if decorator := self._active_decorator(definition):
            return f"Its decorator `{decorator}` may hand it to a framework."
        if (name.startswith("__") and name.endswith("__")) or name == "constructor":
            return "The language calls it."
        if definition.owner and (inherited := self.graph.overridden(definition)):
            return f"It overrides `{inherited[0].name}`, and runs where that is called."
        if base := self._active_base(
            definition.name if definition.kind == "class" else definition.owner, name
        ):
            return f"A framework may call it through the base class `{base}`."
        if definition.owner and (
            name.startswith("on_")
            or not _HOOK_HOLDERS.isdisjoint(split(definition.owner)[-1:])
            or (holder and self._active_decorator(holder))
            or (syntax.language == "go" and name[0].isupper())
        ):
            return "It may be a hook, or meet an interface, that a framework calls."
        module = posixpath.basename(definition.path).partition(".")[0]
        is_script = module in _ENTRY_MODULES or definition.path.endswith(".ipynb")
        if name in _ENTRY_NAMES or (is_script and not definition.owner and name[0] != "_"):
            return "It may be an entry point."
        header = syntax.code_lines[definition.lines[0] - 1]
        if "export default" in header or not definition.node.type.endswith(_DECLARATIONS):
            return "It is handed over where it is defined."
        return (
            "Code may look it up by a name that it builds." if self.references.may_be_looked_up(name) else ""
        )

    def exposure(self, definition: Definition) -> tuple[bool, str]:
        """Whether it is offered to users, and the words for that."""
        holder = self.references.holder(definition)
        if definition.short_name[0] in "_#" and not definition.short_name.endswith("__"):
            return False, "it is private"
        if holder and holder.kind == "function":
            return False, f"it is local to `{holder.name}`"
        if definition.owner:
            if holder and not holder.owner and self.references.exporter(holder):
                return True, f"it is public API, as a method of the exported `{definition.owner}`"
            return True, "it is a public method, so users who hold such an object can call it"
        if exporter := self.references.exporter(definition):
            return True, f"it is public API, exported by {exporter}"
        if definition.name in self._documented:
            return True, "it is public API, shown in the README"
        return False, "it is not exported, though users can import it from its module"

    def _without_callers(self, syntax: Syntax) -> Iterator[Fact]:
        with_methods = {each.owner for each in syntax.definitions}
        stated: set[str] = set()
        for each in syntax.definitions:
            has_behaviour = each.kind == "function" or (each.kind == "class" and each.name in with_methods)
            if has_behaviour and stated.isdisjoint((each.owner, each.name)) and self.is_unused(each):
                stated.add(each.name)
                sentence = (
                    f"No code outside tests calls or refers to `{each.name}`; {self.exposure(each)[1]}."
                )
                yield Fact(kind=FactKind.NO_CALLER, path=each.path, lines=each.lines, text=sentence)

    def _active_decorator(self, definition: Definition) -> str:
        lines, start = self.graph.syntaxes[definition.path].code_lines, definition.lines[0] - 1
        while start and lines[start - 1].lstrip().startswith(("#[", "@")):
            start -= 1
        end = (child(definition.node, "name") or definition.node).start_point[0] + 1
        names: list[str] = _DECORATOR.findall("\n".join(lines[start:end]))
        return next((name for name in names if name.rpartition(".")[2] not in _INERT_DECORATORS), "")

    def _active_base(self, class_name: str, member: str) -> str:
        """A base that lies outside the source, or that takes note of its subclasses."""
        known = self.references.definitions
        registering = {each.owner for each in known.get("__init_subclass__", ())}
        for base in self.graph.ancestors(class_name) if class_name else ():
            is_inert = base in _INERT_BASES and not _PYDANTIC_HOOK.fullmatch(member)
            is_own = base != class_name and any(each.kind == "class" for each in known.get(base, ()))
            if not (is_inert or is_own) or (base in registering and member == class_name):
                return base
        # `class Client(library.Client)` has itself as its base, going by names.
        extends_namesake = any(
            class_name in self.graph.syntaxes[each.path].bases.get(class_name, ())
            for each in known.get(class_name, ())
        )
        return class_name if extends_namesake else ""


_lock = threading.RLock()
_for_snapshot = lru_cache(maxsize=2)(Liveness)  # a refresh has two releases


@contextmanager
def liveness_of(snapshot: Snapshot) -> Iterator[Liveness]:
    """For one thread at a time, since it fills its caches as it is asked."""
    with _lock:
        yield _for_snapshot(snapshot)
