"""What each task of an audit takes, on average. The dry run and the cost limit both rest on these."""

from collections.abc import Sequence
from dataclasses import dataclass

from auditor.audit.limits import Limits, brief_room
from auditor.audit.writing import ANSWER_SIZES, batch_count
from auditor.crew.prompts import definitions
from auditor.llm.request import CHARACTERS_PER_TOKEN
from auditor.records.plan import Area
from auditor.source.snapshot import Snapshot


@dataclass(frozen=True)
class Habit:
    """A task's calls about one batch of records, with tool rounds and answers sent back."""

    task: str
    calls: float
    fresh: int  # tokens of instructions and looked-up code, over all its calls
    reads: float  # how many times the batch's records it reads
    writes: float  # and writes


# Fitted to the shipped recording of CrewAI. `python -m evaluations.estimate` tests them.
_WRITING = (
    Habit("classify", 1.1, 11_000, 0.25, 1.15),
    Habit("challenge", 2.6, 20_000, 1.0, 0.5),
    Habit("revise", 0.9, 6_000, 0.5, 0.27),
    Habit("recheck", 1.8, 11_000, 0.6, 0.15),
)
_INSTRUCTIONS = 2_000  # tokens
_NOTES = 0.125  # what a reader writes, for each token that it reads
_SOURCE_A_RECORD = {"lead": 2_500, "route": 6_000, "claim": 30_000}  # characters, where no limit binds
_SHOWN_SHARE = 0.55  # of the records' size, when the conclusion is written
_CONCLUSION, _WEIGHING = 1_500, 900  # tokens written


@dataclass(frozen=True)
class ExpectedCalls:
    task: str
    calls: float
    read: int  # tokens in all
    cached: int  # those of them that repeat an earlier request's start
    written: int

    @property
    def role(self) -> str:
        return str(definitions("tasks.yaml")[self.task]["agent"])


def size_of(area: Area, snapshot: Snapshot) -> int:
    return sum(len(snapshot.excerpt(span.path, span.lines)) for span in area.spans)


def choosing_calls(outline: str) -> list[ExpectedCalls]:
    return [ExpectedCalls("choose", 1, _INSTRUCTIONS + _tokens(len(outline)), 0, _CONCLUSION)]


def examining_calls(sizes: Sequence[int], limits: Limits, room: int) -> list[ExpectedCalls]:
    """For areas of these sizes, in characters: from their readers to the last review of their records."""
    total = sum(sizes)
    if not total:
        return []
    records, notes = _records(total, limits), round(_tokens(total) * _NOTES)
    calls = [
        ExpectedCalls("plan", 1, _INSTRUCTIONS + min(notes, _tokens(room)), 0, _CONCLUSION + notes // 30)
    ]
    for size in sizes:
        shared = _tokens(size + min(brief_room(room), total // 10))
        calls.append(ExpectedCalls("read", 1, shared + _INSTRUCTIONS, 0, round(_tokens(size) * _NOTES)))
        own = records * size / total
        # An area whose share is less than one record mostly gets none.
        batches = min(batch_count(own, room), own / ANSWER_SIZES["lead"])
        for habit in _WRITING:
            fresh = batches * min(habit.fresh, _INSTRUCTIONS + _tokens(min(total, room) // 4))
            fresh += habit.reads * _tokens(own)
            # A further round repeats most of the conversation so far.
            cached = round(batches * habit.calls * shared + max(0, habit.calls - 1) * fresh * 0.8)
            read = cached + round(fresh)
            calls.append(
                ExpectedCalls(
                    habit.task, batches * habit.calls, read, cached, round(habit.writes * _tokens(own))
                )
            )
    return calls


def closing_calls(size: int, limits: Limits, room: int) -> list[ExpectedCalls]:
    shared = _tokens(min(_records(size, limits) * _SHOWN_SHARE, room // 2))
    return [
        ExpectedCalls("conclude", 1, shared + _INSTRUCTIONS, 0, _CONCLUSION),
        ExpectedCalls("weigh", 2, 2 * (shared + 3 * _INSTRUCTIONS), 2 * shared, _WEIGHING),
    ]


def _records(size: int, limits: Limits) -> float:
    """The characters of all the records that so much source gives."""
    most = {"lead": limits.findings, "route": limits.routes, "claim": limits.claims}
    return sum(
        min(most[kind], 1 + size / each) * ANSWER_SIZES[kind] for kind, each in _SOURCE_A_RECORD.items()
    )


def _tokens(characters: float) -> int:
    return round(characters / CHARACTERS_PER_TOKEN)
