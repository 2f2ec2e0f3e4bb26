"""Writing results without losing a file that is not exactly what the auditor last wrote there.

A folder of results lists its files' digests, so that it can be copied or committed. The digest of a
single file is kept in the cache, and not in the user's folder. Losing a digest costs only a backup.
"""

import hashlib
import json
import logging
import os
import re
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from auditor.records.errors import InputError
from auditor.records.files import cache_folder, is_stream, real_path, write_file, write_files

DIGESTS = ".auditor-written.json"
BACKUPS = "auditor-backups"
# They differ between a run and its replay, whose folders must list the same digests.
_MEASURED = re.compile(rb'("(?:seconds|replayed_calls|cost_usd)": )(?:null|[0-9.e-]+)')

log = logging.getLogger(__name__)


def save_folder(folder: Path, texts: Mapping[str, str], *, keep_all_since: str = "") -> list[Path]:
    """Write all the texts, by their paths in `folder`, or none.

    With `keep_all_since`, which is the reason, the auditor's own earlier files are backed up too.
    """
    files = {folder / name: text for name, text in texts.items()}
    listed = _listed(folder)
    digests = {name: _digest(folder / name, _encoded(text)) for name, text in texts.items()}
    listing = json.dumps((listed or {}) | digests, indent=1, sort_keys=True) + "\n"

    def back_up() -> None:
        kept = [
            path
            for path, text in files.items()
            if _holds_other(path, text) and (keep_all_since or not _is_unedited(path, folder))
        ]
        if listed is None and (folder / DIGESTS).is_file():
            kept.append(folder / DIGESTS)
        if kept:
            backup = _unused(lambda number: folder / BACKUPS / str(number))
            names = [path.relative_to(folder) for path in kept]
            _copy((folder / name, backup / name) for name in names)
            reason = keep_all_since or "they were edited, or are not known to be the auditor's"
            log.warning("Earlier files are kept in %s, since %s: %s", backup, reason, _joined(names))

    write_files({**files, folder / DIGESTS: listing}, before_replacing=back_up)
    return list(files)


def save_file(path: Path, text: str) -> None:
    def back_up() -> None:
        if _holds_other(path, text) and not _is_unedited(path, path.parent):
            backup = _unused(lambda number: path.with_name(f"{path.name}.backup-{number}"))
            _copy([(path, backup)])
            log.warning("%s was edited, or is not known to be the auditor's. It is kept as %s", path, backup)

    write_files({path: text}, before_replacing=back_up)
    if not is_stream(path):
        with suppress(InputError):
            write_file(_note(path), _digest(path, _encoded(text)))


def is_as_listed(path: Path, folder: Path) -> bool:
    """Whether the file is as the auditor wrote it among the results in `folder`."""
    with suppress(OSError):
        listed = (_listed(folder) or {}).get(path.relative_to(folder).as_posix())
        return listed is not None and listed == _digest(path, path.read_bytes())
    return False


def _is_unedited(path: Path, folder: Path) -> bool:
    with suppress(OSError):
        if _note(path).read_bytes() == _digest(path, path.read_bytes()).encode():
            return True
    return is_as_listed(path, folder)


def _listed(folder: Path) -> dict[str, str] | None:
    with suppress(OSError, ValueError, RecursionError):
        listed = json.loads((folder / DIGESTS).read_bytes())
        if isinstance(listed, dict) and all(isinstance(digest, str) for digest in listed.values()):
            return listed
    return None


def _note(path: Path) -> Path:
    return cache_folder() / "written" / hashlib.sha256(os.fsencode(real_path(path))).hexdigest()


def _digest(path: Path, data: bytes) -> str:
    return hashlib.sha256(_MEASURED.sub(rb"\1", data) if path.name == "run.json" else data).hexdigest()


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _holds_other(path: Path, text: str) -> bool:
    return path.is_file() and not is_stream(path) and path.read_bytes() != _encoded(text)


def _unused(place: Callable[[int], Path]) -> Path:
    return next(path for path in map(place, count(1)) if not os.path.lexists(path))


def _copy(pairs: Iterable[tuple[Path, Path]]) -> None:
    """A copy and not a move, so that a kill never leaves the file missing."""
    for path, backup in pairs:
        backup.parent.mkdir(parents=True, exist_ok=True)
        backup.touch(0o600, exist_ok=False)  # another run may have chosen the same name
        shutil.copy2(path, backup)


def _joined(names: Iterable[Path]) -> str:
    return ", ".join(name.as_posix() for name in names)
