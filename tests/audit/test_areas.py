"""Audits of a source with several areas."""

import json
import re
from functools import partial

import pytest

from auditor.audit.workflow import audit
from auditor.records.coverage import lines_read
from auditor.records.errors import ModelError
from tests.support.model_server import Status, model_server
from tests.support.scripted_crew import (
    PROJECT,
    ROUTE_ID,
    Script,
    conclusion,
    drafts,
    finding_draft,
    lead,
    notes,
    plan,
    quote,
    settings,
)
from tests.support.trees import write_tree

PADDING = "".join(f"def step_{n}(text):\n    return text + '{'x' * 70}'\n\n\n" for n in range(55))
FILES = {
    **PROJECT,
    "jotter/notes.py": PROJECT["jotter/notes.py"] + PADDING,
    "mail/send.py": PADDING + "def send(note):\n    return note[:140]\n",
}
SMALL = {"context_window": 13_000}
MAIL = '<source path="mail/send.py"'


def unread(report):
    return " ".join(counts.note for row in report.coverage if (counts := lines_read(row)))


@pytest.mark.parametrize("failure", ["I cannot.", Status(400)])
def test_a_failed_area_sinks_nothing_else_and_the_report_says_that_it_is_partial(run_crew, failure):
    result = run_crew(
        Script(read=lambda prompt: failure if MAIL in prompt else notes(prompt)), FILES, **SMALL
    )

    assert [route.id for route in result.report.routes] == [ROUTE_ID]
    assert result.run.partial and result.check.ok
    assert result.report.conclusion[0].startswith("This report is partial")
    assert "mail" in unread(result.report)
    assert 0 < result.run.lines_read < sum(text.count("\n") for text in FILES.values()) - 200


def test_code_that_was_read_and_holds_no_route_gets_a_valid_report(run_crew):
    result = run_crew(Script(), {"tool/add.py": "def add(a, b):\n    return a + b\n"})

    assert (result.check.ok, result.run.usage.calls, result.run.lines_read) == (True, 1, 2)
    assert result.report.conclusion[0].startswith("No route found within boundary")


def test_an_unread_area_beside_one_with_no_route_is_no_all_clear(run_crew):
    with pytest.raises(ModelError, match="No route was accepted"):
        run_crew(Script(read=lambda prompt: notes(prompt) if MAIL in prompt else ""), FILES, **SMALL)


def test_every_request_about_an_area_starts_alike_and_is_counted_as_cacheable(run_crew):
    script = Script()
    run = run_crew(script).run

    read, classify, challenge = (script.prompts[task][0] for task in ("read", "classify", "challenge"))
    start = read[: read.index("return summary")]
    assert classify.startswith(start) and challenge.startswith(start)
    assert run.usage.cacheable_tokens > 2 * len(start) // 4
    assert (run.rounds, run.usage.calls) == (6, 6)


def test_twins_become_one_finding_and_leads_past_the_limit_stay_unchecked(tmp_path):
    leads = [lead("First."), lead("Its twin."), lead("Left over.", severity="low")]
    script = Script(read=partial(notes, leads=leads), plan=partial(plan, leads=[[1, 2], [3]]))
    with model_server(script) as server:
        result = audit(
            write_tree(tmp_path / "j", PROJECT), tmp_path / "out", settings(server), max_findings=1
        )

    assert len(result.report.findings) == 1
    assert "Its twin." in script.prompts["classify"][0]
    left = json.loads((tmp_path / "out" / "leads.json").read_text())["leads"]
    assert [(each["text"], each["status"]) for each in left] == [("Left over.", "unchecked")]


def test_the_classifier_gets_the_code_that_a_lead_needs_from_another_area(run_crew):
    script = Script(read=partial(notes, leads=[lead(needs=["send"])]))
    run_crew(script, FILES, **SMALL)

    [prompt] = (each for each in script.prompts["classify"] if "lead-1" in each)
    assert "return note[:140]" in prompt.partition("# Code from other areas")[2]


def test_findings_are_ranked_by_severity_and_disclosed_ones_go_lower(run_crew):
    given = {
        "lead-1": finding_draft(name="minor", severity="medium"),
        "lead-2": finding_draft(name="warned", disclosure="It logs a warning."),
        "lead-3": finding_draft(name="silent"),
        "lead-4": finding_draft(name="silent", anchors=[quote()]),
        "lead-5": finding_draft(name="again"),
    }
    script = Script(
        read=partial(notes, leads=[lead(f"Lead {n}.") for n in range(5)]),
        classify=drafts(given),
        conclude=partial(
            conclusion,
            top=["EPI-FND-minor", "EPI-FND-warned", "EPI-FND-notes-silent"],
            twins=[["EPI-FND-silent", "EPI-FND-again"]],
            paragraphs=["It fails (EPI-FND-again)."],
        ),
    )
    result = run_crew(script)

    assert [each.id.removeprefix("EPI-FND-") for each in result.report.findings] == [
        "notes-silent",
        "silent",
        "warned",
        "minor",
    ]
    assert result.report.conclusion == ["It fails (EPI-FND-silent)."]
    assert result.check.ok


def test_over_the_budget_the_planner_chooses_and_the_coverage_names_the_rest(tmp_path):
    script = Script()
    with model_server(script) as server:
        result = audit(write_tree(tmp_path / "j", FILES), tmp_path / "out", settings(server), max_lines=300)

    assert "mail/send.py" in script.prompts["choose"][0]
    assert 200 < result.run.lines_read <= 300
    assert "mail" in unread(result.report)
    assert not result.run.partial


def test_the_readers_order_stands_in_for_a_failed_planner(run_crew):
    report = run_crew(Script(plan="I cannot.")).report

    assert [route.id for route in report.routes] == ["EPI-RTE-remember"]
    assert [(each.name, each.stopped_by) for each in report.rejections] == [("the plan", "checker")]
    assert report.findings[0].routes == []


def test_a_file_larger_than_a_small_window_is_read_in_parts_that_fit(run_crew):
    script = Script()
    result = run_crew(script, FILES, context_window=8_192)

    assert unread(result.report).strip() == ""
    assert (
        len({step for prompt in script.prompts["read"] for step in re.findall(r"def step_\d+", prompt)}) == 55
    )
    assert max(len(prompt) for prompts in script.prompts.values() for prompt in prompts) < 3 * 8_192
