"""`auditor review`"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from auditor.cli.diff import Draft, Reference, ReferenceSource, Source
from auditor.records.errors import InputError
from auditor.records.text import one_line
from auditor.report.terminal.problems import as_text
from auditor.report.terminal.text import printable
from auditor.review.decisions import Choice, ReviewResult

FORMATS = ("text", "json")
_INTERRUPTED = 130


def review(
    draft: Draft,
    reference: Reference,
    source: Source,
    decisions: Annotated[
        Path, typer.Option(metavar="FILE", help="The decisions, as JSON. It is made if it is missing.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the merged report.")],
    reference_source: ReferenceSource = None,
    no_input: Annotated[
        bool, typer.Option("--no-input", help="Only apply the file, even in a terminal.")
    ] = False,
    output: Annotated[
        str, typer.Option("--format", metavar="|".join(FORMATS), help="How to print.")
    ] = "text",
) -> None:
    """Settle the differences between a draft and a reference, and merge the two. Needs no model."""
    if output not in FORMATS:
        raise InputError(f"There is no format {output!r}. Give --format one of: {', '.join(FORMATS)}.")
    from auditor.review.asking import step_through
    from auditor.review.workflow import ReviewSession

    job = ReviewSession(draft, reference, source, decisions, out, reference_source)
    if not no_input and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        try:
            step_through(job)
        except KeyboardInterrupt:
            message = f"\nStopped. Your decisions are in {decisions}; run the same command to go on."
            print(printable(message), file=sys.stderr)
            raise typer.Exit(_INTERRUPTED) from None
    result = job.finish()
    if output == "json":
        print(json.dumps(result.model_dump(mode="json"), indent=2))
    else:
        if not result.check.ok:
            print(as_text(result.check, Path(result.files[0])), end="\n\n")
        print(printable("\n".join(map(one_line, _summary(result, decisions)))))
    raise typer.Exit(0 if result.check.ok else 1)


def _summary(result: ReviewResult, decisions: Path) -> Iterator[str]:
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
