"""`auditor review`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from auditor.cli.diff import Draft, Reference, ReferenceSource, Source
from auditor.records.errors import InputError
from auditor.report.terminal.text import printable

FORMATS = ("text", "json")
SIDES = ("draft", "reference")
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
    rest: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(SIDES), help="Decide all that is open this way, but not what has reopened."
        ),
    ] = None,
    output: Annotated[
        str, typer.Option("--format", metavar="|".join(FORMATS), help="How to print.")
    ] = "text",
) -> None:
    """Settle the differences between a draft and a reference, and merge the two. Needs no model."""
    if output not in FORMATS:
        raise InputError(f"There is no format {output!r}. Give --format one of: {', '.join(FORMATS)}.")
    if rest not in (None, *SIDES):
        raise InputError(f"There is no side {rest!r}. Give --rest one of: {', '.join(SIDES)}.")
    from auditor.review.asking import Interview
    from auditor.review.decisions import Choice
    from auditor.review.show.result import write_result
    from auditor.review.workflow import ReviewSession

    job = ReviewSession(draft, reference, source, decisions, out, reference_source)
    if rest:
        job.decide_open((point for point, each in job.decisions().items() if not each.reopened), Choice(rest))
    if not no_input and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        try:
            Interview(job).run()
        except KeyboardInterrupt:
            message = f"\nStopped. Your decisions are in {decisions}; run the same command to go on."
            print(printable(message), file=sys.stderr)
            raise typer.Exit(_INTERRUPTED) from None
    result = job.finish()
    print(write_result(result, output, decisions))
    raise typer.Exit(0 if result.check.ok else 1)
