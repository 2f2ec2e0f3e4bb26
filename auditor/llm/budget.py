"""Counts calls, tokens and cost, and holds live calls to the cost limit."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from auditor.llm.caching import repeated_characters
from auditor.llm.completion import Completion
from auditor.llm.endpoint import Endpoint, Price
from auditor.llm.request import BudgetSpent, Request, estimate_tokens
from auditor.records.run import Usage

EXPECTED_OUTPUT_TOKENS = 2_000


class Budget:
    def __init__(self, limit: float | None, *, priced: bool) -> None:
        self._limit = limit
        self._changed = threading.Condition()
        self._held: list[tuple[str, float]] = []  # the role and the price of each call under way
        self._longest_answer: dict[str, int] = {}  # by role
        self._estimated_tokens = 0
        self._sent: dict[str, list[str]] = defaultdict(list)  # by model
        self._cached: set[str] = set()  # the prefixes that a provider said it holds
        self._usage = Usage(cost_usd=0.0 if priced else None)
        self.spent = False  # some call was refused

    @property
    def left(self) -> float | None:
        return None if self._limit is None else max(0.0, self._limit - (self._usage.cost_usd or 0))

    def usage(self) -> Usage:
        with self._changed:
            whole = sum(len(text) for texts in self._sent.values() for text in texts)
            repeated = sum(map(repeated_characters, self._sent.values()))
            cacheable = self._usage.input_tokens * repeated // (whole or 1)
            return self._usage.model_copy(update={"cacheable_tokens": cacheable})

    @contextmanager
    def reserve(self, request: Request, price: Price | None) -> Iterator[None]:
        """Hold a call's likely cost while it runs, so that parallel calls cannot pass the limit together."""
        if self._limit is None or price is None:
            yield
            return
        with self._changed:
            while self._held and not self._fits_beside_others(request, price):
                self._changed.wait()
            # Each call is judged by itself, once the real cost of those before it is known.
            if not self._held and self._likely(request, price, cached=True) > (self.left or 0):
                self.spent = True
                raise BudgetSpent(f"the cost limit of ${self._limit:g} was reached")
            hold = request.role, self._likely(request, price, cached=False)
            self._held.append(hold)
        try:
            yield
        finally:
            with self._changed:
                self._held.remove(hold)
                self._changed.notify_all()

    def _fits_beside_others(self, request: Request, price: Price) -> bool:
        # A role's first call goes alone, to show how long its answers are.
        if not {request.role, *(role for role, _ in self._held)} <= self._longest_answer.keys():
            return False
        held = sum(cost for _, cost in self._held)
        return self._likely(request, price, cached=False) + held <= (self.left or 0)

    def _likely(self, request: Request, price: Price, *, cached: bool) -> float:
        scale = self._usage.input_tokens / self._estimated_tokens if self._estimated_tokens else 1
        read = round(request.estimated_tokens * scale)
        held = (
            round(estimate_tokens(request.prefix) * scale) if cached and request.prefix in self._cached else 0
        )
        answer = self._longest_answer.get(request.role, EXPECTED_OUTPUT_TOKENS)
        return price.of(read, answer, cached=held, stored=read - held)

    def count(self, endpoint: Endpoint, request: Request, completion: Completion, *, replayed: bool) -> None:
        with self._changed:
            old = self._usage
            cost = 0 if replayed else completion.cost or 0
            self._usage = Usage(
                calls=old.calls + 1,
                replayed_calls=old.replayed_calls + replayed,
                input_tokens=old.input_tokens + completion.input_tokens,
                output_tokens=old.output_tokens + completion.output_tokens,
                tokens_estimated=old.tokens_estimated or completion.estimated,
                cost_usd=None if old.cost_usd is None else round(old.cost_usd + cost, 8),
            )
            longest = self._longest_answer.get(request.role, 0)
            self._longest_answer[request.role] = max(longest, completion.output_tokens)
            self._estimated_tokens += request.estimated_tokens
            self._sent[endpoint.answerer.model].append("".join(each["content"] for each in request.messages))
            if completion.cached and not replayed:
                self._cached.add(request.prefix)
