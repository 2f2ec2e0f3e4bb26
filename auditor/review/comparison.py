"""Comparing two report files."""

from collections.abc import Sequence
from pathlib import Path

from auditor.report.reading.load import read_document
from auditor.review.compare.reports import Account, Comparison, compare
from auditor.review.show.json import write_diff_json
from auditor.review.show.markdown import write_diff_markdown
from auditor.source.spec import open_source


def compare_reports(
    draft: Path,
    reference: Path,
    source: str | Path,
    reference_source: str | Path | None = None,
    exclude: Sequence[Path] = (),
) -> Comparison:
    """`reference_source` is for a reference on another release. `exclude` is as for `open_source`."""
    ours, theirs = read_document(draft), read_document(reference)
    exclude = [draft, reference, *exclude]
    snapshot = open_source(source, exclude)
    other = open_source(reference_source, exclude) if reference_source is not None else snapshot
    return compare(Account(str(draft), ours, snapshot), Account(str(reference), theirs, other))


def write_diff(comparison: Comparison, form: str, *, brief: bool = False) -> str:
    """`form` is md, json or html."""
    diff = comparison.diff
    if form == "html":
        from auditor.review.show.page import write_diff_html
        from auditor.runs.excerpts import collect_excerpts

        draft, reference = comparison.draft, comparison.reference
        excerpts = [collect_excerpts(side.document.report, side.snapshot) for side in (draft, reference)]
        return write_diff_html(diff, draft.document.report, reference.document.report, *excerpts)
    return write_diff_json(diff) if form == "json" else write_diff_markdown(diff, brief=brief)
