"""The coverage table for the new release: what was read now, and what was read before and is still there."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from auditor.audit.coverage import coverage_rows, route_row
from auditor.records.coverage import PART, SKIPPED, lines_read
from auditor.records.errors import InputError
from auditor.records.plan import Plan, Span
from auditor.records.report import CoverageRow, Report
from auditor.records.vocabulary import cited_ids
from auditor.refresh.changed import ChangedFiles
from auditor.survey.focus import focused_files

FOCUS = re.compile(r" ?The audit was limited to paths that match (.*?)\.(?= |$)")

_UNREAD = re.compile(r"(?:([\d,]+) lines of )?`([^`]+)`")
# What a program wrote in a row, in this version or the first. The rest is a reviewer's remark.
_COUNTED = re.compile(
    rf"[\d,]+ of [\d,]+ lines read\.(?: Not read: (?:{_UNREAD.pattern}(?:, )?)+\.)?"
    r"|[\d,]+ files? and [\d,]+ lines? surveyed\..*? unread\.(?: For want of a .*? search\.)?"
)
_NOTE = re.compile(r" Changed since this row was written: .*?\.(?= [A-Z]|$)")


def lines_known(
    before: Report, plan: Plan, changed: ChangedFiles, quoted: Sequence[Span], read: Mapping[str, set[int]]
) -> dict[str, set[int]]:
    """By path, the lines of the new release that have been read. `quoted` is the records' own code."""
    known: dict[str, set[int]] = defaultdict(set)
    for path, unread in _read_before(before, plan, changed):
        if not unread:
            known[path] = changed.kept(path)
        elif path not in changed.paths and path not in read:  # only the number of its lines is on record
            known[path] = set(range(1, len(changed.new.lines(path)) - unread + 1))
    counted = set(known)
    for span in quoted:
        if span.path not in counted:
            known[span.path] |= changed.kept(span.path) & set(range(span.lines[0], span.lines[1] + 1))
    for path, lines in read.items():
        known[path] |= lines
    return {path: lines for path, lines in known.items() if lines}


def refreshed_rows(
    carried: Report, report: Report, added: Sequence[str], plan: Plan, known: Mapping[str, set[int]]
) -> list[CoverageRow]:
    """A row that a person wrote or edited stays as it is. `carried` is the report before any ruling."""
    routes = {route.id: route for route in report.routes}
    generated = {route.id: route_row(route) for route in carried.routes}
    rows = []
    for row in report.coverage:
        if row.operation not in (PART, SKIPPED):
            text = _NOTE.sub("", row.coverage)
            bare = row.model_copy(update={"coverage": text})
            own = (routes[key] for key in cited_ids(text) if key in routes and bare == generated.get(key))
            rows.append(next(map(route_row, own), bare))
    remarks = {
        row.paths: _COUNTED.sub("", row.coverage).strip() for row in report.coverage if row.operation == PART
    }
    for row in coverage_rows([routes[each] for each in added if each in routes], plan, known):
        remark = remarks.pop(row.paths, "") if row.operation == PART else ""
        rows.append(row.model_copy(update={"coverage": f"{row.coverage} {remark}".strip()}))
    return rows + [
        CoverageRow(operation="Remark", paths=paths, coverage=text) for paths, text in remarks.items() if text
    ]


def _read_before(before: Report, plan: Plan, changed: ChangedFiles) -> Iterator[tuple[str, int]]:
    """The new release's files of which the old table says that they were read, each with its unread lines."""
    rows = {
        row.paths.strip("`") if "`" in row.paths or " " not in row.paths else ".": counts
        for row in before.coverage
        if row.operation == PART and (counts := lines_read(row))
    }
    within = set(changed.old.files)
    with suppress(InputError):
        if focus := FOCUS.search(" ".join(before.scope)):
            within = focused_files(changed.old, focus[1].split(", "))
    members = defaultdict(list)
    for file in plan.files:
        if (origin := changed.origin(file.path)) and origin in within:
            part = max((name for name in rows if origin.startswith(f"{name}/")), key=len, default=".")
            members[part].append((file.path, origin))
    for part, counts in rows.items():
        named = {path: int(count.replace(",", "") or -1) for count, path in _UNREAD.findall(counts.note)}
        folders = tuple(path for path in named if path.endswith("/"))
        found = [
            (path, len(changed.old.lines(origin)), named.get(origin, 0))
            for path, origin in members[part]
            if named.get(origin, 0) >= 0 and not origin.startswith(folders)
        ]
        # A row that does not add up, such as an edited one, vouches for no file.
        if sum(length - unread for _, length, unread in found) <= counts.read:
            yield from ((path, unread) for path, _, unread in found)
