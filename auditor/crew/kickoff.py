"""Running one task as a CrewAI crew."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any

from crewai import Agent, Crew, Task
from crewai.agents.agent_executor import AgentExecutor, AgentExecutorState
from crewai.events.event_bus import crewai_event_bus
from crewai.events.utils.console_formatter import set_suppress_console_output
from crewai.flow.flow import FlowState
from crewai.tools import BaseTool
from pydantic import PrivateAttr

from auditor.crew.bridge import TaskModel
from auditor.crew.prompts import definitions, render
from auditor.crew.protocol import RETRIES, TOOL_ROUNDS

_in_our_task = ContextVar("in_our_task", default=False)
_emit = crewai_event_bus.emit


def _emit_unless_ours(source: Any, event: Any) -> Future[None] | None:
    """Our events would only feed CrewAI's console and tracing, which are off. Other crews keep theirs."""
    return None if _in_our_task.get() else _emit(source, event)


crewai_event_bus.emit = _emit_unless_ours  # type: ignore[method-assign]


class _NoLog:
    def reset(self) -> None: ...

    def update(self, *_: Any) -> None: ...


class _Crew(Crew):
    # CrewAI would save each prompt, source text included, to a database that all threads share.
    _task_output_handler: Any = PrivateAttr(default_factory=_NoLog)


class _State(FlowState, AgentExecutorState):
    pass


class _SameThread(ThreadPoolExecutor):
    def submit(self, step: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(step(*args, **kwargs))
        except BaseException as error:
            future.set_exception(error)
        return future


class _Executor(AgentExecutor):
    @classmethod
    def flow_definition(cls) -> Any:
        return AgentExecutor.flow_definition()  # a subclass does not inherit a flow's steps

    def _create_initial_state(self) -> _State:
        """CrewAI would define this class anew for each task, which is a sixth of a task's time."""
        return _State()

    async def kickoff_async(self, *args: Any, **kwargs: Any) -> Any:
        """CrewAI would hand each step to another thread, twice, though the steps only follow one another."""
        if threading.current_thread() is not threading.main_thread():  # which must stay free for Ctrl-C
            asyncio.get_running_loop().set_default_executor(_SameThread())
        return await super().kickoff_async(*args, **kwargs)


def kickoff(
    model: TaskModel,
    description: str,
    expected_output: str,
    tools: Sequence[BaseTool],
    guardrail: Callable[[Any], tuple[bool, Any]],
) -> None:
    agent = _agent(model.role, model, tools)
    # The evidence goes in the description, since a retry replaces the task's context with the error.
    task = Task(
        name=model.step,
        agent=agent,
        description=description,
        expected_output=expected_output,
        guardrail=guardrail,
        guardrail_max_retries=RETRIES,
    )
    set_suppress_console_output(True)
    token = _in_our_task.set(True)
    try:
        _Crew(agents=[agent], tasks=[task], cache=False, tracing=False).kickoff()
    finally:
        _in_our_task.reset(token)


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
        executor_class=_Executor,
    )
