"""Reading the ledger's compact rows."""

import re
from collections.abc import Iterator

from auditor.report.reading.blocks import Paragraph
from auditor.report.reading.state import Reading
from auditor.report.template import LEDGER_LABEL, LEDGER_LABELS, LEDGER_PATTERNS

_LABELS = re.compile(
    rf"(?<!\S)\*{{0,2}}(?P<names>{LEDGER_LABEL}(?:;\s+{LEDGER_LABEL}){{0,16}})\*{{0,2}} ?:(?:\*\*(?!\S))?"
)
_FIRST, *_ = LEDGER_LABELS


class CompactLedgerReader:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.row: dict[str, tuple[list[str], int]] = {}  # the answers for each field, and its line
        self.markdown: dict[str, str] = {}

    def read(self, paragraph: Paragraph) -> Paragraph | None:
        """Take the paragraph's fields. Returns the prose that stands before them."""
        text = paragraph.text
        labels = list(_labels(text))
        start = next((index for index, label in enumerate(labels) if _opens_row(label)), len(labels))
        if start == len(labels):
            return paragraph
        labels = labels[start:]
        line, counted = paragraph.line, 0
        for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=True):
            line, counted = line + text.count("\n", counted, label.start()), label.start()
            answer = self.reading.inline.text(text[label.end() : end], line)
            for field in _fields(label):
                if field == _FIRST or (field in self.row and label.start() == 0 and not paragraph.bullet):
                    self.finish_row()
                self._answer(field, answer, line)
                self.markdown[field] = f"{self.markdown.get(field, '')} {text[label.end() : end]}"
        prose = text[: labels[0].start()]
        return Paragraph(paragraph.line, prose) if prose else None

    def finish_row(self) -> None:
        if self.row:
            fields = {field: (" ".join(answers), line) for field, (answers, line) in self.row.items()}
            self.reading.add_row("ledger", fields, min(line for _, line in fields.values()), self.markdown)
            self.row, self.markdown = {}, {}

    def _answer(self, field: str, answer: str, line: int) -> None:
        if field in self.row:
            self.reading.flaw("ledger-field", f'The row gives "{LEDGER_LABELS[field]}" twice.', line)
        self.row.setdefault(field, ([], line))[0].append(answer)


def _labels(text: str) -> Iterator[re.Match[str]]:
    """The labels in a paragraph. In lower case, in mid-sentence, the same words are part of an answer."""
    for label in _LABELS.finditer(text):
        before = text[max(0, label.start() - 2) : label.start()]
        if label["names"][0].isupper() or not before or before[-1] == "\n" or before[0] in ".;":
            yield label


def _fields(label: re.Match[str]) -> Iterator[str]:
    for name in label["names"].split(";"):
        yield next(field for field, pattern in LEDGER_PATTERNS.items() if re.fullmatch(pattern, name.strip()))


def _opens_row(label: re.Match[str]) -> bool:
    return label.start() == 0 or (label.string[label.start() - 1] == "\n" and next(_fields(label)) == _FIRST)
