"""`auditor refresh`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from auditor.cli import options
from auditor.cli.progress import progress_bar
from auditor.records.errors import InputError
from auditor.records.run import ModelSettings
from auditor.records.vocabulary import Severity

FORMATS = ("text", "md", "json", "github", "sarif")
LEVELS = ("moved", "unresolved", "indirect", "changed", "gone", "never")


@options.with_model()
def refresh(
    report: Annotated[Path, typer.Argument(help="The report: Markdown, JSON or text pasted from a browser.")],
    source: Annotated[
        str, typer.Option(help="What the report describes: a folder, a git URL[@ref] or pypi:name[==1.0].")
    ],
    to: Annotated[str, typer.Option(help="The new release, in any of those forms.")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what drifted; with --model, also the cost.")
    ] = False,
    output: Annotated[
        str,
        typer.Option(
            "--format", metavar="|".join(FORMATS), help="How it prints. Without --dry-run: text or md."
        ),
    ] = "text",
    brief: Annotated[bool, typer.Option("--brief", help="A dry run prints no diffs.")] = False,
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
    probes: Annotated[bool, typer.Option("--probes", help="Also rerun saved probes, in a sandbox.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Where to write the new report.")] = None,
    max_new: Annotated[
        int | None, typer.Option(min=0, show_default="4", help="The most new routes to record.")
    ] = None,
    max_lines: Annotated[
        int | None,
        typer.Option(min=1, show_default="20,000", help="The most lines of changed files to read."),
    ] = None,
    max_findings: Annotated[
        int | None, typer.Option(min=0, show_default="100", help="The most new leads to verify.")
    ] = None,
    fail_on_finding: Annotated[
        Severity | None,
        typer.Option(
            metavar="high|medium|low",
            help="Exit 1 if the change introduces a finding of this severity or worse.",
        ),
    ] = None,
    *,
    settings: ModelSettings,
) -> None:
    """Bring a report up to a new release, and pay only for what changed."""
    for option, given, known in (("--format", output, FORMATS), ("--fail-on", fail_on, LEVELS)):
        if given not in known:
            raise InputError(f"{option} has no value {given!r}. Give one of: {', '.join(known)}.")
    if fail_on_finding and (dry_run or not (settings.model or settings.replay)):
        raise InputError(
            "Only a model can tell what a change introduces. "
            "Give --fail-on-finding with --model, and without --dry-run."
        )
    if dry_run:
        from auditor.refresh.dry_run import find_drift
        from auditor.refresh.show.drift import formatted
        from auditor.refresh.show.overview import DryRun
        from auditor.refresh.types import Drift

        drift = find_drift(report, source, to, accept=accept or (), probes=probes)
        if settings.model and output in ("text", "md", "json"):
            from auditor.refresh.estimate import estimate_refresh
            from auditor.refresh.limits import refresh_limits

            limits = refresh_limits(settings, max_new, max_lines, max_findings)
            cost = estimate_refresh(report, source, to, drift, settings, limits)
            drift = drift.model_copy(update={"estimate": cost})
        found = DryRun(drift, report, source, to, None if fail_on == "never" else Drift(fail_on))
        print(formatted(found, output, brief))
        raise typer.Exit(int(found.fails))
    if out is None:
        raise InputError("Give --out DIR for the refreshed report, or --dry-run to see what drifted.")
    if output not in ("text", "md"):
        raise InputError(
            f"--format {output} is for a dry run. For a report's findings, use `auditor convert`."
        )
    from auditor.cli.summary import fail_on as fail_on_findings
    from auditor.cli.summary import finish
    from auditor.refresh.show.outcome import outcome_comment, outcome_text
    from auditor.refresh.show.overview import refresh_command

    with progress_bar() as progress:
        from auditor.refresh.workflow import refresh as run

        result = run(
            report,
            source,
            to,
            out,
            settings,
            max_new=max_new,
            max_lines=max_lines,
            max_findings=max_findings,
            accept=accept or (),
            probes=probes,
            progress=progress,
        )
    written = result.written
    if output == "md":
        command = "" if out.resolve() == report.parent.resolve() else refresh_command(report, source, to)
        finish(written, outcome_comment(result.entries, result.gaps, out, command))
    else:
        finish(written, outcome_text(result.entries, result.gaps, written))
    fail_on_findings(result.introduced, fail_on_finding, "introduced finding")
    if fail_on_finding and result.gaps:
        print(f"--fail-on-finding cannot pass this change. {' '.join(result.gaps)}", file=sys.stderr)
        raise typer.Exit(1)
