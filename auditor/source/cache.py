"""Fetched sources, kept between runs. An entry appears whole or not at all, and is verified on each use."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from auditor.records.errors import SourceError
from auditor.records.files import cache_folder
from auditor.records.source import SkippedFile, SourceIdentity
from auditor.source.snapshot import Seal, Snapshot, text_digest
from auditor.source.unpack import Unpacker

# Entries store which files were skipped, so raise this when the rules for that change.
_LAYOUT = "sources-3"

# Fetches a source into the unpacker, given an empty folder to work in.
Fetch = Callable[[Unpacker, Path], SourceIdentity]


def cache_path(key: str) -> Path:
    return cache_folder() / _LAYOUT / text_digest(key)[:32]


def open_cached(key: str, fetch: Fetch) -> Snapshot:
    """The entry for `key`, which is fetched first if it is missing or damaged."""
    entry = cache_path(key)
    if snapshot := _load(entry):
        return snapshot
    from filelock import FileLock

    with writing_to_cache(), FileLock(entry.with_suffix(".lock")):
        if snapshot := _load(entry):
            return snapshot
        try:
            return _publish(entry, fetch)
        except SourceError as error:
            if entry.exists():
                raise SourceError(f"The cached copy in {entry} is damaged.\n{error}") from None
            raise


@contextmanager
def writing_to_cache() -> Iterator[Path]:
    folder = cache_folder() / _LAYOUT
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise SourceError(
            f"Cannot write to the cache in {cache_folder()}: {error.strerror}. "
            "Fix that, or set AUDITOR_CACHE_DIR to another folder."
        ) from error


def _publish(entry: Path, fetch: Fetch) -> Snapshot:
    work = entry.with_suffix(".partial")
    shutil.rmtree(work, ignore_errors=True)  # left by a run that was killed
    try:
        for name in ("entry", "scratch"):
            (work / name).mkdir(parents=True, exist_ok=True)
        unpacker = Unpacker(work / "entry" / "tree")
        identity = fetch(unpacker, work / "scratch")
        listing = unpacker.finish()
        reasons = {file.path: file.reason for file in listing.skipped()}
        manifest = json.dumps([identity.model_dump(), listing.seals, reasons])
        (work / "entry" / "manifest").write_bytes(f"{text_digest(manifest)}\n{manifest}".encode())
        if entry.exists():
            entry.rename(work / "damaged")
        (work / "entry").rename(entry)
    finally:
        shutil.rmtree(work, ignore_errors=True)
    return Snapshot(identity, entry / "tree", listing.seals, listing.skipped())


def _load(entry: Path) -> Snapshot | None:
    try:
        checksum, _, manifest = (entry / "manifest").read_text("ascii").partition("\n")
        if checksum != text_digest(manifest):
            return None
        identity, stored, reasons = json.loads(manifest)
        seals = {path: Seal(*seal) for path, seal in stored.items()}
        if any(seal.text_of(f"{entry}/tree/{path}") is None for path, seal in seals.items()):
            return None
    except (OSError, ValueError):
        return None
    skipped = (SkippedFile(path=path, reason=reason) for path, reason in reasons.items())
    return Snapshot(SourceIdentity(**identity), entry / "tree", seals, skipped)
