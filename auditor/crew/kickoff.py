"""Running one CrewAI task."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from crewai import Agent, Task
from crewai.events.utils.console_formatter import set_suppress_console_output

from auditor.crew.bridge import TaskModel
from auditor.crew.conversation import Conversation
from auditor.crew.prompts import definitions
from auditor.crew.protocol import MOST_CALLS, RETRIES
from auditor.crew.tools import snapshot_tools

# CrewAI fills caches on its classes while it builds an executor, and can fail if two threads do so at once.
_BUILDING = threading.Lock()


def kickoff(
    conversation: Conversation,
    description: str,
    expected_output: str,
    guardrail: Callable[[Any], tuple[bool, Any]],
) -> None:
    agent = _agent(conversation)
    task = Task(
        name=conversation.step,
        agent=agent,
        description=description,
        expected_output=expected_output,
        guardrail=guardrail,
        guardrail_max_retries=RETRIES,
    )
    # CrewAI refuses a thread with a running loop, such as a notebook's. The caller stays free for Ctrl-C.
    thread = ThreadPoolExecutor(1)
    try:
        thread.submit(_execute, agent, task).result()
    finally:
        thread.shutdown(wait=False)


def _execute(agent: Agent, task: Task) -> None:
    """Not through a `Crew`, which would save each prompt, source text included, to a database."""
    set_suppress_console_output(True)
    with _BUILDING:
        agent.create_agent_executor(task=task)
    task.execute_sync()


def _agent(conversation: Conversation) -> Agent:
    spec = definitions("agents.yaml")[conversation.role]
    return Agent(
        role=spec["role"],
        goal=spec["goal"],
        backstory=spec["backstory"],
        llm=TaskModel(conversation),
        tools=snapshot_tools(conversation),
        max_iter=conversation.rounds * MOST_CALLS + 2,
        max_retry_limit=0,
        respect_context_window=False,
        cache=False,
    )
