import errno
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import vcr
from hypothesis import given
from hypothesis import strategies as st
from vcr.request import Request as HttpRequest

from auditor.llm.cassette import RecordedCall, cassette_file, clean_response, new_cassette
from auditor.llm.request import CallFailed
from auditor.records.errors import InputError, ModelError, ReplayError
from tests.support.asking import (
    SOURCE,
    WIRE_FORMATS,
    ask_all,
    connection_to,
    contents,
    echo,
    question,
    questions,
    run,
)
from tests.support.model_server import Answer, Status, in_turn, model_server

OTHER_SOURCE = SOURCE.model_copy(update={"origin": "notes-2", "boundary": "sha256:2222"})


@pytest.fixture
def server():
    with model_server(echo) as server:
        yield server


@pytest.fixture
def recorded(server, tmp_path):
    run(server, questions(3), record=tmp_path, options={"max_routes": 3}, context_window=9000)
    server.requests.clear()
    return tmp_path


def edit_manifest(folder, **changes):
    path = folder / "manifest.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), **changes}))


@pytest.mark.parametrize("model", [*WIRE_FORMATS, "azure/scripted", "openai/responses/scripted"])
def test_a_cassette_is_readable_holds_nothing_private_and_replays_without_a_key(model, tmp_path, monkeypatch):
    key = "sk-planted-0123456789"
    answer = Answer(
        "It checks nothing, café.",
        gzip=True,
        headers={"set-cookie": "session=planted"},
        extra={"model": "/home/planted/m.gguf", "instructions": "planted source", "echoed": key},
    )
    with model_server(in_turn(answer)) as server:
        with monkeypatch.context() as patch:
            for provider in ("OPENAI", "ANTHROPIC", "OLLAMA", "AZURE"):
                patch.setenv(f"{provider}_API_KEY", key)
            run(
                server,
                [question("planted source")],
                model=model,
                base_url=f"{server.url}/planted",
                record=tmp_path,
            )
        assert run(None, [question("planted source")], replay=tmp_path) == [answer.text]
    (received,) = server.requests
    assert key in str(received.headers)
    written = b"".join(contents(tmp_path).values()).decode()
    assert answer.text in written
    assert "planted" not in written
    assert "127.0.0.1" not in written
    (path,) = tmp_path.glob("calls/note-saving.reader.1-*.yaml")
    assert len(vcr.cassette.Cassette.load(path=path)) == 1


@given(text=st.text(st.characters() | st.sampled_from("\x85\u2028\ud800\r\n\t \ufeff")))
def test_any_answer_survives_its_cassette(tmp_path_factory, text):
    cassette = new_cassette()
    cassette.append(HttpRequest("POST", "http://a.invalid", "{}", {}), clean_response({"text": text}, []))
    name, saved = cassette_file(question(), cassette)
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(saved.encode())
    assert json.loads(RecordedCall(path).response["body"]["string"]) == json.loads(json.dumps({"text": text}))


def test_a_replay_takes_its_settings_from_the_manifest_and_writes_nothing(recorded):
    edit_manifest(recorded, date="2020-02-03")
    before = contents(recorded)
    with connection_to(replay=recorded, options={"max_routes": 30}) as connection:
        assert ask_all(connection, questions(3), jobs=3) == [echo(asked.messages) for asked in questions(3)]
        connection.finish({"report.json": "another"})
        assert connection.stored("report.json") == recorded / "report.json"
    assert (str(connection.date), connection.options, connection.context_window) == (
        "2020-02-03",
        {"max_routes": 3},
        9000,
    )
    assert not connection.outdated
    assert contents(recorded) == before


def test_a_recording_checked_out_with_crlf_replays(recorded):
    for name, data in contents(recorded).items():
        (recorded / name).write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))
    assert run(None, questions(3), replay=recorded) == [echo(asked.messages) for asked in questions(3)]


def test_eight_calls_are_in_flight_at_once_while_recording(tmp_path):
    together = threading.Barrier(8, timeout=60)

    def reply(messages):
        together.wait()
        return echo(messages)

    with model_server(reply) as server:
        answers = run(server, questions(16), jobs=8, record=tmp_path)
    assert run(None, questions(16), replay=tmp_path) == answers == [echo(q.messages) for q in questions(16)]


def test_equal_requests_of_two_steps_keep_their_own_answers(tmp_path):
    twins = [question(step="a/b"), question(step="A.b")]
    with model_server(in_turn("one", "two")) as server:
        run(server, twins, record=tmp_path)
    assert run(None, twins[::-1], replay=tmp_path) == ["two", "one"]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (
            question("Changed", "route-1/reader/1"),
            r"route-1/reader/1.*message 2 was \(user, 10 ch.*now \(user, 7 ch",
        ),
        (question("Question 1", "new/reader/1"), "new/reader/1.*never asked"),
    ],
)
def test_a_miss_names_the_step_and_the_change_and_calls_nothing(server, recorded, asked, message):
    with pytest.raises(ReplayError, match=message):
        run(server, [asked], replay=recorded)
    assert server.requests == []


def test_another_source_is_refused_with_both_identities(recorded):
    with pytest.raises(ReplayError, match=r"notes \(sha256:1111\).*notes-2 \(sha256:2222\)"):
        run(None, [], replay=recorded, source=OTHER_SOURCE)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text[: len(text) // 2],
        lambda text: text.replace(b"Answer", b"Edited"),
        lambda text: b"\xff\x00" + text,
    ],
)
def test_a_damaged_cassette_is_named_and_recording_again_mends_it(server, recorded, damage, caplog):
    whole = contents(recorded)
    (path,) = recorded.glob("calls/route-1.*")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ReplayError, match=f"{path.name} is damaged"):
        run(None, questions(3), replay=recorded)
    run(server, questions(3), record=recorded, options={"max_routes": 3}, context_window=9000)
    assert (len(server.requests), contents(recorded)) == (1, whole)
    assert path.name in caplog.text


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: next(folder.glob("calls/*")).unlink(), "1 of its 3 cassettes missing"),
        (lambda folder: (folder / "manifest.json").unlink(), "no manifest.json"),
        (lambda folder: (folder / "manifest.json").write_text('{"job": '), "manifest.json.*cut short"),
        (lambda folder: edit_manifest(folder, format_version=2), "newer"),
        (lambda folder: edit_manifest(folder, job="probe"), "auditor probe"),
    ],
)
def test_other_damage_is_named(recorded, damage, message):
    damage(recorded)
    with pytest.raises(ReplayError, match=message):
        run(None, questions(3), replay=recorded)


def test_a_manifest_cannot_hand_litellm_other_parameters(recorded):
    answerer = json.loads((recorded / "manifest.json").read_text())["answerer"]
    edit_manifest(recorded, answerer={**answerer, "parameters": {"mock_response": "forged"}})
    with pytest.raises(ReplayError, match="parameters"):
        run(None, questions(1), replay=recorded)


def test_a_recording_of_an_earlier_version_opens_and_says_so(recorded):
    versions = json.loads((recorded / "manifest.json").read_text())["versions"]
    edit_manifest(recorded, versions={**versions, "crewai": "0.1"})
    with connection_to(replay=recorded) as connection, pytest.raises(ReplayError, match=r"with crewai 0\.1"):
        connection.ask(question())
    assert connection.outdated
    assert connection.stored("report.json")


def test_a_failed_step_fails_alike_on_replay_and_is_asked_again_on_resume(tmp_path):
    with model_server(in_turn("first", Status(500), "second")) as server:
        _, lost = run(server, questions(2), record=tmp_path, retries=0)
        _, replayed = run(None, questions(2), replay=tmp_path)
        assert (type(replayed), str(replayed)) == (CallFailed, str(lost))
        assert run(server, questions(2), record=tmp_path) == ["first", "second"]
    assert json.loads((tmp_path / "manifest.json").read_text())["lost"] == []


def test_recording_again_asks_what_is_missing_and_drops_the_rest_only_at_the_end(server, recorded):
    edit_manifest(recorded, date="2020-02-03")
    with connection_to(server, record=recorded) as connection:
        ask_all(connection, questions(4)[2:])
        assert len(list(recorded.glob("calls/*"))) == 4
        assert connection.stored("report.json") is None  # it was kept under other options
        connection.finish({})
    assert sorted(path.name[:7] for path in recorded.glob("calls/*")) == ["route-2", "route-3"]
    assert (len(server.requests), str(connection.date)) == (1, "2020-02-03")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"source": OTHER_SOURCE}, "sha256:1111.*sha256:2222"),
        ({"model": "openai/other"}, "by openai/scripted"),
    ],
)
def test_another_runs_recording_is_not_overwritten(server, recorded, settings, message):
    before = contents(recorded)
    with pytest.raises(InputError, match=message):
        run(server, questions(1), record=recorded, **settings)
    assert contents(recorded) == before


def test_a_folder_of_other_files_is_not_recorded_into(server, tmp_path):
    (tmp_path / "report.json").write_text("mine")
    with pytest.raises(InputError, match="is no recording"):
        run(server, questions(1), record=tmp_path)
    assert contents(tmp_path) == {"report.json": b"mine"}


def test_a_run_that_saves_nothing_leaves_the_recording_finished(recorded):
    before = contents(recorded)
    with model_server(in_turn(Status(401))) as server, pytest.raises(ModelError):
        run(server, questions(4), record=recorded)
    assert contents(recorded) == before


def test_a_full_disk_stops_the_spending_and_loses_no_saved_call(server, recorded, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(recorded)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        run(server, questions(9), record=recorded)
    assert (len(server.requests), contents(recorded)) == (1, before)


def test_two_runs_that_share_a_folder_pay_once_and_leave_no_lock_file(server, tmp_path):
    with ThreadPoolExecutor() as pool:
        one, two = pool.map(lambda _: run(server, questions(5), record=tmp_path), range(2))
    assert one == two == run(None, questions(5), replay=tmp_path)
    assert len(server.requests) == 5
    assert sorted(path.name for path in tmp_path.iterdir()) == ["calls", "manifest.json", "report.json"]
