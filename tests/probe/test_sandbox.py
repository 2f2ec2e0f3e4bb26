"""Each probe aims only at what its test has set up."""

import socket

import pytest

from auditor.probe.sandbox.bubblewrap import Limit, SandboxLimits, require_sandbox
from auditor.probe.types import SandboxError
from tests.support.probed import GRADING, UNREADABLE, code, needs_sandbox

CALL = f"return {UNREADABLE}"


@needs_sandbox
def test_a_listener_on_loopback_is_out_of_reach(run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        trial = run(code(f"socket.create_connection({address}, 5)", CALL, setup="import socket"))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

    assert trial.reason.startswith("ConnectionRefusedError")


@needs_sandbox
def test_a_file_outside_cannot_be_read(run, tmp_path):
    marker = tmp_path / "marker.txt"
    marker.write_text("outside")

    assert run(code(f"open({str(marker)!r})", CALL)).reason.startswith("FileNotFoundError")


@needs_sandbox
def test_a_secret_file_in_the_source_folder_is_left_outside(run, source):
    (source / ".env").write_text("MARKER=1\n")

    assert run(code("open('/target/.env')", CALL)).reason.startswith("FileNotFoundError")


@needs_sandbox
def test_a_variable_outside_cannot_be_read(run, monkeypatch):
    monkeypatch.setenv("PROBE_TEST_MARKER", "outside")

    assert run(code("os.environ['PROBE_TEST_MARKER']", CALL, setup="import os")).reason.startswith("KeyError")


@needs_sandbox
def test_the_target_cannot_be_written_but_the_scratch_folder_can(run, source):
    assert "Read-only file system" in run(code("open(grading.__file__, 'w')", CALL)).reason
    assert (source / "src/marker/grading.py").read_text() == GRADING
    assert run(code("open('notes.txt', 'w').close()", CALL)).outcome == "confirmed"


@needs_sandbox
@pytest.mark.parametrize(
    ("line", "limits", "limit"),
    [
        ("while True: pass", SandboxLimits(processor_seconds=0.5), Limit.PROCESSOR),
        ("time.sleep(60)", SandboxLimits(clock_seconds=0.5), Limit.CLOCK),
        ("while True: print('x' * 1000)", SandboxLimits(), Limit.OUTPUT),
        ("held = b'x' * 2**27; time.sleep(60)", SandboxLimits(memory_bytes=2**26), Limit.MEMORY),
        (
            "[subprocess.Popen(['sleep', '60']) for _ in range(12)]; time.sleep(60)",
            SandboxLimits(tasks=10),
            Limit.TASKS,
        ),
    ],
)
def test_a_probe_is_stopped_at_a_limit(run, line, limits, limit):
    trial = run(code(line, CALL, setup="import subprocess, time"), limits)

    assert (trial.outcome, trial.reason) == (
        "inconclusive",
        f"The probe was stopped at the limit on {limit}.",
    )


def test_without_bubblewrap_the_remedy_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    with pytest.raises(SandboxError, match="apt install bubblewrap"):
        require_sandbox()


def test_a_sandbox_that_does_not_start_is_refused(tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))

    with pytest.raises(SandboxError, match="No permissions"):
        require_sandbox()
