"""Running one CrewAI task."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from crewai import Agent, Task
from crewai.events.utils.console_formatter import set_suppress_console_output
from crewai.tools import BaseTool

from auditor.crew.bridge import TaskModel
from auditor.crew.lookups import Lookups
from auditor.crew.prompts import definitions, render
from auditor.crew.protocol import RETRIES, TOOL_ROUNDS
from auditor.crew.tools import snapshot_tools


def kickoff(
    model: TaskModel,
    description: str,
    expected_output: str,
    lookups: Lookups | None,
    guardrail: Callable[[Any], tuple[bool, Any]],
) -> None:
    # The evidence goes in the description, since a retry replaces the task's context with the error.
    task = Task(
        name=model.step,
        agent=_agent(model.role, model, snapshot_tools(lookups) if lookups else []),
        description=description,
        expected_output=expected_output,
        guardrail=guardrail,
        guardrail_max_retries=RETRIES,
    )
    # CrewAI refuses a thread with a running loop, such as a notebook's. The caller stays free for Ctrl-C.
    thread = ThreadPoolExecutor(1)
    try:
        thread.submit(_execute, task).result()
    finally:
        thread.shutdown(wait=False)


def _execute(task: Task) -> None:
    """Not through a `Crew`, which would save each prompt, source text included, to a database."""
    set_suppress_console_output(True)
    task.execute_sync()


def _agent(name: str, model: TaskModel, tools: Sequence[BaseTool]) -> Agent:
    spec = definitions("agents.yaml")[name]
    return Agent(
        role=spec["role"],
        goal=spec["goal"],
        backstory=f"{spec['backstory']}\n\n{render('method.j2')}\n",
        llm=model,
        tools=list(tools),
        max_iter=TOOL_ROUNDS + 2,
        max_retry_limit=0,
        respect_context_window=False,
        cache=False,
    )
