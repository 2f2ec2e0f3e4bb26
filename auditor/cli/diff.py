"""`auditor diff`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from auditor.records.backups import save_file
from auditor.records.errors import InputError
from auditor.report.terminal.text import printable

FORMATS = ("text", "md", "json", "html")

Draft = Annotated[Path, typer.Argument(help="The new report: Markdown, JSON or text pasted from a browser.")]
Reference = Annotated[Path, typer.Argument(help="The report that you trust, in any of those forms.")]
Source = Annotated[
    str, typer.Option(help="What the draft describes: a folder, a git URL[@ref] or pypi:name[==1.0].")
]
ReferenceSource = Annotated[
    str | None, typer.Option(help="What the reference describes, if that is another release.")
]


def diff(
    draft: Draft,
    reference: Reference,
    source: Source,
    reference_source: ReferenceSource = None,
    output: Annotated[
        str, typer.Option("--format", metavar="|".join(FORMATS), help="How to print.")
    ] = "text",
    brief: Annotated[bool, typer.Option("--brief", help="Leave the wording out of text and md.")] = False,
    out: Annotated[Path | None, typer.Option(help="Write to this file, and print nothing.")] = None,
) -> None:
    """Show what a draft found, missed and contradicts. Exits 1 if the reports differ. Needs no model."""
    output = "md" if output == "markdown" else output
    if output not in FORMATS:
        raise InputError(f"There is no format {output!r}. Give --format one of: {', '.join(FORMATS)}.")
    from auditor.review.comparison import compare_reports, write_diff

    comparison = compare_reports(draft, reference, source, reference_source, [out] if out else [])
    text = write_diff(comparison, output, brief=brief, out=out)
    if out:
        save_file(out, text)
    elif sys.stdout.isatty():
        print(text if output == "text" else printable(text), end="")
    else:
        sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    raise typer.Exit(1 if comparison.diff.differs else 0)
