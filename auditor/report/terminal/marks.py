"""Marking where a quote differs from the source."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from auditor.report.terminal.text import printable

_TOKEN = re.compile(r"\w+|[ \t\n]+|.")
_GUTTER = "    | "


def differences(quote: str, passage: str) -> tuple[set[int], set[int]]:
    """The offsets of the characters that differ, in the quote and in the passage."""
    ours, theirs = _TOKEN.findall(quote), _TOKEN.findall(passage)
    our_starts, their_starts = (list(accumulate(map(len, tokens), initial=0)) for tokens in (ours, theirs))
    if "\n" not in quote and "\n" in passage:
        # Marking every lost line break of a flattened quote would hide the real difference.
        theirs = [" " if "\n" in token else token for token in theirs]
    in_quote: set[int] = set()
    in_passage: set[int] = set()
    for tag, first, last, their_first, their_last in SequenceMatcher(None, ours, theirs, False).get_opcodes():
        around_quote = tag == "insert" and first in (0, len(ours))
        if tag == "equal" or around_quote:
            continue
        a, b = (
            range(our_starts[first], our_starts[last]),
            range(their_starts[their_first], their_starts[their_last]),
        )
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
