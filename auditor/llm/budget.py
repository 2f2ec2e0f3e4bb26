"""Counts calls, tokens and cost, and holds live calls to the cost limit."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from auditor.llm.completion import Completion
from auditor.llm.endpoint import Price
from auditor.llm.request import BudgetSpent, Request
from auditor.records.run import Usage

EXPECTED_OUTPUT_TOKENS = 2_000


class Budget:
    def __init__(self, limit: float | None, *, priced: bool) -> None:
        self._limit = limit
        self._changed = threading.Condition()
        self._held: list[float] = []
        self._longest_answer = EXPECTED_OUTPUT_TOKENS
        self._dearest_token = 1.0  # counted input tokens for each estimated one
        self.spent = False
        self.usage = Usage(cost_usd=0.0 if priced else None)

    @contextmanager
    def reserve(self, request: Request, price: Price | None) -> Iterator[None]:
        """Hold a call's likely cost while it runs, so that parallel calls cannot pass the limit together."""
        if self._limit is None or price is None:
            yield
            return
        with self._changed:
            while True:
                likely = price.of(round(request.estimated_tokens * self._dearest_token), self._longest_answer)
                left = self._limit - (self.usage.cost_usd or 0)
                # Cheaper calls might still fit, but a resumed run would have no use for many of them.
                self.spent = self.spent or likely > left
                if self.spent:
                    raise BudgetSpent(f"the cost limit of ${self._limit:g} was reached")
                # The first call goes alone, to show how long this model's answers are.
                if likely + sum(self._held) <= left and (self.usage.calls or not self._held):
                    break
                self._changed.wait()
            self._held.append(likely)
        try:
            yield
        finally:
            with self._changed:
                self._held.remove(likely)
                self._changed.notify_all()

    def count(self, request: Request, completion: Completion, *, replayed: bool) -> None:
        with self._changed:
            old = self.usage
            cost = 0 if replayed else completion.cost or 0
            self.usage = Usage(
                calls=old.calls + 1,
                replayed_calls=old.replayed_calls + replayed,
                input_tokens=old.input_tokens + completion.input_tokens,
                output_tokens=old.output_tokens + completion.output_tokens,
                tokens_estimated=old.tokens_estimated or completion.estimated,
                cost_usd=None if old.cost_usd is None else round(old.cost_usd + cost, 8),
            )
            self._longest_answer = max(self._longest_answer, completion.output_tokens)
            self._dearest_token = max(
                self._dearest_token, completion.input_tokens / (request.estimated_tokens or 1)
            )
