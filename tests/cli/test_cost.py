import json

import pytest

from auditor.audit.estimate import estimate
from auditor.audit.workflow import audit
from auditor.cli.main import app
from auditor.llm.endpoint import describe
from auditor.records.errors import ModelError
from auditor.records.report import UNREAD_AREA
from auditor.records.run import ModelSettings
from tests.support.model_server import Answer, model_server
from tests.support.scripted_crew import PROJECT, Script, notes, settings
from tests.support.trees import write_tree

PRICED = "openai/gpt-4o"
JOTTER = '<source path="jotter/notes.py" def remember'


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
    assert "will probably cover only the best areas" in shown
    assert server.requests == []
    assert list(tmp_path.iterdir()) == [source]


def test_an_estimate_prices_each_role_by_its_model_and_needs_no_key(source):
    alone = estimate(source, ModelSettings(model=PRICED))
    price = describe(PRICED, None, None).price
    assert alone.cost_usd == pytest.approx(
        price.of(alone.input_tokens, alone.output_tokens, cached=alone.cacheable_tokens)
    )
    assert 0 < estimate(source, ModelSettings(model=PRICED, skeptic_model="local")).cost_usd < alone.cost_usd
    assert estimate(source, ModelSettings(model="local")).cost_usd == 0
    assert estimate(source, ModelSettings(model="openai/unlisted")).cost_usd is None
    assert estimate(source, ModelSettings()).calls == alone.calls


def test_a_cost_limit_buys_finished_areas_and_later_runs_finish_the_rest(source, tmp_path, capsys):
    padding = "".join(f"def step_{n}(text):\n    return text + '{'x' * 70}'\n\n\n" for n in range(55))
    write_tree(source, {f"{name}/notes.py": PROJECT["jotter/notes.py"] + padding for name in "abcdef"})
    script = Script(read=lambda prompt: notes(prompt + JOTTER))
    options = ("--out", "out", "--model", PRICED, "--context-window", 13_000)
    limit = 0.5 * estimate(source, ModelSettings(model=PRICED, context_window=13_000)).cost_usd

    def reply(messages):
        return Answer(script(messages), tokens=(sum(len(each["content"]) for each in messages) // 4, 1_500))

    with model_server(reply) as server:
        command(*options, "--base-url", server.url, "--max-cost", limit)
        run, report = (
            json.loads((tmp_path / "out" / name).read_text()) for name in ("run.json", "report.json")
        )
        assert limit / 2 < run["usage"]["cost_usd"] <= limit
        assert run["partial"] and report["routes"] and report["findings"]
        assert report["conclusion"][0].startswith("This report is partial")
        assert {each["name"].split()[0] for each in report["rejections"]} == {UNREAD_AREA.split()[0]}
        assert "raise --max-cost" in capsys.readouterr().err

        command(*options, "--base-url", server.url)

    assert not json.loads((tmp_path / "out/run.json").read_text())["partial"]
    assert len(set(script.prompts["read"])) == len(script.prompts["read"])


def test_a_limit_too_low_for_one_call_buys_nothing_and_writes_no_report(source, tmp_path):
    with model_server(Script()) as server, pytest.raises(ModelError, match="cost limit"):
        audit(source, tmp_path / "out", settings(server, model=PRICED, max_cost=0.0001))

    assert not (tmp_path / "out/report.md").exists()
    assert server.requests == []
