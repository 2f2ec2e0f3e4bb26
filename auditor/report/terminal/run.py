"""The screen that ends a run of the crew: the findings that matter most, then what the run took."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from auditor.records.check import AnchorStatus, CheckResult
from auditor.records.coverage import lines_read
from auditor.records.report import Report
from auditor.records.run import Run, Usage
from auditor.records.source import say_masked
from auditor.records.text import counted
from auditor.records.vocabulary import MOST_FINDING_WORDS
from auditor.report.terminal.text import printable
from auditor.report.wording import clipped, grade, place, sentences, tally

_TOP = 5
_WIDEST = 100


def run_text(report: Report, check: CheckResult, run: Run, files: Sequence[Path]) -> str:
    narrowed = sum(bool(each.verdict and each.verdict.outcome == "narrowed") for each in report.records)
    stopped = Counter(rejection.stopped_by for rejection in run.rejections)
    verified = sum(anchor.status is AnchorStatus.VERIFIED for anchor in check.anchors)
    sent_back = f"{counted(len(run.retries), 'answer')} sent back"
    kinds = {"route": len(report.routes), "object": len(report.objects), "claim": len(report.claims)}
    parts = list(filter(None, map(lines_read, report.coverage)))
    read, present = sum(each.read for each in parts), sum(each.present for each in parts)
    first = sorted((path for path in files if path.name in ("summary.md", "report.md")), reverse=True)
    lines = {
        "Found": tally(report.findings) if report.sought_findings else "",
        "Records": ", ".join(counted(number, kind) for kind, number in kinds.items()),
        "Source": f"{read:,} of {counted(present, 'line')} read" if parts else "",
        "Checker": f"{verified} of {len(check.anchors)} quotes verbatim; {sent_back}",
        "Skeptic": f"{counted(narrowed, 'record')} narrowed",
        "Left out": ", ".join(f"{count} stopped by the {who}" for who, count in stopped.items()),
        "Masked": say_masked(run.masked),
        "Model": f"{run.model}; {_usage(run.usage)}; {run.seconds:.0f} s",
        "Read": ", then ".join(map(str, first)),
        "Also": ", ".join(path.name for path in files if path not in first),
    }
    return "\n\n".join(
        [*map(printable, _top_findings(report)), labelled(f"{report.system} epistemic report", lines)]
    )


def partial_notice(run: Run) -> str:
    """What to do about a partial report. Empty for a whole one."""
    if any(rejection.stopped_by == "budget" for rejection in run.rejections):
        return (
            "The report is partial: the cost limit was reached. Run the same command again to spend as much "
            "once more, or raise --max-cost. Finished calls are not paid for again."
        )
    return "The report is partial. Run the same command again to resume." if run.partial else ""


def labelled(title: str, lines: Mapping[str, str]) -> str:
    """A title over aligned lines. Those with no text are left out."""
    return printable("\n".join([title, *(f"  {label:<9} {text}" for label, text in lines.items() if text)]))


def _top_findings(report: Report) -> Iterator[str]:
    if len(report.findings) > _TOP:
        yield f"The top {_TOP} of {len(report.findings)} findings in {report.system}"
    elif report.findings:
        yield f"{counted(len(report.findings), 'finding')} in {report.system}"
    width = max(40, min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST))
    indent = " " * 5
    wrap = textwrap.TextWrapper(width, indent, indent, break_long_words=False, break_on_hyphens=False).wrap
    for number, finding in enumerate(report.findings[:_TOP], 1):
        lines = [
            *wrap(clipped(finding.label or finding.id, 30)),
            f"{indent}{place(finding)} ({grade(finding)})",
            *wrap(clipped(sentences(finding.trigger, finding.consequence), MOST_FINDING_WORDS)),
        ]
        yield f"  {number}. " + "\n".join(lines).lstrip()


def _usage(usage: Usage) -> str:
    about = "about " if usage.tokens_estimated else ""
    replayed = f" ({usage.replayed_calls} replayed)" if usage.replayed_calls else ""
    cost = f", ${usage.cost_usd:.2f}" if usage.cost_usd else ""
    return f"{usage.calls} calls{replayed}, {about}{usage.input_tokens + usage.output_tokens:,} tokens{cost}"
