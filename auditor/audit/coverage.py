"""The coverage table: where each route lies, and for each part of the source the lines read and the rest."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from auditor.records.coverage import SKIPPED, part_row
from auditor.records.plan import Plan, SourceFile
from auditor.records.report import CoverageRow, Route
from auditor.records.source import SkippedFile
from auditor.records.text import counted

_SKIPPED_NAMED = 12


def coverage_rows(
    routes: Sequence[Route], plan: Plan, read: Mapping[str, Collection[int]]
) -> list[CoverageRow]:
    """`read` has the lines that were read, by path."""
    parts: dict[str, list[SourceFile]] = defaultdict(list)
    for file in plan.files:
        parts[file.subsystem].append(file)
    # A folder stands for its files only if nothing below it was read, in whichever part.
    touched = {folder for path in read for folder in _folders(path)}
    return [
        *map(route_row, routes),
        *(_part_row(name, files, read, touched) for name, files in sorted(parts.items())),
        *_skipped_rows(plan.skipped),
    ]


def route_row(route: Route) -> CoverageRow:
    paths = _paths(anchor.path for anchor in route.anchors)
    return CoverageRow(operation=route.label, paths=paths, coverage=f"Read; {route.id}.")


def _part_row(
    name: str, files: Sequence[SourceFile], read: Mapping[str, Collection[int]], touched: Collection[str]
) -> CoverageRow:
    counts = {file.path: min(file.lines, len(read.get(file.path, ()))) for file in files}
    unread = []
    for file in sorted(files, key=lambda file: file.path):
        if counts[file.path] == file.lines:
            continue
        whole = (
            f"{folder}/"
            for folder in _folders(file.path)
            if folder not in touched and len(folder) >= len(name)
        )
        place = f"`{next(whole, file.path)}`"
        unread.append(f"{file.lines - counts[file.path]:,} lines of {place}" if counts[file.path] else place)
    paths = "the top level" if name == "." else _paths([name])
    return part_row(
        paths, sum(counts.values()), sum(file.lines for file in files), list(dict.fromkeys(unread))
    )


def _folders(path: str) -> Iterator[str]:
    """From the top down."""
    steps = path.split("/")[:-1]
    return ("/".join(steps[:end]) for end in range(1, len(steps) + 1))


def _skipped_rows(skipped: Sequence[SkippedFile]) -> Iterator[CoverageRow]:
    by_reason: dict[str, list[str]] = defaultdict(list)
    for file in skipped:
        by_reason[file.reason].append(file.path)
    for reason, paths in sorted(by_reason.items()):
        more = f"; {len(paths) - _SKIPPED_NAMED:,} more, listed in the plan" if paths[_SKIPPED_NAMED:] else ""
        yield CoverageRow(
            operation=SKIPPED,
            paths=_paths(paths[:_SKIPPED_NAMED]) + more,
            coverage=f"{counted(len(paths), 'path')} not read: {reason}.",
        )


def _paths(paths: Iterable[str]) -> str:
    return "; ".join(f"`{path}`" for path in dict.fromkeys(paths))
