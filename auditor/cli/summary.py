"""The few lines that end a run of the crew, and its exit code."""

import sys
from collections import Counter
from typing import TYPE_CHECKING

import typer

from auditor.records.errors import ModelError
from auditor.records.run import Usage
from auditor.records.text import counted
from auditor.report.terminal.text import printable

if TYPE_CHECKING:
    from auditor.audit.estimate import Estimate
    from auditor.runs.outputs import AuditResult


def finish(result: "AuditResult") -> None:
    report, run = result.report, result.run
    if result.notice:
        print(result.notice, file=sys.stderr)
    narrowed = sum(bool(record.verdict and record.verdict.objections) for record in report.records)
    stopped = Counter(rejection.stopped_by for rejection in run.rejections)
    verified = sum(anchor.status == "verified" for anchor in result.check.anchors)
    sent_back = f"{counted(len(run.retries), 'answer')} sent back"
    kinds = {"route": len(report.routes), "object": len(report.objects), "claim": len(report.claims)}
    lines = {
        "Records": ", ".join(counted(number, kind) for kind, number in kinds.items()),
        "Checker": f"{verified} of {len(result.check.anchors)} quotes verbatim; {sent_back}",
        "Skeptic": f"{counted(narrowed, 'record')} narrowed",
        "Left out": ", ".join(f"{count} stopped by the {who}" for who, count in stopped.items()),
        "Model": f"{run.model}; {_usage(run.usage)}; {run.seconds:.0f} s",
        "Read": str(result.files[0]),
        "Also": ", ".join(path.name for path in result.files[1:]),
    }
    _show(f"{report.system} epistemic report", lines)
    if stopped["budget"]:
        print(
            "The report is partial: the cost limit was reached. Run the same command again to spend as much "
            "once more, or raise --max-cost. Finished calls are not paid for again.",
            file=sys.stderr,
        )
    elif run.partial:
        print("The report is partial. Run the same command again to resume.", file=sys.stderr)
    if stopped["model"] and not report.routes:
        reason = next(item.reason for item in run.rejections if item.stopped_by == "model")
        raise ModelError(f"The model finished no route. {reason}")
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
        "Calls": f"about {estimate.calls:,}",
        "Tokens": f"about {read:,} in and {written:,} out",
        "Cost": price,
        "Limit": f"--max-cost {max_cost:g} will probably stop it early" if stops else "",
        "Not in it": "a model's hidden reasoning, prompt caching, and calls that are already recorded",
    }
    _show(f"Estimate for an audit of {estimate.system}. No model was called.", lines)


def _show(title: str, lines: dict[str, str]) -> None:
    print(printable(title))
    for label, text in lines.items():
        if text:
            print(printable(f"  {label:<9} {text}"))


def _usage(usage: Usage) -> str:
    about = "about " if usage.tokens_estimated else ""
    replayed = f" ({usage.replayed_calls} replayed)" if usage.replayed_calls else ""
    cost = f", ${usage.cost_usd:.2f}" if usage.cost_usd else ""
    return f"{usage.calls} calls{replayed}, {about}{usage.input_tokens + usage.output_tokens:,} tokens{cost}"
