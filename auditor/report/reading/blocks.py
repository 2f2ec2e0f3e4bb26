"""Splitting Markdown into blocks.

A CommonMark parser would drop a row's surplus cells and rework the indentation of quotes, and both are
evidence here. So this goes line by line, and keeps the text raw.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from auditor.report.quotes import read_quote
from auditor.report.template import GROUPS, PARTS, heading_key


@dataclass
class Block:
    line: int
    text: str = ""
    markdown: str = field(default="", kw_only=True)  # its lines as they stand, if they are its alone
    tight: bool = field(default=False, kw_only=True)  # no blank line stands before it

    @property
    def indent(self) -> int:
        spaced = self.markdown.expandtabs(4)
        return len(spaced) - len(spaced.lstrip(" "))


@dataclass
class Heading(Block):
    level: int = 1


@dataclass
class Paragraph(Block):
    bullet: bool = False
    listed: bool = False  # an item of a list of prose, whatever label it seems to have


@dataclass
class Blockquote(Block):
    attribution: str = ""


@dataclass
class Code(Block):
    closed: bool = True


@dataclass
class Comment(Block):
    pass


@dataclass
class Table(Block):
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # each with its line
    headed: bool = True  # false for rows that a blank line has parted from their header


_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t]|$)")
_FENCE = re.compile(r"( *+)(`{3,}+(?!.*`)|~{3,})")
_QUOTE = re.compile(r"[ \t\u00a0]*>[ \u00a0]?")
_BULLET = re.compile(r"[ \t]*(?:[-*+•]|(?P<number>\d{1,9})[.)])(?:[ \t]+|$)")
_RULE = re.compile(r" {0,3}([-*_=])(?:[ \t]*+\1){2,}+[ \t]*")
_SEPARATOR = re.compile(r"\s*+\|?\s*+:?-++:?\s*+(?:\|\s*+:?-++:?\s*+)*+\|?\s*")
_ATTRIBUTION = re.compile(r" {0,3}---(?!-)(.*)")


def with_plain_spaces(lines: list[str]) -> list[str]:
    """Browsers and word processors put no-break spaces among the ordinary ones."""
    return [line.replace("\u00a0", " ").replace("\u202f", " ") for line in lines]


def markdown_blocks(verbatim: list[str]) -> Iterator[Block]:
    lines = with_plain_spaces(verbatim)

    def whole(block: Block) -> Block:
        block.markdown = "\n".join((verbatim if isinstance(block, Code) else lines)[start:index]).rstrip()
        block.tight = bool(start and lines[start - 1].strip())
        return block

    index = 0
    while index < len(lines):
        line, start = lines[index], index
        index += 1
        if not line.strip() or _RULE.fullmatch(line):
            continue
        if heading := _HEADING.match(line):
            text = re.sub(r"(?:^|\s)#++$", "", line[heading.end() :].strip())
            yield whole(Heading(index, text.strip(), len(heading[1])))
        elif fence := _FENCE.match(line):
            code, index = _code(verbatim, start, fence)
            yield whole(code)
        elif _QUOTE.match(line):
            while index < len(lines) and _QUOTE.match(lines[index]):
                index += 1
            yield from _quotes(start + 1, [_QUOTE.sub("", each, count=1) for each in verbatim[start:index]])
        elif line.lstrip().startswith("<!--"):
            while "-->" not in lines[index - 1] and index < len(lines):
                index += 1
            comment, closed, rest = "\n".join(lines[start:index]).partition("-->")
            text = comment.lstrip().removeprefix("<!--")
            yield Comment(start + 1, text) if closed else Code(start + 1, text, closed=False)
            if rest.strip():
                yield Paragraph(index, rest.strip())
        elif _starts_table(lines, start):
            table, index = _table(lines, start)
            yield whole(table)
        elif index < len(lines) and (level := _underlined(line, lines[index])):
            yield Heading(index, line.strip(), level)
            index += 1
        else:
            bullet = _BULLET.match(line)
            while index < len(lines) and not _interrupts(lines, index, in_list=bool(bullet)):
                index += 1
            text = "\n".join([line[bullet.end() :] if bullet else line, *lines[start + 1 : index]])
            yield whole(Paragraph(start + 1, text.strip(), bool(bullet)))


def _underlined(line: str, below: str) -> int:
    if not _RULE.fullmatch(below):
        return 0
    key = heading_key(line)
    return 2 if key in PARTS else 3 if key in GROUPS else 1 if "=" in below else 0


def _interrupts(lines: list[str], index: int, *, in_list: bool) -> bool:
    line = lines[index]
    if bullet := _BULLET.match(line):
        # Wrapping can leave a sentence's last number at the start of a line.
        return in_list or bullet["number"] in (None, "1")
    return (
        not line.strip()
        or line.lstrip().startswith("<!--")
        or any(pattern.match(line) for pattern in (_HEADING, _FENCE, _QUOTE))
        or bool(_RULE.fullmatch(line))
        or _starts_table(lines, index)
    )


def _code(lines: list[str], start: int, fence: re.Match[str]) -> tuple[Code, int]:
    indent, marks = fence.groups()
    body: list[str] = []
    for index in range(start + 1, len(lines)):
        bare = lines[index].strip()
        if bare.startswith(marks) and not bare.strip(marks[0]):
            return Code(start + 1, "\n".join(body)), index + 1
        body.append(lines[index].removeprefix(indent))
    return Code(start + 1, "\n".join(body), closed=False), len(lines)


def _quotes(first_line: int, lines: list[str]) -> Iterator[Blockquote]:
    """A blockquote holds one quote for each attribution line."""
    last = max((index for index, line in enumerate(lines) if line.strip()), default=0)
    start = 0
    for index, line in enumerate(lines):
        match = _ATTRIBUTION.fullmatch(line)
        if match and (index == last or "`" in match[1] or "://" in match[1]):
            yield Blockquote(first_line + start, read_quote(lines[start:index]), match[1])
            start = index + 1
    if start <= last:
        # A formatter that re-wraps prose pulls the attribution up behind the quote.
        end, joined, attribution = lines[-1].rpartition(" --- `")
        if joined:
            yield Blockquote(first_line + start, "\n".join([*lines[start:-1], end]), f"`{attribution}")
        else:
            yield Blockquote(first_line + start, read_quote(lines[start:]))


def _is_separator(lines: list[str], index: int) -> bool:
    return index < len(lines) and "|" in lines[index] and bool(_SEPARATOR.fullmatch(lines[index]))


def _starts_table(lines: list[str], index: int) -> bool:
    return lines[index].lstrip().startswith("|") or ("|" in lines[index] and _is_separator(lines, index + 1))


def _table(lines: list[str], start: int) -> tuple[Table, int]:
    table = Table(start + 1, rows=[(start + 1, _cells(lines[start]))], headed=_is_separator(lines, start + 1))
    index = start + 1 + table.headed
    while index < len(lines) and "|" in lines[index]:
        if _HEADING.match(lines[index]) or _QUOTE.match(lines[index]):
            break
        table.rows.append((index + 1, _cells(lines[index])))
        index += 1
    return table, index


def _cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip().replace(r"\|", "|") for cell in cells]
