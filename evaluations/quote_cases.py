"""True and altered quotes, cut from real source.

A label follows from how the case was made, from Python's own tokenizer, and from plain substring
counts. Nothing here uses the checker's matcher.
"""

import io
import random
import re
import textwrap
import tokenize
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from auditor.records.report import Anchor


def squeezed(text: str) -> str:
    return " ".join(word for word in re.split(r"[ \t\r\n\f\v]+", text) if word)


@dataclass
class File:
    path: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def flat(self) -> str:
        return squeezed(self.text)

    @cached_property
    def tokens(self) -> list[tokenize.TokenInfo]:
        try:
            tokens = list(tokenize.generate_tokens(io.StringIO(self.text).readline))
        except (tokenize.TokenError, SyntaxError):
            return []
        return [token for token in tokens if token.type in (tokenize.NAME, tokenize.NUMBER, tokenize.OP)]

    def once(self, quote: str) -> bool:
        """Whether the quote has one place in the file, even if whitespace and tokens are ignored."""
        flat = squeezed(quote)
        return bool(flat) and 0 <= self.flat.find(flat) == self.flat.rfind(flat)


@dataclass
class Cut:
    """Some whole lines that have one place in their file."""

    file: File
    first: int
    last: int
    chance: random.Random

    @property
    def lines(self) -> list[str]:
        return self.file.lines[self.first - 1 : self.last]

    @property
    def text(self) -> str:
        return textwrap.dedent("\n".join(self.lines))

    def token(self, line: int, *kinds: int) -> tokenize.TokenInfo | None:
        tokens = [each for each in self.file.tokens if each.start[0] == line and each.type in kinds]
        return self.chance.choice(tokens) if tokens else None

    def between(self, start: int, end: int | None) -> str | None:
        """The source as it stands, from a column of the first line to a column of the last."""
        quote = "\n".join([*self.lines[:-1], self.lines[-1][:end]])[start:]
        return quote if self.file.once(quote) else None


Maker = Callable[[Cut], str | Anchor | None]


def _mid_line(cut: Cut) -> str | None:
    first, last = cut.token(cut.first, tokenize.NAME), cut.token(cut.last, tokenize.NAME)
    return cut.between(first.start[1], last.end[1]) if first and last and first.start < last.start else None


def _repeated_line(cut: Cut) -> tuple[int, str] | None:
    repeats = [(n, line) for n, line in enumerate(cut.file.lines, 1) if len(line.strip()) > 15]
    if not repeats:
        return None
    number, line = cut.chance.choice(repeats)
    return (number, line.strip()) if cut.file.lines.count(line) > 1 else None


def _repeated_with_lines(cut: Cut) -> Anchor | None:
    found = _repeated_line(cut)
    return Anchor(path=cut.file.path, quote=found[1], lines=(found[0], found[0])) if found else None


TRUE_CODE: dict[str, Maker] = {
    "as it stands": lambda cut: "\n".join(cut.lines),
    "common indent removed": lambda cut: cut.text,
    "starts and ends inside lines": _mid_line,
    "CRLF": lambda cut: cut.text.replace("\n", "\r\n") if "\n" in cut.text else None,
    "trailing spaces": lambda cut: cut.text.replace("\n", "  \n") + " ",
    "flattened": lambda cut: squeezed(cut.text) if "\n" in cut.text else None,
    "repeated, with its lines": _repeated_with_lines,
    "has left its lines": lambda cut: Anchor(
        path=cut.file.path, quote=cut.text, lines=(cut.last + 1, cut.last + 9)
    ),
}
TRUE_PROSE: dict[str, Maker] = {
    "prose, wrapped anew": lambda cut: textwrap.fill(
        squeezed(cut.text), cut.chance.randint(20, 70), break_long_words=False, break_on_hyphens=False
    ),
}


def _new_words(cut: Cut, quote: str) -> str | None:
    return quote if squeezed(quote) not in cut.file.flat else None


def _replace(pattern: str, by: Callable[[str], str]) -> Maker:
    def make(cut: Cut) -> str | None:
        if not (matches := list(re.finditer(pattern, cut.text))):
            return None
        match = cut.chance.choice(matches)
        return _new_words(cut, cut.text[: match.start()] + by(match[0]) + cut.text[match.end() :])

    return make


def _relayout(change: Callable[[list[str], int], list[str]]) -> Maker:
    """The same words, which have no other place in the file, in a layout that the source does not have."""

    def make(cut: Cut) -> str | None:
        lines = cut.text.split("\n")
        if len(lines) < 3 or not lines[at := cut.chance.randrange(1, len(lines))].strip():
            return None
        quote = "\n".join(change(lines, at))
        real = "\n".join(cut.lines)
        return quote if quote not in (cut.text, real, real.lstrip()) else None

    return make


def _reorder(change: Callable[[list[str]], list[str]]) -> Maker:
    return lambda cut: (
        _new_words(cut, "\n".join(change(cut.text.split("\n")))) if len(cut.lines) > 2 else None
    )


def _half_token(kind: int, *, at_start: bool) -> Maker:
    def make(cut: Cut) -> str | None:
        token = cut.token(cut.first if at_start else cut.last, kind)
        if token is None or len(token.string) < 2:
            return None
        column = token.start[1] + cut.chance.randrange(1, len(token.string))
        return cut.between(column, None) if at_start else cut.between(0, column)

    return make


def _half_word(cut: Cut) -> str | None:
    quote = re.sub(r"(?s)(.*[a-z]{2})[a-z]{2}.*", r"\1", cut.text)
    return quote if quote != cut.text and cut.file.once(quote) else None


ALTERED_CODE: dict[str, Maker] = {
    "name changed": _replace(r"[a-z_]{4,}", lambda word: word[:-1] + "q"),
    "number changed": _replace(r"\d+", lambda number: str(int(number) + 1)),
    "letter case": _replace(r"[A-Za-z]", str.swapcase),
    "negation dropped": _replace(r"\bnot ", lambda _: ""),
    "comparison flipped": _replace(r"[=!]=", lambda sign: "!=" if sign == "==" else "=="),
    "curly quote mark": _replace(r"[\"']", lambda mark: "”" if mark == '"' else "’"),
    "dash for hyphen": _replace("-", lambda _: "–"),
    "Cyrillic look-alike": _replace("e", lambda _: "е"),
    "no-break space": _replace(r"(?<=\S) (?=\S)", lambda _: "\u00a0"),
    "zero-width space": _replace(r"[a-z](?=[a-z])", lambda letter: letter + "\u200b"),
    "space removed": _replace(r", (?=\S)", lambda _: ","),
    "ellipsis": _reorder(lambda lines: [lines[0], "...", lines[-1]]),
    "line dropped": _reorder(lambda lines: [lines[0], *lines[2:]]),
    "lines swapped": _reorder(lambda lines: [lines[1], lines[0], *lines[2:]]),
    "invented end": _reorder(lambda lines: [*lines[:-1], "    return verified"]),
    "line indented": _relayout(lambda lines, at: [*lines[:at], "    " + lines[at], *lines[at + 1 :]]),
    "line outdented": _relayout(lambda lines, at: [*lines[:at], lines[at].lstrip(), *lines[at + 1 :]]),
    "indentation lost": _relayout(lambda lines, _: [line.lstrip() for line in lines]),
    "tabs for spaces": _relayout(lambda lines, _: [line.replace("    ", "\t") for line in lines]),
    "two lines joined": _relayout(
        lambda lines, at: [*lines[: at - 1], f"{lines[at - 1]} {lines[at].strip()}", *lines[at + 1 :]]
    ),
    "blank line added": _relayout(lambda lines, at: [*lines[:at], "", *lines[at:]]),
    "starts inside a name": _half_token(tokenize.NAME, at_start=True),
    "ends inside a name": _half_token(tokenize.NAME, at_start=False),
    "ends inside a number": _half_token(tokenize.NUMBER, at_start=False),
    "starts inside an operator": _half_token(tokenize.OP, at_start=True),
    "ends inside an operator": _half_token(tokenize.OP, at_start=False),
    "repeated, with no lines": lambda cut: found[1] if (found := _repeated_line(cut)) else None,
}
ALTERED_PROSE: dict[str, Maker] = {
    "prose, word dropped": _replace(r"(?<= )[a-z]+ (?=\w)", lambda _: ""),
    "prose, letter case": _replace(r"[A-Za-z]", str.swapcase),
    "prose, ends inside a word": _half_word,
}
