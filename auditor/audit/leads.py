"""Suspected findings, and leads.json, which keeps those that became none."""

from typing import Literal

from auditor.records.base import Model
from auditor.records.text import Text
from auditor.records.vocabulary import Severity


class Lead(Model):
    area: str
    at: Text  # as the reader gave it: path::function
    text: Text
    severity: Severity  # the reader's own rating
    status: Literal["refuted", "unchecked"] = "unchecked"
    reason: Text = ""


class Leads(Model):
    """A model wrote these, and no check has passed them."""

    format_version: Literal[1] = 1
    leads: list[Lead]
