"""`auditor survey`."""

import json
import shlex
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from auditor.records.plan import Candidate, Survey
from auditor.report.terminal.text import printable


def survey(
    source: Annotated[
        str, typer.Argument(help="A folder, a git URL with an optional @ref, or pypi:name==version.")
    ],
    focus: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="List only candidates in these paths. Can be repeated."),
    ] = None,
    top: Annotated[int, typer.Option(min=1, help="How many candidates the table shows. JSON has all.")] = 30,
    facts: Annotated[bool, typer.Option("--facts", help="Spell out each candidate's facts.")] = False,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print.")] = "text",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a plan to edit, for `auditor audit --plan`.")
    ] = None,
    max_routes: Annotated[int, typer.Option(min=1, help="The most routes in that plan.")] = 30,
) -> None:
    """Rank the code that may generate, check or remember something. Needs no model."""
    from auditor.survey.workflow import survey_source, write_plan

    found = survey_source(source, focus or ())
    plan = write_plan(found, max_routes, out) if out else None
    if output == "json":
        print(json.dumps(found.model_dump(mode="json")))
    else:
        for line in (*_candidates(found, top, facts), "", *_coverage(found)):
            # A line break in a path must not pass for a line of the table.
            print(printable(line).replace("\n", "\\n"))
    if plan:
        message = f"Wrote {out} (routes: {len(plan.routes)}). Edit it, then pass it to `auditor audit`"
        print(printable(f"{message} with --plan {shlex.quote(str(out))}."), file=sys.stderr)


def _candidates(found: Survey, top: int, facts: bool) -> Iterator[str]:
    if not found.candidates:
        yield f"{found.source.name}: no candidate found{' within the focus' if found.focus else ''}."
        return
    shown = found.candidates[:top]
    yield f"{found.source.name}: the top {len(shown):,} of {len(found.candidates):,} candidates"
    yield ""
    yield "   #  Score  Candidate"
    for number, candidate in enumerate(shown, 1):
        span = candidate.whole or candidate.spans[0]
        place = f"{span.path}:{span.lines[0]}-{span.lines[1]}"
        yield f"{number:4}  {candidate.score:5.1f}  {place}  {span.name}".rstrip()
        yield from (" " * 15 + line for line in _reasons(candidate, facts))


def _reasons(candidate: Candidate, facts: bool) -> Iterator[str]:
    yield from textwrap.wrap(", ".join(candidate.signals), 85, break_long_words=False, break_on_hyphens=False)
    if facts:
        yield from (f"line {fact.lines[0]}, {fact.kind}: {fact.text}" for fact in candidate.facts)
    elif candidate.facts:
        kinds = Counter(fact.kind for fact in candidate.facts)
        yield "facts: " + ", ".join(
            f"{kind} ({count})" if count > 1 else kind for kind, count in kinds.items()
        )


def _coverage(found: Survey) -> Iterator[str]:
    rows = [(row.name, row.files, row.lines, row.candidates, row.unparsed_files) for row in found.subsystems]
    if rows:
        files, lines, candidates, unparsed = map(sum, zip(*(row[1:] for row in rows), strict=True))
        rows.append(("all", files, lines, candidates, unparsed))
        width = max(len("Subsystem"), *(len(row[0]) for row in rows))
        yield f"{'Subsystem':{width}}  Files    Lines  Candidates  Files read as text"
        for name, files, lines, candidates, unparsed in rows:
            yield f"{name:{width}}  {files:5,}  {lines:7,}  {candidates:10,}  {unparsed or '':>18}".rstrip()
        yield ""
    yield f"Claims found in docs, docstrings and help: {len(found.claims)}"
    reasons: dict[str, list[str]] = {}
    for file in found.skipped:
        reasons.setdefault(file.reason, []).append(file.path)
    for reason, paths in reasons.items():
        yield f"Skipped ({reason}): {paths[0]}" + (f" and {len(paths) - 1:,} more" if len(paths) > 1 else "")
