import json

import pytest

from tests.support.scripted_crew import (
    INVENTED_QUOTE,
    NOTES,
    ROUTE_ID,
    TRUE_QUOTE,
    Script,
    quote,
    route_draft,
)

INVENTED = route_draft(anchors=[quote(), quote(INVENTED_QUOTE)])


def test_an_invented_quote_is_rejected_and_never_reaches_the_report(run_crew):
    script = Script(classify=INVENTED)

    result = run_crew(script)

    assert len(script.prompts["classify"]) == 3
    assert script.prompts["challenge"] == []
    assert result.report.records == []
    [rejection] = result.report.rejections
    assert (rejection.name, rejection.stopped_by) == ("note-saving", "checker")
    assert [retry.attempt for retry in result.run.retries] == [1, 2, 3]
    assert "verified_summary" not in result.files[0].read_text()


def test_a_corrected_quote_is_accepted_on_a_retry_that_still_has_the_evidence(run_crew):
    script = Script(classify=[INVENTED, route_draft()])

    result = run_crew(script)

    [route] = result.report.routes
    assert (route.id, route.anchors[0].quote, route.anchors[0].lines) == (ROUTE_ID, TRUE_QUOTE, (19, 20))
    retry = script.prompts["classify"][1]
    assert NOTES[NOTES.index("    def remember") :] in retry
    assert result.run.retries[0].reasons[0] in retry


def test_a_record_with_no_anchor_is_rejected(run_crew):
    result = run_crew(Script(classify=route_draft(anchors=[])))

    assert result.report.routes == []
    assert "anchor" in result.report.rejections[0].reason


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "malformed-answer"),
        (json.dumps(route_draft())[:-40], "malformed-answer"),
        (route_draft(implementation_status="proven"), "invalid-field: implementation_status must be 'wired'"),
        (route_draft(evidence_limits="<what was not seen>"), "copied-hint: evidence_limits"),
    ],
)
def test_an_unusable_answer_is_asked_again_with_the_reason_and_then_listed(run_crew, answer, reason):
    script = Script(classify=answer)

    result = run_crew(script)

    assert reason in script.prompts["classify"][2]
    assert reason in result.report.rejections[0].reason


def test_strings_that_crewai_reserves_pass_through_unchanged(run_crew):
    line = NOTES.splitlines()[4]
    read = [
        'Action: read\nAction Input: {"places": ["jotter/notes.py:1-6"]}',
        {"notes": [line], "material": True},
    ]
    script = Script(read=read, classify=route_draft(anchors=[quote(line), quote()]))

    result = run_crew(script)

    assert line in script.prompts["read"][1]
    assert script.prompts["classify"][0].count(line) == 2
    assert result.report.routes[0].anchors[0].quote == line
