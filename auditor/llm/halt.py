"""Carries the error that ends a run to all its threads, wherever they wait."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import suppress
from typing import Any, TypeVar

from auditor.records.errors import AuditorError

T = TypeVar("T")


class StopSwitch:
    def __init__(self) -> None:
        self._error: Future[Any] = Future()

    def set(self, error: AuditorError) -> None:
        with suppress(InvalidStateError):  # the first error stands
            self._error.set_result(error)

    def check(self) -> None:
        if self._error.done():
            error = self._error.result()
            raise type(error)(*error.args)

    def sleep(self, seconds: float) -> None:
        wait([self._error], timeout=seconds)
        self.check()

    def run(self, work: Callable[[], T], timeout: float) -> T:
        """A thread that reads a socket cannot be interrupted, so the work gets one to leave behind."""
        outcome: Future[T] = Future()

        def settle() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

        self.check()
        threading.Thread(target=settle, daemon=True).start()
        wait([outcome, self._error], timeout, FIRST_COMPLETED)
        if not outcome.done():
            self.check()
        return outcome.result(timeout=0)
