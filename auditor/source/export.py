"""A copy of a snapshot on disk, for code that runs against it. Its secrets are masked too."""

import shutil
from pathlib import Path

from auditor.records.encoding import decode_as, encoding_of
from auditor.records.secrets import mask
from auditor.source.notebooks import is_notebook
from auditor.source.skipping import Skip, skip_by_text
from auditor.source.snapshot import Snapshot

_LARGEST_SEARCHED = 256 * 2**20  # a file is searched for secrets in memory


def export(snapshot: Snapshot, folder: Path) -> None:
    """Binary and large files come too, since the code may load them."""
    data = {file.path for file in snapshot.skipped if file.reason in (Skip.BINARY, Skip.TOO_LARGE)}
    for path in sorted(data.union(snapshot.quotable)):
        original, copy = snapshot.root / path, folder / path
        if original.is_symlink() or not original.is_file():
            continue
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path in snapshot and is_notebook(path):
            copy.write_bytes(snapshot.text(path).encode())
        elif path in snapshot and snapshot.secrets(path):
            copy.write_bytes(snapshot.text(path).encode(snapshot.seals[path].encoding, "replace"))
        elif snapshot.skip_reason(path) != Skip.TOO_LARGE:
            shutil.copyfile(original, copy)
        elif not is_notebook(path) and original.stat().st_size <= _LARGEST_SEARCHED:
            _copy_unread(path, original.read_bytes(), copy)


def _copy_unread(path: str, data: bytes, copy: Path) -> None:
    encoding = encoding_of(data)
    text = decode_as(data, encoding)
    if encoding is None or text is None:
        copy.write_bytes(data)
    elif skip_by_text(path, text) is not Skip.SECRET:
        masked = mask(text, path)
        copy.write_bytes(data if masked == text else masked.encode(encoding, "replace"))
