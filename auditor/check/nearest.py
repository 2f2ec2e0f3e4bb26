"""Hints for a miss. They are worked out after the verdict, and never change it."""

import re
from bisect import bisect_right
from difflib import get_close_matches
from itertools import accumulate
from textwrap import dedent

from auditor.records.check import NearestPassage
from auditor.source.quotes import find_quote, same_words
from auditor.source.roles import is_prose
from auditor.source.snapshot import Snapshot

_LEAST_LIKENESS = 55  # out of 100; below this a passage misleads more than it helps
_LONGEST_QUOTE = 1500  # characters compared, since the cost grows with the square
_SLACK = 160  # characters that a hint may add to show whole lines


def nearest_passage(quote: str, path: str | None, snapshot: Snapshot) -> NearestPassage | None:
    """The quote's words in the named file, else in another file, else what is most like them."""
    if path and (span := next(same_words(quote, snapshot.text(path)), None)):
        return _passage(path, snapshot.text(path), *span)
    longest = max(quote.split(), key=len, default="")
    for other in snapshot.files:
        text = snapshot.text(other)
        span = next(same_words(quote, text), None) if longest in text else None
        if span and find_quote(quote, text, prose=is_prose(other), flattened=True):
            return _passage(other, text, *span)
    if path and (span := _most_alike(quote, snapshot.text(path))):
        return _passage(path, snapshot.text(path), *span)
    return None


def nearest_file(path: str, snapshot: Snapshot) -> str | None:
    """The file that a missing path was most likely meant to be."""
    name = re.split(r"[/\\]", path)[-1].casefold()
    namesakes = [file for file in snapshot.files if file.rpartition("/")[2].casefold() == name]
    if len(namesakes) == 1:
        return namesakes[0]
    stem, _, extension = name.rpartition(".")
    related = [file for file in snapshot.files if file.endswith(f".{extension}") or f"/{stem}." in f"/{file}"]
    return next(iter(get_close_matches(path, related, n=1, cutoff=0.85)), None)


def _most_alike(quote: str, text: str) -> tuple[int, int] | None:
    from rapidfuzz import fuzz

    words = list(re.finditer(r"\S+", text))
    needle = " ".join(quote.split())[:_LONGEST_QUOTE]
    if not words or not needle:
        return None
    squeezed = " ".join(word[0] for word in words)
    best = fuzz.partial_ratio_alignment(needle, squeezed, score_cutoff=_LEAST_LIKENESS)
    if best is None:
        return None
    starts = list(accumulate((len(word[0]) + 1 for word in words[:-1]), initial=0))
    first = bisect_right(starts, best.dest_start + 1) - 1
    last = max(first, bisect_right(starts, best.dest_end - 1) - 1)
    start = words[first].start()
    return _without_stray_lines(needle, text, start, min(words[last].end(), start + 4 * _LONGEST_QUOTE))


def _without_stray_lines(needle: str, text: str, start: int, end: int) -> tuple[int, int]:
    """The best window is as long as the quote, so it often spills a word into the lines around it."""
    from rapidfuzz import fuzz

    def likeness(span: tuple[int, int]) -> float:
        return fuzz.ratio(needle, " ".join(_passage("", text, *span).text.split()))

    if "\n" not in text[start:end]:
        return start, end
    starts, ends = (start, text.index("\n", start) + 1), (end, text.rindex("\n", 0, end))
    return max(((first, last) for first in starts for last in ends if first < last), key=likeness)


def _passage(path: str, text: str, start: int, end: int) -> NearestPassage:
    line_start = text.rfind("\n", 0, start) + 1
    line_end = text.find("\n", end)
    line_end = len(text) if line_end < 0 else line_end
    if start - line_start <= _SLACK:
        start = line_start
    if line_end - end <= _SLACK:
        end = line_end
    first = text.count("\n", 0, start) + 1
    return NearestPassage(
        path=path, lines=(first, first + text.count("\n", start, end)), text=dedent(text[start:end])
    )
