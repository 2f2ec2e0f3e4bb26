"""`auditor evaluate`"""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from auditor.records.errors import InputError, SourceError
from auditor.report.terminal.text import printable

FORMATS = ("text", "json")


def evaluate(
    source: Annotated[
        list[str] | None, typer.Option(metavar="NAME=SOURCE", help="A copy of a key's source. Repeatable.")
    ] = None,
    report: Annotated[
        list[str] | None, typer.Option(metavar="NAME=REPORT", help="A draft to score on a key. Repeatable.")
    ] = None,
    keys: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The keys, if not in evaluations/keys.")
    ] = None,
    output: Annotated[
        str, typer.Option("--format", metavar="|".join(FORMATS), help="How to print.")
    ] = "text",
    save: Annotated[
        bool, typer.Option("--save", help="Store the figures in results/, beside the keys.")
    ] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Score the drafts only, in a few lines.")] = False,
) -> None:
    """Measure how many of each key's routes the survey and a draft find. Needs no model."""
    if output not in FORMATS:
        raise InputError(f"There is no format {output!r}. Give --format one of: {', '.join(FORMATS)}.")
    sources = _by_name(source, "source")
    named = _by_name(report, "report")
    reports = {name: Path(os.path.expanduser(named[name])) for name in named}  # noqa: PTH111 (never raises)
    from auditor.evaluate.terminal import as_text, in_brief
    from auditor.evaluate.workflow import evaluate as measure

    def progress(step: str) -> None:
        if not brief:
            print(printable(step), file=sys.stderr)

    evaluation = measure(sources, reports, keys, drafts_only=brief, save=save, progress=progress)
    if output == "json":
        print(json.dumps(evaluation.model_dump(mode="json"), indent=2))
    else:
        print(in_brief(evaluation) if brief else as_text(evaluation))
    measured = {score.key for score in evaluation.surveys} | {score.key for score in evaluation.drafts}
    if unmet := sorted({*reports, *([] if brief else sources)} - measured):
        raise SourceError(f"Nothing was measured for {', '.join(unmet)}, whose source was skipped.")


def _by_name(values: list[str] | None, option: str) -> dict[str, str]:
    named: dict[str, str] = {}
    for given in values or []:
        name, _, value = given.partition("=")
        if not value or not name or {":", "/"} & set(name):
            raise InputError(
                f"--{option} takes NAME={option.upper()}, where NAME is a key's file name less .json."
            )
        if name in named:
            raise InputError(f"--{option} names {name} twice. Give it once.")
        named[name] = value
    return named
