"""Marking where a quote differs from the source."""

import unicodedata
from collections.abc import Collection, Iterator

from auditor.report.terminal.text import printable
from auditor.report.word_diff import changes

_GUTTER = "    | "


def differences(quote: str, passage: str) -> tuple[set[int], set[int]]:
    """The offsets of the characters that differ, in the quote and in the passage."""
    in_quote: set[int] = set()
    in_passage: set[int] = set()
    for a, b in changes(quote, passage):
        if not a and a.start in (0, len(quote)):  # the passage may go on around the quote
            continue
        while a and b and quote[a[0]] == passage[b[0]]:
            a, b = a[1:], b[1:]
        while a and b and quote[a[-1]] == passage[b[-1]]:
            a, b = a[:-1], b[:-1]
        in_quote.update(a)
        in_passage.update(b)
    return in_quote, in_passage


def underlined(text: str, marked: Collection[int]) -> Iterator[str]:
    """Each line of the text, and below it a line of carets if it holds a marked offset."""
    start = 0
    for line in text.split("\n"):
        yield _GUTTER + line
        carets = "".join(_under(each, at in marked) for at, each in enumerate(f"{line} ", start))
        if carets.strip():
            yield _GUTTER + carets.rstrip()
        start += len(line) + 1


def _under(character: str, marked: bool) -> str:
    if character == "\t":
        return "^\t" if marked else "\t"
    width = 2 if unicodedata.east_asian_width(character) in "WF" else len(printable(character))
    return "^" * width if marked else " " * (0 if unicodedata.combining(character) else width)
