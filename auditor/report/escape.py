"""A field's text as Markdown that shows the same text, with as few escapes as that takes."""

import re
import string
from collections.abc import Callable, Container, Iterator, Sequence

from auditor.records.text import LINK, code_spans, one_line
from auditor.records.vocabulary import RECORD_ID

# The last character of a trap's match is escaped wherever it stands. Code that holds one is written as
# ordinary text, since a backslash means nothing between backticks.
Trap = re.Pattern[str]

# Other readers of the format find these by pattern, even in code: line ranges, source ranges and links.
TRAPS = (
    re.compile(r"(?<=[\w.-]):(?=\d[\d,-]*`)"),
    re.compile(r":(?=//\S{0,500}#L\d)"),
    re.compile(r"SRC-(?=\d+`? ?(?:through|[–—-]) ?`?(?:SRC-|[RO])?\d)"),
    re.compile(r"\]\((?![^()#\[`/-]{0,200}\))"),
)

# What would make a paragraph into another kind of block.
BLOCK_STARTS = (
    re.compile(r"^(?:[#>|•]|[-+*](?= |$)|[-*_=](?=[-*_= ]*$)|~(?=~~)|`(?=``)|\[(?=[^\]]*\]:))"),
    re.compile(r"^\d{1,9}[.)](?= |$)"),
)

URL = re.compile(r"https?://[^\s<>()\[\]`\\|\"]*[^\s<>()\[\]`\\|\"'.,;:!?*_]")
_SAFE_TARGET = re.compile(r"(?:https?:|mailto:|(?![^/#?]*[:&]))[^\s<>()\[\]`\\|]*")
_BRACKETS = re.compile(r"\[[^\]]*\]?")
_MARKUP = re.compile(
    r"`|\\(?![^\W_]| )|!(?=\[)|(?<=\])\(|<(?=[A-Za-z/!?]|[^\s<>]*@)|&(?=#?\w+;)|:(?=//)|(?<=www)\.",
    re.IGNORECASE,
)
# Emphasis needs a mark that can close it. Without one, `_private` and `*args` are safe as they are.
_EMPHASIS = [
    (re.compile(r"(?<=[^\s_])_++(?![^\W_])"), re.compile(r"(?<!\w)_+|(?<!_)_++(?!\w)")),
    (re.compile(r"(?<=[^\s*(])\*|(?<=\()\*++(?![^\W_])"), re.compile(r"\*+")),
    (re.compile(r"(?<=[^\s~(])~|(?<=\()~++(?![^\W_])"), re.compile(r"~+")),
]


def is_safe_target(target: str) -> bool:
    """Whether a link leads to a web page, a mail address or a relative path."""
    return _SAFE_TARGET.fullmatch(target) is not None


def escape(
    text: str,
    traps: Sequence[Trap] = (),
    *,
    cite: Callable[[str], str] | None = None,
    links: Container[str] = (),
) -> str:
    """`cite` gives a record ID's link target. Any other link is live only if its target is in `links`."""
    text = one_line(text)
    trapped = trapped_positions(text, traps)
    written = list(text)
    masked = list(text)  # what is left to escape; settled stretches count as punctuation

    def settle(start: int, end: int, markdown: str) -> None:
        written[start:end] = [markdown, *[""] * (end - start - 1)]
        masked[start:end] = ("[" if markdown[0] == "[" else "%") + "%" * (end - start - 1)
        trapped.difference_update(range(start, end))

    for start, end in code_spans(text):
        if trapped.isdisjoint(range(start, end)):
            settle(start, end, text[start:end])
    labels: set[int] = set()
    for link in LINK.finditer("".join(masked)):
        target = text[link.start("target") : link.end("target")]
        if target in links and is_safe_target(target):
            settle(link.start(), link.start() + 1, "[")
            settle(link.end("label"), link.end(), f"]({target})")
            labels.update(range(*link.span()))
    for url in URL.finditer("".join(masked)):
        if url[0] in links and url.start() not in labels and text.startswith(url[0], url.start()):
            settle(*url.span(), f"<{url[0]}>")
    for citation in RECORD_ID.finditer("".join(masked)):
        if cite and citation.start() not in labels:
            settle(*citation.span(), f"[{citation[0]}]({cite(citation[0])})")
    for index in trapped.union(_markup("".join(masked))):
        written[index] = _escaped(text[index])
    return "".join(written)


def trapped_positions(text: str, traps: Sequence[Trap] = ()) -> set[int]:
    trapped = {match.end() - 1 for trap in (*TRAPS, *traps) for match in trap.finditer(text)}
    for brackets in _BRACKETS.finditer(text):
        # To a reader that goes by patterns, these would open the next citation.
        if not brackets[0].endswith("]") or RECORD_ID.search(brackets[0]):
            trapped.update(index for index in range(*brackets.span()) if text[index] == "[")
    return trapped


def has_emphasis(text: str) -> bool:
    return any(closer.search(text) for closer, _ in _EMPHASIS)


def _markup(text: str) -> Iterator[int]:
    yield from (match.start() for match in _MARKUP.finditer(text))
    for closer, marks in _EMPHASIS:
        if closer.search(text):
            for match in marks.finditer(text):
                yield from range(*match.span())


def _escaped(character: str) -> str:
    if character in string.punctuation and character != "[":
        return "\\" + character
    return f"&#{ord(character)};"
