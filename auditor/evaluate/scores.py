"""The figures of an evaluation. They hold counts and IDs, and never a quote."""

import datetime
from typing import Literal

from auditor.records.base import Model


class Recall(Model):
    """Which of a key's routes a draft has."""

    pairs: dict[str, str]  # the draft's route, by the key's
    missed: list[str]
    other_function: list[str]  # paired key routes that share no route function with the draft's

    @property
    def total(self) -> int:
        return len(self.pairs) + len(self.missed)

    @property
    def agreeing(self) -> int:
        return len(self.pairs) - len(self.other_function)


class DraftScore(Model):
    key: str
    report: str
    model: str = ""  # as the run beside the report names it
    own: Recall  # the routes that the keyed epistemic report declares itself
    whole: Recall  # with those of its sibling reports
    left_out: list[str]  # key routes anchored only in prose, tests or CI files
    accepted: int
    not_accepted: list[str]  # draft routes that fail the check on the keyed source
    beyond_key: dict[str, str]  # labels by ID: draft routes in no function of the key
    stopped: dict[str, int]  # proposals, by the stage that stopped them
    sent_back: int | None = None  # answers that the checker returned for another try


class SurveyScore(Model):
    key: str
    budget_lines: int
    found: list[str]
    missed: list[str]


class Figure(Model):
    name: str
    count: int
    total: int | None = None


class Result(Model):
    """A file of stored figures."""

    format_version: Literal[1] = 1
    title: str
    date: datetime.date | None = None
    method: str
    figures: list[Figure]
    lists: dict[str, list[str]] = {}  # by heading, such as the routes that were missed


class Evaluation(Model):
    surveys: list[SurveyScore] = []
    drafts: list[DraftScore] = []
    skipped: list[str] = []  # what was not measured or read, and why
    stored: dict[str, Result] = {}  # by file; not measured again
    saved: list[str] = []
