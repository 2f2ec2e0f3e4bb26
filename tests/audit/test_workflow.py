import json
import re
from pathlib import Path

import pytest

from auditor.audit.workflow import audit
from auditor.records.errors import AnswersPending, InputError
from auditor.records.run import ModelSettings
from tests.support.model_server import model_server
from tests.support.scripted_crew import FINDING_ID, PROJECT, ROUTE_ID, Script, settings
from tests.support.trees import commit_tree, write_tree

FIRST_PLAN = Path(__file__).with_name("plan-0.1.0.json")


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
        FINDING_ID,
    ]
    assert report.ledger[0].claims == "EPI-CLM-verified-summaries"
    markdown = (tmp_path / "out" / "report.md").read_text()
    assert len(re.findall("^## ", markdown, re.MULTILINE)) == 7
    assert str(tmp_path) not in markdown
    assert json.loads((tmp_path / "out" / "run.json").read_text())["usage"]["calls"] == 6


@pytest.fixture
def audited(tmp_path):
    """The small agent's folder, and the plan that a first audit made for it."""
    source = write_tree(tmp_path / "jotter", PROJECT)
    with model_server(Script()) as server:
        audit(source, tmp_path / "first", settings(server))
    return source, tmp_path / "first" / "plan.json"


def test_an_edited_plan_decides_what_is_read_and_asked(audited, tmp_path):
    source, path = audited
    plan = json.loads(path.read_text())
    spans = [{"path": "jotter/notes.py", "lines": [8, 20]}]
    plan["areas"] = [{"name": "saving", "spans": spans, "question": "Is a failure visible?"}]
    path.write_text(json.dumps(plan))
    script = Script()

    with model_server(script) as server:
        result = audit(source, tmp_path / "out", settings(server), plan=path)

    [prompt] = script.prompts["read"]
    assert "Is a failure visible?" in prompt
    assert "from openai import" not in prompt
    assert result.run.lines_read == 13


def test_a_plan_of_version_1_is_read_as_small_areas(tmp_path):
    stored = json.loads(FIRST_PLAN.read_text())
    [route], [claim] = stored["routes"], stored["claims"]

    with model_server(Script()) as server:
        result = audit(
            write_tree(tmp_path / "jotter", PROJECT), tmp_path / "out", settings(server), plan=FIRST_PLAN
        )

    written = json.loads((tmp_path / "out" / "plan.json").read_text())
    [area] = written["areas"]
    assert (written["format_version"], area["name"], area["facts"]) == (2, route["name"], route["facts"])
    assert [span["lines"] for span in area["spans"]] == [
        each["lines"] for each in (*route["spans"], *route["context"], claim)
    ]
    assert result.report.routes and result.report.claims


def test_a_plan_with_a_span_outside_the_source_is_refused(audited, tmp_path):
    source, path = audited
    path.write_text(path.read_text().replace("jotter/notes.py", "../notes.py"))

    with pytest.raises(InputError, match=r"no readable file ../notes.py"):
        audit(source, tmp_path / "out", ModelSettings(model=f"exchange:{tmp_path / 'x'}"), plan=path)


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
        with pytest.raises(AnswersPending, match=r"About \d+ more round"):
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
