"""Comparing two report files."""

import json
from collections.abc import Sequence
from pathlib import Path

from auditor.records.errors import InputError
from auditor.records.files import real_path
from auditor.report.reading.load import read_document
from auditor.review.compare.reports import Comparison, SourcedReport, compare
from auditor.review.show.markdown import write_diff_markdown
from auditor.review.show.terminal import as_text
from auditor.source.quoted_secrets import masked_like
from auditor.source.spec import open_source


def compare_reports(
    draft: Path,
    reference: Path,
    source: str | Path,
    reference_source: str | Path | None = None,
    written: Sequence[Path] = (),
) -> Comparison:
    """`reference_source` is for a reference on another release. `written` are the job's output files."""
    seen = {real_path(draft), real_path(reference)}
    for path in written:
        if real_path(path) in seen:
            raise InputError(f"This would overwrite {path}, which is in use. Choose another place to write.")
        seen.add(real_path(path))
    ours, theirs = read_document(draft, reference), read_document(reference, draft)
    exclude = [draft, reference, *written]
    snapshot = open_source(source, exclude)
    other = open_source(reference_source, exclude) if reference_source is not None else snapshot
    ours, theirs = masked_like(snapshot, ours), masked_like(other, theirs)
    return compare(SourcedReport(str(draft), ours, snapshot), SourcedReport(str(reference), theirs, other))


def write_diff(comparison: Comparison, form: str, *, brief: bool = False, out: Path | None = None) -> str:
    """`form` is text, md, json or html. `out` is where it will be saved."""
    diff = comparison.diff
    if form == "text":
        return as_text(diff, brief=brief, to_file=bool(out))
    if form == "html":
        from auditor.review.show.page import write_diff_html
        from auditor.runs.excerpts import collect_excerpts

        draft, reference = comparison.draft, comparison.reference
        reports = [side.document.report for side in (draft, reference)]
        ours, theirs = map(collect_excerpts, reports, (draft.snapshot, reference.snapshot))
        return write_diff_html(diff, reports[0], reports[1], ours, theirs, out.parent if out else None)
    if form == "json":
        return json.dumps({"differs": diff.differs, **diff.model_dump(mode="json")}, indent=2) + "\n"
    return write_diff_markdown(diff, brief=brief)
