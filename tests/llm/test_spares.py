import pytest

from auditor.llm.recording import resume_folder
from auditor.records.run import ModelSettings
from tests.support.asking import SOURCE, contents, echo, question, questions, run
from tests.support.model_server import model_server

EDITED = SOURCE.model_copy(update={"boundary": "sha256:2222"})


@pytest.fixture
def server():
    with model_server(echo) as server:
        yield server


def default(parent, source=SOURCE):
    return resume_folder(parent, ModelSettings(model="openai/scripted"), source)


def test_a_smaller_run_leaves_every_call_in_the_default_recording(server, tmp_path):
    run(server, questions(3), record=default(tmp_path))
    before = contents(default(tmp_path) / "calls")
    run(server, questions(1), record=default(tmp_path))
    assert contents(default(tmp_path) / "calls") == before


def test_a_request_is_not_paid_for_again_under_another_source_or_step(server, tmp_path):
    answers = run(server, questions(2), record=default(tmp_path))
    later = [questions(1)[0], question("Question 1", "renamed/reader/1")]
    assert run(server, later, source=EDITED, record=default(tmp_path, EDITED)) == answers
    assert run(None, later, source=EDITED, replay=default(tmp_path, EDITED)) == answers
    assert len(server.requests) == 2


def test_a_named_recording_takes_back_its_unused_calls_and_borrows_no_others(server, tmp_path):
    run(server, questions(3), record=default(tmp_path))
    for count in (3, 1, 3):
        run(server, questions(count), record=tmp_path / "named")
        assert len(list(tmp_path.glob("named/calls/*"))) == count
    assert len(server.requests) == 6
