"""`auditor audit`."""

from pathlib import Path
from typing import Annotated

import typer

from auditor.cli import options
from auditor.cli.progress import progress_bar
from auditor.records.errors import InputError
from auditor.records.run import ModelSettings
from auditor.records.vocabulary import Severity


@options.with_model()
def audit(
    source: Annotated[
        str, typer.Argument(help="A folder, a git URL with an optional @ref, or pypi:name[==1.0].")
    ],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Where to write the report.")] = None,
    plan: Annotated[Path | None, typer.Option(metavar="FILE", help="Read this plan, and make none.")] = None,
    max_routes: Annotated[
        int | None, options.setting("max-routes", "The most routes to record.", None, show_default="30")
    ] = None,
    max_lines: Annotated[
        int | None,
        options.setting("max-lines", "The most lines to read.", None, show_default="2,000 a route"),
    ] = None,
    max_findings: Annotated[
        int | None, options.setting("max-findings", "The most leads to verify.", None, show_default="100")
    ] = None,
    fail_on_finding: Annotated[
        Severity | None,
        typer.Option(
            metavar="high|medium|low", help="Exit 1 if there is a finding of this severity or worse."
        ),
    ] = None,
    focus: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Plan only in these paths. Can be repeated.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Estimate calls, tokens and cost, and call no model.")
    ] = False,
    *,
    settings: ModelSettings,
) -> None:
    """Audit a codebase with the crew, and write its report."""
    from auditor.cli.summary import fail_on, finish

    if dry_run:
        from auditor.audit.estimate import estimate
        from auditor.audit.terminal import estimate_text

        expected = estimate(
            source,
            settings,
            plan=plan,
            max_routes=max_routes,
            max_lines=max_lines,
            max_findings=max_findings,
            focus=focus or (),
        )
        print(estimate_text(expected, settings.max_cost))
        return
    if not out:
        raise InputError("Name a folder for the report with --out, or pass --dry-run for an estimate.")
    with progress_bar() as progress:
        from auditor.audit.workflow import audit as run

        result = run(
            source,
            out,
            settings,
            plan=plan,
            max_routes=max_routes,
            max_lines=max_lines,
            max_findings=max_findings,
            focus=focus or (),
            progress=progress,
        )
    finish(result)
    fail_on(result.report.findings, fail_on_finding)
