"""What the checker found."""

from enum import StrEnum

from auditor.records.base import Lines, Model


class Level(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class AnchorStatus(StrEnum):
    VERIFIED = "verified"
    NOT_FOUND = "not-found"
    AMBIGUOUS = "ambiguous"
    NO_SUCH_FILE = "no-such-file"


class NearestPassage(Model):
    """Real text of the source."""

    path: str
    lines: Lines
    text: str


class Problem(Model):
    rule: str
    severity: Level
    record: str | None = None
    message: str
    line: int | None = None  # in the report's file
    field: str = ""  # such as routes[0].anchors[1]
    description: str = ""  # of the rule
    remedy: str = ""
    quote: str = ""  # the quote at fault, where there is one
    nearest: NearestPassage | None = None  # a hint for a missed quote; never a match

    def for_model(self) -> str:
        """What a model is told. Recorded requests hold this text, the rules' messages included."""
        told = f"{self.rule} in {self.field}: {self.message}"
        if self.nearest:
            told += f" The nearest real passage, in {self.nearest.path}:\n{self.nearest.text}"
        return told


class AnchorResult(Model):
    record: str | None  # None for a quote outside the records
    path: str  # as the report gives it
    status: AnchorStatus
    lines: Lines | None = None  # where the quote stands in the source, if verified
    line: int | None = None  # in the report's file
    stand_in: str | None = None  # the file that was read in place of a missing `path`
    flattened: bool = False  # matched with each run of whitespace taken as one space


class RecordResult(Model):
    id: str
    accepted: bool


class Counts(Model):
    objects: int
    routes: int
    claims: int
    ledger_rows: int
    findings: int


class CheckResult(Model):
    ok: bool
    anchors: list[AnchorResult]
    records: list[RecordResult]
    findings: list[Problem]
    counts: Counts
    external: list[str]  # cited records of sibling reports that are not at hand
