import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from auditor.llm import caller
from auditor.llm.halt import StopSwitch
from auditor.llm.request import CallFailed
from auditor.records.errors import ModelError
from tests.support.asking import WIRE_FORMATS, connection_to, contents, echo, question, questions, run
from tests.support.model_server import Answer, Drop, Garbage, Stall, Status, in_turn, model_server


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses between attempts, noted and not waited out."""
    noted = []
    monkeypatch.setattr(StopSwitch, "sleep", lambda halt, seconds: noted.append(seconds))
    return noted


@pytest.mark.parametrize("model", WIRE_FORMATS)
def test_passing_faults_are_retried_once_each_and_never_recorded(model, tmp_path, capfd):
    faults = [Status(429), Status(503), Drop(), Drop(midway=True), Garbage(), Garbage('{"error": "busy"}')]
    with model_server(in_turn(*faults, "at last")) as server:
        assert run(server, [question()], model=model, record=tmp_path) == ["at last"]
    assert len(server.requests) == len(faults) + 1
    assert run(None, [question()], replay=tmp_path) == ["at last"]
    assert capfd.readouterr() == ("", "")


def test_a_stalled_call_is_given_up_and_asked_again():
    with model_server(in_turn(Stall(), "awake")) as server:
        assert run(server, [question()], timeout=0.5) == ["awake"]


def test_pauses_follow_retry_after_within_bounds_and_else_grow(pauses):
    asked = [7, 86400, "Wed, 21 Oct 2015 07:28:00 GMT", "soon", None]
    with model_server(in_turn(*(Status(429, retry_after=value) for value in asked), "done")) as server:
        run(server, [question()])
    assert pauses[:3] == [7, caller.LONGEST_RETRY_AFTER, 0]
    assert 0 < pauses[3] < pauses[4] < caller.LONGEST_PAUSE


@pytest.mark.parametrize("model", WIRE_FORMATS)
@pytest.mark.parametrize(
    ("fault", "attempts", "reason"),
    [
        (Status(500, "see http://internal.example/trace"), 3, "the server failed (HTTP 500)"),
        (Status(400, "prompt is too long"), 1, "the request is larger than the model's context window"),
        (Status(422), 1, "the request was rejected (HTTP 422)"),
        (Answer("", finish="refusal"), 1, "the model refused to answer"),
    ],
)
def test_a_lost_step_has_a_stable_reason_and_the_run_goes_on(model, fault, attempts, reason):
    with model_server(in_turn("first", *[fault] * attempts, "last")) as server:
        first, lost, last = run(server, questions(3), model=model, retries=2)
    assert (first, type(lost), str(lost), last) == ("first", CallFailed, reason, "last")


@pytest.mark.parametrize("model", WIRE_FORMATS)
@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (Status(401, "Incorrect key sk-planted"), "key was refused"),
        (Status(404, "model not found"), "no such model.*model not found"),
        (Status(429, "insufficient_quota"), "no credit"),
        (Status(400, "no such parameter"), "HTTP 400.*no such parameter"),
    ],
)
def test_a_fatal_fault_stops_at_the_first_call(model, fault, message):
    with model_server(in_turn(fault)) as server, pytest.raises(ModelError, match=message) as raised:
        run(server, questions(3), model=model)
    assert len(server.requests) == 1
    assert "\n" not in str(raised.value)
    assert "sk-planted" not in str(raised.value)


def test_a_fatal_fault_frees_a_thread_whose_call_is_stalled():
    stalled = threading.Event()

    def reply(messages):
        if stalled.is_set():
            return Status(401)
        stalled.set()
        return Stall(600)

    with ThreadPoolExecutor() as pool, model_server(reply) as server, connection_to(server) as connection:
        waiting = pool.submit(connection.ask, question(step="a"))
        stalled.wait(60)
        with pytest.raises(ModelError):
            connection.ask(question(step="b"))
        assert "key was refused" in str(waiting.exception(timeout=30))


def test_a_server_that_is_down_stops_the_run_early(pauses):
    with model_server(echo) as server:
        pass
    with pytest.raises(ModelError, match=r"could not be reached.*--base-url"):
        run(server, questions(3))
    assert len(pauses) == caller.ATTEMPTS_TO_REACH - 1


def test_a_model_that_stops_answering_stops_the_run():
    with model_server(in_turn("first", Status(503))) as server, pytest.raises(ModelError, match="HTTP 503"):
        run(server, questions(20), retries=0)
    assert len(server.requests) == 1 + caller.LOSSES_IN_A_ROW


def test_random_faults_leave_the_recording_of_a_clean_run(tmp_path):
    chance = random.Random(1)

    def flaky(messages):
        faults = [Status(429), Status(502), Stall(0.05), Drop(), Drop(midway=True)]
        return chance.choice(faults) if chance.random() < 0.3 else echo(messages)

    with model_server(echo) as clean, model_server(flaky) as faulty:
        run(clean, questions(24), record=tmp_path / "clean")
        run(faulty, questions(24), jobs=8, record=tmp_path / "faulty")
    assert len(faulty.requests) > len(clean.requests)
    assert contents(tmp_path / "faulty") == contents(tmp_path / "clean")
