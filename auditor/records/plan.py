"""What the survey found, and what the crew will read. These hold locations, never source text."""

from enum import StrEnum
from typing import Literal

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


class PlannedRoute(Model):
    """The candidates that the crew reads together, as one route."""

    name: str  # one to three lower-case words joined by hyphens; the end of the route's ID
    spans: list[Span]
    question: str = ""  # what to find out
    candidates: dict[str, str] = {}  # each candidate's ID, with its subsystem
    context: list[ContextSpan] = []
    facts: list[Fact] = []


class Area(Model):
    """Files that belong together, and that the crew reads whole in one request."""

    name: str  # one to three lower-case words joined by hyphens; unique
    spans: list[Span]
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
    format_version: Literal[1] = 1
    source: SourceIdentity
    routes: list[PlannedRoute] = []
    areas: list[Area] = []  # the most important first
    files: list[SourceFile] = []
    claims: list[StatedClaim] = []
    subsystems: list[Subsystem] = []
    skipped: list[SkippedFile] = []
    focus: list[str] = []
