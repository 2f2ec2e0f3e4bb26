"""How a run was set up, and what it took."""

from pathlib import Path
from typing import Literal

from auditor.records.base import Model
from auditor.records.errors import InputError
from auditor.records.report import Rejection

LEAST: dict[str, float] = {
    "timeout": 0.001,
    "max_cost": 0,
    "retries": 0,
    "max_new": 0,
    "jobs": 1,
    "context_window": 1,
    "max_routes": 1,
    "max_lines": 1,
    "max_findings": 0,
}


def require_in_range(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not number >= LEAST[name]:
            raise InputError(f"{name} cannot be {number}. Give {LEAST[name]} or more.")


class ModelSettings(Model):
    model: str | None = None
    skeptic_model: str | None = None
    base_url: str | None = None
    record: Path | None = None
    replay: Path | None = None
    max_cost: float | None = None
    jobs: int = 4
    context_window: int | None = None  # in tokens; overrides what is known of the model
    answered_by: str | None = None  # who answers an exchange or a command, for the manifest
    timeout: float = 1200  # seconds after which one attempt at a call is given up
    retries: int = 7  # of one call, after a fault that may pass
    rerun: str | None = None  # the shell command that repeats this run, for the exchange's instructions


class Usage(Model):
    calls: int = 0
    replayed_calls: int = 0
    input_tokens: int = 0
    cacheable_tokens: int = 0  # the input that repeats the start of an earlier request
    output_tokens: int = 0
    tokens_estimated: bool = False
    cost_usd: float | None = None  # of the live calls; None when the model's price is unknown


class Retry(Model):
    """An answer that the checker sent back."""

    step: str
    attempt: int
    reasons: list[str]


class Run(Model):
    format_version: Literal[1] = 1
    model: str
    usage: Usage
    seconds: float
    lines_read: int = 0
    rounds: int = 0  # the longest chain of calls
    masked: int = 0  # secret values in the source
    partial: bool = False
    rejections: list[Rejection] = []
    retries: list[Retry] = []
