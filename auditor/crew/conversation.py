"""One task's messages to and from the model.

CrewAI runs one tool for each reply, and forgets the results when a guardrail sends an answer back. So the
messages are kept here, and CrewAI is handed a reply's tool calls one by one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from auditor.crew.actions import TOOLS, ToolCall, final_answer, invents_a_result, tool_calls
from auditor.crew.lookups import Lookups
from auditor.crew.protocol import MOST_CALLS, RETRIES
from auditor.crew.replies import Refused, well_formed, without_thinking
from auditor.llm.connection import Connection
from auditor.llm.request import Request

_CUT_OFF = "truncated-answer: the answer was cut off. Write a shorter one."
_NO_TOOLS = (
    "no-lookups-left: your tool calls were not run, as none are left. Answer from what you were shown."
)
_INVENTED = "invented-observation: only a tool gives an Observation. Answer from what you were shown."
_SHOWN_OF_A_CUT_ANSWER = 2_000  # characters; all of it may be what filled the window


@dataclass(frozen=True)
class _Turn:
    said: str  # by the model; empty if it is not shown again
    told: str
    refusal: bool = False


@dataclass
class Conversation:
    connection: Connection
    step: str
    role: str
    prefix: str  # what the system message starts with, whatever the role
    schema: dict[str, Any] | None
    lookups: Lookups | None
    rounds_after: int | None = None  # of the whole run, by estimate
    calls: int = 0  # that the model answered
    fault: Refused | None = None  # of the latest reply, whatever answer it holds
    failure: Exception | None = None  # what ended the task; CrewAI would hide it, or show it to the model
    refusals: list[tuple[Request, Refused]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rounds = self.lookups.rounds if self.lookups else 0
        self.tools = [name for name in TOOLS if name != "callers" or (self.lookups and self.lookups.callers)]
        self._opening: tuple[str, str] | None = None
        self._turns: list[_Turn] = []
        self._round: list[ToolCall] = []
        self._waiting: list[ToolCall] = []
        self._results: dict[ToolCall, str] = {}
        self._rounds_used = self._cached_messages = 0

    def advance(self, system: str, task: str) -> ToolCall | str:
        """The next tool call to run, or else the model's answer."""
        self._opening = self._opening or (system, task)
        while not self._waiting:
            if self._round:
                self._close_round()
            self._request = self._next_request(*self._opening)
            reply = self.connection.ask(self._request)
            self.calls += 1
            text = without_thinking(well_formed(reply.text))
            calls = tool_calls(text, self.tools)
            if not calls or self._rounds_used == self.rounds:
                return self._answer(text, calls, truncated=reply.truncated)
            self._round = calls
            runnable = [call for call in calls[:MOST_CALLS] if not call.fault]
            self._waiting = sorted(runnable, key=lambda call: self.tools.index(call.tool))
        self._running = self._waiting.pop(0)
        return self._running

    def observe(self, look_up: Callable[[Lookups, int], str]) -> str:
        """Run the current tool call, in its share of the room that the round has left."""
        assert self.lookups
        room = (self.lookups.room - sum(map(len, self._results.values()))) // (len(self._waiting) + 1)
        try:
            self._results[self._running] = look_up(self.lookups, max(room, 0))
        except Exception as error:
            self.failure = error
        return self._results.get(self._running, "")

    def send_back(self, refusal: Refused) -> None:
        """Only the latest refused answer is shown, so that retries do not fill the window."""
        self.refusals.append((self._request, refusal))
        wanted = (
            "The rest of it was kept. Send only what is named here, corrected, in the same JSON shape."
            if refusal.partial
            else "Send the answer again, corrected."
        )
        # Numbered, or the same refusal twice would send the same request twice.
        lines = [f"Your answer failed validation (attempt {len(self.refusals)} of {RETRIES + 1}):"]
        told = "\n".join([*lines, *(f"- {reason}" for reason in refusal.reasons), wanted])
        # An answer that failed as a whole leaves open what an earlier refusal asked for.
        self._turns = [turn for turn in self._turns if not turn.refusal or not (turn.said or refusal.partial)]
        self._turns.append(_Turn("" if refusal.partial else self._said, told, refusal=True))

    def unusable(self) -> list[Request]:
        """The last refused request, and those before it of whose answers nothing was kept."""
        requests = [self.refusals[-1][0]]
        for request, refusal in reversed(self.refusals[:-1]):
            if refusal.partial:
                break
            requests.append(request)
        return requests

    def _answer(self, text: str, calls: list[ToolCall], *, truncated: bool) -> str:
        answer = final_answer(text)
        self.fault, self._said = None, answer or "(empty)"
        if calls:
            self.fault, self._said = Refused(_NO_TOOLS), "\n".join(map(str, calls))
        elif truncated:
            self.fault, self._said = Refused(_CUT_OFF), self._said[:_SHOWN_OF_A_CUT_ANSWER]
        elif invents_a_result(text, has_results=self._rounds_used > 0):
            self.fault, self._said = Refused(_INVENTED), "Observation: (made up)"
        return answer

    def _close_round(self) -> None:
        self._rounds_used += 1
        left = self.rounds - self._rounds_used
        skipped = f"Not run: it repeats the call before it, or the reply had over {MOST_CALLS} calls."
        results = [
            f"Observation for {call.tool} {call.input}:\n{self._results.get(call, call.fault or skipped)}"
            + (f"\n{call.note}" if call.note else "")
            for call in self._round
        ]
        closing = (
            f"You may use the tools in {left} more {'reply' if left == 1 else 'replies'}, or answer now."
            if left
            else "That was your last use of the tools. Give your final answer now."
        )
        self._turns.append(_Turn("\n".join(map(str, self._round)), "\n\n".join([*results, closing])))
        self._round, self._results = [], {}

    def _next_request(self, system: str, task: str) -> Request:
        messages = [{"role": "system", "content": self.prefix + system}, {"role": "user", "content": task}]
        for turn in self._turns:
            if turn.said:
                messages += [
                    {"role": "assistant", "content": turn.said},
                    {"role": "user", "content": turn.told},
                ]
            else:  # some servers refuse two messages in a row from one side
                messages[-1]["content"] += f"\n\n{turn.told}"
        # Caching costs a little more than reading, so it pays only where another round may follow.
        if self._rounds_used < self.rounds and not self.refusals:
            self._cached_messages = len(messages)
        step = f"{self.step}/{self.calls + 1}"
        return Request(
            step, self.role, messages, self.schema, len(self.prefix), self._cached_messages, self.rounds_after
        )
