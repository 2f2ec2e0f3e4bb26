"""The one door to a model. A request is answered from the recording if it can be, and else by the model."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pydantic import JsonValue

from auditor.llm.budget import Budget
from auditor.llm.caller import Caller
from auditor.llm.completion import Completion, LibraryFailed, complete
from auditor.llm.endpoint import LOCAL_PREFIX, Endpoint, check_settings, open_endpoints, replayed_endpoint
from auditor.llm.exchange import raise_if_waiting
from auditor.llm.halt import StopSwitch
from auditor.llm.library import quiet
from auditor.llm.recording import Recorder, Recording, current_versions, open_recorder, open_replay
from auditor.llm.request import REFUSAL, BudgetSpent, CallFailed, Reply, Request
from auditor.llm.wire import CallTap, NotRecorded
from auditor.records.errors import AuditorError, ModelError, ReplayError
from auditor.records.recording import Answerer, Manifest
from auditor.records.run import ModelSettings, Usage
from auditor.records.source import SourceIdentity


class Connection:
    def __init__(
        self,
        settings: ModelSettings,
        manifest: Manifest,
        endpoints: list[Endpoint],
        recording: Recording | None,
    ) -> None:
        """`endpoints` holds the model, then the skeptic's if it has its own."""
        self.model = _credit(manifest)
        self.source = manifest.source
        self.date = manifest.date
        self.options = manifest.options
        self.context_window = min(endpoint.answerer.context_window for endpoint in endpoints)
        self.replaying = settings.replay is not None
        self.outdated = recording.changed_versions if recording else []  # what it was made with
        self.lost: set[str] = set()  # why steps went unanswered
        self._timeout = settings.timeout
        self._recording = recording
        self._recorder = recording if isinstance(recording, Recorder) else None
        self._halt = StopSwitch()
        self._callers = [Caller(endpoint, settings, self._halt) for endpoint in endpoints]
        self._exchanges = {endpoint.exchange for endpoint in endpoints if endpoint.exchange}
        paid = [endpoint for endpoint in endpoints if not endpoint.exchange]
        priced = bool(paid) and all(endpoint.price for endpoint in paid)
        self._budget = Budget(settings.max_cost, priced=priced or self.replaying)

    def ask(self, request: Request) -> Reply:
        """Thread-safe. After an `Unanswered` the run goes on; any other error ends it for every thread."""
        self._halt.check()
        caller = self._caller(request.role)
        try:
            if played := self._play(caller.endpoint, request):
                caller.has_answered = True
                return played.reply
            if self._recording and self.replaying:
                raise self._recording.miss(request)
            return self._call(caller, request).reply
        except (CallFailed, BudgetSpent) as error:
            self.lost.add(str(error))
            if self._recorder:
                self._recorder.lose(request, error)
            raise
        except AuditorError as error:
            self._halt.set(error)
            raise

    def constrains(self, role: str) -> bool:
        """Whether this role's model is held to a request's schema."""
        return self._caller(role).endpoint.answerer.constrained

    def _caller(self, role: str) -> Caller:
        return self._callers[-1 if role == "skeptic" else 0]

    def _play(self, endpoint: Endpoint, request: Request) -> Completion | None:
        if not (find := self._recording.finder(request) if self._recording else None):
            return None
        tap = CallTap(live=False, find=find)
        try:
            completion = complete(endpoint, request, tap, self._timeout)
        except NotRecorded:
            return None
        except LibraryFailed as failed:
            if not self.replaying:
                return None
            raise ReplayError(
                f"Cannot replay step {request.step}: LiteLLM cannot rebuild the call "
                f"({type(failed.error).__name__}). Run with --record and a model."
            ) from failed
        if not tap.played:
            return None
        exchange, text = endpoint.exchange, completion.reply.text
        if self._recorder and self._recorder.is_to_ask_again(tap.played):
            if exchange:
                exchange.set_aside(request, text)
                self._recorder.forget(tap.played)  # or each run would set the new answer aside too
            return None
        if exchange:
            if exchange.answer(request) not in (None, text):
                return None  # the answer was corrected after it was recorded
            exchange.withdraw(request)
        if self._recorder:
            self._recorder.played(request, tap.played, tap.cassette)
        self._budget.count(endpoint, request, completion, replayed=True)
        return completion

    def _call(self, caller: Caller, request: Request) -> Completion:
        exchange = caller.endpoint.exchange
        if exchange:
            exchange.collect(request)
        with self._budget.reserve(request, caller.endpoint.price):
            completion, wire = caller.call(request)
            self._budget.count(caller.endpoint, request, completion, replayed=False)
        if completion.refused:
            raise CallFailed(REFUSAL)
        if self._recorder:
            if not wire.cassette.data:
                raise ModelError(
                    f"Calls to {caller.endpoint.answerer.model} cannot be recorded. "
                    "Put a LiteLLM proxy before it, and pass that as --base-url."
                )
            self._recorder.save(request, wire.cassette)
        if exchange:
            exchange.withdraw(request)
        return completion

    def usage(self) -> Usage:
        return self._budget.usage()

    def cost_left(self) -> float | None:
        """US dollars until the cost limit. None if there is no limit."""
        return self._budget.left

    def price_of(self, role: str, input_tokens: int, cached_tokens: int, output_tokens: int) -> float | None:
        """`cached_tokens` are part of the input. The rest is priced as if it went into the cache."""
        price = self._caller(role).endpoint.price
        stored = input_tokens - cached_tokens
        return price.of(input_tokens, output_tokens, cached=cached_tokens, stored=stored) if price else None

    def reject(self, requests: Iterable[Request]) -> None:
        """These answers were of no use, so the next run asks again."""
        if self._recorder:
            self._recorder.reject(request.step for request in requests)

    def raise_if_pending(self) -> None:
        """Call it after each stage. With nothing pending, a later stage's posted requests stay in place."""
        if any(exchange.waiting for exchange in self._exchanges):
            if self._recorder:
                self._recorder.wait()
            raise_if_waiting(self._exchanges)

    def stored(self, name: str) -> Path | None:
        """A file kept in the recording. A resumed run sees none that was kept under other options."""
        return self._recording.stored(name) if self._recording else None

    def keep(self, name: str, text: str) -> None:
        if self._recorder:
            self._recorder.keep({name: text})

    def finish(self, files: Mapping[str, str]) -> None:
        """The run is complete. One that stopped at the cost limit keeps every call, and stays unfinished."""
        if self.replaying:  # a miss may have stopped it, and the stored report stood in
            return
        self._halt.check()
        self.raise_if_pending()
        for exchange in self._exchanges:
            exchange.tidy()
        if self._recorder and self._budget.spent:
            self._recorder.keep(files)
        elif self._recorder:
            self._recorder.finish(files)

    def close(self) -> None:
        """Wake every thread that waits for the model, as after Ctrl-C, and allow no further call."""
        self._halt.set(ModelError("The run has ended."))


@contextmanager
def connect(
    settings: ModelSettings,
    source: SourceIdentity,
    *,
    job: str = "audit",
    options: Mapping[str, JsonValue] = {},
) -> Iterator[Connection]:
    check_settings(settings)
    with ExitStack() as stack:
        stack.enter_context(quiet)
        recording: Recording | None = None
        if settings.replay:
            recording = open_replay(settings.replay, source, job)
            manifest = recording.manifest
            endpoints = [replayed_endpoint(one) for one in (manifest.answerer, manifest.skeptic) if one]
        else:
            endpoints = stack.enter_context(open_endpoints(settings))
            manifest = Manifest(
                job=job,
                source=source,
                date=datetime.datetime.now(datetime.UTC).date(),
                answerer=endpoints[0].answerer,
                skeptic=endpoints[1].answerer if len(endpoints) > 1 else None,
                answered_by=settings.answered_by,
                options=dict(options),
                versions=current_versions(),
            )
            if settings.record:
                recording = stack.enter_context(open_recorder(settings.record, manifest, settings.model))
                manifest = recording.manifest
        connection = Connection(settings, manifest, endpoints, recording)
        stack.callback(connection.close)
        yield connection


def _credit(manifest: Manifest) -> str:
    def name(answerer: Answerer) -> str:
        if answerer.via == "exchange":
            return f"{manifest.answered_by or 'an unnamed assistant'}, through the exchange"
        if answerer.via == "command":
            stated = f"{manifest.answered_by}, through " if manifest.answered_by else ""
            return f"{stated}the command {answerer.program}"
        if answerer.via == "local":
            return f"{answerer.model.removeprefix(LOCAL_PREFIX)}, on llama.cpp"
        return answerer.model

    skeptic = f"; skeptic: {name(manifest.skeptic)}" if manifest.skeptic else ""
    return name(manifest.answerer) + skeptic
