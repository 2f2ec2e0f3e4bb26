"""For models that take and give plain text: the conversation as one text, and the answer as a completion.

The answer passes through LiteLLM on loopback, so that it is recorded and replayed like any other.
"""

import json
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from auditor.llm.request import Request, estimate_tokens

STEP_HEADER = "x-auditor-step"
TASK = (
    "Write the assistant's next message in the conversation below, and nothing else. "
    "Use only what the conversation gives you."
)


def conversation(request: Request, mark: str) -> str:
    """The audited code is in the messages, so `mark` must be one that it cannot hold."""
    parts = [f"Each message starts at a heading that ends in [{mark}]."]
    for number, message in enumerate(request.messages, start=1):
        parts += [f"## Message {number}: {message['role']} [{mark}]", message["content"]]
    return "\n\n".join([*parts, f"## End of the conversation [{mark}]\n"])


class Relay:
    def __init__(self) -> None:
        self.answers: dict[str, str] = {}  # by step

    @contextmanager
    def serving(self) -> Iterator[dict[str, str]]:
        """Serve the answers as chat completions on loopback, and give LiteLLM's way to them."""
        answers = self.answers
        key = secrets.token_hex(16)  # keeps other users of this machine from the endpoint

        class AnswerHandler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                answer = answers.get(unquote(self.headers.get(STEP_HEADER, "")))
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

        with Server(("127.0.0.1", 0), AnswerHandler) as server:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            try:
                yield {"api_base": f"http://127.0.0.1:{server.server_port}/v1", "api_key": key}
            finally:
                server.shutdown()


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
