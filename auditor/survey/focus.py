"""The files that `--focus` chooses."""

from collections.abc import Sequence

from pathspec import GitIgnoreSpec

from auditor.records.errors import InputError
from auditor.source.snapshot import Snapshot


def focused_files(snapshot: Snapshot, focus: Sequence[str]) -> set[str]:
    matched: set[str] = set() if focus else set(snapshot.files)
    for glob in focus:
        try:
            files = set(GitIgnoreSpec.from_lines([glob.removeprefix("./")]).match_files(snapshot.files))
        except ValueError:
            files = set()
        if not files:
            raise InputError(
                f"--focus {glob!r} matches no file of the source. "
                "Give a folder or a glob from the source's top, such as 'src/memory/**'."
            )
        matched |= files
    return matched
