"""`auditor convert`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from auditor.records.backups import save_file
from auditor.records.errors import InputError
from auditor.records.files import real_path
from auditor.report.terminal.text import printable


def convert(
    report: Annotated[Path, typer.Argument(help="The report: Markdown, JSON or text pasted from a browser.")],
    to: Annotated[str, typer.Option(metavar="md|json|html|sarif|summary", help="The form to write.")],
    source: Annotated[
        str | None,
        typer.Option(help="Fill in each anchor's lines from this source, and in HTML its context."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Write to this file, and print nothing.")] = None,
) -> None:
    """Print a report in another form. Needs no model."""
    if to in ("html", "sarif", "summary") and out and real_path(out) == real_path(report):
        raise InputError(f"--out would replace {out} with a form that no command reads. Choose another name.")
    from auditor.workflows.convert import convert_report

    conversion = convert_report(report, to, source, out)
    for flaw in conversion.flaws:
        place = f"{report}:{flaw.line}" if flaw.line else report
        print(printable(f"{place}: warning: {flaw.message} [{flaw.rule}]"), file=sys.stderr)
    if out:
        save_file(out, conversion.text)
    elif sys.stdout.isatty():
        print(printable(conversion.text), end="")
    else:
        # A redirected report is a file: its quotes stay exact, and it is UTF-8 in any locale.
        sys.stdout.buffer.write(conversion.text.encode(errors="backslashreplace"))
