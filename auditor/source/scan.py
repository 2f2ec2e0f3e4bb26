"""One pass over a tree on disk, which sorts every path into readable, skipped or absent."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from auditor.records.source import SkippedFile
from auditor.source import skipping
from auditor.source.outputs import is_own_file, own_names
from auditor.source.skipping import Skip
from auditor.source.snapshot import read_source_file, text_digest


@dataclass
class Listing:
    digests: dict[str, str] = field(default_factory=dict)  # of each file whose text may be read
    reasons: dict[str, Skip] = field(default_factory=dict)
    text_size: int = 0

    def skip(self, path: str, reason: Skip) -> None:
        self.reasons[skipping.printable(path)] = reason

    def skipped(self) -> list[SkippedFile]:
        return [SkippedFile(path=path, reason=self.reasons[path].value) for path in sorted(self.reasons)]


def scan(root: Path, listing: Listing, admits: Callable[[str, bool], bool] = lambda *_: True) -> None:
    """Add the tree to `listing`. `admits(path, is_folder)` says whether a path belongs to the source."""
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            with os.scandir(root / prefix) as found:
                entries = {entry.name: entry for entry in found}
        except OSError:
            if not prefix:
                raise
            listing.skip(prefix.removesuffix("/"), Skip.UNREADABLE)
            continue
        for name in sorted(entries.keys() - own_names(entries)):
            entry, path = entries[name], prefix + name
            is_folder = entry.is_dir(follow_symlinks=False)
            if not admits(path, is_folder):
                continue
            if reason := _skip_unopened(entry, path):
                listing.skip(path, reason)
            elif is_folder:
                pending.append(f"{path}/")
            else:
                _add_file(listing, entry, path)
            _enforce_limits(listing)


def _skip_unopened(entry: os.DirEntry[str], path: str) -> Skip | None:
    if reason := skipping.skip_by_name(entry.name):
        return reason
    if entry.is_symlink():
        return Skip.SYMLINK
    if not entry.is_dir():
        return None if entry.is_file() else Skip.SPECIAL
    if any(os.path.lexists(f"{entry.path}/{marker}") for marker in ("pyvenv.cfg", "conda-meta")):
        return Skip.INSTALLED
    return Skip.TOO_DEEP if path.count("/") >= skipping.MAX_DEPTH else None


def _add_file(listing: Listing, entry: os.DirEntry[str], path: str) -> None:
    try:
        if entry.stat().st_size > skipping.MAX_FILE_BYTES:
            if not is_own_file(entry):
                listing.skip(path, Skip.TOO_LARGE)
            return
        text = read_source_file(entry.path)
    except OSError:
        listing.skip(path, Skip.UNREADABLE)
        return
    if text is None:
        listing.skip(path, Skip.BINARY)
        return
    if is_own_file(entry, text):
        return
    reason = skipping.skip_by_text(path, text)
    if reason:
        listing.skip(path, reason)
    if reason in (None, Skip.GENERATED, Skip.MINIFIED):
        listing.digests[path] = text_digest(text)
        listing.text_size += len(text)


def _enforce_limits(listing: Listing) -> None:
    if len(listing.digests) + len(listing.reasons) > skipping.MAX_FILES:
        raise skipping.oversized(f"{skipping.MAX_FILES:,} files")
    if listing.text_size > skipping.MAX_TEXT_BYTES:
        raise skipping.oversized(f"{skipping.MAX_TEXT_BYTES >> 20} MB of text")
