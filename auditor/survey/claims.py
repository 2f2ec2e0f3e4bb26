"""Passages in which a system promises something about what it generates, checks or remembers."""

import builtins
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from auditor.records.base import Lines
from auditor.records.plan import Candidate, StatedClaim
from auditor.source.graph import Graph
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import Syntax, lines_of
from auditor.source.words import stems
from auditor.survey import vocabulary as words
from auditor.survey.merit import SIDE_ROLES
from auditor.survey.signals import words_in

MOST_CLAIMS = 40
_LINKABLE = 150  # the top candidates, whose files' docstrings and help texts are read
_LONGEST = 6  # lines
_THEMES = words.REMEMBERING | words.JUDGING
_SUBJECTS = _THEMES | stems("validate accurate correct quality decision")
_PROMISE = re.compile(
    r"\b(?:ensur|guarante|always|never|automatic|verif|validat|prevent|improv|learn(?!\s+more)|remember|accura"
    r"|reliab|consisten|correct|trust|persist|only\b|every\b|relevan|so that|self-|record(?:s|ed)\b|keeps)"
)
_NOT_PROMISES = re.compile(
    r"changelog|history|licen[cs]e|contributing|conduct|security|notice|templates?/|\.txt$", re.I
)
_HELP = re.compile(r"""\b(?:help|description|about|Short|Long|Usage)\s*[=:(]\s*\(?\s*["'`]""")
_ITEM = re.compile(r"\s*(?:[-*+]|\d+\.)\s")
_NOT_PROSE = re.compile(r"\s*(?:#|<|!\[|\[!\[|\||>>>|[\w-]+: \S+$|[=-]{3})")
_SECTION = re.compile(r"\s*(?:Args|Arguments|Returns|Raises|Attributes|Examples?|Parameters|[@:]param)\b")
_BUILT_IN = frozenset({*dir(builtins), *dir(str), *dir(list), "get", "main"})
_LINK_TARGET = re.compile(r"https?://\S+")


def find_claims(snapshot: Snapshot, graph: Graph, candidates: Sequence[Candidate]) -> list[StatedClaim]:
    """Best first, and varied: each further claim of one file counts for less."""
    top = candidates[:_LINKABLE]
    lines_in = lru_cache(maxsize=1)(snapshot.lines)
    scored = []
    for weight, path, lines in _passages(snapshot, graph, top):
        text = _LINK_TARGET.sub("", " ".join(map(str.strip, lines_in(path)[lines[0] - 1 : lines[1]])))
        promises = set(_PROMISE.findall(text.lower())) if 30 <= len(text) <= 900 else set()
        # A docstring that speaks only of validating is about arguments.
        if promises and (subjects := words_in(text) & (_THEMES if path in graph.syntaxes else _SUBJECTS)):
            scored.append((weight * (min(len(promises), 3) + min(len(subjects), 3)), path, lines, text))

    in_file: Counter[str] = Counter()
    distinct: dict[str, tuple[float, str, Lines]] = {}
    for score, path, lines, text in sorted(scored, key=lambda passage: -passage[0]):
        if text not in distinct:
            distinct[text] = score / (1 + in_file[path] / 5), path, lines
            in_file[path] += 1
    best = sorted(distinct.items(), key=lambda item: -item[1][0])[:MOST_CLAIMS]
    return [
        StatedClaim(path=path, lines=lines, candidates=_about(path, lines, text, top))
        for text, (_, path, lines) in best
    ]


def documented_calls(snapshot: Snapshot) -> set[str]:
    """The names that the source's front page shows its users calling."""
    pages = (snapshot.text(path) for path in snapshot.files if is_front_page(path))
    return {name for page in pages for name in re.findall(r"\b(\w+)\(", page)} - _BUILT_IN


def is_front_page(path: str) -> bool:
    name = posixpath.basename(path).upper()
    return name in ("METADATA", "PKG-INFO") or (name.startswith("README") and "/" not in path)


def _passages(
    snapshot: Snapshot, graph: Graph, top: Sequence[Candidate]
) -> Iterator[tuple[float, str, Lines]]:
    for path in snapshot.files:
        front_page = is_front_page(path)
        if front_page or (file_role(path) == "docs" and not _NOT_PROMISES.search(path)):
            yield from (
                (1.5 if front_page else 1, path, lines) for lines in _paragraphs(snapshot.lines(path), 1)
            )
    for path in dict.fromkeys(candidate.spans[0].path for candidate in top):
        if path in graph.syntaxes:
            yield from (
                (1, path, lines) for lines in _documentation(graph.syntaxes[path], snapshot.lines(path))
            )
    for path, syntax in graph.syntaxes.items():
        if re.search(r"cli|cmd|command|main|server|tool", path) and file_role(path) not in SIDE_ROLES:
            for number, line in enumerate(syntax.code_lines, 1):
                if len(line) > 40 and _HELP.search(line):
                    yield 1, path, (number, number)


def _documentation(syntax: Syntax, lines: list[str]) -> Iterator[Lines]:
    """Docstrings, and the comments that stand above a definition."""
    starts = {definition.lines[0] for definition in syntax.definitions}
    run: Lines = (0, -1)
    for first, last in sorted(map(lines_of, syntax.comments)):
        run = (run[0] if first == run[1] + 1 else first), last
        if last + 1 in starts or lines[first - 1].lstrip().startswith(('"""', "'''", "//!")):
            end = next((at - 1 for at in range(run[0], last + 1) if _SECTION.match(lines[at - 1])), last)
            yield from _paragraphs(lines[run[0] - 1 : end], run[0])


def _paragraphs(lines: Sequence[str], start: int) -> Iterator[Lines]:
    """Paragraphs and list items, outside code fences, headings and tables."""
    first, fenced = 0, False
    for number, line in enumerate([*lines, ""], start):
        fence = line.lstrip().startswith("```")
        fenced ^= fence
        prose = bool(line.strip()) and not (fence or fenced or _NOT_PROSE.match(line))
        if first and (not prose or _ITEM.match(line)):
            yield first, min(number, first + _LONGEST) - 1
            first = 0
        if prose and not first:
            first = number


def _about(path: str, lines: Lines, text: str, top: Sequence[Candidate]) -> list[str]:
    said = words_in(text)
    fits = {}
    for candidate in top:
        span = candidate.whole or candidate.spans[0]
        beside = span.path == path and span.lines[0] - _LONGEST <= lines[1] and lines[0] <= span.lines[1]
        shared = said & stems(candidate.id)
        if beside or shared & _THEMES:
            fits[candidate.id] = 5 * beside + (span.path == path) + len(shared) + len(shared & _THEMES)
    return sorted(fits, key=lambda id: -fits[id])[:3]
