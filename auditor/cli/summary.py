"""The exit code of a run of the crew."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from auditor.records.text import counted
from auditor.records.vocabulary import Severity
from auditor.report.terminal.run import partial_notice, run_text

if TYPE_CHECKING:
    from auditor.records.report import Finding
    from auditor.refresh.types import Entry
    from auditor.runs.outputs import AuditResult


def finish(result: "AuditResult", text: str = "") -> None:
    """`text` is printed in place of the account of the run."""
    report, run = result.report, result.run
    if result.notice:
        print(result.notice, file=sys.stderr)
    print(text or run_text(report, result.check, run, result.files))
    if notice := partial_notice(run):
        print(notice, file=sys.stderr)
    if not result.check.ok:
        print(
            f"The report fails its check. See why: auditor check {result.files[0]} --source SOURCE",
            file=sys.stderr,
        )
        raise typer.Exit(1)


def fail_on(findings: "Sequence[Finding | Entry]", least: Severity | None, noun: str = "finding") -> None:
    """Exit 1 if any of the findings is at least that severe."""
    severities = list(Severity)[: list(Severity).index(least) + 1] if least else []
    if failing := [each for each in findings if each.severity in severities]:
        print(f"--fail-on-finding {least}: {counted(len(failing), noun)}.", file=sys.stderr)
        raise typer.Exit(1)
