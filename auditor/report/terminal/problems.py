"""A check's result as a linter prints it."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from auditor.records.check import AnchorStatus, CheckResult, Level, Problem
from auditor.records.text import counted
from auditor.report.terminal.marks import differences, underlined
from auditor.report.terminal.text import printable

_LONGEST_QUOTE = 2000  # characters shown


def as_text(result: CheckResult, report: Path) -> str:
    blocks = ["\n".join(_finding(finding, report)) for finding in result.findings]
    blocks += ["\n".join(_notes(result)), _summary(result, report)]
    return printable("\n\n".join(filter(None, blocks)))


def _finding(finding: Problem, report: Path) -> Iterator[str]:
    where = f"{report}:{finding.line}" if finding.line else str(report)
    yield _one_line(f"{where}: {finding.severity} [{finding.rule}] {finding.message}")
    # JSON has no useful lines, so there the field says where to look.
    if within := [part for part in (finding.record, "" if finding.line else finding.field) if part]:
        yield _one_line(f"  in {', '.join(within)}")
    quote = finding.quote[:_LONGEST_QUOTE]
    if nearest := finding.nearest:
        passage = nearest.text[:_LONGEST_QUOTE]
        in_quote, in_passage = differences(quote, passage)
        yield "  quoted:"
        yield from underlined(quote, in_quote)
        yield f"  nearest, at {nearest.path}:{nearest.lines[0]}:"
        yield from underlined(passage, in_passage)
    elif quote:
        yield "  quoted:"
        yield from underlined(quote, set())
    yield f"  remedy: {finding.remedy}"


def _notes(result: CheckResult) -> Iterator[str]:
    """The allowances that were made, and what could not be checked."""
    stand_ins = Counter(_change(each.path, each.stand_in) for each in result.anchors if each.stand_in)
    for change, count in stand_ins.items():
        yield _one_line(f"note: {counted(count, 'anchor')} matched a stand-in path, with {change}")
    if flattened := [each for each in result.anchors if each.flattened]:
        places = ", ".join(dict.fromkeys(str(each.line or each.record or each.path) for each in flattened))
        yield _one_line(f"note: {counted(len(flattened), 'quote')} matched as flattened, at {places}")
    if result.external:
        records = counted(len(result.external), "cited record")
        yield f"note: {records} not checked, since their sibling reports are not beside this one"


def _change(path: str, stand_in: str) -> str:
    if path.endswith(stand_in):
        return f"{path.removesuffix(stand_in)} removed"
    return f"{stand_in.removesuffix(path)} added"


def _summary(result: CheckResult, report: Path) -> str:
    counts = result.counts
    held = {
        "object": counts.objects,
        "route": counts.routes,
        "claim": counts.claims,
        "ledger row": counts.ledger_rows,
        **({"finding": counts.findings} if counts.findings else {}),
    }
    severities = Counter(finding.severity for finding in result.findings)
    verified = sum(anchor.status is AnchorStatus.VERIFIED for anchor in result.anchors)
    anchors = counted(len(result.anchors), "anchor")
    return (
        f"{report}: {', '.join(counted(number, noun) for noun, number in held.items())}\n"
        f"{'OK' if result.ok else 'FAILED'}: {verified} of {anchors} verified, "
        + ", ".join(counted(severities[severity], severity) for severity in Level)
    )


def _one_line(text: str) -> str:
    """A line break in a report's value must not pass for a line of our output."""
    return text.replace("\n", "\\n")
