"""A frozen, read-only view of the audited source."""

import hashlib
import io
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from auditor.records.base import Lines
from auditor.records.encoding import decode_as
from auditor.records.errors import SourceError
from auditor.records.secrets import Stretch, find_secrets, mask_stretches
from auditor.records.source import SkippedFile, SourceIdentity
from auditor.source.kept import reading
from auditor.source.notebooks import cells_text, is_notebook


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Seal(NamedTuple):
    """How a file was read when its source was opened."""

    encoding: str
    digest: str  # of the text as stored: a notebook whole, and nothing masked

    def text_of(self, file: str | Path) -> str | None:
        """The file's text, or None if it has changed."""
        text = decode_as(read_bytes(file), self.encoding)
        return text if text is not None and text_digest(text) == self.digest else None


def read_bytes(file: str | Path) -> bytes:
    with io.FileIO(file) as raw:  # with no buffer and no Path, thousands of small files read faster
        return raw.readall()


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[str, ...]:
    return tuple(text.removesuffix("\n").split("\n")) if text else ()


def _upwards(path: str) -> Iterator[str]:
    while path:
        yield path
        path = path.rpartition("/")[0]


class Snapshot:
    """The files of a source as they were when it was opened. Safe to share between threads.

    `files` are those worth surveying. `quotable` adds the generated and minified ones, which are in
    `skipped` too: a quote from them can be checked. `path in snapshot` says that `text(path)` works.

    The files under `root` hold their secrets still, so whatever leaves the process must come from `text`.
    """

    def __init__(
        self,
        identity: SourceIdentity,
        root: Path,
        seals: Mapping[str, Seal],
        skipped: Iterable[SkippedFile],
    ) -> None:
        self.identity = identity
        self.root = root
        self.skipped = tuple(sorted(skipped, key=lambda file: file.path))
        self._reasons = {file.path: file.reason for file in self.skipped}
        self.quotable = tuple(sorted(seals))
        self.files = tuple(path for path in self.quotable if path not in self._reasons)
        self.seals = dict(seals)
        self._texts: dict[str, str] = {}
        self._secrets: dict[str, list[Stretch]] = {}

    def __contains__(self, path: str) -> bool:
        return path in self.seals

    def exists(self, path: str) -> bool:
        """Whether the source has anything at `path`: a file, read or skipped, or a folder."""
        return path in self or path in self._reasons or self.is_folder(path)

    def is_folder(self, path: str) -> bool:
        return path.removesuffix("/") in self.folders

    def skip_reason(self, path: str) -> str | None:
        """Why `path`, or a folder above it such as a submodule, was skipped. None if it was not."""
        return next((self._reasons[step] for step in _upwards(path) if step in self._reasons), None)

    @cached_property
    def folders(self) -> frozenset[str]:
        parents = {path.rpartition("/")[0] for path in (*self.seals, *self._reasons)}
        return frozenset(folder for parent in parents for folder in _upwards(parent))

    def text(self, path: str) -> str:
        """The text with its secrets masked, and with "\\n" line ends. A notebook's text is its cells."""
        if path not in self._texts:
            unmasked = self.unmasked(path)
            found = reading(text_digest(self.seals[path].digest + path), lambda: find_secrets(unmasked, path))
            secrets = self._secrets[path] = [(start, end) for start, end in found]
            self._texts[path] = mask_stretches(unmasked, secrets)
        return self._texts[path]

    def unmasked(self, path: str) -> str:
        """For comparing only: never show, store or send it. Its lines are those of `text`."""
        stored = self._read(path)
        return (cells_text(stored) or "") if is_notebook(path) else stored

    def secrets(self, path: str) -> list[Stretch]:
        """Where the masked values stand in `unmasked`."""
        self.text(path)
        return self._secrets[path]

    @cached_property
    def masked(self) -> int:
        """How many values are masked in `files`."""
        return sum(len(self.secrets(path)) for path in self.files)

    def lines(self, path: str) -> list[str]:
        """The lines as git counts them, without their ends."""
        return list(_split(self.text(path)))

    def excerpt(self, path: str, lines: Lines) -> str:
        return "\n".join(_split(self.text(path))[max(lines[0], 1) - 1 : lines[1]])

    def _read(self, path: str) -> str:
        if path not in self:
            reason = self.skip_reason(path)
            raise SourceError(
                f"{path} was skipped: {reason}." if reason else f"The source has no file {path}."
            )
        file = self.root / path
        try:
            text = self.seals[path].text_of(file) if file.is_file() else None
        except OSError as error:
            raise SourceError(f"Cannot read {file}: {error.strerror}. Fix that, then run again.") from error
        if text is None:
            raise SourceError(
                f"{file} changed after the source was opened. Run again, and leave it as it is."
            )
        return text
