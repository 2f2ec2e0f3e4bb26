"""Reading a report from a file, in whichever form it is."""

from pathlib import Path

from auditor.records.document import Document
from auditor.records.errors import InputError
from auditor.records.files import real_path
from auditor.records.masked import secrets_in, without
from auditor.records.stored import read_text_file, refuse_conflict
from auditor.records.vocabulary import REPORT_TYPE
from auditor.report.front_matter import NewerFormat
from auditor.report.reading.edits import refuse_stale_json
from auditor.report.reading.sections import read_text
from auditor.report.template import SUMMARY_TITLE, Part
from auditor.report.writing.json import read_json

MAX_REPORT_BYTES = 5 * 2**20


def read_document(path: Path, compared_with: Path | None = None) -> Document:
    """The report, with any secret in it masked, so that no job passes one on."""
    document = read_as_written(path, compared_with)
    return without(secrets_in(document), document)


def read_as_written(path: Path, compared_with: Path | None = None) -> Document:
    """Read Markdown, JSON or flattened text, told apart by content.

    A report.json that lacks the edits in its report.md is refused, unless it is compared with just that.
    """
    if path.is_file():
        _refuse_if_large(path.stat().st_size, path)
    document = parse_document(read_text_file(path), path)
    if not compared_with or real_path(compared_with) != real_path(path.with_name("report.md")):
        refuse_stale_json(path, document.report)
    return document


def parse_document(text: str, path: Path) -> Document:
    """As `read_document`, for text with "\\n" line ends. `path` is for messages."""
    _refuse_if_large(len(text), path)
    if text.lstrip().startswith("{"):
        return read_json(text, path)
    refuse_conflict(text, path)
    is_html = text.lstrip()[:14].lower().startswith(("<!doctype html", "<html"))
    try:
        document = None if is_html else read_text(text)
    except NewerFormat as error:
        raise InputError(f"Cannot read the report in {path}: {error}. Upgrade epistemic-auditor.") from None
    if document:
        return document
    if is_html:
        cause = "it is a web page. Use the report's Markdown or JSON, or copy the page's text into a file."
    elif text.lstrip().partition("\n")[0].rstrip().endswith(SUMMARY_TITLE):
        cause = "it is the summary of one. Name the audit's report.md or report.json."
    elif not text.strip():
        cause = "it is empty. Restore it, or write the report again."
    elif '"format_version"' in text[:1000]:
        cause = "something stands before its JSON, such as a comment or a code fence. Remove that."
    elif REPORT_TYPE in text[:1000]:
        cause = "it is cut short before its first section. Restore it, or write the report again."
    else:
        cause = (
            f'it has none of the six sections, such as "{Part.LEDGER}". Check that this is the right file.'
        )
    raise InputError(f"{path} is not an epistemic report: {cause}")


def _refuse_if_large(size: int, path: Path) -> None:
    if size > MAX_REPORT_BYTES:
        raise InputError(
            f"Cannot read {path}: it is over the limit of {MAX_REPORT_BYTES >> 20} MB for a report. "
            "Check that this is the right file, or split the report."
        )
