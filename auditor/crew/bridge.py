"""CrewAI's side of a connection: a model whose calls go through our recording, retries and budget."""

import re
from typing import Any

from crewai import BaseLLM
from pydantic import PrivateAttr

from auditor.crew.protocol import shield, unshield
from auditor.crew.replies import without_thinking
from auditor.llm.connection import Connection
from auditor.llm.request import Request

_TOOL_CALL = re.compile(
    r"^\**Action:.*\n\s*\**Action Input:[\s\S]*?(?=\n\**(?:Observation|Thought|Final Answer):|\Z)",
    re.MULTILINE,
)
_FINAL = re.compile(r"^\**Final Answer:\**", re.MULTILINE)
_VERSIONED_LINK = re.compile(r"\s*For further information visit https://errors\.pydantic\.dev/\S+")


class Interrupted(Exception):
    """Stands in for a failure inside CrewAI, which would retry or summarise on the words of the real one."""


class TaskModel(BaseLLM):
    """The model for one task. It numbers the task's calls, and keeps the failure that ended it."""

    step: str
    role: str
    answer_schema: dict[str, Any] | None
    tool_rounds_left: int = 0
    calls: int = 0
    truncated: bool = False
    _connection: Connection = PrivateAttr()
    _failure: Exception | None = PrivateAttr(default=None)

    def __init__(self, connection: Connection, **fields: Any) -> None:
        super().__init__(model="auditor", **fields)
        self._connection = connection

    def call(self, messages: Any, *_: Any, **__: Any) -> str:
        self.calls += 1
        plain = [{"role": message["role"], "content": _content(message)} for message in messages]
        try:
            reply = self._connection.ask(
                Request(f"{self.step}/{self.calls}", self.role, plain, self.answer_schema)
            )
        except Exception as error:
            self._failure = error
        else:
            self.truncated = reply.truncated
            return self._in_protocol(without_thinking(reply.text))
        raise Interrupted

    def _in_protocol(self, text: str) -> str:
        """A tool call without any result that the model made up for it, or else a final answer."""
        action, final = _TOOL_CALL.search(text), _FINAL.search(text)
        if action and self.tool_rounds_left and not (final and final.start() < action.start()):
            self.tool_rounds_left -= 1
            return shield(text[: action.end()].rstrip("`\n "))
        return "Final Answer: " + (shield(text[final.end() if final else 0 :].strip()) or "(empty)")

    def raise_failure(self) -> None:
        if self._failure:
            raise self._failure from None

    def supports_function_calling(self) -> bool:
        """Tools go through the text protocol, so that a request has one shape for every model."""
        return False

    def get_context_window_size(self) -> int:
        return self._connection.context_window


def _content(message: dict[str, Any]) -> str:
    text = unshield(message["content"])
    return _VERSIONED_LINK.sub("", text) if message["role"] == "assistant" else text
