"""llama.cpp's server, for the length of one run."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import httpx

from auditor.llm.warden import guarded
from auditor.records.errors import ModelError

PROGRAM_VARIABLE = "AUDITOR_LLAMA_SERVER"
STARTUP_SECONDS = 900
_LOG_TAIL = 8_000


def find_program() -> str:
    named = os.environ.get(PROGRAM_VARIABLE, "").strip()
    if program := shutil.which(Path(named or "llama-server").expanduser()):
        return program
    if named:
        raise ModelError(f"{PROGRAM_VARIABLE} names {named}, which is no program. Give llama-server's path.")
    raise ModelError(
        "A local model needs llama.cpp, and llama-server is not on PATH.\n"
        "Get it with `brew install llama.cpp`, "
        f"`winget install llama.cpp` or `conda install -c conda-forge llama.cpp`, or set {PROGRAM_VARIABLE}."
    )


class LocalServer:
    def __init__(self, process: subprocess.Popen[bytes], log: IO[bytes], port: int, key: str) -> None:
        self.url = f"http://127.0.0.1:{port}"
        self.key = key  # keeps other users of this machine, and web pages, from the server
        self._process = process
        self._log = log
        self.window = self._await_window()

    def check(self, patience: float = 0.5) -> None:
        """Raise if the server has ended."""
        with suppress(subprocess.TimeoutExpired):
            status = self._process.wait(patience)
            raise ModelError(
                f"llama-server ended with status {status}. {self._last_words()}\n"
                "Check the weights and llama.cpp's version. If memory ran out, lower --context-window."
            )

    def _await_window(self) -> int:
        """The window that it serves, which it cuts to what the model was trained for."""
        deadline = time.monotonic() + STARTUP_SECONDS
        with httpx.Client(headers={"authorization": f"Bearer {self.key}"}, trust_env=False) as client:
            while time.monotonic() < deadline:
                with suppress(httpx.HTTPError, ValueError, LookupError):
                    return int(client.get(f"{self.url}/props").json()["default_generation_settings"]["n_ctx"])
                self.check(patience=0.05)
        raise ModelError(f"llama-server was not ready after {STARTUP_SECONDS} s. Try a smaller model.")

    def _last_words(self) -> str:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - _LOG_TAIL))
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        telling = [line for line in lines if "error" in line.lower()] or lines[-1:]
        return f"It said: {telling[0].strip()[:200]!r}." if telling else ""


@contextmanager
def serve(program: str, weights: Path, window: int) -> Iterator[LocalServer]:
    port, key = _free_port(), secrets.token_hex(16)
    options = {
        "--model": weights,
        "--host": "127.0.0.1",
        "--port": port,
        "--ctx-size": window,
        "--parallel": 1,
        "--temp": 0.3,
        "--seed": 1,
        "--reasoning-budget": 0,
    }
    command = [program, *(str(word) for option in options.items() for word in option), "--jinja"]
    with (
        tempfile.TemporaryFile() as log,
        # Leaving this block closes the warden's input and waits for it.
        subprocess.Popen(
            guarded(command),
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            env={**os.environ, "LLAMA_API_KEY": key},
        ) as process,
    ):
        yield LocalServer(process, log, port, key)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
