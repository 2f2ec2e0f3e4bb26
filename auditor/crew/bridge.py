"""CrewAI's side of a conversation: a model whose calls go through our recording, retries and budget."""

from typing import Any

from crewai import BaseLLM
from pydantic import PrivateAttr

from auditor.crew.conversation import Conversation
from auditor.crew.protocol import shield, unshield


class TaskModel(BaseLLM):
    _conversation: Conversation = PrivateAttr()

    def __init__(self, conversation: Conversation) -> None:
        super().__init__(model="auditor")
        self._conversation = conversation

    def call(self, messages: Any, *_: Any, **__: Any) -> str:
        conversation = self._conversation
        if not conversation.failure:
            try:
                step = conversation.advance(*(unshield(message["content"]) for message in messages[:2]))
            except Exception as error:
                conversation.failure = error
            else:
                if isinstance(step, str):
                    return f"Final Answer: {shield(step) or '(empty)'}"
                return f"Thought: I look it up.\n{shield(str(step))}"
        # It is raised once the task has ended. CrewAI would log it, and retry or summarise on its words.
        return "Final Answer: (failed)"

    def supports_function_calling(self) -> bool:
        """Tools go through the text protocol, so that a request has one shape for every model."""
        return False

    def get_context_window_size(self) -> int:
        return self._conversation.connection.context_window
