"""What a report says about the source that it describes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from auditor.records.base import Model
from auditor.records.secrets import MASK
from auditor.records.text import counted


class SourceIdentity(Model):
    """Two snapshots with the same `boundary` hold the same files. No field holds a token or a local path."""

    kind: Literal["folder", "git", "pypi"]
    name: str  # the system's name, for titles
    origin: str  # the pypi spec, the public URL, or the folder's own name
    boundary: str  # a commit, the wheels' digests, or a digest of the folder's content


class SkippedFile(Model):
    path: str
    reason: str


def say_skipped(skipped: Iterable[SkippedFile]) -> str:
    """On one line: each reason, with one path that shows what it means."""
    paths = defaultdict(list)
    for file in skipped:
        paths[file.reason].append(file.path)
    more = {reason: f" and {len(each) - 1:,} more" if each[1:] else "" for reason, each in paths.items()}
    said = (f"{min(each, key=len)}{more[reason]}: {reason}" for reason, each in sorted(paths.items()))
    return "; ".join(said) or "nothing"


def say_masked(count: int) -> str:
    """Empty when there is none."""
    return f"{counted(count, 'secret value')}, shown as {MASK}" if count else ""
