"""What only a process of its own can show."""

import os
import subprocess
import sys
import threading

from tests.support.asking import WIRE_FORMATS, contents, echo, questions, run
from tests.support.checkout import ROOT
from tests.support.model_server import Stall, model_server

RECORD = """
import sys, types
from tests.support.asking import questions, run
run(types.SimpleNamespace(url=sys.argv[1]), questions(6), record=sys.argv[2])
"""

REPLAY_OFFLINE = """
import os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print(event, arguments, file=sys.stderr, flush=True)
        os._exit(9)
sys.addaudithook(refuse)
from tests.support.asking import questions, run
for folder in sys.argv[1:]:
    print(run(None, questions(2), jobs=2, replay=folder))
assert "PLANTED" not in os.environ and "crewai" not in sys.modules
"""


def start(script, *arguments, cwd):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati"}
    return subprocess.Popen(
        [sys.executable, "-c", script, *map(str, arguments)],
        cwd=cwd,
        env={name: value for name, value in environment.items() if not name.startswith("LITELLM_")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_after_a_kill_only_the_call_in_flight_is_asked_again(tmp_path):
    in_flight = threading.Event()

    def reply(messages):
        if messages[-1]["content"] == "Question 3" and not in_flight.is_set():
            in_flight.set()
            return Stall(600)
        return echo(messages)

    with model_server(reply) as server:
        with start(RECORD, server.url, tmp_path / "killed", cwd=tmp_path) as process:
            in_flight.wait(120)
            process.kill()
        (tmp_path / "killed/calls" / f".route-3.yaml.{'0' * 32}.tmp").write_text("half a wri")
        run(server, questions(6), record=tmp_path / "killed")
        assert [received.text[-1] for received in server.requests] == list("0123345")
        run(server, questions(6), record=tmp_path / "clean")
    assert contents(tmp_path / "killed") == contents(tmp_path / "clean")


def test_a_replay_opens_no_socket_prints_nothing_and_loads_no_env_file(tmp_path):
    (tmp_path / ".env").write_text("PLANTED=1\n")
    folders = [tmp_path / model for model in WIRE_FORMATS]
    with model_server(echo) as server:
        answers = [
            run(server, questions(2), model=m, record=f) for m, f in zip(WIRE_FORMATS, folders, strict=True)
        ]
    with start(REPLAY_OFFLINE, *folders, cwd=tmp_path) as process:
        assert process.communicate() == ("".join(f"{one}\n" for one in answers), "")
    assert process.returncode == 0
