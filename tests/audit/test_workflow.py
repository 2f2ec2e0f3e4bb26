import json
import re

import pytest

from auditor.audit.workflow import audit
from auditor.records.errors import AnswersPending, InputError
from auditor.records.run import ModelSettings
from tests.support.model_server import model_server
from tests.support.scripted_crew import PROJECT, ROUTE_ID, Script, route_draft, settings
from tests.support.trees import commit_tree, write_tree


def test_a_git_repository_is_audited_at_a_tag(tmp_path):
    commit = commit_tree(tmp_path / "jotter", PROJECT, tag="v1")
    commit_tree(tmp_path / "jotter", {"jotter/notes.py": "# gone\n"})

    with model_server(Script()) as server:
        result = audit(f"{(tmp_path / 'jotter').as_uri()}@v1", tmp_path / "out", settings(server))

    report = result.report
    assert result.check.ok
    assert report.boundary == commit
    assert [record.id for record in report.records] == [
        "EPI-OBJ-note",
        ROUTE_ID,
        "EPI-CLM-verified-summaries",
    ]
    assert report.ledger[0].claims == "EPI-CLM-verified-summaries"
    markdown = (tmp_path / "out" / "report.md").read_text()
    assert len(re.findall("^## ", markdown, re.MULTILINE)) == 6
    assert str(tmp_path) not in markdown
    assert json.loads((tmp_path / "out" / "run.json").read_text())["usage"]["calls"] == 8


def test_a_source_with_no_agent_code_gets_a_valid_empty_report_with_no_call(tmp_path):
    with model_server(Script()) as server:
        result = audit(write_tree(tmp_path / "sums", {"a.py": "x = 1\n"}), tmp_path / "out", settings(server))

    assert server.requests == []
    assert result.check.ok
    assert "no route found within boundary" in result.files[0].read_text()


@pytest.fixture
def audited(tmp_path):
    """The small agent's folder, and the plan that a first audit made for it."""
    source = write_tree(tmp_path / "jotter", PROJECT)
    with model_server(Script()) as server:
        audit(source, tmp_path / "first", settings(server))
    return source, tmp_path / "first" / "plan.json"


def test_one_failed_route_of_an_edited_plan_does_not_sink_the_others(audited, tmp_path):
    source, path = audited
    plan = json.loads(path.read_text())
    plan["routes"].insert(0, {**plan["routes"][0], "name": "doomed"})
    path.write_text(json.dumps(plan))
    script = Script(classify=lambda prompt: "no" if "The route: doomed" in prompt else route_draft())

    with model_server(script) as server:
        report = audit(source, tmp_path / "out", settings(server), plan=path).report

    assert script.prompts["plan"] == []
    assert [route.id for route in report.routes] == [ROUTE_ID]
    assert [rejection.name for rejection in report.rejections] == ["doomed"]


def test_a_plan_with_a_span_outside_the_source_is_refused(audited, tmp_path):
    source, path = audited
    path.write_text(path.read_text().replace("jotter/notes.py", "../notes.py"))

    with pytest.raises(InputError, match=r"no readable file ../notes.py"):
        audit(source, tmp_path / "out", ModelSettings(model=f"exchange:{tmp_path / 'x'}"), plan=path)


def test_the_surveys_order_stands_in_for_a_failed_planner(tmp_path):
    with model_server(Script(plan="I cannot.")) as server:
        result = audit(
            write_tree(tmp_path / "jotter", PROJECT), tmp_path / "out", settings(server), max_routes=1
        )

    assert len(result.report.routes) == 1
    assert "A plan made with no model" in result.files[0].read_text()


def test_a_second_run_into_the_audited_folder_asks_nothing_again(tmp_path):
    source = write_tree(tmp_path / "jotter", PROJECT)

    with model_server(Script()) as server:
        first = audit(source, source / "audit", settings(server))
        second = audit(source, source / "audit", settings(server))

    assert second.report == first.report
    assert len(server.requests) == first.run.usage.calls


def test_an_exchange_is_answered_round_by_round_and_then_replays(tmp_path):
    source, exchange, script = write_tree(tmp_path / "jotter", PROJECT), tmp_path / "exchange", Script()
    recording = ModelSettings(model=f"exchange:{exchange}", record=tmp_path / "recording")

    for _ in range(6):
        with pytest.raises(AnswersPending):
            audit(source, tmp_path / "out", recording)
        assert not (tmp_path / "out" / "report.md").exists()
        for request in exchange.glob("requests/*/*.md"):
            write_tree(
                exchange / "answers", {f"{request.stem}.txt": script([{"content": request.read_text()}])}
            )
    recorded = audit(source, tmp_path / "out", recording)
    replayed = audit(source, tmp_path / "again", ModelSettings(replay=tmp_path / "recording"))

    assert [route.id for route in recorded.report.routes] == [ROUTE_ID]
    assert replayed.files[0].read_bytes() == recorded.files[0].read_bytes()
