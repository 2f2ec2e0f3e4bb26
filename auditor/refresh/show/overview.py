"""What every form of a dry run says first and last: the tally, the records in doubt, and the next step."""

import shlex
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from auditor.records.plan import Span
from auditor.records.source import say_masked, say_skipped
from auditor.records.text import counted
from auditor.refresh.accept import suggestion
from auditor.refresh.types import Drift, DriftResult, RecordDrift
from auditor.source.redaction import redact


@dataclass(frozen=True)
class DryRun:
    """A dry run's result, with the arguments that it was given."""

    result: DriftResult
    report: Path
    source: str
    to: str
    fail_on: Drift | None = Drift.INDIRECT

    @property
    def blind(self) -> bool:
        """With the wrong --source nothing is compared, and a gate must not pass on that."""
        return {record.drift for record in self.result.records} == {Drift.UNRESOLVED}

    @property
    def fails(self) -> bool:
        return self.fail_on is not None and (self.blind or bool(self.result.failing(self.fail_on)))

    @property
    def worst_first(self) -> list[RecordDrift]:
        return sorted(self.result.records, key=lambda record: -record.drift.rank)

    @property
    def tally(self) -> str:
        counts = Counter(record.drift for record in self.worst_first)
        return ", ".join(f"{count} {drift}" for drift, count in counts.items()) or "The report has no records"

    @property
    def unseen(self) -> list[str]:
        """What of the new release was not compared."""
        masked = say_masked(self.result.masked)
        return [f"Skipped: {say_skipped(self.result.skipped)}", *([f"Masked: {masked}"] if masked else [])]

    @property
    def cost(self) -> str:
        """Empty unless a model was named."""
        if not (cost := self.result.estimate):
            return ""
        price = "no list price" if cost.cost_usd is None else f"about ${cost.cost_usd:,.2f} at list prices"
        read, cached, written = (
            round(each, -3) for each in (cost.input_tokens, cost.cacheable_tokens, cost.output_tokens)
        )
        return (
            f"Estimate with {redact(cost.model)}: {price}. "
            f"A refresh reads {counted(cost.lines_read, 'line')} "
            f"and rules on {counted(cost.rulings, 'record')}, in about {counted(cost.calls, 'call')}: "
            f"{read:,} tokens in, of which {cached:,} can be cached, and {written:,} out."
        )

    @property
    def next_step(self) -> tuple[str, str]:
        """A sentence, and the command that it introduces. Either may be empty."""
        if self.blind:
            return "No record could be placed. Is --source the release that the report describes?", ""
        waiting = [record for record in self.worst_first if record.open]
        if not waiting and not self.result.uncovered:
            return "", ""
        command = refresh_command(self.report, self.source, self.to)
        if not waiting:
            return "The records hold. To have the code that none covers read, run:", command
        return (
            "The report is stale, and only a model or a reviewer can tell a fix from harm. Refresh it and "
            f"commit the result. For a record that still holds, add {suggestion(waiting[0])} or the like.",
            command,
        )


def refresh_command(report: Path, source: str, to: str) -> str:
    """The command that refreshes a report in its own folder."""
    arguments = [report, "--source", source, "--to", to, "--out", report.parent]
    return f"auditor refresh {shlex.join(redact(str(each)) for each in arguments)} --model MODEL"


def why(record: RecordDrift) -> str:
    places = (quote.old for quote in record.quotes if quote.drift is Drift.GONE)
    names = list(dict.fromkeys(place.name or place.path for place in places if place))
    lost = f"was in {names[0]}" + (f" and {len(names) - 1} more" if names[1:] else "") if names else ""
    return "; ".join(filter(None, ("accepted" * record.accepted, record.summary, lost)))


def named(span: Span) -> str:
    return f"{place(span)} {span.name}".rstrip()


def place(span: Span) -> str:
    first, last = span.lines
    return f"{span.path}:{first}" if first == last else f"{span.path}:{first}-{last}"
