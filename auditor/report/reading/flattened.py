"""Splitting a report that was copied from a browser, as plain text, into the blocks of its Markdown."""

import re
from collections.abc import Iterator

from auditor.records.vocabulary import REPORT_TYPE
from auditor.report import observations, template
from auditor.report.reading.blocks import (
    Block,
    Blockquote,
    Code,
    Heading,
    Paragraph,
    Table,
    with_plain_spaces,
)
from auditor.report.template import GROUPS, ID_LIKE, PARTS, Part, heading_key

_BULLET = re.compile(r"\s*(?:[•◦▪·]\s*|(?P<dash>[-*])\s+)")
_DASHES = re.compile(r"(?:^|\s)---\s")
# What follows the dashes: one word that ends no sentence, or a file's name with spaces in it.
_PLACE = re.compile(r"(?:\S*[^\s.,;:!?]|[^\n]*\.\w+(?::[\d,-]+)?)(?: @ \S+)?")
_LONGEST_HEADING = 100
_PROBE_LEVEL = 5
_LATER_LEVELS = {template.FINDINGS: 2, template.REFUTED: 3, template.OTHER_RECORDS: 3}


def flattened_blocks(lines: list[str]) -> list[Block]:
    blocks: list[Block] = []
    for block in _blocks(with_plain_spaces(lines)):
        previous = blocks[-1] if blocks else None
        if isinstance(block, Blockquote) and not block.text and isinstance(previous, Paragraph):
            blocks[-1] = Blockquote(previous.line, previous.text, block.attribution)
        else:
            blocks.append(block)
    return blocks


def _blocks(lines: list[str]) -> Iterator[Block]:
    # Where blank lines part the paragraphs, a line break is only wrapping.
    spaced = sum(not line.strip() for line in lines) > len(Part)
    part: Part | None = None
    index = level = 0
    while index < len(lines):
        line, start = lines[index].strip(), index
        index += 1
        if found := _heading_level(line, part):
            part, level = PARTS.get(heading_key(line), part), found
            yield Heading(index, line, level)
        elif level == _PROBE_LEVEL and line in observations.CAPTIONS.values():
            index = _end_of_code(lines, index, line)
            yield Paragraph(start + 1, line)
            yield Code(start + 2, "\n".join(lines[start + 1 : index]).strip("\n"))
        elif _is_row(lines[start], part):
            while index < len(lines) and _is_row(lines[index], part):
                index += 1
            rows = [
                (row + 1, [cell.strip() for cell in lines[row].split("\t")]) for row in range(start, index)
            ]
            yield Table(start + 1, rows=rows)
        elif line and line.casefold() != f"type: {REPORT_TYPE}":
            bullet = _BULLET.match(line)
            while spaced and index < len(lines) and _continues(lines, index, part, in_list=bool(bullet)):
                index += 1
            text = "\n".join(lines[start:index]).strip()
            if quote := _quote(start + 1, text):
                yield quote
            else:
                yield Paragraph(start + 1, text[bullet.end() if bullet else 0 :], bool(bullet))


def _heading_level(line: str, part: Part | None) -> int:
    if len(line) > _LONGEST_HEADING or line.endswith((".", ":")):
        return 0
    key = heading_key(line)
    if key in PARTS:
        return 2
    if part is Part.RECORDS:
        if observations.HEADING.fullmatch(line):
            return _PROBE_LEVEL
        is_record = ID_LIKE.fullmatch(line.removeprefix("On "))
        return 4 if is_record else 3 if key in GROUPS else _LATER_LEVELS.get(line, 0)
    if part is Part.CONCLUSION and line == template.RELIANCE:
        return 3
    return 1 if part is None and key.endswith(template.TITLE) else 3 if line == template.REJECTIONS else 0


def _end_of_code(lines: list[str], start: int, caption: str) -> int:
    """Where the code under a probe's caption ends, now that it has lost its fence."""
    for index in range(start, len(lines)):
        line = lines[index].rstrip()
        if caption == observations.CAPTIONS["anchor"] and line.startswith("--- "):
            return index + 1
        if caption == observations.CAPTIONS["output"] and line and not observations.OUTPUT_LINE.match(line):
            return index
        if line in observations.CAPTIONS.values() or (
            line[:1].isupper() and _heading_level(line, Part.RECORDS)
        ):
            return index
    return len(lines)


def _is_row(line: str, part: Part | None) -> bool:
    return part in template.LAYOUT and "\t" in line.strip() and not _BULLET.match(line)


def _continues(lines: list[str], index: int, part: Part | None, *, in_list: bool) -> bool:
    line = lines[index].strip()
    bullet = _BULLET.match(line)
    labelled = index + 1 < len(lines) and lines[index + 1].startswith(f"{template.LABEL}:")
    return not (
        not line
        or (bullet and (in_list or not bullet["dash"]))
        or _is_row(line, part)
        or _heading_level(line, part) == 2
        or (labelled and ID_LIKE.fullmatch(line))
    )


def _quote(line: int, text: str) -> Blockquote | None:
    *_, dashes = [None, *_DASHES.finditer(text)]
    attribution = " ".join(text[dashes.end() :].split()) if dashes else ""
    if dashes and len(attribution) < 1000 and _PLACE.fullmatch(attribution):
        return Blockquote(line, " ".join(text[: dashes.start()].split()), attribution)
    return None
