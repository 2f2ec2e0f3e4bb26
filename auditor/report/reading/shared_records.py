"""Reading a record from the blocks under its heading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

from auditor.records.report import Anchor, Verdict
from auditor.records.vocabulary import RECORD_ID
from auditor.report import template
from auditor.report.observations import HEADING, ObservationReader
from auditor.report.quotes import read_anchor, read_fenced_anchor
from auditor.report.reading.blocks import Block, Blockquote, Code, Heading, Paragraph, Table
from auditor.report.reading.state import Reading
from auditor.report.template import FINDING_LABEL, FINDING_LABELS, RECORD_LABEL, ROUTE_LABELS

_KNOWN, _KNOWN_IN_FINDING = (
    re.compile(rf"[ \t]*\*{{0,2}}(?P<label>{label})\*{{0,2}} ?:(?:\*\*(?!\S))?")
    for label in (RECORD_LABEL, FINDING_LABEL)
)
_ANY = re.compile(
    r"(?P<bold>\*\*)?(?P<label>(?:\\.|`[^`]*+`|[^:\\`]){1,80}?)(?(bold)(?:\*\*:|:\*\*)|:)(?!\S)"
)
_LABELS = {"routes": ROUTE_LABELS, "findings": FINDING_LABELS, "refuted": FINDING_LABELS}
_OUTCOMES = get_args(Verdict.model_fields["outcome"].annotation)
_VERDICT = re.compile(rf"(?P<outcome>{'|'.join(_OUTCOMES)})\b[ —–.:-]?(?:[—–-] )?(?P<reason>.*)")


@dataclass
class _Field:
    """A field that indented blocks may still continue."""

    values: dict[str, Any]  # where its text is held
    name: str
    markdown: str
    paragraph: Paragraph


def mark_lists(blocks: Sequence[Block]) -> None:
    """In a list that is numbered, or has an item with no label, words before a colon name no field."""
    lists: list[list[Paragraph]] = [[]]
    for block in blocks:
        if isinstance(block, Paragraph) and block.bullet and block.markdown:
            if not block.tight:
                lists.append([])
            lists[-1].append(block)
        elif lists[-1]:
            lists.append([])
    for items in filter(None, lists):
        outer = [item for item in items if item.indent <= items[0].indent]
        prose = any(item.markdown.lstrip()[0].isdigit() or not _ANY.match(item.text) for item in outer)
        if prose and not any(_KNOWN_IN_FINDING.match(item.text) for item in outer):
            for item in items:
                item.listed = True


class RecordReader:
    """Reads one record into the report's field `group`."""

    def __init__(self, reading: Reading, group: str, heading: Heading) -> None:
        self.reading = reading
        self.place = reading.next_place(group)
        labels = {"label": template.LABEL, **_LABELS.get(group, {})}
        self.fields = {label.casefold(): field for field, label in labels.items()}
        self.known = _KNOWN_IN_FINDING if _LABELS.get(group) is FINDING_LABELS else _KNOWN
        self.record: dict[str, Any] = {"prose": [], "anchors": [], "late_prose": [], "other_fields": {}}
        self.objection: dict[str, Any] | None = None  # one that still waits for its code
        self.observation: ObservationReader | None = None
        self.last: _Field | None = None
        self._set("id", reading.inline.text(heading.text, heading.line), heading.line)
        reading.add(group, self.record, heading.line)

    def read(self, block: Block) -> None:
        if self._observation(block) or self._continues_field(block):
            return
        if self.objection and isinstance(block, Blockquote if self.reading.flattened else Code):
            self.objection["anchor"] = _evidence(block)
            self.objection = None
        elif isinstance(block, Blockquote):
            anchor, remark = self.reading.anchor(block)
            self.reading.append(self.record["anchors"], (*self.place, "anchors"), anchor, block.line)
            self._prose(remark)
        elif isinstance(block, Paragraph):
            for paragraph in _split_at_labels(block, self.known):
                if not self._field(paragraph):
                    self._prose(paragraph)
        else:
            self._prose(block)

    def _continues_field(self, block: Block) -> bool:
        last, self.last = self.last, None
        if not last or not isinstance(block, Paragraph | Code | Table) or self.known.match(block.text):
            return False
        if not last.paragraph.bullet or block.indent < last.paragraph.indent + 2:
            return False
        kept = self.reading.lists["formatting"]
        if kept and (kept[-1].within, kept[-1].field) == (self.record["id"], last.name):
            kept.pop()
        last.markdown += ("\n" if block.tight else "\n\n") + block.markdown
        text = last.values[last.name] = self.reading.inline.text(last.markdown, last.paragraph.line)
        self.reading.keep_field(self.record["id"], last.name, text, last.markdown, nested=True)
        self.last = last
        return True

    def _observation(self, block: Block) -> bool:
        # A heading below a record's own arrives as a bare block.
        heading = HEADING.fullmatch(block.text) if type(block) is Block else None
        if not heading or self.place[0] not in _LABELS:
            return bool(self.observation and self.observation.take(block))
        self.observation = ObservationReader(self.reading, heading["outcome"])
        observations = self.record.setdefault("observations", [])
        self.reading.append(observations, (*self.place, "observations"), self.observation.fields, block.line)
        return True

    def _prose(self, block: Block) -> None:
        prose, anchors = self.record["prose"], self.record["anchors"]
        before = len(prose)
        if type(block) is Block and block.markdown and self.place[0] == "routes" and not anchors:
            # To other readers, a heading above a route's fields would end the record.
            block = replace(block, markdown=f"**{block.text.strip('*')}**")
        self.reading.append_prose(prose, (*self.place, "prose"), block, self.record["id"])
        if anchors:
            self.record["late_prose"] += [len(anchors)] * (len(prose) - before)

    def _set(self, field: str, value: object, line: int) -> None:
        self.record[field] = value
        self.reading.lines[*self.place, field] = line

    def _field(self, paragraph: Paragraph) -> bool:
        """Take the paragraph as a labelled field, if it is one."""
        known = self.known.match(paragraph.text)
        match = known or (_ANY.match(paragraph.text) if paragraph.bullet and not paragraph.listed else None)
        if not match:
            return False
        line, others = paragraph.line, self.record["other_fields"]
        label = self.reading.inline.text(match["label"], line)
        key = label.casefold() if known else ""
        field = self.fields.get(key)
        if field in self.record or label in others:
            message = f'The record gives "{label}" twice. This one is kept as prose.'
            self.reading.flaw("unplaced-text", message, line)
            return False
        markdown = paragraph.text[match.end() :]
        value = self.reading.inline.text(markdown, line)
        keep = partial(self.reading.keep_field, self.record["id"])
        if label == template.ROUTE_FINDINGS and all(map(RECORD_ID.fullmatch, value.split(", "))):
            return True  # it is written anew; with a reviewer's words in it, it stays as a field of theirs
        if field == "routes":
            self._set(field, _listed(value), line)
        elif field:
            self._set(field, value, line)
            keep(field, value, markdown)
            self.last = _Field(self.record, field, markdown, paragraph)
        elif key == template.VERDICT.casefold():
            if said := _VERDICT.fullmatch(" ".join(markdown.split())):
                keep("verdict", self.reading.inline.text(said["reason"], line), said["reason"])
            return self._verdict(value, line)
        elif "verdict" in self.record and key in (template.OBJECTION.casefold(), template.GROUNDS.casefold()):
            self._objection("reason" if key == template.GROUNDS.casefold() else "statement", value, line)
            keep("verdict", value, markdown)
        else:
            others[label] = value
            self.reading.lines[*self.place, "other_fields", label] = line
            keep(
                "other_fields",
                label,
                f"**{match['label']}**" if match[0].startswith("**") else match["label"],
            )
            keep(label, value, markdown)
            self.last = _Field(others, label, markdown, paragraph)
        return True

    def _verdict(self, text: str, line: int) -> bool:
        match = _VERDICT.fullmatch(text)
        if not match or "verdict" in self.record:
            message = f"A record has one verdict, which is {' or '.join(_OUTCOMES)}. This is kept as prose."
            self.reading.flaw("unplaced-text", message, line)
            return False
        self._set("verdict", {**match.groupdict(), "objections": []}, line)
        return True

    def _objection(self, field: str, text: str, line: int) -> None:
        if not self.objection or field == "statement" or self.objection["reason"]:
            self.objection = {"statement": "", "reason": "", "anchor": Anchor(path="", quote="")}
            place = (*self.place, "verdict", "objections")
            self.reading.append(self.record["verdict"]["objections"], place, self.objection, line)
        self.objection[field] = text


def _listed(text: str) -> list[str]:
    names = (name.strip("`. ") for name in re.split(r"[,;]|\s(?:and\s)?(?=[A-Z]+-[A-Z]+-)", text))
    return [name for name in names if name.lower() not in ("", "none")]


def _split_at_labels(paragraph: Paragraph, known: re.Pattern[str]) -> Iterator[Paragraph]:
    """Fields may follow each other with no bullet or blank line, and prose may follow the label so."""
    lines = paragraph.text.split("\n")
    first = known.match(lines[0])
    starts = [
        0,
        *(index for index in range(1, len(lines)) if _starts_field(known.match(lines[index]), bool(first))),
    ]
    after_label = first and first["label"] == template.LABEL and len(lines) > 1 and 1 not in starts
    if after_label and lines[1][:1].isupper() and lines[[*starts, len(lines)][1] - 1].rstrip().endswith("."):
        starts.insert(1, 1)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        part = Paragraph(paragraph.line + start, "\n".join(lines[start:end]), paragraph.bullet and not start)
        yield part if len(starts) > 1 else paragraph


def _starts_field(match: re.Match[str] | None, among_fields: bool) -> bool:
    if not match:
        return False
    label = match["label"]
    return label.endswith(template.STATUS) or (among_fields and label[0].isupper())


def _evidence(block: Block) -> Anchor:
    """An objection's code, whose last line is its attribution."""
    if isinstance(block, Blockquote):
        return read_anchor(block.text, block.attribution)[0]
    return read_fenced_anchor(block.text)
