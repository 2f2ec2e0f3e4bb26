"""Lets one run at a time write to a folder, and leaves no lock file in it."""

import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from auditor.llm.request import digest

log = logging.getLogger(__name__)


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Wait for other runs. The system releases the lock of a run that is killed."""
    with ExitStack() as stack:
        if not _lock_folder(folder, stack):
            name = f"auditor-{digest(str(folder.resolve()))[:16]}.lock"
            stack.enter_context(FileLock(Path(tempfile.gettempdir(), name)))
        yield


def _lock_folder(folder: Path, stack: ExitStack) -> bool:
    """Windows and some network file systems cannot lock a folder itself."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                log.warning("Another run is recording into %s. Waiting for it to end.", folder)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            return True
    return False
