"""What the readers of a report's parts share: the parts found so far, their lines and their flaws."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from auditor.records.document import Flaw, Place
from auditor.records.report import Anchor, Formatted, labels
from auditor.records.text import one_line
from auditor.report.formatting import is_formatted, with_bare_citations
from auditor.report.quotes import read_anchor
from auditor.report.reading.blocks import Block, Blockquote, Code, Comment, Paragraph, Table
from auditor.report.reading.inline import InlineReader
from auditor.report.template import ROW_MODELS

# Other readers of the format take these only as they stand.
_CONTROLLED = {"function", "status", "implementation_status", "operation_status"}
_LINK_DEFINITION = re.compile(r"\[[^\]]*+\]:")


class Reading:
    def __init__(self, *, flattened: bool) -> None:
        self.flattened = flattened
        self.flaws: list[Flaw] = []
        self.lines: dict[Place, int] = {}
        self.lists: dict[str, list[Any]] = defaultdict(list)  # by the report's field
        self.headers: dict[str, dict[str, str]] = {}
        self.inline = InlineReader(flattened, self.flaws)

    def flaw(self, rule: str, message: str, line: int | None) -> None:
        self.flaws.append(Flaw(rule, message, line))

    def next_place(self, name: str) -> Place:
        return name, len(self.lists[name])

    def add(self, name: str, part: object, line: int) -> None:
        self.append(self.lists[name], (name,), part, line)

    def append(self, parts: list[Any], place: Place, part: object, line: int) -> None:
        self.lines[*place, len(parts)] = line
        parts.append(part)

    def add_row(
        self, name: str, fields: dict[str, tuple[str, int]], line: int, markdown: dict[str, str]
    ) -> None:
        """A table's or the ledger's next row, from the text, line and Markdown of each field."""
        first, _ = fields.get(next(iter(labels(ROW_MODELS[name]))), ("", line))
        for field, written in markdown.items():
            self.keep_field(first, field, fields[field][0], one_line(written))
        place = self.next_place(name)
        self.lines.update({(*place, field): at for field, (_, at) in fields.items()})
        self.add(name, {field: text for field, (text, _) in fields.items()}, line)

    def add_prose(self, name: str, block: Block) -> None:
        self.append_prose(self.lists[name], (name,), block)

    def append_prose(self, prose: list[str], place: Place, block: Block, within: str = "") -> None:
        """Keep a block's words as paragraphs, and its layout beside them."""
        before = len(prose)
        for text, line in self._paragraphs(block):
            if text := one_line(text):
                self.append(prose, place, text, line)
        if prose[before:] and not self.flattened and (markdown := _layout(block)):
            kept = Formatted(within=within, text=prose[before:], markdown=markdown, tight=block.tight)
            self.lists["formatting"].append(kept)

    def keep_field(self, within: str, field: str, text: str, markdown: str, *, nested: bool = False) -> None:
        """Note a field's Markdown, if its text does not hold all of it. `nested` has blocks under it."""
        if text and not self.flattened and field not in _CONTROLLED and (nested or is_formatted(markdown)):
            markdown = with_bare_citations(markdown.strip())
            self.lists["formatting"].append(
                Formatted(within=within, field=field, text=[text], markdown=markdown)
            )

    def anchor(self, quote: Blockquote) -> tuple[Anchor, Block]:
        """A quote's anchor, and what else its attribution line says."""
        anchor, remark = read_anchor(quote.text, quote.attribution)
        return anchor, Block(quote.line + quote.text.count("\n") + 1, remark)

    def _paragraphs(self, block: Block) -> Iterator[tuple[str, int]]:
        if isinstance(block, Table):
            for line, cells in block.rows:
                yield " | ".join(self.inline.text(cell, line) for cell in cells).strip(), line
        elif isinstance(block, Code):
            for line, code in enumerate(block.text.split("\n"), block.line + 1):
                yield f"`{code.strip()}`" if re.fullmatch(r"\s*+[^`]+", code) else code.strip(), line
        else:
            yield self.inline.text(block.text, block.line), block.line


def _layout(block: Block) -> str:
    """A block's Markdown, unless it is a plain paragraph."""
    if isinstance(block, Code):
        return block.markdown if block.closed else ""
    plain = isinstance(block, Paragraph) and not block.bullet and block.indent < 2
    plain = plain and not _LINK_DEFINITION.match(block.markdown)
    if isinstance(block, Comment) or ((plain or not block.markdown) and not is_formatted(block.text)):
        return ""
    return with_bare_citations(block.markdown or block.text)
