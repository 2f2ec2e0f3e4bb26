"""Asking the crew questions, with a deterministic guardrail on each answer."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from auditor.crew.constraints import constrained_schema
from auditor.crew.conversation import Conversation
from auditor.crew.lookups import Lookups
from auditor.crew.prompts import definitions, render
from auditor.crew.protocol import MOST_CALLS, MOST_ITEMS, RETRIES, shield, unshield
from auditor.crew.replies import A, Refused, outline, parse_answer
from auditor.llm.connection import Connection
from auditor.llm.library import import_large
from auditor.parallel import Progress, no_progress, run_all
from auditor.records.run import Retry
from auditor.source.snapshot import Snapshot

R = TypeVar("R")

_SHAPE = "Write one JSON object of this shape:"
_CHARACTERS_A_TOKEN = 3
_LEAST_RESERVED = 7_000  # tokens for instructions, an answer, and the refused answer that a retry shows
_LEAST_ROOM, _MOST_ROOM = 2_000, 480_000

# The lengths of the chains of calls that the current piece of a stage has made.
_piece: ContextVar[list[int]] = ContextVar("piece")


def room_in(window: int) -> int:
    """How many characters of evidence fit in one request."""
    tokens = window - max(_LEAST_RESERVED, window // 6)
    return max(_LEAST_ROOM, min(tokens * _CHARACTERS_A_TOKEN, _MOST_ROOM))


@dataclass
class Team:
    """What every task of a run shares."""

    connection: Connection
    snapshot: Snapshot
    jobs: int = 4
    progress: Progress = no_progress
    retries: list[Retry] = field(default_factory=list)
    understood: bool = False  # some reply had the shape of an answer, accepted or not
    _chains: list[int] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        # CrewAI takes seconds to import, so it waits until the arguments have proved sound.
        import_large("auditor.crew.kickoff")

    @property
    def room(self) -> int:
        return room_in(self.connection.context_window)

    @property
    def rounds(self) -> int:
        """The longest chain of calls that had to follow one another."""
        return sum(self._chains)

    def in_parallel(self, stage: str, work: Sequence[Callable[[], R]]) -> list[R]:
        chains: list[list[int]] = [[] for _ in work]
        pieces = [partial(_counting, chain, piece) for chain, piece in zip(chains, work, strict=True)]
        jobs = (
            1 if self.connection.replaying else self.jobs
        )  # with no model to wait for, threads only contend
        try:
            return run_all(stage, pieces, jobs, self.progress)
        finally:
            _piece.get(self._chains).append(max(map(sum, chains), default=0))

    def ask(
        self,
        task: str,
        subject: str,
        variables: Mapping[str, Any],
        answer: type[A],
        accept: Callable[[A], R],
        *,
        shared: str = "",
        lookups: Lookups | None = None,
    ) -> R:
        """What `accept` makes of the task's answer. Raises `Refused` once the retries are spent.

        Requests with the same `shared` text start with the same bytes, so that a provider can cache them.
        """
        from auditor.crew.kickoff import kickoff

        spec = definitions("tasks.yaml")[task]
        schema = None
        if self.connection.constrains(spec["agent"]):
            schema = constrained_schema(answer, variables, self.snapshot)
        # A model whose output is held to the answer's schema cannot write a tool call.
        lookups = lookups if lookups and lookups.rounds and lookups.room and not schema else None
        prefix = "".join(f"{part}\n\n" for part in (render("method.j2"), shared) if part)
        talk = Conversation(
            self.connection,
            f"{subject}/{task}",
            spec["agent"],
            prefix,
            schema,
            lookups,
            rounds_after=spec.get("rounds_after"),
        )
        accepted: list[R] = []

        def guardrail(output: Any) -> tuple[bool, Any]:
            if talk.failure:
                return True, output
            try:
                if talk.fault:
                    raise talk.fault
                parsed = parse_answer(unshield(output.raw), answer)
                self.understood = True
                accepted.append(accept(parsed))
            except Refused as refusal:
                talk.send_back(refusal)
                self.retries.append(
                    Retry(step=talk.step, attempt=len(talk.refusals), reasons=refusal.reasons)
                )
                return False, shield(str(refusal))
            except Exception as error:
                talk.failure = error
                raise
            return True, output

        description = render(spec["description"], **variables)
        if lookups:
            limits = {
                "rounds": lookups.rounds,
                "room": lookups.room,
                "calls": MOST_CALLS,
                "items": MOST_ITEMS,
            }
            description += "\n\n" + render("lookups.j2", **limits)
        expected = f"{spec['expected_output']} {_SHAPE}\n{outline(answer)}"
        try:
            kickoff(talk, shield(description) + "\n", expected, guardrail)
        except Exception:
            if not talk.failure and len(talk.refusals) <= RETRIES:
                raise
        finally:
            _piece.get(self._chains).append(talk.calls)
        if talk.failure:
            raise talk.failure
        if not accepted:
            self.connection.reject(talk.unusable())
            raise talk.refusals[-1][1]
        return accepted[-1]


def _counting(chain: list[int], piece: Callable[[], R]) -> R:
    token = _piece.set(chain)
    try:
        return piece()
    finally:
        _piece.reset(token)
