"""What the skeptic can reach with its tools."""

import json

from tests.support.scripted_crew import PROJECT, Script, reviews

MANUAL = {**PROJECT, "docs/guide.md": "A notebook is PRUNED weekly.\n"}


def call(tool, **arguments):
    return f"Thought: I need more.\nAction: {tool}\nAction Input: {json.dumps(arguments)}"


def test_the_skeptic_reaches_files_that_no_area_holds_and_the_callers_of_a_name(run_crew):
    files = {**MANUAL, "jotter/app.py": "def main(book):\n    book.remember('x')\n"}
    asked = [call("search", texts=["PRUNED"]), call("callers", names=["remember"])]
    script = Script(challenge=["\n".join(asked), reviews()])

    run_crew(script, files)

    first, second = script.prompts["challenge"]
    assert "PRUNED" not in first
    results = second.partition("Observation for")[2]
    assert "A notebook is PRUNED weekly." in results
    assert "jotter/app.py:2" in results


def test_the_tools_cannot_leave_the_snapshot(run_crew, tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_text("outside-secret")
    (tmp_path / "jotter").mkdir()
    (tmp_path / "jotter" / "link.txt").symlink_to(outside)
    places = ["../outside.txt", str(outside), "link.txt", ".env"]
    script = Script(challenge=[call("read", places=places), call("search", texts=["-secret"]), reviews()])

    run_crew(script)

    last = script.prompts["challenge"][2]
    assert last.count("The source has no such file") == 4
    assert "0 in all" in last
    assert "outside-secret" not in last
    assert "planted-secret" not in last


def test_the_skeptic_gets_two_tool_rounds_at_most(run_crew):
    script = Script(
        challenge=[*(call("search", texts=[text]) for text in ("one", "two", "PRUNED")), reviews()]
    )

    result = run_crew(script, MANUAL)

    assert len(result.report.routes) == 1
    assert not any("PRUNED weekly" in prompt for prompt in script.prompts["challenge"])
