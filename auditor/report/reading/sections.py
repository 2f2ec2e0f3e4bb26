"""Reading the Markdown and flattened forms: from lines to blocks, and from blocks to the report's parts."""

import re
from collections.abc import Callable
from functools import partial

from auditor.records.document import Document, Place
from auditor.records.report import Report
from auditor.records.vocabulary import NO_ROUTE, RecordKind
from auditor.report import template
from auditor.report.front_matter import take_front_matter
from auditor.report.reading.blocks import (
    Block,
    Blockquote,
    Code,
    Comment,
    Heading,
    Paragraph,
    Table,
    markdown_blocks,
)
from auditor.report.reading.flattened import flattened_blocks
from auditor.report.reading.ledger import CompactLedgerReader
from auditor.report.reading.shared_records import RecordReader, mark_lists
from auditor.report.reading.state import Reading
from auditor.report.reading.tables import TableReader
from auditor.report.template import GROUP_FIELDS, GROUPS, ID_LIKE, LAYOUT, PARTS, Part, heading_key

_TITLE = re.compile(rf"(?:^| ){template.TITLE}$", re.IGNORECASE)
_REFUTED = heading_key(template.REFUTED)
_EMPTY_LEDGER = re.compile(rf"`?{NO_ROUTE}`?\.?", re.IGNORECASE)


def read_text(text: str) -> Document | None:
    """The report in a text, or None if it has none of the six sections."""
    lines = text.split("\n")
    reading = Reading(flattened=False)
    fields, body = take_front_matter(lines, reading)
    blocks = list(markdown_blocks(body))
    if not any(map(_part_of, blocks)):
        reading, fields, blocks = Reading(flattened=True), {}, flattened_blocks(lines)
        if not any(map(_part_of, blocks)):
            return None
    system = _read_opening(blocks, reading)
    mark_lists(blocks)
    _SectionReader(reading, blocks).read()
    _check_sections(blocks, reading)
    _check_ending(blocks[-1], text, reading)
    declared = {record["id"] for name in template.RECORD_GROUPS for record in reading.lists[name]}
    cited_files = {
        cited: file
        for cited, file in reading.inline.cited_files.items()
        if file != template.usual_file(cited, declared)
    }
    extras = {"headers": reading.headers, "links": sorted(reading.inline.links), "cited_files": cited_files}
    report = Report.model_validate({**fields, **reading.lists, **extras, "system": system})
    flaws = sorted(dict.fromkeys(reading.flaws), key=lambda flaw: flaw.line or 0)
    return Document(report, reading.lines, flaws, reading.flattened)


def _part_of(block: Block) -> Part | None:
    return PARTS.get(heading_key(block.text)) if isinstance(block, Heading) and block.level <= 3 else None


def _declares_record(heading: Heading) -> bool:
    kind = template.kind_of(heading.text.lstrip("`*["))
    return _is_finding(heading) if kind is RecordKind.FINDING else bool(kind)


def _is_finding(block: Block) -> bool:
    return isinstance(block, Heading) and bool(template.FINDING_ID.match(block.text))


def _says_no_findings(block: Block) -> bool:
    return isinstance(block, Paragraph) and " ".join(block.text.split()) == template.NO_FINDINGS


def _findings_heading(blocks: list[Block]) -> Heading | None:
    """The heading of our own section of findings. An author's section of that name stays text."""
    heading = None
    for block in blocks:
        if _part_of(block):
            heading = None
        elif isinstance(block, Heading) and heading_key(block.text) == heading_key(template.FINDINGS):
            heading = block
        elif heading and (_is_finding(block) or _says_no_findings(block)):
            return heading
    return None


def _read_opening(blocks: list[Block], reading: Reading) -> str:
    """Take the title out of the blocks, and return the system's name."""
    opening = blocks[: next(index for index, block in enumerate(blocks) if _part_of(block))]
    headings = [block for block in opening if isinstance(block, Heading)]
    titles = [heading for heading in headings if _TITLE.search(heading.text)]
    title = titles[-1] if titles else next((heading for heading in headings if heading.level == 1), None)
    if title is None:
        return ""
    repeats = {id(block) for block in opening if block.text == title.text}
    blocks[:] = [block for block in blocks if id(block) not in repeats]
    reading.lines["system",] = title.line
    return _TITLE.sub("", reading.inline.text(title.text, title.line))


class _SectionReader:
    """Each heading decides which reader takes the blocks under it."""

    def __init__(self, reading: Reading, blocks: list[Block]) -> None:
        self.reading = reading
        self.blocks = blocks
        self.part: Part | None = None
        self.part_level = 2
        self.in_preamble = True
        self.group: RecordKind | None = None
        self.findings_heading = _findings_heading(blocks)
        self.in_findings = False
        self.record_level = 0  # of the heading of the finding that is being read
        self.refuted_level = 0  # of the heading over the refuted ones, while under it
        self.has_records_part = any(_part_of(block) is Part.RECORDS for block in blocks)
        self.tables = {part: TableReader(reading, rows) for part, (_, rows, _) in LAYOUT.items()}
        self.ledger = CompactLedgerReader(reading)
        self.past_intro: set[Part] = set()
        self.take: Callable[[Block], None] = partial(self._prose, "preamble")

    def read(self) -> None:
        for block in self.blocks:
            if isinstance(block, Comment):
                self.reading.add_prose("comments", block)
            elif isinstance(block, Heading):
                self._heading(block)
            else:
                self.take(block)
        self.ledger.finish_row()
        line = self.reading.lines.get(("ledger",))
        said = any(NO_ROUTE in text.lower() for text in self.reading.lists["ledger_intro"])
        if line and not (said or self.reading.lists["ledger"] or Part.LEDGER in self.past_intro):
            self.reading.flaw(
                "ledger-field", f'The ledger has no rows, and does not read "{NO_ROUTE}".', line
            )

    def _heading(self, heading: Heading) -> None:
        depth, key = heading.level - self.part_level, heading_key(heading.text)
        in_records = self.part is Part.RECORDS
        may_be_record = in_records or self.part is None or not self.has_records_part
        if part := _part_of(heading):
            self._open_part(part, heading)
        elif heading is self.findings_heading:
            self.part, self.group, self.in_findings, self.in_preamble = None, None, True, False
            self.take = self._findings_intro
        elif self.in_findings and (depth > 0 or _is_finding(heading) or key == _REFUTED):
            self._heading_in_findings(heading)
        elif may_be_record and _declares_record(heading):
            self._open_record(heading)
        elif self.part is Part.CONCLUSION and key == heading_key(template.RELIANCE):
            self.take = partial(self._prose, "reliance")
        elif depth <= 0 and not self.in_preamble:
            self.part, self.group, self.in_findings = None, None, False
            self._open_section("sections", heading)
        elif self.part is Part.CONCLUSION:
            self.take = partial(self._prose, "conclusion")
            self.take(Block(heading.line, heading.text, markdown=heading.markdown))
        elif not in_records:
            if not (self.part is Part.BOUNDARY and key == heading_key(template.REJECTIONS)):
                self.take(Block(heading.line, heading.text, markdown=heading.markdown))
        elif depth == 1 and (key in GROUPS or key == heading_key(template.OTHER_RECORDS)):
            self.group = GROUPS.get(key, RecordKind.COMPONENT)
            self.take = partial(self._prose, "records_intro")
        elif depth == 1 or heading.text.startswith("On "):
            self.group = None if depth == 1 else self.group
            self._open_section("annotations", heading)
        elif depth == 2:
            self._open_record(heading)
        else:
            self.take(Block(heading.line, heading.text, markdown=heading.markdown))

    def _heading_in_findings(self, heading: Heading) -> None:
        if heading.level <= self.refuted_level:
            self.refuted_level = 0
        if heading_key(heading.text) == _REFUTED:
            self.refuted_level, self.record_level = heading.level, 0
            self.take = self._findings_intro
        elif _declares_record(heading) or heading.level == (self.record_level or self.part_level + 2):
            self.record_level = heading.level
            self._open_record(heading)
        else:
            if heading.level < self.record_level:
                self.take = self._findings_intro
            self.take(Block(heading.line, heading.text, markdown=heading.markdown))

    def _findings_intro(self, block: Block) -> None:
        if not _says_no_findings(block):
            self._prose("findings_intro", block)

    def _open_part(self, part: Part, heading: Heading) -> None:
        self.part, self.part_level, self.group = part, heading.level, None
        self.in_preamble = self.in_findings = False
        self.reading.lines.setdefault((_PART_FIELDS[part],), heading.line)
        self.take = (
            partial(self._in_table_part, part) if part in LAYOUT else partial(self._prose, _PART_FIELDS[part])
        )

    def _open_record(self, heading: Heading) -> None:
        kind = template.kind_of(heading.text.lstrip("`*["))
        if self.group and (kind is None or kind in GROUP_FIELDS):
            kind = self.group
        name = GROUP_FIELDS.get(kind, "other_records") if kind else "other_records"
        if kind is RecordKind.FINDING or (self.in_findings and not kind):
            name = "refuted" if self.in_findings and self.refuted_level else "findings"
        self.take = RecordReader(self.reading, name, heading).read

    def _open_section(self, name: str, heading: Heading) -> None:
        reading, place = self.reading, self.reading.next_place(name)
        prose: list[str] = []
        anchors: list[object] = []
        title = reading.inline.text(heading.text, heading.line)
        reading.keep_field("", "heading", title, heading.text)
        reading.add(name, {"heading": title, "prose": prose, "anchors": anchors}, heading.line)

        def take(block: Block) -> None:
            if isinstance(block, Blockquote):
                block = self._loose_quote(block, anchors, (*place, "anchors"))
            reading.append_prose(prose, (*place, "prose"), block)

        self.take = take

    def _in_table_part(self, part: Part, block: Block) -> None:
        intro, _, notes = LAYOUT[part]
        name = notes if part in self.past_intro else intro
        if isinstance(block, Table):
            self.ledger.finish_row()
            self.past_intro.add(part)
            for unplaced in self.tables[part].read(block):
                self._prose(notes, unplaced)
        elif part is not Part.LEDGER or not isinstance(block, Paragraph):
            self._prose(name, block)
        elif _EMPTY_LEDGER.fullmatch(" ".join(block.text.split())) and part not in self.past_intro:
            self.past_intro.add(part)
        else:
            if prose := self.ledger.read(block):
                self._prose(name, prose)
            if self.ledger.row:
                self.past_intro.add(part)

    def _prose(self, name: str, block: Block) -> None:
        if isinstance(block, Blockquote):
            block = self._loose_quote(block, self.reading.lists["loose_anchors"], ("loose_anchors",))
        self.reading.add_prose(name, block)

    def _loose_quote(self, quote: Blockquote, anchors: list[object], place: Place) -> Block:
        """Keep a quote that is in no record. Returns the text that is left for the prose."""
        anchor, remark = self.reading.anchor(quote)
        self.reading.append(anchors, place, anchor, quote.line)
        self.reading.flaw("unplaced-text", "This quote stands in no record, so it supports none.", quote.line)
        return remark


# The field under which each section's heading is noted.
_PART_FIELDS = {
    **{part: rows for part, (_, rows, _) in LAYOUT.items()},
    Part.CONCLUSION: "conclusion",
    Part.RECORDS: "records_intro",
}


def _check_sections(blocks: list[Block], reading: Reading) -> None:
    order = list(Part)
    found: dict[Part, int] = {}
    previous = order[0]
    for block in blocks:
        if part := _part_of(block):
            if part in found:
                reading.flaw("section-order", f'The section "{part}" stands twice.', block.line)
            elif order.index(part) < order.index(previous):
                reading.flaw(
                    "section-order", f'The section "{part}" belongs before "{previous}".', block.line
                )
            found.setdefault(part, block.line)
            previous = part
    for index, part in enumerate(order):
        if part not in found:
            line = next((found[later] for later in order[index:] if later in found), blocks[-1].line)
            reading.flaw("missing-section", f'The section "{part}" is missing.', line)


def _check_ending(last: Block, text: str, reading: Reading) -> None:
    has_records = any(reading.lists[name] for name in template.RECORD_GROUPS)
    if isinstance(last, Code) and not last.closed:
        cause = "this code block or comment is never closed"
    elif not has_records and ("records_intro",) not in reading.lines:
        cause = f'it ends before "{Part.RECORDS}"'
    elif isinstance(last, Heading) and ID_LIKE.match(last.text):
        cause = "it ends at a record's heading"
    elif isinstance(last, Blockquote) and last.attribution.count("`") % 2:
        cause = "it ends inside an attribution"
    elif text[-1] != "\n" and isinstance(last, Blockquote) and not last.attribution.strip():
        cause = "it ends inside a quote"
    elif text[-1].isalnum() and isinstance(last, Paragraph) and not last.bullet:
        cause = "it ends in the middle of a sentence"
    else:
        return
    reading.flaw("cut-short", f"The report looks cut short: {cause}.", last.line)
