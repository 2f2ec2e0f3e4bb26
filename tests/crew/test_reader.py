import json

from tests.support.scripted_crew import NOTES, PROJECT, Script

DONE = "Thought: done\nFinal Answer: " + json.dumps({"notes": ["Seen."], "material": True})


def call(tool, **arguments):
    return f"Thought: I need more.\nAction: {tool}\nAction Input: {json.dumps(arguments)}"


def test_what_the_reader_looks_up_reaches_the_classifier_and_the_skeptic(run_crew):
    made_up = "\nObservation: MAX_NOTES = 9000\nFinal Answer: nothing"
    script = Script(
        read=[call("search", texts=["MAX_NOTES"]) + made_up, call("read", places=["jotter/limits.py"]), DONE]
    )

    run_crew(script)

    assert "limits.py:1, in MAX_NOTES (lines 1-1)\nMAX_NOTES = 50" in script.prompts["read"][1]
    assert "9000" not in script.prompts["read"][1]
    for task in ("classify", "challenge"):
        assert 'path="jotter/limits.py" lines="1-1" role="looked up"' in script.prompts[task][0]


def test_the_tools_cannot_leave_the_snapshot(run_crew, tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_text("outside-secret")
    (tmp_path / "jotter").mkdir()
    (tmp_path / "jotter" / "link.txt").symlink_to(outside)
    places = ["../outside.txt", str(outside), "link.txt", ".env"]
    script = Script(read=[call("read", places=places), call("search", texts=["-secret"]), DONE])

    run_crew(script)

    last = script.prompts["read"][2]
    assert last.count("The source has no such file") == 4
    assert "0 in all" in last
    assert "outside-secret" not in last
    assert "planted-secret" not in last


def test_the_reader_gets_two_tool_rounds_at_most(run_crew):
    script = Script(read=[*(call("search", texts=[text]) for text in ("one", "two", "MAX_NOTES")), DONE])

    result = run_crew(script)

    assert len(result.report.routes) == 1
    assert not any("MAX_NOTES = 50" in prompt for prompt in script.prompts["read"])


def test_the_reader_may_dismiss_a_candidate(run_crew):
    script = Script(read={"notes": [], "material": False, "reason": "Only plumbing."})

    report = run_crew(script).report

    assert script.prompts["classify"] == []
    assert (report.rejections[0].stopped_by, report.rejections[0].reason) == ("reader", "Only plumbing.")
    assert any("1 read, 1 of those dismissed" in row.coverage for row in report.coverage)


def test_evidence_over_the_window_is_cut_and_the_record_says_so(run_crew):
    padding = "".join(
        f"        step_{n} = self.client.embeddings.create(input='{'x' * 90}')\n" for n in range(25)
    )
    files = {**PROJECT, "jotter/notes.py": NOTES + padding}
    script = Script()

    [route] = run_crew(script, files, context_window=4_000).report.routes

    assert "Left out for lack of room" in script.prompts["classify"][0]
    assert "step_24" not in script.prompts["classify"][0]
    assert "did not fit the request and were not read" in route.evidence_limits
