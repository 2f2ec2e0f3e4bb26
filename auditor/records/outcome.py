"""What came of one piece of the crew's work."""

from auditor.records.base import Model
from auditor.records.plan import Span
from auditor.records.report import Rejection, Report


class Outcome(Model):
    """An accepted fragment of a report, or a rejection. While an answer is pending there is neither."""

    name: str
    fragment: Report | None = None
    rejection: Rejection | None = None
    read: list[Span] = []  # the source lines that the crew was shown
