"""What a review says when it ends."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from auditor.records.text import one_line
from auditor.report.terminal.problems import as_text
from auditor.report.terminal.text import printable
from auditor.review.decisions import Choice, ReviewResult


def write_result(result: ReviewResult, form: str, decisions: Path) -> str:
    if form == "json":
        return json.dumps(result.model_dump(mode="json"), indent=2)
    problems = "" if result.check.ok else as_text(result.check, Path(result.files[0])) + "\n\n"
    return problems + printable("\n".join(map(one_line, _sentences(result, decisions))))


def _sentences(result: ReviewResult, decisions: Path) -> Iterator[str]:
    counts = Counter(each.decision for each in result.decisions)
    yield (
        f"Differences: {len(result.decisions)}. As the draft has it: {counts[Choice.DRAFT]}; "
        f"as the reference has it: {counts[Choice.REFERENCE]}; rejected: {counts[Choice.REJECT]}; "
        f"open: {counts[Choice.OPEN]}."
    )
    yield from (f"Reopened {each.name}: {each.reopened}." for each in result.decisions if each.reopened)
    yield from result.notices
    if counts[Choice.OPEN]:
        yield f"What is open stays as the reference has it. Decide it in a terminal, or edit {decisions}."
    yield f"Wrote {' and '.join(result.files)}, which {'pass' if result.check.ok else 'fail'} the check."
    if result.inherited:
        yield f"The reference itself fails on this source. Errors that came with it: {result.inherited}."
        yield (
            "Give a --source that has what it cites, or correct it. "
            "An error in a record also goes when you drop that record or take the draft's."
        )
