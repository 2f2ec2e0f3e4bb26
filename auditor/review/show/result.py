"""What a review says when it ends."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from auditor.records.text import one_line
from auditor.report.terminal.problems import as_text
from auditor.report.terminal.text import printable
from auditor.review.decisions import Choice, ReviewResult

_SAID = {
    Choice.DRAFT: "as the draft has it",
    Choice.REFERENCE: "as the reference has it",
    Choice.BOTH: "both kept",
    Choice.EDIT: "edited",
    Choice.REJECT: "rejected",
    Choice.FOLLOW: "objects left as they were with their routes",
    Choice.OPEN: "open",
}


def write_result(result: ReviewResult, form: str, decisions: Path) -> str:
    if form == "json":
        return json.dumps(result.model_dump(mode="json"), indent=2)
    problems = "" if result.check.ok else as_text(result.check, Path(result.files[0])) + "\n\n"
    return problems + printable("\n".join(map(one_line, _sentences(result, decisions))))


def _sentences(result: ReviewResult, decisions: Path) -> Iterator[str]:
    counts = Counter(each.decision for each in result.decisions)
    tally = (f"{said}: {counts[each]}" for each, said in _SAID.items() if counts[each] or each is Choice.OPEN)
    yield f"Decisions: {len(result.decisions)}; {'; '.join(tally)}."
    yield from (f"Reopened {each.name}: {each.reopened}." for each in result.decisions if each.reopened)
    yield from result.notices
    if counts[Choice.OPEN]:
        yield f"What is open stays as the reference has it. Decide it in a terminal, or edit {decisions}."
    report, *others = result.files
    beside = ", ".join(Path(each).name for each in others)
    yield f"Wrote {report}, which {'passes' if result.check.ok else 'fails'} the check. Beside it: {beside}."
    if result.inherited:
        yield f"The reference itself fails on this source. Errors that came with it: {result.inherited}."
        yield (
            "Give a --source that has what it cites, or correct it. "
            "An error also goes when you decide for the draft on its record or its row."
        )
