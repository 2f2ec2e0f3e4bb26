"""Opening a source, against a bare read of its files: `python -m benchmarks.sources`."""

import io
import shutil
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

from auditor.source.spec import open_source

SPEC = "pypi:crewai==1.15.28,crewai-cli==1.15.28"


def _best_ms(action: Callable[[], object], repeat: int = 7) -> float:
    return 1000 * min(timeit.repeat(action, timer=time.process_time, number=1, repeat=repeat))


def _read(path: str) -> str:
    with io.FileIO(path) as file:
        return file.readall().decode()


def main() -> None:
    snapshot = open_source(SPEC)
    bare = _best_ms(lambda: [_read(f"{snapshot.root}/{path}") for path in snapshot.quotable])
    with tempfile.TemporaryDirectory() as large:
        for copy in range(10):
            shutil.copytree(snapshot.root, Path(large, str(copy)))
        times = {
            f"bare read of {len(snapshot.quotable)} files": bare,
            "cached wheels": _best_ms(lambda: open_source(SPEC)),
            "the same as a folder": _best_ms(lambda: open_source(Path(large, "0"))),
            "a folder ten times the size": _best_ms(lambda: open_source(large), repeat=3),
        }
    for name, spent in times.items():
        print(f"{name:30}{spent:7.0f} ms CPU{spent / bare:7.1f} x")


if __name__ == "__main__":
    main()
