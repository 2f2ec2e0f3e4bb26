"""A model made of files: requests are written to a folder, and someone's assistant answers them."""

import json
import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from auditor.llm.request import SHORT_DIGEST, AnswerPending, Request, digest, estimate_tokens, file_stem
from auditor.records.errors import InputError
from auditor.records.files import write_file
from auditor.records.stored import read_text_file

STEP_HEADER = "x-auditor-step"
_REQUEST_NAME = re.compile(rf".+-[0-9a-f]{{{SHORT_DIGEST}}}\.md")


class Exchange:
    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise InputError(f"The exchange {folder} is a file. Name a folder.")
        self.folder = folder
        self.waiting: set[Path] = set()
        self.key = secrets.token_hex(16)  # keeps other users of this machine from the endpoint
        self._collected: dict[str, str] = {}

    def answer(self, request: Request) -> str | None:
        path = self.folder / "answers" / f"{_name(request)}.txt"
        return (read_text_file(path).strip() or None) if path.exists() else None

    def collect(self, request: Request) -> None:
        """Hand this request's answer to the endpoint. If there is none yet, post the request."""
        answer = self.answer(request)
        if answer is None:
            self._post(request)
            raise AnswerPending("the answer is pending")
        self._collected[request.step] = answer

    def withdraw(self, request: Request) -> None:
        with suppress(OSError):
            self._request_path(request).unlink()

    def tidy(self) -> None:
        """Remove the requests that no longer wait. Answers are someone's work, and stay."""
        for path in self.folder.glob("requests/*/*.md"):
            if path not in self.waiting and _REQUEST_NAME.fullmatch(path.name):
                path.unlink(missing_ok=True)
        for role in self.folder.glob("requests/*"):
            with suppress(OSError):
                role.rmdir()

    def misnamed_answer(self) -> str:
        """A sentence on an answer that an editor saved under another ending, if there is one."""
        for request in sorted(self.waiting):
            for path in self.folder.glob(f"answers/{request.stem}*"):
                if path.name != f"{request.stem}.txt":
                    return f" Rename {path} to {request.stem}.txt."
        return ""

    def _request_path(self, request: Request) -> Path:
        return self.folder / "requests" / file_stem(request.role) / f"{_name(request)}.md"

    def _post(self, request: Request) -> None:
        path = self._request_path(request)
        self.waiting.add(path)
        write_file(path, _request_text(request))
        with suppress(OSError):
            (self.folder / "answers").mkdir(exist_ok=True)

    @contextmanager
    def serving(self) -> Iterator[str]:
        """Serve the answers as chat completions on loopback, and give the base URL."""
        collected, key = self._collected, self.key

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                answer = collected.get(unquote(self.headers.get(STEP_HEADER, "")))
                if answer is None or self.headers.get("authorization") != f"Bearer {key}":
                    self.send_error(401)
                    return
                reply = json.dumps(_chat_completion(json.loads(body)["messages"], answer)).encode()
                self.send_response(200)
                self.send_header("content-type", "application/json")
                self.send_header("content-length", str(len(reply)))
                self.end_headers()
                self.wfile.write(reply)

            def log_message(self, format: str, *args: Any) -> None:
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        with Server(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}/v1"
            finally:
                server.shutdown()


def _name(request: Request) -> str:
    return f"{file_stem(request.step)}-{digest([request.step, request.messages])[:SHORT_DIGEST]}"


def _request_text(request: Request) -> str:
    # The audited code is in the messages. It cannot forge a heading that holds its own digest.
    mark = request.fingerprint
    parts = [
        f"# Request {request.step}",
        "Write the assistant's next message in the conversation below, and nothing else. "
        "Use only what the conversation gives you. Save the message as plain text in this file, "
        "whose path is relative to the one you are reading:",
        f"    ../../answers/{_name(request)}.txt",
        f"Each message starts at a heading that ends in [{mark}].",
    ]
    for number, message in enumerate(request.messages, start=1):
        parts += [f"## Message {number}: {message['role']} [{mark}]", message["content"]]
    return "\n\n".join([*parts, f"## End of the conversation [{mark}]\n"])


def _chat_completion(messages: list[dict[str, str]], answer: str) -> dict[str, Any]:
    read, written = sum(estimate_tokens(message["content"]) for message in messages), estimate_tokens(answer)
    return {
        "id": "exchange",
        "object": "chat.completion",
        "created": 0,
        "model": "exchange",
        "choices": [
            {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": answer}}
        ],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
            "estimated": True,
        },
    }
