"""The first section of a refreshed report. Each sentence that a program wrote is written anew."""

import re
from collections import Counter
from datetime import date

from auditor.audit.boundary import finished, run_id
from auditor.records.coverage import lines_read
from auditor.records.report import Report
from auditor.records.text import counted
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.conclusion import OldConclusion
from auditor.refresh.coverage import FOCUS, lines_known, refreshed_rows
from auditor.refresh.stages import Refreshed
from auditor.refresh.types import Drift, DriftResult

NO_MODEL = "none"

_NONE_OPEN = "No finding is open. This holds only for what the coverage table lists as read."
_ONLY_CHANGES = (
    "The first version of this report sought no findings. They were sought only in code that a refresh read."
)
_READING = re.compile(
    r"A static survey of \d.*? no absence is claimed for it\."
    r"|The crew (?:read|has read) [\d,]+ of .*? are not counted\."
)
_ACCOUNT = re.compile(
    r"On \d{4}-\d\d-\d\d, this report was refreshed from .*? dates from an earlier release\."
    r"|This report was last refreshed on .*? changes\.md has the details\."
)
_OUTDATED = re.compile(
    r"This report is partial: .*? to resume(?: it)?\."
    r"| The rest is unread, apart from lookups, and no absence is claimed for it\."
    r"| Masked as possible secrets: [\d,]+ values?\."
    r"|The readers' leads gave .*? Unchecked: [\d,]+\."
    rf"|{FOCUS.pattern}"
)


def reopened(
    before: Report, refreshed: Refreshed, drift: DriftResult, changed: ChangedFiles, model: str, day: date
) -> Report:
    """The report with its front matter and first section made true of the new source."""
    report = refreshed.report
    if drift.old.boundary == drift.new.boundary:
        return report
    quoted = [span for record in drift.records for span in record.code]
    known = lines_known(before, refreshed.plan, changed, quoted, refreshed.done.read)
    present = sum(file.lines for file in refreshed.plan.files)
    read = sum(min(file.lines, len(known.get(file.path, ()))) for file in refreshed.plan.files)
    masked = changed.new.masked
    reading = (
        f"The crew has read {read:,} of {counted(present, 'line')} of code, prompts and settings: "
        f"{refreshed.done.lines_read:,} in this release, and the others in an earlier one that has them too. "
        "Tests, vendored code and manuals are not counted."
        + " The rest is unread, apart from lookups, and no absence is claimed for it." * (read < present)
        + f" Masked as possible secrets: {counted(masked, 'value')}." * bool(masked)
    )
    texts = [_OUTDATED.sub("", text) for text in report.scope]
    if report.source:
        stated = f"Its source is {report.source.origin},"
        texts = [text.replace(stated, f"Its source is {drift.new.origin},") for text in texts]
    texts = _replacing(_replacing(texts, _READING, reading), _ACCOUNT, _account(refreshed, drift, day))
    if model != NO_MODEL and f"language model ({model})" not in " ".join(texts):
        texts.append(f"Records were also revised, added and challenged by a language model ({model}).")
    parts = {
        "run_id": run_id(drift.new, day),
        "boundary": drift.new.boundary,
        "source": drift.new,
        "scope": texts,
        "coverage": refreshed_rows(refreshed.carried, report, refreshed.added, refreshed.plan, known),
    }
    intro = [text for text in report.findings_intro if text != _NONE_OPEN]
    if refreshed.done.lines_read and not before.sought_findings and not any(map(lines_read, before.coverage)):
        intro = [_ONLY_CHANGES]
    parts["findings_intro"] = intro or [_NONE_OPEN] * (before.sought_findings and not report.findings)
    if model == NO_MODEL:
        parts["conclusion"] = OldConclusion.of(report, {}).standing(report).conclusion
    return finished(Report.model_validate({**dict(report), **parts}))


def _replacing(texts: list[str], pattern: re.Pattern[str], new: str) -> list[str]:
    """With `new` in place of the first match or else at the end, and no other match."""
    fresh = iter([new])
    return [*(pattern.sub(lambda _: next(fresh, ""), text) for text in texts), *fresh]


def _account(refreshed: Refreshed, drift: DriftResult, day: date) -> str:
    fates = Counter(
        "accepted" if each.accepted else "unplaced" if each.drift is Drift.UNRESOLVED else "carried"
        for each in drift.records
        if each.id not in refreshed.revisions
    )
    fates.update(each.ruling for each in refreshed.revisions.values())
    fates["added"] = len(refreshed.added)
    phrases = {
        "carried": "carried over as their code is the same",
        "accepted": "accepted by a reviewer despite a change",
        "unplaced": "carried over unverified, with no quote to go by",
        "confirmed": "confirmed against the diffs",
        "revised": "revised",
        "fixed": "removed as fixed",
        "retired": "retired",
        "unsettled": "marked as not confirmed",
        "added": "added",
    }
    told = "; ".join(f"{fates[name]:,} {phrase}" for name, phrase in phrases.items() if fates[name])
    old = drift.old.origin + f" ({drift.old.boundary[:19]})" * (drift.old.origin == drift.new.origin)
    foreign = not any(map(_READING.search, refreshed.report.scope)) or not refreshed.report.source
    return (
        f"This report was last refreshed on {day.isoformat()}, from {old}. Records: {told or 'none'}. "
        + "Other accounts of what was read date from an earlier release. " * foreign
        + "Its changes.md has the details."
    )
