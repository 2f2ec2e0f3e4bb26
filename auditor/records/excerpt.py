"""The source around a quote, for a page that is read without the source at hand."""

from collections.abc import Mapping

from auditor.records.base import Lines, Model
from auditor.records.check import AnchorStatus
from auditor.records.report import Anchor


class Excerpt(Model):
    path: str  # the file that was read: the anchor's own, or its stand-in
    quoted: Lines
    first_line: int  # the number of `lines[0]`
    lines: list[str]
    lead: list[str] = []  # never shown; tells a highlighter whether `lines` start inside a string
    definition: str = ""  # the function or class around the quote
    whole: bool = True  # false if a quoted line was too long to keep


# For each anchor that was looked up: its excerpt, or why it has none.
Excerpts = Mapping[Anchor, Excerpt | AnchorStatus]
