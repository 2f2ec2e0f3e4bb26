"""Writing a report as Markdown."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from auditor.records.report import (
    Finding,
    Formatted,
    LedgerRow,
    Record,
    Report,
    Route,
    Section,
    Verdict,
    labels,
)
from auditor.records.vocabulary import NO_ROUTE, RECORD_ID
from auditor.report import template
from auditor.report.escape import BLOCK_STARTS, Trap, escape, is_safe_target
from auditor.report.formatting import FormattingIndex
from auditor.report.front_matter import write_front_matter
from auditor.report.observations import write_observation
from auditor.report.quotes import write_blockquote, write_fenced_anchor
from auditor.report.template import FINDING_LABEL, LEDGER_LABEL, LEDGER_LABELS, RECORD_LABEL, STATUS, Part

_PARAGRAPH = (
    *BLOCK_STARTS,
    re.compile(rf"^\**(?:{RECORD_LABEL}|(?:{LEDGER_LABEL}; )*{LEDGER_LABEL}|[\w -]*(?i:{STATUS}))\** ?:"),
    re.compile(rf"^(?={re.escape(template.NO_FINDINGS)}$)."),
)
_FINDING_PARAGRAPH = (*_PARAGRAPH, re.compile(rf"^\**{FINDING_LABEL}\** ?:"))
_IN_LEDGER = (re.compile(rf"{LEDGER_LABEL}\** ?:|;$"),)
_LEDGER_PARAGRAPH = (*_PARAGRAPH, re.compile(rf"^(?=`?{NO_ROUTE}`?\.?$).", re.IGNORECASE))
_HEADING = (re.compile(r"#$"),)
_RECORD_HEADING = (*_HEADING, re.compile(r"^O(?=n )"))
_FIELD_LABEL = (*BLOCK_STARTS, re.compile(":"))
# A rejection often names a path or a source that does not exist, which no reader may take for a reference.
_NO_REFERENCES = (re.compile(r"`(?=[^`\s]*(?:/|\.\w+`))|SRC-(?=\d)"),)


def write_markdown(report: Report) -> str:
    def write(formatting: Sequence[Formatted]) -> str:
        return "\n\n".join(block for block in _Writer(report, formatting).blocks() if block) + "\n"

    if not report.formatting:
        return write([])
    from auditor.report.writing.authored import write_with  # only an edited report needs a renderer

    return write_with(report.formatting, write, _Writer(report, []).target)


class _Writer:
    def __init__(self, report: Report, formatting: Sequence[Formatted]) -> None:
        self.report = report
        self.formatting = FormattingIndex(formatting)
        self.declared = {record.id for record in (*report.records, *report.refuted)}
        self.links = set(report.links)

    def blocks(self) -> Iterator[str]:
        report = self.report
        yield write_front_matter(report)
        title = f"{escape(report.system)} {template.TITLE}" if report.system else template.TITLE.capitalize()
        yield f"# {title}"
        yield from self.paragraphs(report.preamble)
        for part, (intro, rows, notes) in template.LAYOUT.items():
            traps = _LEDGER_PARAGRAPH if part is Part.LEDGER else _PARAGRAPH
            yield f"## {part}"
            yield from self.paragraphs(getattr(report, intro), traps)
            yield self.ledger() if part is Part.LEDGER else self.table(rows)
            yield from self.paragraphs(getattr(report, notes), traps)
            if part is Part.BOUNDARY:
                yield from self.rejections()
        yield f"## {Part.CONCLUSION}"
        yield from self.paragraphs(report.conclusion)
        if report.reliance:
            yield f"### {template.RELIANCE}"
            yield from self.paragraphs(report.reliance)
        yield f"## {Part.RECORDS}"
        yield from self.shared_records()
        for section in report.sections:
            yield from self.section("##", section)
        yield from self.findings()
        for comment in report.comments:
            yield f"<!-- {escape(comment, [re.compile('>')])} -->"

    def text(self, text: str, traps: Sequence[Trap] = ()) -> str:
        return escape(text, traps, cite=self.target, links=self.links)

    def target(self, record_id: str) -> str:
        file = self.report.cited_files.get(record_id)
        if file is None or not is_safe_target(file):
            file = template.usual_file(record_id, self.declared)
        return f"{file}#{record_id.lower()}"

    def field(self, within: str, field: str, text: str, traps: Sequence[Trap] = ()) -> str:
        return self.formatting.field(within, field, text) or self.text(text, traps)

    def paragraphs(self, texts: list[str], traps: Sequence[Trap] = _PARAGRAPH, within: str = "") -> list[str]:
        blocks: list[str] = []
        index, after_kept = 0, False
        while index < len(texts):
            kept = self.formatting.block(within, texts, index)
            if kept and kept.tight and after_kept:
                blocks[-1] += f"\n{kept.markdown}"
            else:
                blocks.append(kept.markdown if kept else self.text(texts[index], traps))
            index, after_kept = index + (len(kept.text) if kept else 1), bool(kept)
        return blocks

    def table(self, name: str) -> str:
        columns = labels(template.ROW_MODELS[name])
        headers = self.report.headers.get(name, {})
        first = next(iter(columns))
        rows = [
            [self.field(getattr(row, first), field, getattr(row, field)) for field in columns]
            for row in getattr(self.report, name)
        ]
        return _table([self.text(headers.get(field, label)) for field, label in columns.items()], rows)

    def rejections(self) -> Iterator[str]:
        if self.report.rejections:
            columns = template.REJECTION_LABELS
            rows = [
                [escape(getattr(rejection, field), _NO_REFERENCES) for field in columns]
                for rejection in self.report.rejections
            ]
            yield f"### {template.REJECTIONS}"
            yield _table(list(columns.values()), rows)

    def ledger(self) -> str:
        return "\n\n".join("\n".join(self.ledger_lines(row)) for row in self.report.ledger) or NO_ROUTE

    def ledger_lines(self, row: LedgerRow) -> Iterator[str]:
        # Fields that defer to the same place share a line, but the first three always have their own.
        lines = defaultdict(list)
        answers = {
            field: self.field(row.routes, field, getattr(row, field), _IN_LEDGER) for field in LEDGER_LABELS
        }
        for index, (field, answer) in enumerate(answers.items()):
            lines[answer if index >= 3 and answer.startswith("see ") else field].append(field)
        for first, *others in lines.values():
            names = [LEDGER_LABELS[first], *(_lower_first(LEDGER_LABELS[field]) for field in others)]
            yield f"{'; '.join(names)}: {answers[first]}".rstrip()

    def shared_records(self) -> Iterator[str]:
        report = self.report
        yield from self.paragraphs(report.records_intro)
        yield from map(write_blockquote, report.loose_anchors)
        groups: list[tuple[str, Iterable[Record]]] = [
            (template.GROUP_HEADINGS[kind], getattr(report, field))
            for kind, field in template.GROUP_FIELDS.items()
        ]
        for kind, records in groupby(report.other_records, lambda record: template.kind_of(record.id)):
            heading = template.GROUP_HEADINGS[kind] if kind and kind not in template.GROUP_FIELDS else None
            groups.append((heading or template.OTHER_RECORDS, list(records)))
        for heading, members in groups:
            yield f"### {heading}"
            for record in members:
                yield from self.record(record)
        for section in report.annotations:
            on_record = re.fullmatch(f"On {RECORD_ID.pattern}", section.heading)
            yield from self.section("####" if on_record else "###", section)

    def findings(self) -> Iterator[str]:
        report = self.report
        if not report.sought_findings:
            return
        yield f"## {template.FINDINGS}"
        if not report.findings:
            yield template.NO_FINDINGS
        yield from self.paragraphs(report.findings_intro)
        for finding in report.findings:
            yield from self.record(finding)
        if report.refuted:
            yield f"### {template.REFUTED}"
        for finding in report.refuted:
            yield from self.record(finding)

    def record(self, record: Record) -> Iterator[str]:
        head = [f"#### {escape(record.id, _RECORD_HEADING)}".rstrip()]
        if record.label:
            head.append(f"{template.LABEL}: {self.field(record.id, 'label', record.label)}")
        yield "\n".join(head)
        if template.PART_OF in record.other_fields:
            yield f"{template.PART_OF}: {self.text(record.other_fields[template.PART_OF])}"
        prose = _prose_by_position(record)
        traps = _FINDING_PARAGRAPH if isinstance(record, Finding) else _PARAGRAPH
        yield from self.paragraphs(prose[0], traps, record.id)
        yield "\n".join(self.bullets(record))
        for position, anchor in enumerate(record.anchors, 1):
            yield write_blockquote(anchor)
            yield from self.paragraphs(prose[position], traps, record.id)
        if record.verdict:
            yield from self.verdict(record.id, record.verdict)
        for observation in record.observations if isinstance(record, Route | Finding) else ():
            yield from write_observation(observation)

    def bullets(self, record: Record) -> Iterator[str]:
        for field, label in labels(type(record)).items():
            if value := getattr(record, field):
                yield f"- {label}: {self.field(record.id, field, value)}"
        if isinstance(record, Finding) and record.routes:
            yield f"- {template.FINDING_LABELS['routes']}: {self.text(', '.join(record.routes))}"
        for label, value in record.other_fields.items():
            if label != template.PART_OF:
                name = self.field(record.id, "other_fields", label, _FIELD_LABEL)
                yield f"- {name}: {self.field(record.id, label, value)}".rstrip()
        limits = ", ".join(each.id for each in self.report.findings if record.id in each.routes)
        if isinstance(record, Route) and limits and template.ROUTE_FINDINGS not in record.other_fields:
            yield f"- {template.ROUTE_FINDINGS}: {self.text(limits)}"

    def verdict(self, within: str, verdict: Verdict) -> Iterator[str]:
        def uncited(text: str) -> str:
            return self.formatting.field(within, "verdict", text) or escape(text)

        reason = f" — {uncited(verdict.reason)}" if verdict.reason else ""
        yield f"{template.VERDICT}: {verdict.outcome}{reason}"
        for objection in verdict.objections:
            yield (
                f"- {template.OBJECTION}: {uncited(objection.statement)}\n"
                f"- {template.GROUNDS}: {uncited(objection.reason)}"
            )
            yield write_fenced_anchor(objection.anchor)

    def section(self, marks: str, section: Section) -> Iterator[str]:
        yield f"{marks} {self.field('', 'heading', section.heading, _HEADING)}"
        yield from self.paragraphs(section.prose)
        yield from map(write_blockquote, section.anchors)


def _prose_by_position(record: Record) -> dict[int, list[str]]:
    """A record's paragraphs, by the number of anchors that stand before them."""
    positions = [0] * len(record.prose) + record.late_prose
    prose = defaultdict(list)
    for text, position in zip(record.prose, positions[len(record.late_prose) :], strict=True):
        prose[max(0, min(position, len(record.anchors)))].append(text)
    return prose


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in [header, *rows]]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _lower_first(label: str) -> str:
    return label[0].lower() + label[1:]
