"""An author's Markdown, kept beside the plain text that it flattens to.

It is stored with bare citations, as all text is, so that renaming a record in a report renames it here too.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from auditor.records.report import Formatted, Report
from auditor.records.vocabulary import RECORD_ID
from auditor.report.escape import URL, has_emphasis

# Tags that only format. With an attribute they are escaped like any other.
TAG = re.compile(
    r"</?(?:br|b|i|em|strong|s|u|del|ins|mark|su[bp]|kbd|code|details|summary) ?/?>", re.IGNORECASE
)

_LITERAL = r"\\[^\w\s]|\\_|(?<!`)(?P<ticks>`++)(?s:.{1,2000}?)(?<!`)(?P=ticks)(?!`)"
_TARGET = r"\]\([^\s()\[\]]*+\)"
_SETTLED = re.compile(rf"\A\\(?:~++|[-*_= ]++\Z)|{_LITERAL}|{_TARGET}|<{URL.pattern}>")
_FORMATS = re.compile(rf"!\[|{TAG.pattern}|(?:  |\\)\n|\]\([^\s()]++\s++\"", re.IGNORECASE)
_LINKED = re.compile(
    rf"{_LITERAL}|(?<![\w!-])\[`?(?P<id>{RECORD_ID.pattern})`?\]\([^\s()#:]*+#[\w-]++\)(?![\w(-])"
)
_UNLINKED = re.compile(
    rf"{_LITERAL}|\[[^\[\]]*+{_TARGET}|<?{URL.pattern}|(?i:{TAG.pattern})"
    rf"|(?<!!)(?P<id>{RECORD_ID.pattern})|(?P<html><(?=[A-Za-z/!?]))"
)


def is_formatted(markdown: str) -> bool:
    """Whether a stretch holds more than words, code and links, which plain text keeps too."""
    rest = _SETTLED.sub("%", markdown)
    return bool(_FORMATS.search(rest)) or has_emphasis(rest)


def with_bare_citations(markdown: str) -> str:
    return _LINKED.sub(lambda match: match["id"] or match[0], markdown)


def as_written(markdown: str, cite: Callable[[str], str]) -> str:
    """With its citations linked, and HTML as text."""

    def written(match: re.Match[str]) -> str:
        return (
            f"[{match['id']}]({cite(match['id'])})" if match["id"] else "\\<" if match["html"] else match[0]
        )

    return _UNLINKED.sub(written, markdown)


def without_stale_formatting(report: Report) -> Report:
    """Markdown whose words have left the report must not keep them in its JSON."""
    if not report.formatting:
        return report
    texts = set(_texts(report.model_dump(exclude={"formatting"})))
    live = [each for each in report.formatting if each.text and texts.issuperset(each.text)]
    return report.model_copy(update={"formatting": live})


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _texts(item)


class FormattingIndex:
    """Finds the Markdown for a text. Each block of prose is given out once."""

    def __init__(self, formatting: Sequence[Formatted]) -> None:
        self._by_start: dict[tuple[str, ...], list[Formatted]] = defaultdict(list)
        for each in formatting:
            self._by_start[each.within, each.field, *each.text[:1]].append(each)

    def field(self, within: str, field: str, text: str) -> str:
        found = self._by_start.get((within, field, text))
        return found[0].markdown if found else ""

    def block(self, within: str, texts: Sequence[str], start: int) -> Formatted | None:
        candidates = self._by_start.get((within, "", texts[start]), [])
        found = next(
            (each for each in candidates if each.text == texts[start : start + len(each.text)]), None
        )
        if found:
            candidates.remove(found)
        return found
