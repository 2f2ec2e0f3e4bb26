"""A probe, what came of running it, and the probes that a user keeps."""

from typing import Annotated, Literal

from pydantic import Field, computed_field

from auditor.records.base import Model
from auditor.records.errors import AuditorError
from auditor.records.plan import Span
from auditor.records.report import Anchor, ProbeOutcome
from auditor.records.source import SourceIdentity
from auditor.records.text import Text
from auditor.records.vocabulary import RecordKind

# Strict, since these reach pip and a recording may come from anyone.
Pin = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*==[0-9][A-Za-z0-9.!+_-]*$")]


class SandboxError(AuditorError):
    """Audited code cannot be run here."""

    exit_code = 3


def finding_id(record: str) -> str | None:
    """The record's ID, if it is a finding's."""
    return record if record.split("-")[1:2] == [RecordKind.FINDING] else None


class Briefing(Model):
    """What the prober of one record reads."""

    record: str
    functions: list[Span]  # those that its anchors quote
    context: list[Span]  # the most useful first
    notes: list[str] = []  # lists drawn from the source, such as a class's signatures


class Briefings(Model):
    """Kept with a recording, so that a better choice of code breaks no replay."""

    format_version: Literal[1] = 1
    source: SourceIdentity
    briefings: list[Briefing]


class Aim(Model):
    """The statement that a probe tests, and the anchored lines that it must run."""

    record: Text
    statement: Text
    conditions: Text
    anchor: Anchor
    function: str  # the qualified name of the function that holds those lines


class Trial(Model):
    """What code made of one run of a probe. Its outcome and results are the same on every run."""

    outcome: ProbeOutcome
    fault: str = ""  # the name of what left it inconclusive
    reason: str = ""
    result: str = ""  # as JSON
    control_result: str = ""
    caught: str = ""  # the errors that the target met in probe(), for the skeptic
    replaced: list[str] = []  # names in the target that the probe had bound to its own code
    traceback: list[Span] = []  # the target's part of it


class Dependencies(Model):
    declared: list[str] = []  # by the source
    pins: list[Pin] = []  # all that was installed


class Trials(Model):
    """What a recording keeps besides the model's answers."""

    format_version: Literal[1, 2] = 2  # the runs of version 1 had no mutants, and are made again
    source: SourceIdentity
    dependencies: Dependencies
    trials: dict[str, Trial] = {}  # by record, and a digest of the probe


class SavedProbe(Aim):
    file: str = Field(pattern=r"^\w+\.py$")
    outcome: ProbeOutcome


class SavedProbes(Model):
    format_version: Literal[1] = 1
    source: SourceIdentity
    dependencies: Dependencies
    probes: list[SavedProbe]


class Rerun(Model):
    """A saved probe's outcome on another source."""

    record: str
    statement: str
    was: ProbeOutcome
    outcome: ProbeOutcome
    reason: str

    @computed_field  # type: ignore[prop-decorator]
    @property
    def changed(self) -> bool:
        return self.outcome != self.was

    @computed_field  # type: ignore[prop-decorator]
    @property
    def finding(self) -> str | None:
        return finding_id(self.record)

    @property
    def meaning(self) -> str:
        """For a finding that was reproduced, a few words to put after the outcome."""
        words = {"confirmed": "still there", "refuted": "no longer reproduces", "inconclusive": "cannot tell"}
        return f" ({words[self.outcome]})" if self.finding and self.was is ProbeOutcome.CONFIRMED else ""
