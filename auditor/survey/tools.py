"""Functions that are offered to a model as tools, and that only a framework calls."""

import re
from collections.abc import Iterator

from auditor.source.syntax import Definition, Syntax
from auditor.source.words import identifiers, split

_DECORATOR = re.compile(
    r"\s*@(?:[\w.]*[._])?(?:tool|tool_plain|kernel_function|ai_function|register_for_llm)\b"
)
_OFFERED = re.compile(
    rb"(?:tools|TOOLS|functions)\s*[=:(]\s*\[([^\]]{1,2000})\]"
    rb"|(?:Tool|_tool|\btool|from_function|from_defaults)\((?:[^()]{0,200}?\b(?:func|fn)=)?\s*([\w.]+)\s*[,)]"
)
_OPENINGS = [
    re.compile(word)
    for word in (rb"tool[s(]", rb"TOOLS", rb"Tool\(", rb"_tool\(", rb"functions", rb"from_[fd]")
]
_REGISTERS = re.compile(r"\s*[\w.]*(?:\.tool|Tool)\(")
_BODIES = frozenset({"run", "_run", "arun", "_arun", "execute", "forward", "call", "_call", "__call__"})


def find_tools(syntax: Syntax) -> set[Definition]:
    lowered = syntax.code.lower()
    if b"tool" not in lowered and b"_function" not in lowered and b"functions=" not in lowered:
        return set()
    lists = _offers(syntax.code)
    # A name that is called there makes a tool, and is none.
    offered = set(identifiers(re.sub(r"\w+\(", "", b" ".join(lists).decode(errors="replace"))))
    return {
        each
        for each in syntax.definitions
        if each.kind == "function" and (each.name in offered or _declares_tool(syntax, each))
    }


def _offers(code: bytes) -> Iterator[bytes]:
    """The pattern is slow to search with, so it is tried only where one of its words starts."""
    starts = (found.start() for opening in _OPENINGS for found in opening.finditer(code))
    end = 0
    for start in sorted(starts):
        if start >= end and (found := _OFFERED.match(code, start)):
            end = found.end()
            yield found[1] or found[2]


def _declares_tool(syntax: Syntax, function: Definition) -> bool:
    first, last = function.lines
    if function.short_name in _BODIES:
        opening = syntax.code_lines[max(first - 12, 0) : first]
        is_field = function.short_name == "execute" and any("ool({" in line for line in opening)
        return is_field or "tool" in split(function.owner)[-1:]
    for line in syntax.code_lines[first - 1 : last]:
        if _DECORATOR.match(line):
            return True
        if line.lstrip().startswith(("def ", "async def ")) or syntax.language != "python":
            break
    return bool(_REGISTERS.match(syntax.code_lines[first - 1]))
