"""`auditor survey`."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from auditor.report.terminal.text import printable


def survey(
    source: Annotated[
        str, typer.Argument(help="A folder, a git URL with an optional @ref, or pypi:name[==1.0].")
    ],
    focus: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="List only candidates in these paths. Can be repeated."),
    ] = None,
    top: Annotated[int, typer.Option(min=1, help="How many candidates the table shows. JSON has all.")] = 30,
    facts: Annotated[
        bool,
        typer.Option(
            "--facts", help="Spell out each candidate's facts, and add those on whether it is live."
        ),
    ] = False,
    output: Annotated[
        Literal["text", "json"], typer.Option("--format", metavar="text|json", help="How to print.")
    ] = "text",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a plan to edit, for `auditor audit --plan`.")
    ] = None,
    max_routes: Annotated[int, typer.Option(min=1, help="The most routes that the plan is meant for.")] = 30,
    max_lines: Annotated[
        int | None, typer.Option(min=1, help="The most lines in that plan: by default 2,000 for each route.")
    ] = None,
) -> None:
    """Rank the code that may generate, check or remember something. Needs no model."""
    from auditor.survey.table import table
    from auditor.survey.workflow import survey_source

    found, plan = survey_source(
        source, focus or (), liveness=facts, out=out, max_routes=max_routes, max_lines=max_lines
    )
    if output == "json":
        print(json.dumps(found.model_dump(mode="json")))
    else:
        for line in table(found, top, facts):
            # A line break in a path must not pass for a line of the table.
            print(printable(line).replace("\n", "\\n"))
    if plan:
        read, present = sum(area.line_count for area in plan.areas), sum(file.lines for file in plan.files)
        size = f"areas: {len(plan.areas)}, with {read:,} of {present:,} lines"
        message = f"Wrote {out} ({size}). Edit it, then pass it to `auditor audit`"
        print(printable(f"{message} with --plan {shlex.quote(str(out))}."), file=sys.stderr)
