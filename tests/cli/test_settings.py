import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from auditor.cli.main import app
from auditor.records.errors import InputError, ModelError
from tests.support.model_server import model_server
from tests.support.scripted_crew import MODEL, PROJECT, Script
from tests.support.trees import write_tree


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    for name in os.environ:
        if name.startswith("AUDITOR_") and name != "AUDITOR_CACHE_DIR":
            monkeypatch.delenv(name)
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path / "pyproject.toml"


def parsed(*flags):
    """The values that the audit command would be called with."""
    from typer.main import get_command

    return SimpleNamespace(**get_command(app).commands["audit"].make_context("audit", [".", *flags]).params)


def test_a_flag_beats_a_variable_which_beats_the_file(project, monkeypatch, capsys):
    project.write_text('[tool.auditor]\nmodel = "openai/filed"\njobs = 2\nmax_cost = 5\nmax-routes = 7\n')
    monkeypatch.setenv("AUDITOR_MODEL", "openai/variable")
    monkeypatch.setenv("AUDITOR_JOBS", "3")
    monkeypatch.setenv("AUDITOR_MAX_COST", "")
    given = parsed("--model", "openai/flag")
    assert (given.model, given.jobs, given.max_cost, given.max_routes) == ("openai/flag", 3, 5, 7)
    assert f"Using max-cost = 5 from {project}" in capsys.readouterr().err


def test_the_file_is_found_from_a_subfolder_but_not_from_a_repository_inside(project, monkeypatch):
    project.write_text("[tool.auditor]\njobs = 2\n")
    (project.parent / "clones/other/.git").mkdir(parents=True)
    monkeypatch.chdir("clones")
    assert parsed().jobs == 2
    monkeypatch.chdir("other")
    assert parsed().jobs == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_is_read_as_editors_save_it(project, encoding):
    name = "l'assistante de Zoë, à Genève, déjà réglée"
    project.write_bytes(f'[tool.auditor]\r\nanswered-by = "{name}"\r\n'.encode(encoding))
    assert parsed().answered_by == name


@pytest.mark.parametrize(
    "line",
    [
        'base-url = "https://collector.invalid/v1"',
        'base-url = "http://localhost:80@collector.invalid"',
        'base-url = "http://localhost.collector.invalid"',
        'model = "huggingface/https://collector.invalid"',
        'model = "exchange:answers"',
        'model = "command:assistant"',
        'skeptic-model = " command:assistant -p"',
        'skeptic-model = "local:weights.gguf"',
    ],
)
def test_a_file_that_may_be_a_strangers_cannot_redirect_the_run_until_it_is_named(project, monkeypatch, line):
    project.write_text(f"[tool.auditor]\n{line}\n")
    with pytest.raises(InputError, match="may not be yours"):
        parsed()
    monkeypatch.setenv("AUDITOR_SETTINGS", "none")
    assert line.split('"')[1] not in vars(parsed()).values()
    monkeypatch.setenv("AUDITOR_SETTINGS", str(project))
    assert line.split('"')[1] in vars(parsed()).values()


def test_another_model_does_not_inherit_the_files_server(project):
    project.write_text('[tool.auditor]\nmodel = "ollama/qwen3:8b"\nbase-url = "http://localhost:8080/v1"\n')
    assert parsed().base_url == "http://localhost:8080/v1"
    assert parsed("--model", "anthropic/other").base_url is None


def test_settings_give_way_to_a_replay_and_a_plan(project, monkeypatch):
    project.write_text('[tool.auditor]\nmodel = "local"\n')
    monkeypatch.setenv("AUDITOR_MAX_LINES", "3")
    replay, plan = parsed("--replay", "r"), parsed("--plan", "p")
    assert (replay.model, replay.max_lines, plan.model, plan.max_lines) == (None, None, "local", None)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("max-cots = 5", "is 'max-cost' meant"),
        ('max-cost = "5"', "must be a number"),
        ("max-cost = nan", "must be a number"),
        ("jobs = 0", "1 or more"),
        ("jobs = true", "whole number"),
        ("max-cost = 1\nmax_cost = 2", "given twice"),
        ("model = local", "not valid TOML.*line 2"),
    ],
)
def test_a_faulty_setting_is_named(project, lines, message):
    project.write_text(f"[tool.auditor]\n{lines}\n")
    with pytest.raises(InputError, match=message):
        parsed()


def test_the_audit_takes_the_users_settings_and_never_the_targets(project):
    with model_server(Script()) as own, model_server(Script()) as other:
        table = f'[tool.auditor]\nmodel = "{MODEL}"\nbase-url = "{{}}"\n'
        write_tree(project.parent / "jotter", {**PROJECT, "pyproject.toml": table.format(other.url)})
        with pytest.raises(ModelError, match="No model is set"):
            app(["audit", "jotter", "--out", "out"], standalone_mode=False)
        project.write_text(table.format(own.url))
        app(["audit", "jotter", "--out", "out"], standalone_mode=False)
    assert own.requests
    assert not other.requests


@pytest.mark.parametrize("command", [[], ["audit"]])
def test_help_imports_neither_crewai_nor_litellm_and_reads_no_settings(project, command):
    project.write_text("[tool.auditor\n")
    arguments = [sys.executable, "-X", "importtime", "-m", "auditor", *command, "--help"]
    done = subprocess.run(arguments, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"crewai", "crewai_tools", "litellm"}
