"""Dividing a source into folders, at the depth that gives a readable coverage table."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from auditor.source.roles import file_role
from auditor.survey.merit import SIDE_ROLES

MOST_ROWS = 35
_LARGE = 1 / 8  # of all lines; a larger folder is divided
_SMALL = 1 / 200  # a smaller folder is counted with its parent


def assign_subsystems(sizes: Mapping[str, int]) -> dict[str, str]:
    """Each file's subsystem, from each file's number of lines."""
    lines: Counter[str] = Counter()
    own_lines: Counter[str] = Counter()  # without tests, examples and vendored code, which need no detail
    children: dict[str, set[str]] = defaultdict(set)
    for path, size in sizes.items():
        parent, own = ".", file_role(path) not in SIDE_ROLES
        for folder in _folders(path):
            lines[folder] += size
            own_lines[folder] += size * own
            children[parent].add(folder)
            parent = folder
    total = sum(own_lines[folder] for folder in children["."]) or 1

    rows = sorted(children["."])
    for folder in rows:
        if own_lines[folder] > total * _LARGE:
            rows += sorted(child for child in children[folder] if lines[child] >= total * _SMALL)
    kept = set(sorted(rows, key=lambda folder: (-lines[folder], folder))[: MOST_ROWS - 1])
    return {path: max(kept.intersection(_folders(path)), key=len, default=".") for path in sizes}


def _folders(path: str) -> Iterator[str]:
    return (path[:at] for at, character in enumerate(path) if character == "/")
