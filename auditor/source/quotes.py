"""Finding a quote in the source, by the definition of "verbatim" in docs/checking.md."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent

from auditor.records.base import Lines
from auditor.records.check import AnchorStatus
from auditor.records.report import Anchor
from auditor.source.notebooks import as_shown, is_notebook
from auditor.source.roles import is_prose
from auditor.source.snapshot import Snapshot

# Not `\s`: a no-break space or U+2028 is a character that a quote must get right.
_BLANKS = " \t\r\f\v"
WHITESPACE = re.compile(f"[{_BLANKS}\n]+")

_ESCAPE = re.compile(r"\\[nrt]")
_OPERATOR = r"[-+*/%&|^<>=!:]=|[-=]>|<-|\*\*|//|&&|\|\||<<|>>|\+\+|--|::|\?\?|\.\."
# Stretches that no cut may fall inside, though they are not all letters and digits.
_CODE_JOINT = re.compile(rf"\d(?:\.|[eE][-+])\d|{_OPERATOR}|{_ESCAPE.pattern}")
_PROSE_JOINT = re.compile(r"\d[.,]\d|\w['’-]\w")
_LONGEST_JOINT = 4
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


@dataclass(frozen=True)
class Location:
    """What became of an anchor."""

    status: AnchorStatus
    path: str | None = None  # the file that was read: the anchor's own, or its stand-in
    occurrences: tuple[Lines, ...] = ()
    flattened: bool = False
    moved: bool = False  # found outside the anchor's lines only

    @property
    def lines(self) -> Lines | None:
        return self.occurrences[0] if self.status is AnchorStatus.VERIFIED else None


def locate(anchor: Anchor, snapshot: Snapshot, *, allowances: bool = True) -> Location:
    """Where an anchor's quote stands. The allowances admit a flattened or unmasked quote, and a stand-in."""
    path = anchor.path if anchor.path in snapshot else None
    if path is None and allowances:
        path = stand_in(anchor.path, snapshot)
    if path is None:
        return Location(AnchorStatus.NO_SUCH_FILE)

    spellings = [anchor]
    if allowances and is_notebook(path):
        spellings.append(anchor.model_copy(update={"quote": as_shown(anchor.quote), "lines": None}))
    for each in spellings:
        location = _locate_in(snapshot.text(path), each, path, allowances)
        if location.status is AnchorStatus.NOT_FOUND and allowances and snapshot.secrets(path):
            location = _locate_in(snapshot.unmasked(path), each, path, allowances)
        if location.status is not AnchorStatus.NOT_FOUND:
            break
    return location


def _locate_in(text: str, anchor: Anchor, path: str, allowances: bool) -> Location:
    readings = {False: find_quote(anchor.quote, text, prose=is_prose(path))}
    if allowances and len(quote_lines(anchor.quote)) == 1:
        readings[True] = find_quote(anchor.quote, text, prose=is_prose(path), flattened=True)
    for within in (anchor.lines, None):
        for flattened, everywhere in readings.items():
            if found := tuple(lines for lines in everywhere if within is None or contains(within, lines)):
                status = AnchorStatus.VERIFIED if len(found) == 1 else AnchorStatus.AMBIGUOUS
                return Location(status, path, found, flattened, moved=within != anchor.lines)
    return Location(AnchorStatus.NOT_FOUND, path)


def find_quote(quote: str, text: str, *, prose: bool = False, flattened: bool = False) -> list[Lines]:
    """The lines of each verbatim occurrence of a quote in a file's text."""
    quoted = quote_lines(quote)
    found: list[Lines] = []
    line, counted = 1, 0
    for start, end in same_words(quote, text):
        if _splits_token(text, start, prose) or _splits_token(text, end, prose):
            continue
        if prose or flattened or _same_layout(quoted, text, start, end):
            line, counted = line + text.count("\n", counted, start), start
            found.append((line, line + text.count("\n", start, end)))
    return found


def stand_in(path: str, snapshot: Snapshot) -> str | None:
    """The one file that is a missing path with leading folders added or removed."""
    if snapshot.exists(path) or snapshot.skip_reason(path):
        return None
    name = path.rpartition("/")[2]
    fitting = [file for file in snapshot.quotable if file.endswith(name) and same_tail(path, file)]
    return fitting[0] if len(fitting) == 1 else None


def same_tail(path: str, file: str) -> bool:
    """Whether one path ends with the other, and they share at least a folder and the file name."""
    short, long = (path, file) if len(path) < len(file) else (file, path)
    return long.endswith("/" + short) and "/" in short and not {"", ".."} & set(path.split("/"))


def contains(outer: Lines, inner: Lines) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def quote_lines(quote: str) -> list[str]:
    """A quote's lines, without trailing spaces or the blank lines around it."""
    return "\n".join(line.rstrip(_BLANKS) for line in re.split(r"\r\n?|\n", quote)).strip("\n").split("\n")


def same_words(quote: str, text: str) -> Iterator[tuple[int, int]]:
    """The offsets of each stretch of text, overlapping ones too, that is the quote but for whitespace."""
    words = [word for word in WHITESPACE.split(quote) if word]
    if not words or any(word not in text for word in words):
        return
    # Compiling a pattern for each quote would cost more than the search.
    first, *rest = words
    start = -1
    while (start := text.find(first, start + 1)) >= 0:
        end = start + len(first)
        for word in rest:
            gap = WHITESPACE.match(text, end)
            if not gap or not text.startswith(word, gap.end()):
                break
            end = gap.end() + len(word)
        else:
            yield start, end


def _same_layout(quoted: list[str], text: str, start: int, end: int) -> bool:
    """Whether the quote's lines are text[start:end] as it stands, or with the common indent removed."""
    if len(quoted) == 1:
        return quoted[0].lstrip(_BLANKS) == text[start:end]
    first, *rest = quote_lines(text[start:end])
    if quoted == [first, *rest]:
        return True
    before = text[text.rfind("\n", 0, start) + 1 : start]
    whole = [before + first, *rest]
    dedented = dedent("\n".join(whole)).split("\n")
    if before.strip(_BLANKS):
        return quoted == [first, *dedented[1:]]
    return quoted in (whole, dedented)


def _splits_token(text: str, at: int, prose: bool) -> bool:
    """Whether a cut before text[at] falls inside a word, a number or an operator."""
    if not 0 < at < len(text):
        return False
    if _in_word(text[at - 1]) and _in_word(text[at]):
        # In the literal "one\ntwo", the word `two` starts after the escape.
        return prose or at < 2 or not _ESCAPE.match(text, at - 2)
    joint = _PROSE_JOINT if prose else _CODE_JOINT
    nearby = (joint.match(text, start) for start in range(max(at - _LONGEST_JOINT + 1, 0), at))
    return any(match and match.end() > at for match in nearby)


def _in_word(character: str) -> bool:
    if character.isascii():
        return character.isalnum() or character == "_"
    if unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS):
        return False
    return unicodedata.category(character)[0] in "LMN"
