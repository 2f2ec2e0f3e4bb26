import json

import pytest

from auditor.audit.estimate import estimate
from auditor.audit.workflow import audit
from auditor.cli.main import app
from auditor.llm.endpoint import describe
from auditor.records.errors import ModelError
from auditor.records.run import ModelSettings
from tests.support.model_server import Answer, model_server
from tests.support.scripted_crew import PROJECT, Script, settings
from tests.support.trees import write_tree

PRICED = "openai/gpt-4o"


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    return write_tree(tmp_path / "jotter", PROJECT)


def command(*arguments):
    app(["audit", "jotter", *map(str, arguments)], standalone_mode=False)


def test_a_dry_run_calls_nothing_writes_nothing_and_warns_of_a_low_limit(source, tmp_path, capsys):
    with model_server(Script()) as server:
        command("--dry-run", "--out", "out", "--model", PRICED, "--base-url", server.url, "--max-cost", 0.01)
    shown = capsys.readouterr().out
    assert "about $0." in shown
    assert "will probably stop it early" in shown
    assert server.requests == []
    assert list(tmp_path.iterdir()) == [source]


def test_an_estimate_prices_each_role_by_its_model_and_needs_no_key(source):
    alone = estimate(source, ModelSettings(model=PRICED))
    price = describe(PRICED, None, None).price
    assert alone.cost_usd == pytest.approx(price.of(alone.input_tokens, alone.output_tokens))
    assert 0 < estimate(source, ModelSettings(model=PRICED, skeptic_model="local")).cost_usd < alone.cost_usd
    assert estimate(source, ModelSettings(model="local")).cost_usd == 0
    assert estimate(source, ModelSettings(model="openai/unlisted")).cost_usd is None
    assert estimate(source, ModelSettings()).calls == alone.calls


def test_a_source_with_no_agent_code_is_estimated_at_nothing(tmp_path):
    assert estimate(write_tree(tmp_path / "empty", {}), ModelSettings(model=PRICED)).calls == 0


def test_runs_that_stop_at_the_cost_limit_add_up_to_the_unlimited_report(source, tmp_path, capsys):
    script = Script()
    with model_server(lambda messages: Answer(script(messages), tokens=(1_000, 2_000))) as server:
        whole = audit(source, tmp_path / "whole", settings(server, model=PRICED, context_window=None))
        server.requests.clear()
        for runs in range(1, 10):
            command("--out", "out", "--model", PRICED, "--base-url", server.url, "--max-cost", 0.06)
            run = json.loads((tmp_path / "out/run.json").read_text())
            assert run["usage"]["cost_usd"] <= 0.06
            assert ("This report is partial" in (tmp_path / "out/report.md").read_text()) == run["partial"]
            assert ("raise --max-cost" in capsys.readouterr().err) == run["partial"]
            if not run["partial"]:
                assert runs > 2
                break
    assert (tmp_path / "out/report.md").read_bytes() == whole.files[0].read_bytes()
    assert len(server.requests) == whole.run.usage.calls


def test_a_limit_too_low_for_the_plan_buys_no_work_that_a_resumed_run_would_discard(source, tmp_path):
    many = {
        f"jotter/notes{number}.py": PROJECT["jotter/notes.py"].replace("text", f"t{number}")
        for number in range(60)
    }
    with model_server(Script()) as server:
        limited = settings(server, model=PRICED, max_cost=0.027)
        with pytest.raises(ModelError, match="cost limit"):
            audit(write_tree(source, many), tmp_path / "out", limited)
    assert not (tmp_path / "out/report.md").exists()
    assert server.requests == []
