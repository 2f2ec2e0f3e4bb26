import json

import pytest

from auditor.records.errors import ModelError
from tests.support.scripted_crew import (
    FINDING_ID,
    INVENTED_QUOTE,
    NOTES,
    PROJECT,
    ROUTE_ID,
    TRUE_QUOTE,
    Script,
    drafts,
    finding_draft,
    quote,
    route_draft,
)

INVENTED = finding_draft(anchors=[quote(INVENTED_QUOTE)])


def test_one_bad_quote_returns_one_record_and_not_the_area(run_crew):
    script = Script(classify=[drafts(lead=INVENTED), drafts(route=None, claim=None)])
    result = run_crew(script)

    [retry] = result.run.retries
    assert [reason.split(":")[:2] for reason in retry.reasons] == [
        ["lead-1", " quote-not-found in findings[0].anchors[0]"]
    ]
    assert NOTES[NOTES.index("    def remember") :] in script.prompts["classify"][1]
    assert [record.id for record in (*result.report.routes, *result.report.findings)] == [
        ROUTE_ID,
        FINDING_ID,
    ]
    assert result.report.routes[0].anchors[0].lines == (19, 20)


def test_an_invented_quote_never_reaches_the_skeptic_or_any_file(run_crew):
    script = Script(classify=drafts(lead=INVENTED))
    result = run_crew(script)

    assert len(script.prompts["classify"]) == 3
    assert "verified_summary" not in script.prompts["challenge"][0]
    assert result.report.findings == []
    assert [(each.name, each.stopped_by) for each in result.report.rejections] == [("lead-1", "checker")]
    assert not any("verified_summary" in path.read_text() for path in result.files if path.name != "run.json")
    [left] = json.loads((result.files[0].parent / "leads.json").read_text())["leads"]
    assert left["status"] == "unchecked"


@pytest.mark.parametrize(
    ("draft", "reason"),
    [
        (None, "missing-item"),
        (finding_draft(anchors=[]), "no-anchor"),
        (finding_draft(severity="dire"), "invalid-field: severity must be 'high'"),
        (finding_draft(remedy="<what a user can do today>"), "copied-hint: remedy"),
        (finding_draft(consequence="It is lost. " * 30), "80"),
    ],
)
def test_an_unusable_record_is_asked_again_with_the_reason_and_then_listed(run_crew, draft, reason):
    script = Script(classify=drafts(lead=draft))
    report = run_crew(script).report

    assert reason in script.prompts["classify"][2].rpartition("lead-1:")[2]
    assert reason in report.rejections[0].reason
    assert len(report.routes) == 1


def test_a_route_that_runs_on_is_sent_back(run_crew):
    script = Script(classify=[drafts(route=route_draft(summary="It keeps a note. " * 130)), drafts()])

    assert "too-long" in run_crew(script).run.retries[0].reasons[0]


def test_a_quote_that_twins_share_is_placed_by_its_function(run_crew):
    twin = NOTES[NOTES.index("    def remember") :].replace("def remember", "async def aremember")
    files = {**PROJECT, "jotter/notes.py": f"{NOTES}\n{twin}"}
    anchors = [quote(TRUE_QUOTE, function="aremember")]
    script = Script(classify=drafts(route=route_draft(anchors=anchors), lead=finding_draft(anchors=anchors)))
    result = run_crew(script, files)

    assert result.run.retries == []
    assert result.report.routes[0].anchors[0].lines == (28, 29)


@pytest.mark.parametrize(
    "answer", ["", json.dumps({"routes": [route_draft()]})[:-40], drafts(route=route_draft(anchors=[]))]
)
def test_no_report_says_that_there_is_no_route_when_every_route_was_rejected(run_crew, tmp_path, answer):
    with pytest.raises(ModelError, match="the checker rejected"):
        run_crew(Script(classify=answer))

    assert not (tmp_path / "out" / "report.md").exists()


def test_strings_that_crewai_reserves_pass_through_unchanged(run_crew):
    line = NOTES.splitlines()[4]
    script = Script(classify=drafts(route=route_draft(anchors=[quote(line), quote()])))
    result = run_crew(script)

    assert line in script.prompts["read"][0]
    assert script.prompts["challenge"][0].count(line) == 2
    assert result.report.routes[0].anchors[0].quote == line
