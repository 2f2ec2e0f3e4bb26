"""A scripted model on loopback, which speaks the OpenAI, Anthropic and Ollama formats.

    with model_server(lambda messages: "an answer") as server:
        ModelSettings(model="openai/scripted", base_url=server.url)

`reply(messages)` returns the answer's text, an `Answer`, or a fault: `Status`, `Stall`, `Drop` or `Garbage`.
The same `server.url` serves "anthropic/scripted" and "ollama_chat/scripted".
"""

import gzip
import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    text: str
    finish: str = "stop"  # or "length", or "refusal"
    tokens: tuple[int, int] | None = None  # read and written
    gzip: bool = False
    headers: dict = field(default_factory=dict)
    extra: dict = field(default_factory=dict)  # more fields for the body


@dataclass
class Status:
    code: int
    message: str = "scripted fault"
    retry_after: float | str | None = 0  # zero keeps retries quick; None sends no header


@dataclass
class Stall:
    """Says nothing for a while, then hangs up."""

    seconds: float = 30


@dataclass
class Drip:
    """Sends a space every moment, and never ends its reply."""


@dataclass
class Drop:
    midway: bool = False


@dataclass
class Garbage:
    """A 200 that is no completion."""

    body: str = "<html>Sign in to this network</html>"


@dataclass
class Received:
    path: str
    headers: dict
    body: dict
    messages: list  # of {"role", "content"}, in every format

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)


def in_turn(*replies):
    """A script that gives each reply once, and then repeats the last."""
    left = list(replies)
    return lambda messages: left.pop(0) if len(left) > 1 else left[0]


@contextmanager
def model_server(reply):
    """Yields a server with `url` and `requests`. An exception in `reply` is raised when the block ends."""
    with _Server(reply) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
            if server.errors:
                raise server.errors[0]


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, reply):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply = reply
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.errors = []
        self.closing = threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        try:
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        except ValueError:
            return  # the client was killed while it sent
        headers = {name.lower(): value for name, value in self.headers.items()}
        received = Received(self.path, headers, body, _messages(body))
        self.server.requests.append(received)
        try:
            reply = self.server.reply(received.messages)
        except Exception as error:
            self.server.errors.append(error)
            reply = Status(401, "the script failed")
        with suppress(ConnectionError):
            self._act(Answer(reply) if isinstance(reply, str) else reply, received)

    def _act(self, reply, received):
        match reply:
            case Answer():
                path = received.path.partition("?")[0]
                write = next(write for ending, write in _FORMATS.items() if path.endswith(ending))
                tokens = reply.tokens or (len(received.text) // 4 + 1, len(reply.text) // 4 + 1)
                body = json.dumps(
                    {"model": received.body.get("model"), **write(reply, *tokens), **reply.extra}
                )
                if reply.gzip:
                    self._send(
                        200, gzip.compress(body.encode()), {**reply.headers, "content-encoding": "gzip"}
                    )
                else:
                    self._send(200, body.encode(), reply.headers)
            case Status():
                headers = {} if reply.retry_after is None else {"retry-after": str(reply.retry_after)}
                self._send(reply.code, json.dumps({"error": {"message": reply.message}}).encode(), headers)
            case Garbage():
                self._send(200, reply.body.encode(), {})
            case Stall():
                self.server.closing.wait(reply.seconds)
            case Drip():
                self._send(200, b" ", {"content-length": "1000000"})
                while not self.server.closing.wait(0.1):
                    self.wfile.write(b" ")
            case Drop(midway=True):
                self._send(200, b'{"choices": [', {"content-length": "1000"})

    def _send(self, status, body, headers):
        self.send_response(status)
        for name, value in {
            "content-type": "application/json",
            "content-length": len(body),
            **headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def _messages(body):
    def text(content):
        return content if isinstance(content, str) else "".join(block["text"] for block in content)

    instructions = body.get("system") or body.get("instructions")
    system = [{"role": "system", "content": instructions}] if instructions else []
    turns = body.get("messages") or body.get("input", [])
    return [{"role": m["role"], "content": text(m["content"])} for m in system + turns]


def _openai(answer, read, written):
    finish = {"refusal": "content_filter"}.get(answer.finish, answer.finish)
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 1,
        "choices": [
            {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": answer.text}}
        ],
        "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
    }


def _responses(answer, read, written):
    content = [{"type": "output_text", "text": answer.text, "annotations": []}]
    return {
        "id": "scripted",
        "object": "response",
        "created_at": 1,
        "status": "incomplete" if answer.finish == "length" else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if answer.finish == "length" else None,
        "output": [
            {"id": "m", "type": "message", "role": "assistant", "status": "completed", "content": content}
        ],
        "usage": {"input_tokens": read, "output_tokens": written, "total_tokens": read + written},
    }


def _anthropic(answer, read, written):
    return {
        "id": "scripted",
        "type": "message",
        "role": "assistant",
        "content": [{"type": "text", "text": answer.text}],
        "stop_reason": {"stop": "end_turn", "length": "max_tokens"}.get(answer.finish, answer.finish),
        "usage": {"input_tokens": read, "output_tokens": written},
    }


def _ollama(answer, read, written):
    return {
        "message": {"role": "assistant", "content": answer.text},
        "done": True,
        "done_reason": answer.finish,
        "prompt_eval_count": read,
        "eval_count": written,
    }


def _bedrock(answer, read, written):
    return {
        "output": {"message": {"role": "assistant", "content": [{"text": answer.text}]}},
        "stopReason": "end_turn",
        "usage": {"inputTokens": read, "outputTokens": written, "totalTokens": read + written},
    }


def _gemini(answer, read, written):
    content = {"content": {"role": "model", "parts": [{"text": answer.text}]}} if answer.text else {}
    return {
        "candidates": [{**content, "finishReason": answer.finish.upper()}],
        "usageMetadata": {"promptTokenCount": read, "candidatesTokenCount": written},
    }


_FORMATS = {
    "/converse": _bedrock,
    ":generateContent": _gemini,
    "/chat/completions": _openai,
    "/responses": _responses,
    "/messages": _anthropic,
    "/api/chat": _ollama,
}
