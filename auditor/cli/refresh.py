"""`auditor refresh`"""

from pathlib import Path
from typing import Annotated

import typer

from auditor.records.errors import InputError

LEVELS = ("moved", "unresolved", "indirect", "changed", "gone", "never")


def refresh(
    report: Annotated[Path, typer.Argument(help="The report: Markdown, JSON or text pasted from a browser.")],
    source: Annotated[
        str, typer.Option(help="What the report describes: a folder, a git URL[@ref] or pypi:name==version.")
    ],
    to: Annotated[str, typer.Option(help="The new release, in any of those forms.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what drifted. Needs no model.")] = False,
    output: Annotated[str, typer.Option("--format", help="How a dry run prints: text or json.")] = "text",
    fail_on: Annotated[
        str, typer.Option(metavar="|".join(LEVELS), help="A dry run exits 1 at this drift or a worse one.")
    ] = "indirect",
    accept: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID[=PATH:FIRST-LAST]",
            help="This record still holds, with those lines for a lost quote. Can be repeated.",
        ),
    ] = None,
) -> None:
    """Bring a report up to a new release, and pay only for what changed."""
    if not dry_run:
        raise InputError("Give --dry-run to see what drifted.")
    _show_drift(report, source, to, accept or [], output, fail_on)


def _show_drift(report: Path, source: str, to: str, accept: list[str], output: str, fail_on: str) -> None:
    from auditor.cli.drift import FORMATS
    from auditor.records.drift import Drift

    for option, given, known in (("--format", output, FORMATS), ("--fail-on", fail_on, LEVELS)):
        if given not in known:
            raise InputError(f"{option} has no value {given!r}. Give one of: {', '.join(known)}.")
    from auditor.workflows.refresh_drift import find_drift

    result = find_drift(report, source, to, accept=accept)
    print(FORMATS[output](result, report))
    raise typer.Exit(1 if fail_on != "never" and result.failing(Drift(fail_on)) else 0)
