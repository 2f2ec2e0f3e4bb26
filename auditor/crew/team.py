"""Running one task as a CrewAI crew, with a deterministic guardrail on its answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from crewai import Agent, Crew, Task
from crewai.events.utils.console_formatter import set_suppress_console_output
from crewai.tools import BaseTool
from pydantic import BaseModel, PrivateAttr

from auditor.crew.bridge import TOOL_ROUNDS, TaskModel, shield, unshield
from auditor.crew.prompts import definitions, render
from auditor.crew.replies import A, Refused, outline, parse_answer
from auditor.llm.connection import Connection
from auditor.records.run import Retry
from auditor.source.snapshot import Snapshot

R = TypeVar("R")

RETRIES = 2
_SHAPE = "Write one JSON object of this shape:"
_CHARACTERS_A_TOKEN = 3
_RESERVED_TOKENS = 7_000  # instructions, an answer, and the refused answer that a retry shows
_LEAST_ROOM, _MOST_ROOM = 2_000, 150_000


class _NoLog:
    def reset(self) -> None: ...

    def update(self, *_: Any) -> None: ...


class _Crew(Crew):
    # CrewAI would save each prompt, source text included, to a database that all threads share.
    _task_output_handler: Any = PrivateAttr(default_factory=_NoLog)


@dataclass
class Team:
    """What every task of a run shares."""

    connection: Connection
    snapshot: Snapshot
    retries: list[Retry] = field(default_factory=list)

    @property
    def room(self) -> int:
        """How many characters of evidence fit in one request."""
        fitting = (self.connection.context_window - _RESERVED_TOKENS) * _CHARACTERS_A_TOKEN
        return max(_LEAST_ROOM, min(fitting, _MOST_ROOM))

    def ask(
        self,
        task: str,
        subject: str,
        variables: Mapping[str, Any],
        answer: type[A],
        accept: Callable[[A], R],
        *,
        tools: Sequence[BaseTool] = (),
        base: BaseModel | None = None,
    ) -> R:
        """What `accept` makes of the task's answer. Raises `Refused` once the retries are spent."""
        step = f"{subject}/{task}"
        spec = definitions("tasks.yaml")[task]
        model = TaskModel(
            self.connection,
            step=step,
            role=spec["agent"],
            answer_schema=answer.model_json_schema(),
            tool_rounds_left=TOOL_ROUNDS if tools else 0,
        )
        accepted: list[R] = []
        refusals: list[Refused] = []

        def guardrail(output: Any) -> tuple[bool, Any]:
            try:
                accepted.append(accept(parse_answer(unshield(output.raw), answer, base)))
            except Refused as refusal:
                cut = ["truncated-answer: the answer was cut off. Write a shorter one."]
                refusals.append(Refused(*cut) if model.truncated else refusal)
                self.retries.append(Retry(step=step, attempt=len(refusals), reasons=refusals[-1].reasons))
                # Numbered, or the same refusal twice would send the same request twice.
                reasons = "".join(f"\n- {reason}" for reason in refusals[-1].reasons)
                return False, shield(f"attempt {len(refusals)} of {RETRIES + 1}{reasons}")
            return True, output

        agent = _agent(spec["agent"], model, tools)
        # The evidence goes in the description, since a retry replaces the task's context with the error.
        work = Task(
            name=step,
            agent=agent,
            description=shield(render(spec["description"], **variables)) + "\n",
            expected_output=f"{spec['expected_output']} {_SHAPE}\n{outline(answer)}",
            guardrail=guardrail,
            guardrail_max_retries=RETRIES,
        )
        set_suppress_console_output(True)
        try:
            _Crew(agents=[agent], tasks=[work], cache=False, tracing=False).kickoff()
        except Exception:
            model.raise_failure()
            if len(refusals) > RETRIES:
                raise refusals[-1] from None
            raise
        return accepted[-1]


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
