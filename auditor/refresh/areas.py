"""What a refresh reads: every edit with its function, then whole files, then what a small change needs."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence

from auditor.records.plan import Plan, SourceFile, Span, Survey
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.types import DriftResult
from auditor.survey.areas import cut_areas, readable_files
from auditor.survey.plan import plan_of_areas

_SMALL_CHANGE = 80_000  # characters, up to which unchanged files are added


def plan_reading(
    changed: ChangedFiles, survey: Survey, drift: DriftResult, max_lines: int, room: int
) -> Plan:
    """`room` is that of one area."""
    files = readable_files(changed.new, survey)
    own = [file for file in files if file.path in changed.paths]
    chosen: dict[str, list[Span]] = {}

    def take(path: str, spans: list[Span]) -> None:
        if sum(map(_length, {**chosen, path: spans}.values())) <= max_lines:
            chosen[path] = spans

    for file in own:
        take(file.path, changed.around_edits(file.path))
    # The fewer lines a file adds, and the more is at stake in it, the sooner it is read whole.
    ranks = {file.path: rank + len(own) // 4 for rank, file in enumerate(own, 1)}
    for file in sorted(
        own, key=lambda file: (file.lines - _length(chosen.get(file.path, ()))) * ranks[file.path]
    ):
        take(file.path, [changed.whole(file.path)])
    left = min(room, _SMALL_CHANGE) - sum(len(changed.new.text(path)) for path in chosen)
    for path in _context(changed, files, drift, list(chosen)) if chosen and left > 0 else ():
        if path not in chosen and (size := len(changed.new.text(path))) <= left:
            take(path, [changed.whole(path)])
            left -= size
    order = dict.fromkeys([*(file.path for file in own), *chosen])
    spans = [span for path in order for span in chosen.get(path, ())]
    return plan_of_areas(survey, files, cut_areas(changed.new, spans, room) if spans else [])


def unread_files(changed: ChangedFiles, plan: Plan, read: Mapping[str, set[int]]) -> list[str]:
    """The changed files with an edit that no reader saw, the most important first."""
    return [
        file.path
        for file in plan.files
        if file.path in changed.paths
        if not all(
            read.get(file.path, set()).issuperset(range(a, z + 1)) for a, z in changed.edited(file.path)
        )
    ]


def _context(
    changed: ChangedFiles, files: Sequence[SourceFile], drift: DriftResult, own: Sequence[str]
) -> list[str]:
    """The files that drifted records quote, and those that name a changed file or that one names."""
    paths, text = [file.path for file in files], changed.new.text
    quoted = {span.path for record in drift.records if record.open for span in record.code}
    near = [
        path for path in paths if any(_stem(each) in text(path) or _stem(path) in text(each) for each in own)
    ]
    return [*(path for path in paths if path in quoted), *near]


def _stem(path: str) -> str:
    return posixpath.basename(path).partition(".")[0] or path


def _length(spans: Iterable[Span]) -> int:
    return sum(span.lines[1] - span.lines[0] + 1 for span in spans)
