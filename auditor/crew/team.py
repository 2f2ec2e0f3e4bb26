"""Asking the crew one question, with a deterministic guardrail on its answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

from auditor.crew.constraints import constrained_schema
from auditor.crew.lookups import Lookups
from auditor.crew.prompts import definitions, render
from auditor.crew.protocol import RETRIES, TOOL_ROUNDS, shield, unshield
from auditor.crew.replies import A, Refused, outline, parse_answer
from auditor.llm.connection import Connection
from auditor.llm.library import import_large
from auditor.records.run import Retry
from auditor.source.snapshot import Snapshot

R = TypeVar("R")

_SHAPE = "Write one JSON object of this shape:"
_CHARACTERS_A_TOKEN = 3
_RESERVED_TOKENS = 7_000  # instructions, an answer, and the refused answer that a retry shows
_LEAST_ROOM, _MOST_ROOM = 2_000, 150_000


def room_in(window: int) -> int:
    """How many characters of evidence fit in one request."""
    return max(_LEAST_ROOM, min((window - _RESERVED_TOKENS) * _CHARACTERS_A_TOKEN, _MOST_ROOM))


@dataclass
class Team:
    """What every task of a run shares."""

    connection: Connection
    snapshot: Snapshot
    retries: list[Retry] = field(default_factory=list)

    def __post_init__(self) -> None:
        # CrewAI takes seconds to import, so it waits until the arguments have proved sound.
        import_large("auditor.crew.kickoff")

    @property
    def room(self) -> int:
        return room_in(self.connection.context_window)

    def ask(
        self,
        task: str,
        subject: str,
        variables: Mapping[str, Any],
        answer: type[A],
        accept: Callable[[A], R],
        *,
        lookups: Lookups | None = None,
        base: BaseModel | None = None,
    ) -> R:
        """What `accept` makes of the task's answer. Raises `Refused` once the retries are spent."""
        from auditor.crew.bridge import TaskModel
        from auditor.crew.kickoff import kickoff

        step = f"{subject}/{task}"
        spec = definitions("tasks.yaml")[task]
        schema = None
        if self.connection.constrains(spec["agent"]):
            schema = constrained_schema(answer, variables, self.snapshot, changes_only=base is not None)
        model = TaskModel(
            self.connection,
            step=step,
            role=spec["agent"],
            answer_schema=schema,
            tool_rounds_left=TOOL_ROUNDS if lookups else 0,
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

        description = shield(render(spec["description"], **variables)) + "\n"
        expected = f"{spec['expected_output']} {_SHAPE}\n{outline(answer)}"
        try:
            kickoff(model, description, expected, lookups, guardrail)
        except Exception:
            model.raise_failure()
            if len(refusals) > RETRIES:
                raise refusals[-1] from None
            raise
        return accepted[-1]
