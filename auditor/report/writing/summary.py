"""A report's first minute, as one page of Markdown."""

import re
from collections.abc import Iterator
from enum import IntEnum

from auditor.records.coverage import SKIPPED, lines_read
from auditor.records.report import Finding, Report
from auditor.records.text import counted
from auditor.records.vocabulary import MOST_FINDING_WORDS, RECORD_ID, SAYS_PARTIAL
from auditor.report import template
from auditor.report.escape import BLOCK_STARTS, escape
from auditor.report.wording import clipped, grade, place, sentences, tally

MOST_WORDS = 1000
_TOP = 10
_ALWAYS_IN_FULL = 3
_RELIANCE_WORDS = 170
_UNREAD_PARTS = 5
_IN_BOLD = (re.compile(r"\*"),)
_CITATION = re.compile(rf"\[({RECORD_ID.pattern})\](?=\()")


class _Detail(IntEnum):
    HEADLINE = 0
    BEHAVIOUR = 1
    REMEDY = 2


def write_summary(report: Report, report_file: str = "report.md") -> str:
    """`report_file` is where the links lead. The best findings get the words that the rest leaves."""
    summary = _Summary(report, report_file)
    details = [_Detail.HEADLINE] * len(summary.top)
    for detail, count in (
        (_Detail.REMEDY, _ALWAYS_IN_FULL),
        (_Detail.BEHAVIOUR, _TOP),
        (_Detail.REMEDY, _TOP),
    ):
        for index in range(min(count, len(details))):
            fuller = [*details[:index], max(detail, details[index]), *details[index + 1 :]]
            if len(summary.text(fuller).split()) > MOST_WORDS:
                return summary.text(details)
            details = fuller
    return summary.text(details)


class _Summary:
    def __init__(self, report: Report, report_file: str) -> None:
        self.report = report
        self.file = report_file
        self.top = report.findings[:_TOP]

    def text(self, details: list[_Detail]) -> str:
        blocks = (*self.opening(), *self.findings(details), *self.reliance(), *self.unread())
        return "\n\n".join(blocks) + "\n"

    def prose(self, text: str, most_words: int) -> str:
        """A citation shows only the record's name."""
        linked = escape(
            clipped(text, most_words), BLOCK_STARTS, cite=lambda name: f"{self.file}#{name.lower()}"
        )
        return _CITATION.sub(lambda match: f"[{match[1].split('-', 2)[2]}]", linked)

    def link(self, label: str, heading: str) -> str:
        return f"[{label}]({self.file}#{heading.lower().replace(' ', '-')})"

    def opening(self) -> Iterator[str]:
        report = self.report
        yield f"# {self.prose(report.system, 8) or 'The system'}{template.SUMMARY_TITLE}"
        if report.partial:
            said = next(filter(SAYS_PARTIAL.match, (*report.scope, *report.conclusion)), "")
            said = self.prose(said, 45) or "This report is partial: some work was left unfinished."
            yield SAYS_PARTIAL.sub(r"**\g<0>**", said, count=1)
        if report.source:
            author = f"A language model wrote this audit of {_code(clipped(report.source.origin, 6))}"
        else:
            author = "A language model may have written this audit"
        yield (
            f"{author}. Its quotes can be checked against the source, but its statements can be wrong. "
            f"[The full report]({self.file}) has the evidence."
        )

    def findings(self, details: list[_Detail]) -> Iterator[str]:
        report = self.report
        yield f"## {template.FINDINGS}"
        if not report.findings:
            refuted = f" Probes refuted {len(report.refuted)}." if report.refuted else ""
            yield f"{template.NO_FINDINGS}{refuted} That does not show that there is none."
            yield from (self.prose(paragraph, 60) for paragraph in report.findings_intro[:2])
            return
        counts = [f"The report has {tally(report.findings)}."]
        if reproduced := sum(finding.reproduced for finding in report.findings):
            counts.append(f"Running the code reproduced {reproduced}.")
        if report.refuted:
            counts.append(f"Probes refuted {len(report.refuted)} more.")
        if len(report.findings) > _TOP:
            counts.append(f"Of {self.link('all of them', template.FINDINGS)}, these ten matter most.")
        yield " ".join(counts)
        for number, (finding, detail) in enumerate(zip(self.top, details, strict=True), 1):
            marker = f"{number}. "
            yield marker + self.headline(finding)
            if body := self.body(finding, detail):
                yield " " * len(marker) + body

    def headline(self, finding: Finding) -> str:
        label = escape(sentences(clipped(finding.label or finding.id or "No label", 20)), _IN_BOLD)
        facts = [self.prose(grade(finding).capitalize(), 7), _code(clipped(place(finding), 4))]
        evidence = f" ({self.link('evidence', finding.id)})" if RECORD_ID.fullmatch(finding.id) else ""
        return f"**{label}** {': '.join(filter(None, facts))}{evidence}"

    def body(self, finding: Finding, detail: _Detail) -> str:
        if detail is _Detail.HEADLINE:
            return ""
        behaviour = sentences(finding.trigger, finding.consequence, finding.disclosure)
        text = self.prose(behaviour, MOST_FINDING_WORDS)
        if detail is _Detail.REMEDY and finding.remedy:
            text += f" *What to do:* {self.prose(sentences(finding.remedy), MOST_FINDING_WORDS // 2)}"
        return text.strip()

    def reliance(self) -> Iterator[str]:
        yield f"## {template.RELIANCE}"
        conclusion = self.link("conclusion", template.Part.CONCLUSION)
        if not self.report.reliance:
            yield f"The report vouches for nothing here. Its {conclusion} says what each route shows."
        left = _RELIANCE_WORDS
        for index, paragraph in enumerate(self.report.reliance):
            # A statement that lost its last sentence may have lost its condition.
            if len(paragraph.split()) > left:
                yield from [self.prose(paragraph, left)] * (index == 0)
                yield f"The {conclusion} has the rest."
                return
            yield self.prose(paragraph, left)
            left -= len(paragraph.split())

    def unread(self) -> Iterator[str]:
        yield "## What was not read"
        table = self.link("coverage table", template.Part.BOUNDARY)
        parts = [(row.paths, counts) for row in self.report.coverage if (counts := lines_read(row))]
        read, present = sum(each.read for _, each in parts), sum(each.present for _, each in parts)
        gaps = sorted(
            ((paths, each) for paths, each in parts if each.read < each.present),
            key=lambda gap: gap[1].read - gap[1].present,
        )
        if not parts:
            yield f"The report does not count its lines. Its {table} says what was inspected."
        elif not gaps:
            yield f"The audit read all of the {counted(present, 'line')} in its {table}."
        else:
            yield (
                f"The audit read {read:,} of {counted(present, 'line')} ({100 * read // present}%), and says "
                f"nothing of the rest. The {table} names every gap. "
                + ("The largest are in:" if len(gaps) > _UNREAD_PARTS else "They are in:")
            )
            yield "\n".join(
                f"- {self.prose(paths, 5)}: {each.present - each.read:,} of {each.present:,} lines unread"
                for paths, each in gaps[:_UNREAD_PARTS]
            )
        if skipped := [row.coverage for row in self.report.coverage if row.operation == SKIPPED]:
            yield f"The coverage table also names what was skipped. {self.prose(sentences(*skipped), 30)}"


def _code(text: str) -> str:
    return escape(text) if not text or "`" in text or not text.isprintable() else f"`{text}`"
