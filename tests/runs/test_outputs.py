from contextlib import suppress

import pytest
from pydantic import BaseModel

from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.llm.request import CallFailed
from auditor.records.backups import BACKUPS
from auditor.records.errors import ModelError
from auditor.records.plan import Plan
from auditor.records.report import Report
from auditor.runs.outputs import publish
from auditor.source.spec import open_source
from tests.support.asking import connection_to, contents
from tests.support.model_server import Status, in_turn, model_server
from tests.support.trees import write_tree

ANSWER, TOO_LONG = '{"note": "kept"}', Status(400, "prompt is too long")


class Note(BaseModel):
    note: str


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A job of two tasks, which publishes whatever came of them."""
    snapshot = open_source(write_tree(tmp_path / "notes", {"notes.py": "KEPT = []\n"}))
    task = {"agent": "reader", "description": "method.j2", "expected_output": "A note."}
    monkeypatch.setattr("auditor.crew.team.definitions", lambda _: {"note": task})

    def run(conclusion, *replies):
        with model_server(in_turn(*replies)) as server, connection_to(server) as connection:
            team = Team(connection, snapshot)
            for subject in ("a", "b"):
                with suppress(CallFailed, Refused):
                    team.ask("note", subject, {}, Note, str)
            plan = Plan(source=snapshot.identity, routes=[])
            return publish(team, Report(conclusion=[conclusion]), plan, tmp_path / "out", 1.0)

    run("First.", ANSWER)
    return run


@pytest.mark.parametrize("reply", [TOO_LONG, "", "I cannot help with that."])
def test_a_run_with_no_usable_answer_replaces_nothing(run, tmp_path, reply):
    before = contents(tmp_path / "out")
    with pytest.raises(ModelError, match="no usable answer"):
        run("Second.", reply)
    assert contents(tmp_path / "out") == before


def test_only_a_complete_report_is_kept_when_a_partial_one_replaces_it(run, tmp_path, caplog):
    run("Second.", ANSWER)
    assert run("Third.", ANSWER, TOO_LONG).run.partial
    run("Fourth.", ANSWER, TOO_LONG)
    run("Fifth.", ANSWER)
    (backup,) = (tmp_path / "out" / BACKUPS).iterdir()
    assert "Second." in (backup / "report.md").read_text()
    assert "this run is partial" in caplog.text
