"""A probe as a pytest file that stands alone, so that it can be attached to a bug report."""

import json
import re
import textwrap
from collections.abc import Iterator

from auditor.probe.script import CASES
from auditor.records.report import Finding, Observation, ProbeOutcome, Route
from auditor.records.source import SourceIdentity

_TEST = """

def test_{case}(tmp_path, monkeypatch):
    from json import dumps
    from random import seed

    monkeypatch.chdir(tmp_path)
    seed(0)
    assert dumps({case}(), sort_keys=True) == dumps({expected}, sort_keys=True)
"""


def file_name(record: str) -> str:
    return f"test_{re.sub('[^a-z0-9]', '_', record.lower())}.py"


def pytest_file(record: Finding | Route, observation: Observation, source: SourceIdentity) -> str:
    """Its two tests pass for as long as the code behaves as it did."""
    expected = dict(CASES)
    if observation.outcome is ProbeOutcome.REFUTED:
        results = (observation.result, observation.control_result)
        expected = {case: repr(json.loads(result)) for case, result in zip(CASES, results, strict=True)}
    comments = "\n#\n".join(
        textwrap.fill(note, 100, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)
        for note in _notes(record, observation, source)
    )
    tests = "".join(_TEST.format(case=case, expected=value) for case, value in expected.items())
    return f"{comments}\n\n{observation.code}\n{tests}"


def _notes(record: Finding | Route, observation: Observation, source: SourceIdentity) -> Iterator[str]:
    # First, since Python would take a word of the report in the first two lines for the file's encoding.
    yield "A model wrote this file, and pytest runs it with no sandbox. Read it first."
    yield f"{record.id}: {record.label}"
    if isinstance(record, Finding):
        yield from (f"Trigger: {record.trigger}", f"Consequence: {record.consequence}")
    if (anchor := observation.anchor) and anchor.lines:
        release = (
            source.origin.removeprefix("pypi:")
            if source.kind == "pypi"
            else f"{source.name} {source.boundary}"
        )
        yield f"Where: {anchor.path}:{anchor.lines[0]}, in {release}"
    yield f"The run {observation.outcome} this statement: {observation.statement}"
    yield f"Scripted conditions: {observation.conditions}"
    yield (
        f"With the package installed, run `pytest {file_name(record.id)}`. test_probe passes while the code "
        "behaves as it did, and fails once that changes. test_control shows the contrasting case."
    )
