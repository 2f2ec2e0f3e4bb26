"""The words that names and sentences are made of, in a form that ignores case and inflection."""

import re
import string
from collections.abc import Iterator
from functools import lru_cache

_PUNCTUATION = string.punctuation.replace("_", "").encode()
_SEPARATORS = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))
_LETTER = re.compile(rb"[\w$\x80-\xff]")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_ENDING = re.compile(r"(?<=...)(?:ications?|ies|ied|ings?|ions?|ers?|ors?|ed|es|e|y|(?<![su])s)$")


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """The same text for `evaluate`, `Evaluator` and `evaluations`."""
    word = word.lower()
    return "no" if word == "not" else _ENDING.sub("", word, count=1)  # or it would pass for "note"


def identifiers(code: str) -> list[str]:
    """The names and numbers in a text, in order."""
    # As bytes, which is many times faster than `str.translate` or a regular expression.
    return (
        code.encode("utf-8", "surrogatepass").translate(_SEPARATORS).decode("utf-8", "surrogatepass").split()
    )


def occurrences(code: bytes, name: str) -> Iterator[tuple[int, int]]:
    """The offset and line of each place where the name stands whole."""
    wanted, start, counted, line = name.encode(errors="replace"), 0, 0, 1
    while wanted and (found := code.find(wanted, start)) >= 0:
        start = found + len(wanted)
        if not _LETTER.match(code, start) and not (found and _LETTER.match(code, found - 1)):
            line += code.count(b"\n", counted, found)
            counted = found
            yield found, line


def split(name: str) -> list[str]:
    """The lower-case words of `snake_case`, `camelCase`, a path or a sentence, in order."""
    return list(_lower_words(name))


@lru_cache(maxsize=1 << 16)
def _lower_words(name: str) -> tuple[str, ...]:
    return tuple(map(str.lower, _WORD.findall(name)))


@lru_cache(maxsize=1 << 17)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, _WORD.findall(text)))
