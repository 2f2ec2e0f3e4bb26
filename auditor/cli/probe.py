"""`auditor probe`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from auditor.cli import options
from auditor.cli.progress import progress_bar
from auditor.records.errors import InputError, ModelError
from auditor.records.run import ModelSettings

if TYPE_CHECKING:
    from auditor.probe.workflow import ProbeResult


@options.with_model()
def probe(
    report: Annotated[Path, typer.Argument(help="A report. With --rerun, also the folder of its probes.")],
    source: Annotated[
        str, typer.Option(help="A folder, a git URL with an optional @ref, or pypi:name[==1.0].")
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write the report and the probes.")
    ] = None,
    max_probes: Annotated[
        int | None, typer.Option(min=1, show_default="10", help="The most findings or routes to probe.")
    ] = None,
    finding: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Probe this finding. Can be repeated.")
    ] = None,
    route: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Probe this route. Can be repeated.")
    ] = None,
    requirements: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Install these, and not what the source declares.")
    ] = None,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Run saved probes with no model; exit 1 if an outcome changed.")
    ] = False,
    output: Annotated[
        Literal["text", "json"], typer.Option("--format", metavar="text|json", help="How to print.")
    ] = "text",
    *,
    settings: ModelSettings,
) -> None:
    """Reproduce the findings of a report by running the audited Python code in a sandbox."""
    from auditor.probe.rerun import rerun_probes
    from auditor.probe.terminal import probes_shown, reruns_shown

    if rerun:
        if out or max_probes or settings.model or settings.record or settings.replay:
            raise InputError(
                "--rerun uses no model and writes nothing. Give it only --source, --finding and --route."
            )
        with progress_bar() as progress:
            reruns = rerun_probes(
                report,
                source,
                records=[*(finding or ()), *(route or ())],
                requirements=requirements,
                progress=progress,
            )
        print(reruns_shown(reruns, output == "json"))
        raise typer.Exit(int(any(each.changed for each in reruns)))
    if not out:
        raise InputError("Name a folder for the report and its probes with --out, or pass --rerun.")
    with progress_bar() as progress:
        from auditor.probe.workflow import probe as run

        result = run(
            report,
            source,
            out,
            settings,
            max_probes=max_probes,
            findings=finding or (),
            routes=route or (),
            requirements=requirements,
            progress=progress,
        )
    print(probes_shown(result.observations, out, output == "json"))
    _finish(result)


def _finish(result: "ProbeResult") -> None:
    if result.written.notice:
        print(f"{result.written.notice} No probe files were written.", file=sys.stderr)
    failed = [each for each in result.unfinished if each.unfinished]
    if failed and len(failed) == len(result.observations) and failed[0].stopped_by != "budget":
        raise ModelError(f"No probe was written. {failed[0].reason}")
    if failed:
        print("Some probes are still missing. Run the same command again to resume.", file=sys.stderr)
    if not result.written.check.ok:
        print("The report fails its check. See why with `auditor check`.", file=sys.stderr)
        raise typer.Exit(1)
