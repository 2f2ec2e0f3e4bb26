"""Live calls to one model: retries within bounds, and the decision to stop the run."""

import random
import threading
from contextlib import nullcontext
from functools import partial

from tenacity import RetryCallState, Retrying, retry_if_exception

from auditor.llm.completion import Completion, LibraryFailed, complete, load
from auditor.llm.endpoint import OLLAMA, Endpoint, provider_of
from auditor.llm.faults import CallFault, diagnose
from auditor.llm.halt import StopSwitch
from auditor.llm.request import OVERFLOW, CallFailed, Request
from auditor.llm.wire import CallTap
from auditor.records.errors import ModelError
from auditor.records.run import ModelSettings

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 30.0
LONGEST_RETRY_AFTER = 120.0
ATTEMPTS_TO_REACH = 3
TIMEOUTS_A_CALL = 3
LOSSES_IN_A_ROW = 5
RELAY_SECONDS = 60
CONNECT_GRACE = 0.5  # lets the library time out first, since it knows whether it had connected
LOCAL_PATIENCE = 6  # times the timeout, since one answer can take a laptop many minutes


class Caller:
    def __init__(self, endpoint: Endpoint, settings: ModelSettings, halt: StopSwitch) -> None:
        self.endpoint = endpoint
        self.has_answered = False  # in this run, or in the one that it resumes
        self._settings = settings
        self._halt = halt
        self._reached = False
        self._losses = 0
        self._timeout = settings.timeout * (LOCAL_PATIENCE if endpoint.server else 1)
        # llama.cpp answers one call at a time, and the others' time must not run out in its queue.
        self._turn = threading.Lock() if endpoint.server else nullcontext()

    def call(self, request: Request) -> tuple[Completion, CallTap]:
        answerer = self.endpoint.answerer
        if provider_of(answerer.model) == OLLAMA and request.estimated_tokens > answerer.context_window:
            raise CallFailed(OVERFLOW)  # Ollama would cut the prompt and answer all the same
        if (program := self.endpoint.program) and (relay := self.endpoint.relay):
            relay.answers[request.step] = program.answer(request, self._timeout, self._halt)
            # Not through the stop switch, so that a finished answer is recorded even as the run ends.
            wire = CallTap(live=True)
            return complete(self.endpoint, request, wire, RELAY_SECONDS), wire
        retrying = Retrying(
            retry=retry_if_exception(_may_pass),
            stop=self._spent,
            wait=_pause,
            sleep=self._halt.sleep,
            reraise=True,
        )
        try:
            with self._turn:
                answer = retrying(self._attempt, request)
        except CallFault as fault:
            raise self._verdict(fault) from None
        self.has_answered, self._losses = True, 0
        return answer

    def _attempt(self, request: Request) -> tuple[Completion, CallTap]:
        wire = CallTap(live=True)
        load(self.endpoint)
        work = partial(complete, self.endpoint, request, wire, self._timeout)
        try:
            # The library's own timeout is for silence, and a reply that drips would never reach it.
            return self._halt.run(work, self._timeout + CONNECT_GRACE), wire
        except (LibraryFailed, TimeoutError) as failed:
            self._halt.check()
            if self.endpoint.server:
                self.endpoint.server.check()
            raise diagnose(failed.error if isinstance(failed, LibraryFailed) else failed, wire) from failed
        finally:
            self._reached = self._reached or wire.response is not None

    def _spent(self, state: RetryCallState) -> bool:
        if (
            _fault(state).kind == "unreachable"
            and not self._reached
            and state.attempt_number >= ATTEMPTS_TO_REACH
        ):
            return True
        calling = (state.seconds_since_start or 0) - state.idle_for
        return state.attempt_number > self._settings.retries or calling > max(
            TIMEOUTS_A_CALL * self._timeout, LONGEST_RETRY_AFTER
        )

    def _verdict(self, fault: CallFault) -> Exception:
        self._losses += _may_pass(fault)
        never_worked = not self.has_answered or (fault.kind == "unreachable" and not self._reached)
        hopeless = fault.kind == "fatal" or never_worked or self._losses >= LOSSES_IN_A_ROW
        if fault.kind == "request" or not hopeless:
            return CallFailed(fault.reason)
        return ModelError(
            f"Cannot use {self.endpoint.answerer.model}: {fault.reason}. {fault.advice.strip()}"
        )


def _may_pass(error: BaseException) -> bool:
    return isinstance(error, CallFault) and error.kind in ("passing", "unreachable")


def _fault(state: RetryCallState) -> CallFault:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, CallFault)
    return error


def _pause(state: RetryCallState) -> float:
    if (asked := _fault(state).retry_after) is not None:
        return min(asked, LONGEST_RETRY_AFTER)
    return min(FIRST_PAUSE * 2.0 ** min(state.attempt_number - 1, 16), LONGEST_PAUSE) * random.uniform(
        0.75, 1.25
    )
