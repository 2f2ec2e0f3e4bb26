"""Writing an author's Markdown back, as far as it changes only how the report looks."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from auditor.records.report import Formatted
from auditor.records.vocabulary import RECORD_ID
from auditor.report.escape import is_safe_target
from auditor.report.formatting import TAG, as_written
from auditor.report.reading.sections import read_text

_MOST_TRIALS = 40  # each writes and reads the whole report
_FENCE = re.compile(r"^\s*(?:```|~~~)", re.MULTILINE)
# Readers that go by patterns find these even in code.
_NEVER = re.compile(
    rf"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
    rf"|^[ \t]*(?:#+[ \t]+{RECORD_ID.pattern}|>[ \t]*---)",
    re.MULTILINE,
)


class _Renderer(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True  # so that a link which another renderer would follow is seen


_RENDERER = _Renderer("commonmark").enable("table")


def write_with(
    formatting: Sequence[Formatted], write: Callable[[Sequence[Formatted]], str], cite: Callable[[str], str]
) -> str:
    """The report with all of `formatting` that neither our reader nor a browser takes for anything more.

    JSON may come from anyone, and what a stretch means depends on its neighbours, so the whole is read back.
    """
    text = write([])
    meaning = _meaning(text)
    kept: list[Formatted] = []
    waiting = [[each for each in (_ready(each, cite) for each in formatting) if _is_harmless(each.markdown)]]
    for _ in range(_MOST_TRIALS):
        if not waiting:
            break
        batch = waiting.pop()
        if (trial := write([*kept, *batch])) == text or _meaning(trial) == meaning:
            text, kept = trial, [*kept, *batch]
        elif half := len(batch) // 2:
            waiting += [batch[half:], batch[:half]]
    return text


def _ready(formatted: Formatted, cite: Callable[[str], str]) -> Formatted:
    """Blocks of code stay as they are."""
    lines = formatted.markdown.split("\n")
    code = [
        token.map for token in _RENDERER.parse(formatted.markdown) if token.type in ("fence", "code_block")
    ]
    start = min((span[0] for span in code if span), default=len(lines))
    prose = [as_written("\n".join(lines[:start]), cite)] if start else []
    return formatted.model_copy(update={"markdown": "\n".join([*prose, *lines[start:]])})


def _is_harmless(markdown: str) -> bool:
    """A quick look at one stretch, which spares most trials."""
    balanced = len(_FENCE.findall(markdown)) % 2 == 0
    return balanced and not _NEVER.search(markdown) and not any(_live_parts(_RENDERER.parse(markdown)))


def _meaning(markdown: str) -> object:
    document = read_text(markdown)
    if document is None:
        return None
    said = document.report.model_dump(exclude={"formatting", "links"})
    flaws = sorted(flaw.message for flaw in document.flaws)
    return said, flaws, list(_live_parts(_RENDERER.parse(markdown)))


def _live_parts(tokens: Sequence[Token]) -> Iterator[str]:
    """What a browser would run, or show as a quote or as a record's heading."""
    for index, token in enumerate(tokens):
        target = str(token.attrs.get("href") or token.attrs.get("src") or "")
        if token.type == "blockquote_open":
            yield token.type
        elif token.type == "heading_open":
            yield from RECORD_ID.findall("".join(each.content for each in tokens[index + 1].children or ()))
        elif token.type in ("html_block", "html_inline") and "<" in TAG.sub("", token.content):
            yield token.content
        elif not is_safe_target(target):
            yield target
        yield from _live_parts(token.children or ())
