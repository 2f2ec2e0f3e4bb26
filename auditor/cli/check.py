"""`auditor check`"""

import gc
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from auditor.records.check import CheckResult
from auditor.records.errors import InputError
from auditor.report.terminal.problems import as_text
from auditor.report.terminal.text import printable

FORMATS = ("text", "json", "sarif", "github")


def _formatted(result: CheckResult, report: Path, output: str, strict: bool) -> str:
    if output == "text":
        return as_text(result, report)
    if output == "json":
        return json.dumps({"report": str(report), **result.model_dump()}, indent=2)
    from auditor.report.writing.annotations import check_annotations, write_annotations
    from auditor.report.writing.sarif import write_sarif

    annotations = check_annotations(result, report, strict=strict)
    if output == "sarif":
        return write_sarif(annotations)
    return printable(write_annotations(annotations, as_text(result, report)))


@contextmanager
def _quick_start() -> Iterator[None]:
    """A check is short, so pydantic's search for plugins and the garbage collector weigh on it."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def check(
    report: Annotated[Path, typer.Argument(help="The report: Markdown, JSON or text pasted from a browser.")],
    source: Annotated[
        str, typer.Option(help="A folder, a git URL with an optional @ref, or pypi:name[==1.0].")
    ],
    output: Annotated[
        str, typer.Option("--format", metavar="|".join(FORMATS), help="How to print.")
    ] = "text",
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Check a report's quotes, structure and discipline against its source. Needs no model."""
    if output not in FORMATS:
        raise InputError(f"There is no format {output!r}. Give --format one of: {', '.join(FORMATS)}.")
    with _quick_start():
        from auditor.workflows.check import check_report

        result = check_report(report, source, strict=strict)
    print(_formatted(result, report, output, strict))
    raise typer.Exit(0 if result.ok else 1)
