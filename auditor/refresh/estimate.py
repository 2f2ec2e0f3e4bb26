"""What a refresh would take, worked out with no model."""

from collections.abc import Iterator
from pathlib import Path

from auditor.audit.estimate import cost_of
from auditor.audit.habits import ExpectedCalls, size_of
from auditor.audit.limits import Limits, area_room, brief_room
from auditor.audit.writing import ANSWER_SIZES, batch_count
from auditor.crew.team import room_in
from auditor.llm.endpoint import check_settings, describe_endpoints
from auditor.llm.request import CHARACTERS_PER_TOKEN
from auditor.records.plan import Plan
from auditor.records.report import Report
from auditor.records.run import ModelSettings
from auditor.refresh.areas import plan_reading
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.drift.releases import Release, Releases
from auditor.refresh.dry_run import open_releases
from auditor.refresh.rulings.cases import CaseBatch, case_batches, open_cases
from auditor.refresh.types import DriftResult, RefreshCost
from auditor.refresh.wording import wording
from auditor.survey.workflow import survey_snapshot

# All in characters. These are guesses, where the sizes of areas and batches are exact.
_INSTRUCTIONS, _LOOKUPS = 8_000, 20_000
_RULING, _REVIEW, _FIX = 600, 250, 3_000
_EDITS_A_LEAD = 12_000


def estimate_refresh(
    report: Path,
    source: str | Path,
    to: str | Path,
    drift: DriftResult,
    settings: ModelSettings,
    limits: Limits,
) -> RefreshCost:
    """From the start, whatever is recorded already. It needs no key."""
    check_settings(settings)
    endpoints = describe_endpoints(settings)
    room = room_in(min(each.answerer.context_window for each in endpoints))
    document, old, new = open_releases(report, source, to)
    changed = ChangedFiles(Releases(Release(old), Release(new)))
    plan = plan_reading(changed, survey_snapshot(new), drift, limits.lines, area_room(room))
    spans = [span for area in plan.areas for span in area.spans]
    heard = case_batches(open_cases(document.report, drift, []), changed, spans, room)
    calls = [
        *_reading(plan, changed, limits, room),
        *(each for batch in heard for each in _ruling(batch)),
        *(_closing(document.report, room) if heard or spans else ()),
    ]
    return RefreshCost(
        model=settings.model or "",
        lines_read=sum(area.line_count for area in plan.areas),
        rulings=sum(len(each.cases) for each in heard),
        calls=round(sum(each.calls for each in calls)),
        input_tokens=sum(each.read for each in calls),
        cacheable_tokens=sum(each.cached for each in calls),
        output_tokens=sum(each.written for each in calls),
        cost_usd=cost_of(calls, endpoints),
    )


def _reading(plan: Plan, changed: ChangedFiles, limits: Limits, room: int) -> Iterator[ExpectedCalls]:
    """The readers, and the work on the fixes and leads that they name."""
    read = edits = 0
    for area in plan.areas:
        size = size_of(area, changed.new)
        diffs = sum(map(len, changed.diffs(area.spans, room // 5, beside_code=True).values()))
        yield _calls("reread", 1, size + diffs + min(brief_room(room) * 3, size), 0, _RULING + diffs // 8)
        read += size
        edits += diffs + sum(
            len(changed.new.excerpt(span.path, span.lines))
            for span in area.spans
            if not changed.origin(span.path)
        )
    if not read:
        return
    leads = min(limits.findings, len(plan.areas) + edits // _EDITS_A_LEAD)
    records = leads * ANSWER_SIZES["lead"] + min(limits.routes, leads // 8) * ANSWER_SIZES["route"]
    shown = min(read, area_room(room) // 2)
    yield _calls("verify", 1.5, min(shown, leads * _FIX), 0, leads * _REVIEW)
    yield _calls("plan", 1, records // 2, 0, _RULING)
    for _ in range(batches := batch_count(records, room)):
        yield _calls("classify", 1.2, shown, 0, records // batches)
        yield _calls("challenge", 2.5, _LOOKUPS + records // batches, shown, leads * _REVIEW // batches)
        yield _calls("revise", 1, records // batches // 2, shown, records // batches // 5)
        yield _calls("recheck", 1.5, records // batches // 2, shown, leads * _REVIEW // batches // 2)
    yield _calls("date", 1, shown, 0, leads * _REVIEW)


def _ruling(batch: CaseBatch) -> Iterator[ExpectedCalls]:
    count = len(batch.cases)
    shared = batch.code.size + sum(map(len, batch.diffs.values())) + sum(each.size for each in batch.cases)
    yield _calls("rule", 1.2, shared, 0, count * _RULING)
    yield _calls("contest", 2, _LOOKUPS + count * _RULING // 2, shared, count * _REVIEW // 2)
    yield _calls("amend", 0.7, count * _RULING // 5, shared, count * _RULING // 8)
    yield _calls("recontest", 0.7, count * _RULING // 5, shared, count * _REVIEW // 8)


def _closing(report: Report, room: int) -> Iterator[ExpectedCalls]:
    words = (text for each in (*report.findings, *report.routes) for text in wording(each, report).values())
    shared = min(room // 2, sum(map(len, words)) * 2 // 3)
    yield _calls("reconclude", 1, shared, 0, 5 * _RULING)
    yield _calls("weigh", 2, _LOOKUPS // 2, shared, 10 * _REVIEW)


def _calls(task: str, calls: float, fresh: int, shared: int, written: int) -> ExpectedCalls:
    """A task's later calls repeat its first, and all repeat the `shared` text of an earlier task."""
    one = _INSTRUCTIONS + fresh + shared
    read = calls * one
    cached = read - min(calls, 1) * (one - shared)
    return ExpectedCalls(
        task, calls, *(round(each / CHARACTERS_PER_TOKEN) for each in (read, cached, written))
    )
