"""Running the crew's work on several threads, with results in a fixed order."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

T = TypeVar("T")

# Told the stage's name, how many of its pieces are done, and how many it has.
Progress = Callable[[str, int, int], None]


def no_progress(stage: str, done: int, total: int) -> None:
    pass


def run_all(stage: str, work: Sequence[Callable[[], T]], jobs: int, progress: Progress) -> list[T]:
    progress(stage, 0, len(work))
    pool = ThreadPoolExecutor(jobs)
    try:
        futures = [pool.submit(piece) for piece in work]
        for done, future in enumerate(as_completed(futures), 1):
            future.result()
            progress(stage, done, len(work))
    except KeyboardInterrupt:
        pool.shutdown(wait=False, cancel_futures=True)
        raise
    except BaseException:
        pool.shutdown(cancel_futures=True)
        raise
    pool.shutdown()
    return [future.result() for future in futures]
