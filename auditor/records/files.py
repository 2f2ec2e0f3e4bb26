"""Writing files so that a kill or a full disk leaves the earlier version whole."""

import os
import uuid
from collections.abc import Mapping
from pathlib import Path

from auditor.records.errors import InputError


def write_files(files: Mapping[Path, str]) -> None:
    """Replace each file with its text. None is replaced until all are safely on disk."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, text in files.items():
            if path.is_dir():
                raise InputError(f"Cannot write {path}: it is a folder. Choose another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
            with staged[path].open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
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
