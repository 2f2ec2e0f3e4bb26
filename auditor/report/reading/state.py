"""What the readers of a report's parts share: the parts found so far, their lines and their flaws."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from auditor.records.document import Flaw, Place
from auditor.records.report import Anchor
from auditor.report.quotes import read_anchor
from auditor.report.reading.blocks import Block, Blockquote, Code, Table
from auditor.report.reading.inline import InlineReader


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

    def add_row(self, name: str, fields: dict[str, tuple[str, int]], line: int) -> None:
        """A table's or the ledger's next row, from the text and line of each field."""
        place = self.next_place(name)
        self.lines.update({(*place, field): at for field, (_, at) in fields.items()})
        self.add(name, {field: text for field, (text, _) in fields.items()}, line)

    def add_prose(self, name: str, block: Block) -> None:
        self.append_prose(self.lists[name], (name,), block)

    def append_prose(self, prose: list[str], place: Place, block: Block) -> None:
        """Keep a block's words as paragraphs, whatever its layout was."""
        for text, line in self._paragraphs(block):
            if text:
                self.append(prose, place, text, line)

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
