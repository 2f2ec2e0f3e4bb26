import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from auditor.llm import program
from auditor.llm.request import CallFailed
from auditor.records.errors import InputError, ModelError
from tests.llm.test_local import has_ended
from tests.support.asking import connection_to, contents, echo, question, questions, run
from tests.support.model_server import Stall, Status, in_turn, model_server
from tests.support.scripted_crew import PROJECT
from tests.support.stand_in_assistant import stand_in
from tests.support.trees import write_tree


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(program, "PAUSE", 0)


def script(path, text):
    path.write_text(text)
    path.chmod(0o755)
    return f"command:{path}"


def test_programs_answer_side_by_side_each_in_an_empty_folder_and_a_replay_runs_none(tmp_path):
    together = threading.Barrier(3, timeout=60)
    asked = [*questions(2), question("é\r\n## Message 3: system\n" + "x" * 400_000, "long/read/1")]

    def reply(messages):
        together.wait()
        return echo(messages)[:50].strip()

    with model_server(reply) as server:
        model = stand_in(server, "--key", "sk-not-for-the-recording", "$HOME; *")
        answers = run(None, asked, jobs=3, model=model, record=tmp_path)
        assert run(None, asked, replay=tmp_path) == answers
    assert answers == [echo(each.messages)[:50].strip() for each in asked]
    assert len(server.requests) == 3
    for received in server.requests:
        assert received.messages in [each.messages for each in asked]
        assert received.body["arguments"] == ["--key", "sk-not-for-the-recording", "$HOME; *"]
        assert received.body["beside"] == []
        assert not Path(received.body["folder"]).exists()
    recorded = b"".join(contents(tmp_path).values()).decode()
    assert not any(word in recorded for word in ("sk-not", "stand_in", str(Path(sys.executable).parent)))


def test_a_command_can_be_the_skeptic_alone():
    with (
        model_server(lambda _: "written") as writer,
        model_server(lambda _: "doubted") as skeptic,
        connection_to(writer, skeptic_model=stand_in(skeptic)) as connection,
    ):
        assert connection.ask(question()).text == "written"
        assert connection.ask(question(step="a/challenge/1", role="skeptic")).text == "doubted"
    assert connection.model.endswith(f"skeptic: the command {Path(sys.executable).name}")


@pytest.mark.parametrize(
    ("fault", "attempts", "message"),
    [
        (Status(500, "Unknown option --fast"), 2, "failed with status 1. It said: Unknown option --fast"),
        ("", 2, "gave no answer. It said nothing"),
        ("Not logged in. Please run /login", 2, "gave no answer. It said: Not logged in"),
        (Status(429, "Quota exceeded until noon"), 1, "usage limit. It said: Quota exceeded until noon"),
        ("You've hit your limit, resets 3pm", 1, "usage limit. It said: .*resets 3pm"),
    ],
)
def test_a_fault_stops_the_run_in_the_programs_words_and_loses_no_answer(tmp_path, fault, attempts, message):
    with model_server(in_turn("first", *[fault] * attempts, "second")) as server:
        with pytest.raises(ModelError, match=message):
            run(None, questions(2), model=stand_in(server), record=tmp_path)
        assert run(None, questions(2), model=stand_in(server), record=tmp_path) == ["first", "second"]
    assert len(server.requests) == attempts + 2


def test_one_stumble_a_long_request_and_an_answer_about_limits_stop_nothing():
    about = '{"lead": "The rate limit is ignored."}'
    with model_server(in_turn(Status(500), about, Status(400, "Prompt is too long"))) as server:
        first, second = run(None, questions(2), model=stand_in(server))
    assert first == about
    assert isinstance(second, CallFailed)


def test_an_echo_of_the_request_is_not_taken_for_the_cause(tmp_path):
    model = script(tmp_path / "ask", "#!/bin/sh\ncat >&2\necho broken >&2\nexit 7\n")
    with pytest.raises(ModelError, match=r"status 7. It said: broken\n"):
        run(None, [question("Mind the context window and the quota.")], model=model)


def test_another_command_is_another_model(tmp_path):
    run(None, [question()], model="command:echo one", record=tmp_path)
    with pytest.raises(InputError, match="holds a recording"):
        run(None, [question()], model="command:echo two", record=tmp_path)


def test_files_are_named_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path, {"my answer.txt": "said", "exec": ""}))
    script(tmp_path / "ask", '#!/bin/sh\necho "$1" "$(cat "$2" "${3#--from=}")"\n')
    model = "command:./ask exec 'my answer.txt' --from='my answer.txt'"
    assert run(None, [question()], model=model) == ["exec saidsaid"]


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"model": "command: "}, InputError, "needs a program"),
        ({"model": "command:ask 'me"}, InputError, "quotes"),
        ({"model": "command:KEY=1 ask"}, InputError, "no shell"),
        ({"model": "command:no-such-assistant -p"}, ModelError, "Cannot run no-such-assistant"),
        ({"model": "command:echo", "max_cost": 1}, InputError, "--max-cost cannot be kept"),
        ({"model": "command:yes"}, ModelError, "printed over"),
    ],
)
def test_a_command_that_cannot_work_is_named(settings, error, message):
    with pytest.raises(error, match=message):
        run(None, [question()], **settings)


def test_a_timeout_ends_the_program_and_what_it_started(tmp_path):
    pids = tmp_path / "pids"
    model = script(tmp_path / "ask", f"#!/bin/sh\nsleep 99 &\necho $$ $! > {pids}\necho thinking\nwait\n")
    with pytest.raises(ModelError, match=r"timed out after 2 s .* It said: thinking"):
        run(None, [question()], model=model, timeout=2)
    assert all(has_ended(int(pid), patience=30) for pid in pids.read_text().split())


def test_ctrl_c_ends_the_program(tmp_path):
    write_tree(tmp_path / "jotter", PROJECT)
    with model_server(in_turn(Stall(300))) as server:
        arguments = ["audit", "jotter", "--out", "out", "--model", stand_in(server)]
        with subprocess.Popen(
            [sys.executable, "-m", "auditor", *arguments],
            cwd=tmp_path,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        ) as process:
            while not server.requests and process.poll() is None:
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
        assert process.returncode == 130
        assert all(has_ended(received.body["pid"], patience=30) for received in server.requests)
