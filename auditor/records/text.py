"""The text that a report's fields hold: one line, in which backticks mark code."""

import re
from typing import Annotated

from pydantic import AfterValidator

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_BACKTICKS = re.compile("`+")

# How a field spells a link. It is written as one only if the report lists its target.
LINK = re.compile(r"\[(?P<label>[^\[\]]*)\]\((?P<target>[^\s()\[\]]*)\)")


def one_line(text: str) -> str:
    """The text with each run of whitespace as one space, and control characters replaced."""
    return _UNPRINTABLE.sub("\ufffd", " ".join(text.split()))


def _paragraphs(texts: list[str]) -> list[str]:
    return [line for text in texts if (line := one_line(text))]


def _quotation(text: str) -> str:
    lines = [line.rstrip(" \t") for line in re.split(r"\r\n?|\n", _UNSTORABLE.sub("\ufffd", text))]
    filled = [index for index, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[filled[0] : filled[-1] + 1]) if filled else ""


Text = Annotated[str, AfterValidator(one_line)]
Paragraphs = Annotated[list[str], AfterValidator(_paragraphs)]
Quotation = Annotated[str, AfterValidator(_quotation)]  # less trailing spaces and outer blank lines


def code_spans(text: str) -> list[tuple[int, int]]:
    """Where each stretch of code starts and ends, backticks included. A run closes at the next as long."""
    runs = [match.span() for match in _BACKTICKS.finditer(text)]
    closers: dict[int, int] = {}
    next_end: dict[int, int] = {}
    for start, end in reversed(runs):
        if end - start in next_end:
            closers[start] = next_end[end - start]
        next_end[end - start] = end
    spans: list[tuple[int, int]] = []
    for start, _ in runs:
        if start in closers and (not spans or start >= spans[-1][1]):
            spans.append((start, closers[start]))
    return spans


def plain(text: str) -> str:
    """The words that a browser shows for a field, whichever form of the report it was read from."""
    return one_line(LINK.sub(r"\g<label>", text).replace("`", ""))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
