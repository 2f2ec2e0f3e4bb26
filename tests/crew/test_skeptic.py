from functools import partial

from tests.support.scripted_crew import INVENTED_QUOTE, Script, quote, review

FALLBACK = {
    "statement": "keeps a model's summary",
    "reason": "On a failure it keeps nothing.",
    "anchor": quote("except Exception:\n    return text"),
}
NARROWING = partial(review, verdict="narrowed", objections=[FALLBACK])
REVISION = {"summary": ["`remember` keeps a summary unless the call fails."]}


def test_the_skeptic_sees_the_record_and_the_code_but_not_the_notes(run_crew):
    script = Script()

    result = run_crew(script)

    [prompt] = script.prompts["challenge"]
    assert "keeps a model's summary" in prompt
    assert "def remember" in prompt
    assert "A private note" in script.prompts["classify"][0]
    assert "A private note" not in prompt
    assert result.report.routes[0].verdict.outcome == "upheld"


def test_a_narrowed_record_is_revised_once(run_crew):
    script = Script(challenge=NARROWING, revise=REVISION)

    [route] = run_crew(script).report.routes

    assert route.prose == REVISION["summary"]
    assert route.immediate_return == "the summary"
    assert route.verdict.outcome == "narrowed"
    assert route.verdict.objections[0].anchor.lines == (17, 18)
    assert FALLBACK["reason"] in script.prompts["revise"][0]


def test_a_revision_is_checked_again(run_crew):
    report = run_crew(Script(challenge=NARROWING, revise={"anchors": [quote(INVENTED_QUOTE)]})).report

    assert report.routes == []
    assert report.rejections[0].stopped_by == "checker"


def test_a_revision_that_changes_nothing_is_left_out(run_crew):
    report = run_crew(Script(challenge=NARROWING, revise={})).report

    assert report.routes == []
    assert report.rejections[0].stopped_by == "skeptic"


def test_a_rejected_record_is_listed_apart_from_the_findings(run_crew):
    report = run_crew(Script(challenge=partial(review, verdict="rejected", objections=[FALLBACK]))).report

    assert (report.records, report.ledger) == ([], [])
    assert report.rejections[0].stopped_by == "skeptic"
    assert FALLBACK["reason"] in report.rejections[0].reason


def test_an_objection_needs_a_real_anchor(run_crew):
    invented = partial(review, verdict="rejected", objections=[{**FALLBACK, "anchor": quote(INVENTED_QUOTE)}])

    result = run_crew(Script(challenge=[invented, partial(review, verdict="rejected"), review]))

    assert result.report.routes[0].verdict.outcome == "upheld"
    assert [retry.reasons[0].split(":")[0] for retry in result.run.retries] == [
        "objections.0",
        "no-objection",
    ]


def test_a_record_with_no_usable_review_is_rejected_and_no_resume_is_promised(run_crew):
    result = run_crew(Script(challenge=partial(review, verdict="rejected")))

    assert result.report.routes == []
    assert result.report.rejections[0].stopped_by == "checker"
    assert "no usable review" in result.report.rejections[0].reason
    assert not result.run.partial


def test_each_fact_is_accounted_for_and_an_omitted_one_narrows_the_record(run_crew):
    silent = {"verdict": "upheld", "reason": "Fine."}
    script = Script(challenge=[silent, partial(review, facts="omitted")], revise=REVISION)

    result = run_crew(script)

    assert result.run.retries[0].reasons[0].startswith("unaccounted-fact")
    [route] = result.report.routes
    assert route.prose == REVISION["summary"]
    assert "return text" in route.verdict.objections[0].anchor.quote


def test_claims_and_the_conclusion_face_the_checker_and_the_skeptic(run_crew):
    rejecting = partial(review, verdict="rejected", objections=[FALLBACK])

    report = run_crew(
        Script(conclude={"paragraphs": ["It cites nothing."]}, challenge_closing=rejecting)
    ).report

    assert {item.name: item.stopped_by for item in report.rejections} == {
        "the conclusion": "checker",
        "claim-1": "skeptic",
    }
    assert report.claims == []
    assert report.conclusion[0].startswith("No conclusion was accepted")
