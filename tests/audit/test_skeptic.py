import json
from functools import partial

import pytest

from auditor.records.errors import ModelError
from tests.support.scripted_crew import (
    FALLBACK_QUOTE,
    INVENTED_QUOTE,
    PROJECT,
    ROUTE_ID,
    Script,
    conclusion,
    drafts,
    finding_draft,
    quote,
    review,
    reviews,
)


def objection(statement, **changes):
    return {
        "statement": statement,
        "reason": "On a failure it keeps nothing.",
        "anchor": quote(FALLBACK_QUOTE),
        **changes,
    }


NARROWING = reviews(route=review("narrowed", [objection("keeps a model's summary")]))
TRUE, FALSE = "`remember` keeps a summary unless the call fails.", "It then retries twice."


def leads_of(result):
    return json.loads((result.files[0].parent / "leads.json").read_text())["leads"]


def test_the_skeptic_sees_the_records_and_the_code_but_not_the_notes(run_crew):
    script = Script()
    result = run_crew(script)

    [prompt] = script.prompts["challenge"]
    assert all(text in prompt for text in ("keeps a model's summary", "def remember", "Compare the length"))
    assert "A private note" in script.prompts["classify"][0]
    assert "A private note" not in prompt
    assert result.report.routes[0].verdict.outcome == "upheld"


def test_only_a_disputed_record_is_revised_and_challenged_again(run_crew):
    script = Script(challenge=NARROWING, revise=drafts(route={"summary": TRUE}))
    [route] = run_crew(script).report.routes

    assert (route.prose, route.immediate_return, route.verdict.outcome) == ([TRUE], "the summary", "narrowed")
    assert "On a failure it keeps nothing" in script.prompts["revise"][0]
    assert TRUE in script.prompts["recheck"][0]
    assert "Compare the length" not in script.prompts["revise"][0] + script.prompts["recheck"][0]


def test_a_false_revision_is_caught(run_crew):
    script = Script(
        challenge=NARROWING,
        revise=drafts(route={"summary": f"{TRUE} {FALSE}", "activation": FALSE}),
        recheck=reviews(route=review("narrowed", [objection("retries twice")])),
    )
    result = run_crew(script)

    [route] = result.report.routes
    assert route.prose == [TRUE]
    assert route.activation.startswith("uninspected")
    assert "retries twice" not in result.files[0].read_text()


@pytest.mark.parametrize(
    ("field", "survives"), [("remedy", True), ("trigger", False), ("consequence", False)]
)
def test_a_finding_outlives_a_false_remedy_but_no_false_sentence_of_its_behaviour(run_crew, field, survives):
    script = Script(
        challenge=reviews(finding=review("narrowed", [objection("Nothing is kept")])),
        revise=drafts(finding={field: FALSE if survives else f"{FALSE} Otherwise all is well."}),
        recheck=reviews(finding=review("narrowed", [objection(FALSE)])),
    )
    result = run_crew(script)

    assert [each.remedy for each in result.report.findings] == ["None was verified."] * survives
    assert [each["status"] for each in leads_of(result)] == ["refuted"] * (not survives)


def test_a_revision_passes_the_checker_again(run_crew):
    disputing = reviews(finding=review("narrowed", [objection("Nothing is kept")]))
    script = Script(challenge=disputing, revise=drafts(finding={"anchors": [quote(INVENTED_QUOTE)]}))
    report = run_crew(script).report

    assert (report.findings, report.rejections[0].stopped_by, len(report.routes)) == ([], "checker", 1)


def test_a_finding_on_dead_code_is_dropped(run_crew):
    files = {**PROJECT, "jotter/limits.py": "def _prune(notes):\n    del notes[:-50]\n"}
    dead = {"anchors": [quote("del notes[:-50]", "jotter/limits.py")]}

    def skeptic(prompt):
        if "Observation for" not in prompt.rpartition("Current Task:")[2]:
            return 'Action: callers\nAction Input: {"names": ["_prune"]}'
        assert "jotter/limits.py:1" in prompt.rpartition("Observation for")[2]
        return reviews(finding=review("rejected", reach="dead", reason="Nothing calls `_prune`."))(prompt)

    result = run_crew(Script(classify=drafts(lead=finding_draft(**dead)), challenge=skeptic), files)

    assert result.report.findings == []
    assert [(each["status"], each["reason"]) for each in leads_of(result)] == [
        ("refuted", "Nothing calls `_prune`.")
    ]
    assert "Refuted: 1" in " ".join(result.report.scope)


def test_the_skeptic_has_the_last_word_on_severity_and_reach(run_crew):
    script = Script(challenge=reviews(finding=review(severity="low", reach="opt-in")))
    [finding] = run_crew(script).report.findings

    assert (finding.severity, finding.reach) == ("low", "opt-in")


def test_an_objection_needs_a_real_anchor(run_crew):
    invented = review("rejected", [objection("keeps", anchor=quote(INVENTED_QUOTE))])
    result = run_crew(
        Script(challenge=[reviews(route=invented), reviews(route=review("rejected")), reviews()])
    )

    assert result.report.routes[0].verdict.outcome == "upheld"
    assert [retry.reasons[0].split()[1] for retry in result.run.retries] == [
        "quote-not-found",
        "no-objection:",
    ]


def test_a_record_with_no_usable_review_is_left_out(run_crew):
    result = run_crew(Script(challenge=reviews(finding=review("rejected"))))

    assert result.report.findings == []
    assert "no usable review" in result.report.rejections[0].reason
    assert leads_of(result)[0]["status"] == "unchecked"


def test_a_run_whose_routes_are_all_refuted_is_no_all_clear(run_crew):
    with pytest.raises(ModelError, match="the skeptic rejected"):
        run_crew(Script(challenge=reviews(route=review("rejected", [objection("keeps")]))))


def test_what_the_skeptic_disputes_in_the_conclusion_is_struck(run_crew):
    kept = f"Summaries are kept unchecked ({ROUTE_ID})."
    script = Script(
        conclude=partial(conclusion, paragraphs=[f"{kept} {FALSE}"]),
        weigh=reviews(
            paragraph=review("narrowed", [objection(FALSE)]),
            assurance=review("rejected", [objection("is kept")]),
        ),
    )
    report = run_crew(script).report

    assert (report.conclusion, report.reliance) == ([kept], [])


def test_a_conclusion_that_cites_nothing_is_replaced_by_a_plain_statement(run_crew):
    report = run_crew(Script(conclude={"paragraphs": ["It cites nothing."]})).report

    assert [(item.name, item.stopped_by) for item in report.rejections] == [("the conclusion", "checker")]
    assert report.conclusion[0].startswith("No conclusion was accepted")
