"""Observations in a report: as they are written and read, and as the checker weighs them."""

import pytest
from hypothesis import given

from auditor.check.report import check_document
from auditor.records.document import Document
from auditor.records.report import Anchor, Observation
from auditor.report.page.report import write_html
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.source.spec import open_source
from tests.report.writing.test_round_trip import publisher_errors, texts
from tests.support.probed import FALLBACK, TRUE, code, report
from tests.support.sample_report import read, sample_report

CONFIRMED = {
    "outcome": "confirmed",
    "statement": TRUE,
    "conditions": "A scripted model.",
    "anchor": FALLBACK,
    "code": code(),
    "predicted": "10",
    "result": "10",
    "control_predicted": "3",
    "control_result": "3",
}


def with_route(base, **changes):
    return base.model_copy(update={"routes": [base.routes[0].model_copy(update=changes)]})


@given(texts)
def test_observations_come_back_unchanged_and_pass_the_publishers_validators(text):
    fields = dict.fromkeys(Observation.model_fields.keys() - {"outcome", "anchor"}, text)
    observations = [
        Observation(outcome="refuted", anchor=FALLBACK, **fields),
        Observation(outcome="inconclusive"),
        Observation(**CONFIRMED),
    ]
    probed = with_route(sample_report(), observations=observations)

    assert read(write_markdown(probed)).report == probed
    assert read(write_json(probed)).report == probed
    assert publisher_errors(write_markdown(probed)) == []


def test_the_page_shows_a_probe_as_text():
    marked = {"code": "'<i>code</i>'", "result": '"<i>result</i>"', "command": "`auditor probe --rerun`"}

    page = write_html(with_route(report(), observations=[Observation(**CONFIRMED | marked)]))

    assert "<i>code" not in page and "<i>result" not in page
    for shown in ("&lt;i&gt;code", "&lt;i&gt;result", "auditor probe --rerun", "<strong>confirmed"):
        assert shown in page


def test_a_report_without_observations_has_no_field_for_them():
    assert "observations" not in write_json(sample_report())


@pytest.mark.parametrize(
    ("changes", "status", "accepted"),
    [
        ({}, "observed", True),
        ({}, "causally supported", False),
        ({"outcome": "refuted"}, "observed", False),
        ({"result": "0"}, "observed", False),
        ({"control_result": "10", "control_predicted": "10"}, "observed", False),
        ({"code": ""}, "observed", False),
        ({"statement": "Something that the record does not say."}, "observed", False),
        ({"anchor": None}, "observed", False),
        ({"anchor": Anchor(path=FALLBACK.path, quote='return "graded"')}, "observed", False),
    ],
)
def test_observed_needs_a_probe_that_confirms_the_record(source, changes, status, accepted):
    probed = with_route(report(), operation_status=status, observations=[Observation(**CONFIRMED | changes)])

    findings = check_document(Document(probed), open_source(source)).findings

    assert any(finding.rule == "no-run-evidence" for finding in findings) != accepted
