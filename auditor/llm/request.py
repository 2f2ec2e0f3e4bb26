"""One question to a model, its answer, and the ways in which it can go unanswered."""

import hashlib
import json
import math
import re
from dataclasses import dataclass
from typing import Any

CHARACTERS_PER_TOKEN = 4
SHORT_DIGEST = 12
OVERFLOW = "the request is larger than the model's context window"
REFUSAL = "the model refused to answer"
TOO_LONG = re.compile(r"context.(length|window|size)|prompt is too long|too many tokens", re.I)


@dataclass(frozen=True)
class Request:
    step: str  # such as "note-saving/classifier/2": unique in a run, stable across runs
    role: str
    messages: list[dict[str, str]]
    schema: dict[str, Any] | None = None  # of the answer; sent only to an endpoint that constrains output
    prefix_length: int = 0  # the characters of the first message that other tasks' requests start with too
    cached_messages: int = 0  # the first messages, which this task's other requests repeat
    rounds_after: int | None = None  # how many rounds of calls probably follow this one

    @property
    def prefix(self) -> str:
        return self.messages[0]["content"][: self.prefix_length]

    @property
    def fingerprint(self) -> str:
        """Tells two wordings of one step apart, whichever model is asked."""
        return digest(self.messages)[:SHORT_DIGEST]

    @property
    def estimated_tokens(self) -> int:
        return sum(estimate_tokens(message["content"]) for message in self.messages)


@dataclass(frozen=True)
class Reply:
    text: str
    truncated: bool


class Unanswered(Exception):
    """This step has no answer, and the run goes on."""


class AnswerPending(Unanswered):
    """The request waits in the exchange."""


class CallFailed(Unanswered):
    """The step is lost. The message enters the report, so it holds nothing that a server said."""


class BudgetSpent(Unanswered):
    """The call would pass the cost limit."""


def estimate_tokens(text: str) -> int:
    return math.ceil(len(text) / CHARACTERS_PER_TOKEN)


def digest(value: object) -> str:
    """The SHA-256 of a JSON value, whatever its spacing and key order."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def file_stem(step: str) -> str:
    """A step as one file name that every file system takes. Two steps may share one."""
    return re.sub(r"[^a-z0-9._-]+", "_", step.lower().replace("/", "."))[-120:].strip("._-") or "step"
