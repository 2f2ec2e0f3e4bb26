"""The `auditor` command."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from auditor.cli.terminal import printable
from auditor.records.errors import AuditorError

# Each is a function of that name in the module of that name. They import their workflow only when run.
COMMANDS: tuple[str, ...] = (
    "audit",
    "check",
    "convert",
    "survey",
    "diff",
    "review",
    "refresh",
    "probe",
    "evaluate",
)

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"epistemic-auditor {version('epistemic-auditor')}")
        raise typer.Exit


@app.callback()
def auditor(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Report, with evidence, what entitles anyone to rely on what an AI-agent codebase generates,
    checks and remembers."""


for _name in COMMANDS:
    app.command(_name)(getattr(import_module(f"auditor.cli.{_name}"), _name))


def main() -> None:
    try:
        app(prog_name="auditor")
    except AuditorError as error:
        prefix = "" if error.exit_code == 4 else "error: "
        print(prefix + printable(str(error)), file=sys.stderr)
        sys.exit(error.exit_code)
