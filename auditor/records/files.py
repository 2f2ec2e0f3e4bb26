"""Writing files so that a kill or a full disk leaves the earlier version whole."""

import os
import shutil
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from auditor.records.errors import InputError


def write_files(files: Mapping[Path, str], before_replacing: Callable[[], None] = lambda: None) -> None:
    """Replace each file with its text. None is replaced until all are safely on disk."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, text in files.items():
            _refuse_misfit(path)
            if is_stream(path):
                path.write_bytes(text.encode(errors="backslashreplace"))
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
            with staged[path].open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
                with suppress(OSError):  # a new file, or a file system without modes
                    shutil.copymode(path, staged[path])
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
        try:
            before_replacing()
        except OSError as error:
            raise InputError(
                f"Cannot make a backup ({error.filename}: {error.strerror}), so nothing was replaced. "
                "Fix that or choose another place, then run again."
            ) from error
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Fix that or choose another place, then run again."
        ) from error
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)


def write_file(path: Path, text: str) -> None:
    write_files({path: text})


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which raises on a link that loops."""
    return Path(os.path.realpath(path))


def cache_folder() -> Path:
    if chosen := os.environ.get("AUDITOR_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("epistemic-auditor", appauthor=False)


def _refuse_misfit(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder. Choose another name.")
    if blocking := next(filter(Path.is_file, path.parents), None):
        raise InputError(f"Cannot write {path}: {blocking} is a file, and no folder. Choose another place.")


def is_stream(path: Path) -> bool:
    """A pipe or a device is written to, never replaced. /dev/stdout is one even when it leads to a file."""
    return path.exists() and (not path.is_file() or path.parent in (Path("/dev"), Path("/dev/fd")))
