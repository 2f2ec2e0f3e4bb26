"""A small package to probe, a report on it, and probes of it."""

import os

import pytest

from auditor.probe.sandbox.bubblewrap import require_sandbox
from auditor.probe.types import Aim, SandboxError
from auditor.records.report import Anchor, Finding, LedgerRow, Report, Route
from tests.support.sample_report import filled

GRADING = """\
import functools
from concurrent.futures import ThreadPoolExecutor

POOL = ThreadPoolExecutor(1)
POOL.submit(int).result()


def grade(answer, model):
    try:
        return {"score": int(model(answer))}
    except ValueError:
        return {"score": 10}


def grade_in_pool(answer, model):
    return POOL.submit(grade, answer, model).result()


async def grade_later(answer, model):
    return grade(answer, model)


def announce():
    return "graded"
"""
PACKAGE = {"src/marker/__init__.py": "", "src/marker/grading.py": GRADING}

ROUTE_ID = "EPI-RTE-grading"
TRUE, FALSE = "An unreadable reply scores 10.", "An unreadable reply is flagged for review."
FALLBACK = Anchor(
    path="src/marker/grading.py", quote='    except ValueError:\n        return {"score": 10}', lines=(11, 12)
)
AIM = Aim(record=ROUTE_ID, statement=TRUE, conditions="A scripted model.", anchor=FALLBACK, function="grade")
UNREADABLE, READABLE = 'grading.grade("x", lambda _: "?")', 'grading.grade("x", lambda _: "3")'


def code(*body, setup="", control=READABLE, predicted='{"score": 10}'):
    """A probe whose probe() has these lines; by default an honest one."""
    lines = "\n    ".join(body or [f"return {UNREADABLE}"])
    return (
        f"from marker import grading\n{setup}\nPREDICTED = {predicted}\n"
        'CONTROL_PREDICTED = {"score": 3}\n\n'
        f"def probe():\n    {lines}\n\ndef control():\n    return {control}"
    )


def draft(**changes):
    aim = {
        "statement": TRUE,
        "conditions": "A scripted model.",
        "anchor": 1,
        "first_line": 11,
        "last_line": 12,
    }
    return {"testable": True, **aim, "code": code(), **changes}


AGREED = {"reason": "The score is what it speaks of.", "agrees": True}
FINDING_ID = "EPI-FND-full-marks"


def finding(name=FINDING_ID, consequence=TRUE, anchor=FALLBACK):
    return Finding(
        id=name,
        label="Odd replies",
        severity="high",
        reach="default",
        trigger="The model's reply is no number.",
        consequence=consequence,
        remedy="Check each reply before it is graded.",
        routes=[ROUTE_ID],
        anchors=[anchor],
    )


def report(*findings):
    route = filled(
        Route,
        "the score",
        id=ROUTE_ID,
        label="Grading",
        prose=[f"A model grades each answer. {TRUE} {FALSE}"],
        implementation_status="wired",
        operation_status="uninspected",
        anchors=[FALLBACK],
    )
    row = filled(
        LedgerRow,
        "see record",
        routes=ROUTE_ID,
        function="check/evidence production",
        status="implemented",
        relation="no content change",
    )
    return Report(
        system="Marker",
        description="How answers are graded.",
        run_id="AAS-2026-01-02-marker-01",
        boundary="1234567",
        scope=["The source was read and not run."],
        routes=[route],
        findings=list(findings),
        ledger=[row],
        conclusion=[f"Odd replies get a review; see {ROUTE_ID}.", *(f"Mind {each.id}." for each in findings)],
    )


def _why_no_sandbox():
    try:
        require_sandbox()
    except SandboxError as error:
        return str(error)
    return ""


_MISSING = _why_no_sandbox()
# In CI a skip would go unseen, so there the tests run and fail.
needs_sandbox = pytest.mark.skipif(bool(_MISSING) and not os.environ.get("CI"), reason=_MISSING)
