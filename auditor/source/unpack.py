"""Writing the members of a wheel or a commit to disk, whatever their names claim."""

import errno
import os
import shutil
from pathlib import Path
from typing import IO

from auditor.records.errors import SourceError
from auditor.source import skipping
from auditor.source.scan import Listing, scan
from auditor.source.skipping import Skip

_NAME_ERRORS = (errno.ENAMETOOLONG, errno.EILSEQ, errno.EINVAL)


class Unpacker:
    """Makes only plain files and folders, and only under `root`."""

    def __init__(self, root: Path) -> None:
        root.mkdir()
        self._root = root
        self._listing = Listing()
        self._files = self._size = 0

    def skip(self, path: str, reason: Skip) -> None:
        self._listing.skip(path, reason)

    def add(self, path: str, size: int, content: IO[bytes], owner: str) -> None:
        """Write one member of `owner`, the wheel or commit that it comes from."""
        self._count(size)
        parts = path.split("/")
        if {"", ".", "..", ".git"}.intersection(path.lower().split("/")) or not _is_portable(path):
            self.skip(path, Skip.BAD_NAME)
        elif len(parts) > skipping.MAX_DEPTH + 1:
            self.skip("/".join(parts[: skipping.MAX_DEPTH + 1]), Skip.TOO_DEEP)
        else:
            self._write(path, content, owner)

    def finish(self) -> Listing:
        scan(self._root, self._listing)
        return self._listing

    def _write(self, path: str, content: IO[bytes], owner: str) -> None:
        target = self._root / path
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                shutil.copyfileobj(content, file)
        except (FileExistsError, NotADirectoryError):
            if not (target.is_file() and target.read_bytes() == content.read()):
                self.skip(f"{path} in {owner}", Skip.CLASH)
        except UnicodeEncodeError:
            raise SourceError(f"This locale cannot spell the file {path!a}. Set PYTHONUTF8=1.") from None
        except OSError as error:
            if error.errno not in _NAME_ERRORS:
                raise
            self.skip(path, Skip.BAD_NAME)

    def _count(self, size: int) -> None:
        self._files += 1
        self._size += size
        if self._files > skipping.MAX_FILES:
            raise skipping.oversized(f"{skipping.MAX_FILES:,} files")
        if self._size > skipping.MAX_UNPACKED_BYTES:
            raise skipping.oversized(f"{skipping.MAX_UNPACKED_BYTES >> 20} MB unpacked")


def _is_portable(path: str) -> bool:
    """On Windows, a backslash or a drive letter would lead out of the root."""
    return "\\" not in path and not (os.name == "nt" and ":" in path)
