"""The few lines that end a run of the crew, and its exit code."""

import sys
from collections import Counter
from typing import TYPE_CHECKING

import typer

from auditor.cli.terminal import printable
from auditor.records.errors import ModelError
from auditor.records.run import Usage

if TYPE_CHECKING:
    from auditor.workflows.outputs import AuditResult


def finish(result: "AuditResult") -> None:
    report, run = result.report, result.run
    if result.notice:
        print(result.notice, file=sys.stderr)
    narrowed = sum(bool(record.verdict and record.verdict.objections) for record in report.records)
    stopped = Counter(rejection.stopped_by for rejection in run.rejections)
    verified = sum(anchor.status == "verified" for anchor in result.check.anchors)
    sent_back = f"{len(run.retries)} answers sent back"
    lines = {
        "Records": f"{len(report.routes)} routes, {len(report.objects)} objects, {len(report.claims)} claims",
        "Checker": f"{verified} of {len(result.check.anchors)} quotes verbatim; {sent_back}",
        "Skeptic": f"{narrowed} records narrowed",
        "Left out": ", ".join(f"{count} stopped by the {who}" for who, count in stopped.items()),
        "Model": f"{run.model}; {_usage(run.usage)}; {run.seconds:.0f} s",
        "Read": str(result.files[0]),
        "Also": ", ".join(path.name for path in result.files[1:]),
    }
    print(printable(f"{report.system} epistemic report"))
    for label, text in lines.items():
        if label != "Left out" or stopped:
            print(printable(f"  {label:<9} {text}"))
    if run.partial:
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


def _usage(usage: Usage) -> str:
    about = "about " if usage.tokens_estimated else ""
    replayed = f" ({usage.replayed_calls} replayed)" if usage.replayed_calls else ""
    cost = f", ${usage.cost_usd:.2f}" if usage.cost_usd else ""
    return f"{usage.calls} calls{replayed}, {about}{usage.input_tokens + usage.output_tokens:,} tokens{cost}"
