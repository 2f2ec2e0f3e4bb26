"""What the API does to the program that calls it. Only a fresh process can show that."""

import os
import subprocess
import sys

from tests.support.checkout import ROOT
from tests.support.scripted_crew import PROJECT
from tests.support.trees import write_tree

HOST = """
import asyncio, gc, logging, os, signal, threading, time, warnings
import dotenv, httpx
from auditor import api
from tests.support.model_server import Stall, model_server
from tests.support.scripted_crew import Script, settings

def state():
    levels = [(each.level, each.disabled) for each in map(logging.getLogger, ("", "crewai", "LiteLLM"))]
    signals = [signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)]
    patchable = httpx.HTTPTransport.handle_request, warnings.warn, dotenv.load_dotenv
    return dict(os.environ), levels, [*logging.root.handlers], signals, patchable, gc.isenabled()

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
before = state()
with model_server(Script()) as server:
    assert api.audit("jotter", "out", settings(server)).report.routes
assert state() == before, (before, state())
assert dotenv.load_dotenv(".env") and os.environ["PLANTED"] == "1"
from opentelemetry.sdk.trace import TracerProvider
assert TracerProvider().get_tracer("host").start_span("work").is_recording()

def interrupt(messages):
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    return Stall(0.5)

async def cell():
    try:
        api.audit("jotter", "stopped", settings(server, jobs=1))
    except KeyboardInterrupt:
        return "interrupted"

with model_server(interrupt) as server:
    print(asyncio.new_event_loop().run_until_complete(cell()))
    time.sleep(1.5)  # long enough for a retry
    print(len(server.requests))
"""


def test_an_audit_leaves_its_host_as_it_was_and_stops_at_ctrl_c_under_a_loop(tmp_path):
    write_tree(tmp_path / "jotter", PROJECT)
    (tmp_path / ".env").write_text("PLANTED=1\n")
    (home := tmp_path / "home").mkdir()
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "PYTHONPATH": str(ROOT)}

    done = subprocess.run(
        [sys.executable, "-c", HOST], cwd=tmp_path, env=environment, capture_output=True, text=True
    )

    assert (done.stdout, done.stderr) == ("interrupted\n1\n", "")
    assert [path for path in home.rglob("*") if path.is_file() and b"Notebook" in path.read_bytes()] == []
