"""What the survey found, and what the crew will read. These hold locations, never source text."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, model_validator

from auditor.records.base import Lines, Model
from auditor.records.source import SkippedFile, SourceIdentity


class Span(Model):
    path: str
    lines: Lines
    name: str = ""  # the qualified name of the definition, where the span is one


class ContextSpan(Span):
    """Something outside a candidate that is needed to understand it."""

    role: Literal["caller", "callee", "type", "constant", "prompt"]


class FactKind(StrEnum):
    FALLBACK = "fallback"
    TRUNCATION = "truncation"
    DROPPED_FIELDS = "dropped-fields"
    MISSING_GUARD = "missing-guard"
    FAST_PATH = "fast-path"
    UNUSED_RESULT = "unused-result"
    WRITE_BEFORE_CHECK = "write-before-check"
    DEPRECATED = "deprecated"
    NO_CALLER = "no-caller"
    TYPE_ONLY_IMPORT = "type-only-import"
    SWITCH = "switch"


class Fact(Model):
    """Something that the code alone proves, in one plain sentence."""

    kind: FactKind
    path: str
    lines: Lines
    text: str


class Candidate(Model):
    """Code that may be a route."""

    id: str
    spans: list[Span]
    whole: Span | None = None  # the long function, where the spans are only its pertinent blocks
    subsystem: str = ""
    score: float = 0.0
    signals: list[str] = []  # why it ranks, in a few plain words each
    context: list[ContextSpan] = []  # most useful first, since a small window takes only the first few
    facts: list[Fact] = []


class StatedClaim(Span):
    """A passage of the docs or of a docstring in which the system says what it does."""

    candidates: list[str] = []  # the candidates that it seems to be about


class Subsystem(Model):
    """The denominator of the coverage: how much there was to read."""

    name: str  # a folder of the source; "." for its top level
    files: int
    lines: int
    candidates: int
    unparsed_files: int = 0  # surveyed as text windows, for want of a grammar


class Survey(Model):
    source: SourceIdentity
    candidates: list[Candidate]  # all of them, best first
    claims: list[StatedClaim] = []  # best first
    subsystems: list[Subsystem] = []
    skipped: list[SkippedFile] = []
    masked: int = 0  # secret values in the source
    focus: list[str] = []


class Area(Model):
    """Files that belong together, and that the crew reads whole in one request."""

    name: str  # one to three lower-case words joined by hyphens; unique
    spans: list[Span]
    question: str = ""  # what its reader should find out, if the user asks anything
    facts: list[Fact] = []

    @property
    def line_count(self) -> int:
        return sum(span.lines[1] - span.lines[0] + 1 for span in self.spans)


class SourceFile(Model):
    """A file that an audit may read: the denominator of the coverage."""

    path: str
    lines: int
    subsystem: str


class Plan(Model):
    format_version: Annotated[Literal[1, 2], AfterValidator(lambda _: 2)] = 2
    source: SourceIdentity
    areas: list[Area] = []  # the most important first
    waves: list[int] = []  # how many areas each wave took, if a cost limit divided them
    files: list[SourceFile] = []
    skipped: list[SkippedFile] = []
    focus: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "routes" not in data or "areas" in data:
            return data
        parts = {name: data[name] for name in _FirstPlan.model_fields if name in data}
        rest = {name: value for name, value in data.items() if name not in parts}
        return {**rest, "areas": _FirstPlan.model_validate(parts).areas()}


class _FirstRoute(Model):
    name: str
    spans: list[Span]
    question: str = ""
    candidates: dict[str, str] = {}
    context: list[ContextSpan] = []
    facts: list[Fact] = []


class _FirstPlan(Model):
    """What format version 1 had in place of areas."""

    routes: list[_FirstRoute]
    claims: list[StatedClaim] = []
    subsystems: list[Subsystem] = []  # a count of the source, which is made again

    def areas(self) -> list[Area]:
        """Each route is a small area, with its context and its claims. The first takes the other claims."""
        spans: list[list[Span]] = [[*route.spans, *route.context] for route in self.routes]
        for claim in self.claims if spans else ():
            homes = (n for n, route in enumerate(self.routes) if route.candidates.keys() & claim.candidates)
            spans[next(homes, 0)].append(claim)
        return [
            Area(
                name=route.name,
                spans=[Span(path=each.path, lines=each.lines, name=each.name) for each in own],
                question=route.question,
                facts=route.facts,
            )
            for route, own in zip(self.routes, spans, strict=True)
        ]
