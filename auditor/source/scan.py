"""One pass over a tree on disk, which sorts every path into readable, skipped or absent."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from auditor.records.encoding import decode_as, encoding_of
from auditor.records.source import SkippedFile
from auditor.source import skipping
from auditor.source.kept import reading
from auditor.source.notebooks import cells_text, is_notebook
from auditor.source.outputs import is_own_file, own_names
from auditor.source.skipping import Skip
from auditor.source.snapshot import Seal, read_bytes, text_digest


@dataclass
class Listing:
    seals: dict[str, Seal] = field(default_factory=dict)  # of each file whose text may be read
    reasons: dict[str, Skip] = field(default_factory=dict)
    # A notebook is read or skipped by its cells. A folder's boundary goes by `reasons`, on files as stored.
    notebooks: dict[str, Skip | None] = field(default_factory=dict)
    text_size: int = 0

    def skip(self, path: str, reason: Skip) -> None:
        self.reasons[skipping.printable(path)] = reason

    def skipped(self) -> list[SkippedFile]:
        reasons = {**self.reasons, **self.notebooks}
        return [SkippedFile(path=path, reason=why.value) for path, why in sorted(reasons.items()) if why]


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
        if entry.stat().st_size > skipping.size_limit(path):
            if not is_own_file(entry):
                listing.skip(path, Skip.TOO_LARGE)
            return
        data = read_bytes(entry.path)
    except OSError:
        listing.skip(path, Skip.UNREADABLE)
        return
    encoding = reading(hashlib.sha256(data).hexdigest(), lambda: encoding_of(data))
    text = decode_as(data, encoding)
    if encoding is None or text is None:
        listing.skip(path, Skip.BINARY)
        return
    if is_own_file(entry, text):
        return
    reason = skipping.skip_by_text(path, text)
    if reason:
        listing.skip(path, reason)
    if reason in (None, Skip.GENERATED, Skip.MINIFIED):
        listing.seals[path] = Seal(encoding, text_digest(text))
        if is_notebook(path):
            text = cells_text(text)
            listing.notebooks[path] = skipping.skip_notebook(text)
        listing.text_size += len(text or "")


def _enforce_limits(listing: Listing) -> None:
    if len(listing.seals) + len(listing.reasons) > skipping.MAX_FILES:
        raise skipping.oversized(f"{skipping.MAX_FILES:,} files")
    if listing.text_size > skipping.MAX_TEXT_BYTES:
        raise skipping.oversized(f"{skipping.MAX_TEXT_BYTES >> 20} MB of text")
