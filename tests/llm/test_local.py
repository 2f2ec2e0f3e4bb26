import json
import os
import signal
import subprocess
import sys
import time

import jsonschema
import pytest

from auditor.audit.workflow import audit
from auditor.llm import warden
from auditor.llm.local.server import find_program, serve
from auditor.llm.local.weights import choose_files, find_weights
from auditor.records.errors import ModelError
from auditor.records.run import ModelSettings
from tests.support.asking import contents, questions, run
from tests.support.scripted_crew import PROJECT, ROUTE_ID, quote, route_draft
from tests.support.stand_in_llama import TRAINED_WINDOW, install, started
from tests.support.trees import write_tree

SERVE = """
import sys, time
from auditor.llm.local.server import find_program, serve
with serve(find_program(), sys.argv[1], 8192):
    print("ready", flush=True)
    time.sleep(120)
"""


def has_ended(pid, patience=0):
    deadline = time.monotonic() + patience
    while True:
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)


def test_a_local_audit_is_constrained_stops_its_server_and_replays_without_one(tmp_path, monkeypatch):
    weights, source = install(tmp_path, monkeypatch), write_tree(tmp_path / "jotter", PROJECT)
    live = audit(
        source, tmp_path / "out", ModelSettings(model=f"local:{weights}", record=tmp_path / "r", max_cost=0)
    )

    assert [route.id for route in live.report.routes] == [ROUTE_ID]
    assert live.run.model == "tiny.gguf, on llama.cpp"
    assert started(weights)["--host"] == "127.0.0.1"
    assert has_ended(started(weights)["pid"])
    assert (
        json.loads((tmp_path / "r/manifest.json").read_text())["answerer"]["context_window"] == TRAINED_WINDOW
    )
    assert not any(str(tmp_path).encode() in data for data in contents(tmp_path / "r").values())

    bodies = json.loads((tmp_path / "bodies.json").read_text())
    schemas = [body["response_format"]["json_schema"]["schema"] for body in bodies]

    def allowed(answer):
        return any(jsonschema.Draft202012Validator(schema).is_valid(answer) for schema in schemas)

    draft = route_draft(item="note-saving", anchors=[quote("self.notes.append(summary)")])
    draft["rows"][0]["mismatch"] = "none"
    del draft["anchors"][0]["function"]
    draft["object"]["anchor"] = draft["anchors"][0]

    def drafted(**changes):
        return allowed({"findings": [], "routes": [draft | changes], "claims": [], "dismissed": []})

    def planned(note):
        routes = [{"name": "note-saving", "notes": [note]}]
        return allowed({"leads": [[1]], "crossings": [], "routes": routes, "claims": []})

    assert drafted()
    assert not drafted(anchors=[{"path": "jotter/notes.py", "quote": "self.notes.append(verified)"}])
    assert not drafted(activation="on and " * 100)
    assert planned(1) and not planned(99)

    monkeypatch.setenv("AUDITOR_LLAMA_SERVER", "no-such-program")
    replayed = audit(source, tmp_path / "again", ModelSettings(replay=tmp_path / "r"))
    assert replayed.files[0].read_bytes() == live.files[0].read_bytes()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_server_does_not_outlive_a_signalled_run(tmp_path, monkeypatch, ending):
    weights = install(tmp_path, monkeypatch)
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + SERVE
    with subprocess.Popen([sys.executable, "-c", script, weights], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"ready\n"
        assert not has_ended(started(weights)["pid"])
        process.send_signal(ending)
    assert has_ended(started(weights)["pid"], patience=warden.GRACE_SECONDS + 30)


def test_a_server_that_will_not_stop_is_killed(tmp_path, monkeypatch):
    weights = install(tmp_path, monkeypatch, "ignore signals")
    with serve(find_program(), weights, 8192) as server:
        assert server.window == 8192
    assert has_ended(started(weights)["pid"])


@pytest.mark.parametrize(
    ("behaviour", "message"), [("fail to load", "unknown architecture"), ("crash", "status 137")]
)
def test_a_server_that_ends_stops_the_run_and_is_quoted(tmp_path, monkeypatch, behaviour, message):
    with pytest.raises(ModelError, match=message):
        run(None, questions(2), model=f"local:{install(tmp_path, monkeypatch, behaviour)}")


def test_without_llama_cpp_nothing_is_downloaded_and_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("AUDITOR_LLAMA_SERVER", raising=False)
    with pytest.raises(ModelError, match=r"brew install llama\.cpp"):
        run(None, questions(1), model="local")


@pytest.mark.parametrize(
    ("name", "message"),
    [("gone.gguf", "no model at"), ("page.gguf", "no GGUF file"), ("empty", "holds no model")],
)
def test_a_path_without_weights_is_refused(tmp_path, name, message):
    (tmp_path / "page.gguf").write_text("<html>Sign in</html>")
    (tmp_path / "empty").mkdir()
    with pytest.raises(ModelError, match=message):
        find_weights(str(tmp_path / name))


def test_a_repositorys_file_is_chosen_by_its_quantisation():
    parts = ["big/m-F16-00001-of-00002.gguf", "big/m-F16-00002-of-00002.gguf"]
    files = ["README.md", "m-BF16.gguf", "m-Q8_0.gguf", "m-q4_k_m.gguf", "mmproj-F16.gguf", *parts]
    assert choose_files(files, None, "o/m") == ["m-q4_k_m.gguf"]
    assert choose_files(files, "q8_0", "o/m") == choose_files(files, "m-Q8_0.gguf", "o/m") == ["m-Q8_0.gguf"]
    assert choose_files(files, "F16", "o/m") == parts
    with pytest.raises(ModelError, match=r"It has .*m-Q8_0\.gguf"):
        choose_files(files, "Q2_K", "o/m")
