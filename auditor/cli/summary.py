"""The exit code of a run of the crew."""

import sys
from typing import TYPE_CHECKING

import typer

from auditor.records.errors import ModelError
from auditor.records.source import say_masked, say_skipped
from auditor.records.text import counted
from auditor.report.terminal.run import labelled, partial_notice, run_text

if TYPE_CHECKING:
    from auditor.audit.estimate import Estimate
    from auditor.runs.outputs import AuditResult


def finish(result: "AuditResult") -> None:
    report, run = result.report, result.run
    if result.notice:
        print(result.notice, file=sys.stderr)
    print(run_text(report, result.check, run, result.files))
    if notice := partial_notice(run):
        print(notice, file=sys.stderr)
    failures = [item.reason for item in run.rejections if item.stopped_by == "model"]
    if failures and not report.routes:
        raise ModelError(f"The model finished no route. {failures[0]}")
    if not result.check.ok:
        print(
            f"The report fails its check. See why: auditor check {result.files[0]} --source SOURCE",
            file=sys.stderr,
        )
        raise typer.Exit(1)


def show_estimate(estimate: "Estimate", max_cost: float | None) -> None:
    cost = estimate.cost_usd
    if cost is None:
        price = f"not known: {estimate.model} has no list price" if estimate.model else "pass --model for it"
    else:
        price = f"about ${cost:,.2f} with {estimate.model}, at list prices" if cost else "nothing"
    read, written = round(estimate.input_tokens, -3), round(estimate.output_tokens, -3)
    stops = max_cost is not None and (cost or 0) > max_cost
    lines = {
        "Work": f"up to {counted(estimate.routes, 'route')} and {counted(estimate.claims, 'claim')}",
        "Skipped": say_skipped(estimate.skipped),
        "Masked": say_masked(estimate.masked),
        "Calls": f"about {estimate.calls:,}",
        "Tokens": f"about {read:,} in and {written:,} out",
        "Cost": price,
        "Limit": f"--max-cost {max_cost:g} will probably stop it early" if stops else "",
        "Not in it": "a model's hidden reasoning, prompt caching, and calls that are already recorded",
    }
    print(labelled(f"Estimate for an audit of {estimate.system}. No model was called.", lines))
