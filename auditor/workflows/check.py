"""Check a report against the source that it describes."""

import os
import re
from pathlib import Path

from auditor.check.report import check_document
from auditor.records.check import CheckResult
from auditor.records.report import Report
from auditor.records.stored import read_text_file
from auditor.records.vocabulary import RECORD_ID, SIBLING_PREFIXES
from auditor.report.reading.load import read_as_written
from auditor.report.template import usual_file
from auditor.source.spec import open_source


def check_report(report: Path, source: str | Path, *, strict: bool = False) -> CheckResult:
    """Only errors fail the check, unless `strict` is set."""
    document = read_as_written(report)
    # A report that is kept inside its source is no evidence for itself.
    snapshot = open_source(source, exclude=[report])
    siblings = sibling_ids(document.report, report.parent)
    return check_document(document, snapshot, strict=strict, siblings=siblings)


def sibling_ids(report: Report, folder: Path) -> dict[str, set[str]]:
    """By prefix, the records that the sibling reports in `folder` declare."""
    siblings = {}
    for prefix in SIBLING_PREFIXES:
        linked = {file for cited, file in report.cited_files.items() if cited.startswith(f"{prefix}-")}
        # Siblings follow other templates, so only their record headings are read.
        heading = re.compile(rf"(?m)^#+[ \t]+(?={prefix}-)({RECORD_ID.pattern})")
        texts = (_text_beside(folder, name) for name in linked | {usual_file(prefix, ())})
        if declared := {record_id for text in texts for record_id in heading.findall(text)}:
            siblings[prefix] = declared
    return siblings


def _text_beside(folder: Path, name: str) -> str:
    """Empty if there is no such file. A link in a report never leads us out of its folder."""
    path = folder / name
    return read_text_file(path) if Path(name).name == name and os.path.isfile(path) else ""  # noqa: PTH113
