"""Noticing that report.json lacks what someone has written into the report.md beside it."""

from pathlib import Path

from auditor.records.backups import is_as_listed
from auditor.records.errors import InputError
from auditor.records.report import Report
from auditor.records.stored import read_text_file
from auditor.report.front_matter import NewerFormat
from auditor.report.reading.sections import read_text
from auditor.report.writing.markdown import write_markdown


def refuse_stale_json(path: Path, report: Report) -> None:
    """`report` was read from `path`."""
    markdown = path.with_name("report.md")
    if path.name.lower() != "report.json" or not markdown.is_file() or is_as_listed(markdown, path.parent):
        return
    if _says_more(markdown, write_markdown(report), written_together=is_as_listed(path, path.parent)):
        raise InputError(
            f"{markdown} holds edits that {path.name} lacks. Give {markdown} instead.\n"
            f"If {path.name} is the one that you want, rename {markdown.name} first."
        )


def _says_more(markdown: Path, expected: str, *, written_together: bool) -> bool:
    """By what it says, since line ends change in a checkout, and 0.1.0 listed no digests."""
    try:
        text = read_text_file(markdown)
        if text.split() == expected.split():
            return False
        document = read_text(text)
    except (InputError, NewerFormat):
        return True
    if document is None:
        return False  # some other file of that name
    return written_together or write_markdown(document.report) != expected
