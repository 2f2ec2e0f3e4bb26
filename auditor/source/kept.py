"""What was worked out from a file, kept for other releases and runs that have the same content."""

import hashlib
import json
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from auditor.records.files import cache_folder

T = TypeVar("T")

_PACKAGE = Path(__file__).parents[1]
_READERS = ("records/encoding.py", "records/secrets.py", "source/notebooks.py", "source/kept.py")
_LIBRARIES = ("chardet", "detect-secrets")
_MOST_READINGS = 50_000

_readings: dict[str, Any] = {}


def reading(key: str, work_out: Callable[[], T]) -> T:
    """A file's encoding, or the places of its secrets. The key holds a digest of all that it depends on."""
    if key not in _readings:
        _readings[key] = work_out()
    found: T = _readings[key]
    return found


@contextmanager
def keeping_readings() -> Iterator[None]:
    """Starts from the readings of earlier runs, and keeps the new ones."""
    from importlib.metadata import version

    rules = code_digest(*_READERS) + " ".join(map(version, _LIBRARIES))
    entry = cache_folder() / "readings" / hashlib.sha256(rules.encode()).hexdigest()
    stored = load(entry) or {}
    _readings.update(stored)
    yield
    if new := {key: value for key, value in _readings.copy().items() if key not in stored}:
        keep(entry, dict(list((stored | new).items())[-_MOST_READINGS:]))


def code_digest(*patterns: str) -> str:
    """Of these files of the auditor, so that nothing that they worked out outlives an upgrade."""
    files = sorted(file for pattern in patterns for file in _PACKAGE.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def load(entry: Path) -> dict[str, Any] | None:
    """None if the entry is missing or damaged."""
    try:
        stored: dict[str, Any] = json.loads(zlib.decompress(entry.read_bytes()))
    except (OSError, zlib.error):
        return None
    return stored


def keep(entry: Path, value: dict[str, Any]) -> None:
    """A cache that cannot be written only costs time."""
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        staged = entry.with_name(f"{uuid.uuid4().hex}.tmp")
        staged.write_bytes(zlib.compress(json.dumps(value).encode(), 1))
        staged.replace(entry)
