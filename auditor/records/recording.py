"""The manifest of a recording: what was audited, who answered, and with which settings."""

import datetime
from typing import Literal

from pydantic import JsonValue

from auditor.records.base import Model
from auditor.records.source import SourceIdentity

# A closed list, since a replay hands these to LiteLLM and a recording may come from anyone.
Parameter = Literal["cache_control_injection_points", "max_tokens", "num_ctx"]


class Answerer(Model):
    """What it takes to rebuild a model's requests. It holds no address and no key."""

    # An API, a --base-url, files, a program, or our llama.cpp.
    via: Literal["api", "server", "exchange", "command", "local"]
    model: str  # as LiteLLM names it
    program: str | None = None  # a command's name, without its folder and its arguments
    context_window: int
    parameters: dict[Parameter, JsonValue] = {}
    constrained: bool = False  # the answer's schema is sent, and the server holds the output to it


class LostStep(Model):
    """A request that got no answer. A replay loses it in the same way, and a resumed run asks it again."""

    step: str
    fingerprint: str
    cause: Literal["failure", "budget"]
    reason: str


class Manifest(Model):
    format_version: Literal[1] = 1
    job: str
    source: SourceIdentity
    date: datetime.date
    answerer: Answerer
    skeptic: Answerer | None = None
    answered_by: str | None = None  # who answered the exchange or the command, as the user stated it
    tool_mode: Literal["text"] = "text"
    options: dict[str, JsonValue] = {}
    versions: dict[str, str]
    finished: bool = False
    calls: int = 0  # counted when the recording is finished
    files: list[str] = []
    lost: list[LostStep] = []
    unusable: list[str] = []  # the cassettes whose answers ended a task in rejection
    to_ask_again: list[str] = []  # those that an earlier run found unusable
    waiting: bool = False  # for an exchange, so the next run continues this one and asks nothing again
