"""The `auditor` command."""

import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import Annotated

import typer

from auditor.cli import streams
from auditor.records.errors import AuditorError, InputError
from auditor.report.terminal.text import printable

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
_OUR_BUG = 3  # Python would exit with 1, which here means that a report failed
_READER_LEFT = 141  # what a shell reports for a command that a broken pipe ended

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
    streams.prepare()
    try:
        code = _run()
        sys.stdout.flush()
    except BrokenPipeError:
        code = _READER_LEFT
    except OSError as error:
        place = error.filename or "the output or a file"
        code = _fail(InputError(f"Cannot use {place}: {error.strerror or error}. Fix that, then run again."))
    streams.drop_unwritten()
    sys.exit(code)


def _run() -> int:
    try:
        return app(prog_name="auditor", standalone_mode=False) or 0
    except AuditorError as error:
        return _fail(error)
    except typer.TyperException as error:
        # With no arguments the help is already printed, and there is no message.
        if not (cause := " ".join(error.format_message().split())):
            return InputError.exit_code
        context = getattr(error, "ctx", None)
        stop = "" if cause.endswith((".", "?", "?)")) else "."
        return _fail(
            InputError(f"{cause}{stop} See `{context.command_path if context else 'auditor'} --help`.")
        )
    except typer.Abort:
        return _fail(InputError("The input ended before the command was done. Run it again."))
    except SystemExit as stopped:
        # typer and rich turn a broken pipe into exit 1, which here means that a report failed.
        if isinstance(stopped.__context__, BrokenPipeError):
            return _READER_LEFT
        raise
    except OSError:
        raise
    except Exception:
        traceback.print_exc()
        print("error: This is a bug in the auditor. Please report it with this traceback.", file=sys.stderr)
        return _OUR_BUG


def _fail(error: AuditorError) -> int:
    prefix = "" if error.exit_code == 4 else "error: "
    with suppress(OSError):
        print(prefix + printable(str(error)), file=sys.stderr)
    return error.exit_code
