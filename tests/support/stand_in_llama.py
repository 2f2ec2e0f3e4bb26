"""A program that starts like llama-server, and answers as the scripted crew does."""

import json
import os
import signal
import sys
from http.server import HTTPServer
from pathlib import Path

from tests.support.checkout import ROOT
from tests.support.model_server import _Handler
from tests.support.scripted_crew import Script

TRAINED_WINDOW = 12_000


def install(folder, monkeypatch, behaviour="answer"):
    """Name this program as llama-server. Gives a weights file, beside which it leaves `started.json`."""
    program = folder / "llama-server"
    program.write_text(
        f"#!{sys.executable}\nimport sys\nsys.path.insert(0, {str(ROOT)!r})\n"
        f"from tests.support.stand_in_llama import main\nmain({behaviour!r})\n"
    )
    program.chmod(0o755)
    monkeypatch.setenv("AUDITOR_LLAMA_SERVER", str(program))
    (folder / "tiny.gguf").write_bytes(b"GGUF")
    return folder / "tiny.gguf"


def started(weights):
    return json.loads(weights.with_name("started.json").read_text())


def main(behaviour):
    options = dict(zip(sys.argv[1::2], sys.argv[2::2], strict=False))
    weights = Path(options["--model"])
    weights.with_name("started.json").write_text(json.dumps({"pid": os.getpid(), **options}))
    if behaviour == "fail to load":
        sys.exit("loading\nerror loading model: unknown architecture\nexiting")
    if behaviour == "ignore signals":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)

    class Handler(_Handler):
        def do_GET(self):
            window = min(int(options["--ctx-size"]), TRAINED_WINDOW)
            self._send(200, json.dumps({"default_generation_settings": {"n_ctx": window}}).encode(), {})

        def do_POST(self):
            if behaviour == "crash":
                os._exit(137)
            assert self.headers["authorization"] == f"Bearer {os.environ['LLAMA_API_KEY']}"
            super().do_POST()

    def reply(messages):
        weights.with_name("bodies.json").write_text(json.dumps([one.body for one in server.requests]))
        return script(messages)

    script, server = Script(), HTTPServer((options["--host"], int(options["--port"])), Handler)
    server.requests, server.errors, server.reply = [], [], reply
    server.serve_forever()
