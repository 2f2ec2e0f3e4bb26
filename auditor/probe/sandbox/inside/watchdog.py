"""Stopping a call that does not end, by a clock that a busy machine does not speed up."""

import _thread
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# By name, since a probe may patch these modules.
from io import FileIO
from os import listdir
from time import monotonic, sleep

_TICK = 0.25
_SIGNAL = signal.SIGURG  # not SIGALRM, which the target may use


class Hung(BaseException):
    pass


class Watchdog:
    def __init__(self) -> None:
        self.barked = False
        self._deadline: float | None = None
        self._queued: dict[str, int] = {}
        signal.signal(_SIGNAL, self._interrupt)
        # Unknown to `threading`, so that a probe can wait for all threads.
        _thread.start_new_thread(self._watch, (_thread.get_ident(),))

    def now(self) -> float:
        """Seconds, less those for which the sandbox's threads stood in line for a processor."""
        for process in filter(str.isdigit, listdir("/proc")):  # noqa: PTH208
            with suppress(OSError, IndexError):  # it has just ended
                for thread in listdir(f"/proc/{process}/task"):  # noqa: PTH208
                    with FileIO(f"/proc/{process}/task/{thread}/schedstat") as file:
                        self._queued[thread] = int(file.read().split()[1])
        return monotonic() - sum(self._queued.values()) / 1e9

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        self.barked, self._deadline = False, self.now() + seconds
        try:
            yield
        finally:
            self._deadline = None

    def _watch(self, thread: int) -> None:
        while True:
            sleep(_TICK)
            if (deadline := self._deadline) is not None and self.now() > deadline:
                self.barked = True
                signal.pthread_kill(thread, _SIGNAL)  # at every tick, since the code may catch it

    def _interrupt(self, *_: object) -> None:
        if self.barked and self._deadline is not None:
            raise Hung("The code did not end in time. It may wait for input, a lock, a thread or a retry")
