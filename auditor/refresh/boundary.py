"""The first section of a refreshed report: what was carried over, what was read again, and what was not."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from auditor.audit.boundary import opening
from auditor.audit.workflow import concluded
from auditor.records.report import CoverageRow, Report
from auditor.refresh.stages import Refreshed
from auditor.refresh.types import CoverageDrift, Drift, RefreshPlan

_SURVEYED = ("Subsystem", "Skipped")  # rows that an audit writes from its survey
# An audit's or a refresh's own sentences, which would be false of the new source. A reviewer's stay.
_SURVEY = re.compile(r"A static survey of \d.*? no absence is claimed for it\.")
_PARTIAL = re.compile(r"This report is partial: .*? to resume it\.")
_COUNTS = re.compile(
    r"\d[\d,]* files? and [\d,]+ lines? surveyed\..*? unread\.( For want of a .*? search\.)?"
)
_FILES_NAMED = 6


def reopened(refreshed: Refreshed, decided: RefreshPlan, model: str, day: date) -> Report:
    """The report with its front matter and first section made true of the new source."""
    report, drift = refreshed.report, decided.drift
    if drift.old.boundary == drift.new.boundary:
        return report
    fresh = opening(refreshed.plan, refreshed.read, refreshed.rejections, model, day)
    rows = {each.row: each for each in drift.coverage}
    kept = [
        _noted(row, rows.get(index))
        for index, row in enumerate(report.coverage)
        if row.operation not in _SURVEYED
    ]
    new_routes = fresh.coverage[: len(refreshed.read)]
    skipped = [row for row in fresh.coverage[len(refreshed.read) :] if row.operation == "Skipped"]
    earlier = [each for each in report.rejections if not each.unfinished]
    changes = {
        "run_id": fresh.run_id,
        "boundary": fresh.boundary,
        "source": fresh.source,
        "scope": _scope(refreshed, decided, model, day),
        "coverage": [*kept, *new_routes, *_subsystem_rows(refreshed, decided, fresh), *skipped],
        "rejections": earlier + refreshed.rejections,
    }
    if report.records and not (report.conclusion or report.routes):
        ids = ", ".join(record.id for record in report.records)
        changes["conclusion"] = [f"No route remains. The findings are the other records: {ids}."]
    return concluded(report.model_copy(update=changes))


def _scope(refreshed: Refreshed, decided: RefreshPlan, model: str, day: date) -> list[str]:
    report, drift = refreshed.report, decided.drift
    stated = f"Its source is {report.source.origin}," if report.source else None
    texts = [_PARTIAL.sub("", text) for text in report.scope]
    texts = [text.replace(stated, f"Its source is {drift.new.origin},") if stated else text for text in texts]
    survey = _survey(refreshed, decided)
    if any(map(_SURVEY.search, texts)):
        texts = [_SURVEY.sub(lambda _: survey, text) for text in texts]
    else:
        texts.append(survey)
    partial = any(each.unfinished for each in refreshed.rejections)
    warning = [
        "This report is partial: some work was left unfinished. Run the same refresh again to resume it."
    ]
    return [*warning * partial, _account(refreshed, decided, model, day), *filter(str.strip, texts)]


def _account(refreshed: Refreshed, decided: RefreshPlan, model: str, day: date) -> str:
    """It names its day and releases, so that it stays true under later refreshes."""
    drift, revisions = decided.drift, refreshed.revisions
    untouched = [each for each in drift.records if each.id not in revisions]
    fates = Counter(
        "accepted" if each.accepted else "unplaced" if each.drift is Drift.UNRESOLVED else "carried"
        for each in untouched
    )
    fates.update(each.ruling for each in revisions.values())
    added = sum(each.fragment is not None for each in refreshed.read)
    old, new = (
        f"{each.origin} ({each.boundary[:19]})" if drift.old.origin == drift.new.origin else each.origin
        for each in (drift.old, drift.new)
    )
    sentences = [
        f"On {day.isoformat()}, this report was refreshed from {old} to {new}.",
        f"Records carried over unread, as a program found their code the same: {fates['carried']}.",
        f"Accepted by a reviewer despite a change: {fates['accepted']}." * bool(fates["accepted"]),
        f"Carried over unverified, with no quote to go by: {fates['unplaced']}." * bool(fates["unplaced"]),
        f"A language model ({model}) read the diffs of the others, and confirmed {fates['confirmed']}, "
        f"revised {fates['revised']} and retired {fates['retired']}." * bool(revisions),
        f"Marked as not confirmed: {fates['unsettled']}." * bool(fates["unsettled"]),
        f"Routes added by a language model ({model}): {added}." * bool(added),
        "Any other account of what was read dates from an earlier release.",
    ]
    return " ".join(filter(None, sentences))


def _survey(refreshed: Refreshed, decided: RefreshPlan) -> str:
    files, lines, found = (
        sum(getattr(subsystem, measure) for subsystem in decided.survey.subsystems)
        for measure in ("files", "lines", "candidates")
    )
    return (
        f"A static survey of {files:,} files and {lines:,} lines in the new release found {found:,} "
        f"candidates. The earlier records quote or name {sum(decided.covered.values()):,} of them. Of the "
        f"others, {len(decided.drift.uncovered):,} are new or changed, and the crew read "
        f"{len(candidates_read(refreshed))} of those. The rest was not read as a route in this release, "
        "and no absence is claimed for it."
    )


def candidates_read(refreshed: Refreshed) -> dict[str, str]:
    """The candidates that the crew read in this refresh, each with its subsystem."""
    return {
        key: subsystem
        for route, outcome in zip(refreshed.plan.routes, refreshed.read, strict=True)
        if not outcome.rejection or not outcome.rejection.unfinished
        for key, subsystem in route.candidates.items()
    }


def _subsystem_rows(refreshed: Refreshed, decided: RefreshPlan, fresh: Report) -> list[CoverageRow]:
    read = Counter(candidates_read(refreshed).values())
    remarks = {
        row.paths: _COUNTS.sub("", row.coverage)
        for row in refreshed.report.coverage
        if row.operation == "Subsystem"
    }
    rows = []
    for row, subsystem in zip(fresh.coverage[len(refreshed.read) :], refreshed.plan.subsystems, strict=False):
        covered, newly = decided.covered.get(subsystem.name, 0), read[subsystem.name]
        counts = (
            f"Candidates: {subsystem.candidates:,} found, {covered} in earlier records, {newly} newly read, "
            f"{subsystem.candidates - covered - newly:,} unread."
        )
        text = re.sub(r"Candidates: .*? unread\.", counts, row.coverage) + remarks.get(row.paths, "")
        rows.append(row.model_copy(update={"coverage": text}))
    return rows


def _noted(row: CoverageRow, drift: CoverageDrift | None) -> CoverageRow:
    if not drift or not drift.changed:
        return row
    note = f"Changed since this row was written: {_names(drift.changed)}."
    return row if note in row.coverage else row.model_copy(update={"coverage": f"{row.coverage} {note}"})


def _names(paths: Sequence[str]) -> str:
    more = f" and {len(paths) - _FILES_NAMED} more" if paths[_FILES_NAMED:] else ""
    return ", ".join(map(posixpath.basename, paths[:_FILES_NAMED])) + more
