"""One call as a vcrpy cassette: a digest of the request, and the reply without its headers."""

import json
from collections.abc import Collection
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from vcr.cassette import Cassette
from vcr.record_mode import RecordMode
from vcr.request import Request as HttpRequest
from vcr.serialize import deserialize, serialize
from vcr.serializers import yamlserializer

from auditor.llm.request import SHORT_DIGEST, Request, digest, file_stem
from auditor.records.errors import ReplayError

DIGEST_URI = "https://model.invalid/sha256/"
# Fields in which a server repeats the request.
ECHOES = ("instructions", "prompt", "context", "prompt_logprobs", "prompt_token_ids", "__verbose", "user")

HttpResponse = dict[str, Any]


def digest_only(request: HttpRequest) -> HttpRequest:
    """vcrpy applies this to its own output too."""
    if request.uri.startswith(DIGEST_URI):
        return request
    return HttpRequest(request.method, DIGEST_URI + digest(json.loads(request.body)), None, {})


def new_cassette() -> Cassette:
    return Cassette(
        "", record_mode=RecordMode.NONE, before_record_request=digest_only, allow_playback_repeats=True
    )


def clean_response(body: dict[str, Any], secrets: Collection[str]) -> HttpResponse:
    kept = {name: value for name, value in body.items() if name not in ECHOES}
    if isinstance(kept.get("model"), str):
        # llama.cpp answers with the path of its weights.
        kept["model"] = PurePosixPath(kept["model"].replace("\\", "/")).name
    text = json.dumps(kept, indent=1, ensure_ascii=False) + "\n"
    for secret in secrets:
        text = text.replace(secret, "[removed]")
    return {
        "status": {"code": 200, "message": "OK"},
        "headers": {"content-type": ["application/json"]},
        "body": {"string": text.encode(errors="backslashreplace")},
    }


def cassette_file(request: Request, cassette: Cassette) -> tuple[str, str]:
    """The name and the text of the file for a cassette that holds this request's call."""
    sent, response = cassette.data[-1]
    metadata = {"step": request.step, "messages": _outline(request), "checksum": _checksum(sent, response)}
    copy = {**response, "body": dict(response["body"])}  # vcrpy decodes the body in place
    text = serialize({"requests": [sent], "responses": [copy], "metadata": metadata}, _ReadableYaml)
    return f"{file_stem(request.step)}-{digest([request.step, sent.uri])[:SHORT_DIGEST]}.yaml", text


class RecordedCall:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            (self.sent,), (self.response,), metadata = deserialize(path.read_bytes(), yamlserializer)
            self.step: str = metadata["step"]
            self._outline = [str(line) for line in metadata["messages"]]
            whole = metadata["checksum"] == _checksum(self.sent, self.response)
        except OSError as error:
            raise ReplayError(f"Cannot read the cassette {path}: {error.strerror}.") from error
        except (yaml.YAMLError, ValueError, LookupError, TypeError, AttributeError):
            whole = False
        if not whole:
            raise ReplayError(
                f"The cassette {path} is damaged: it was cut short or edited. "
                "Restore it, or run with --record to ask that one call again."
            )

    def difference(self, request: Request) -> str:
        now = _outline(request)
        for number, (old, new) in enumerate(zip(self._outline, now, strict=False), start=1):
            if old != new:
                return f"message {number} was ({old}) and is now ({new})"
        if len(now) != len(self._outline):
            return f"it had {len(self._outline)} messages and now has {len(now)}"
        return "the messages are the same, but the parameters sent with them differ"


def _outline(request: Request) -> list[str]:
    return [
        f"{message['role']}, {len(message['content'])} characters, digest {digest(message)[:8]}"
        for message in request.messages
    ]


def _checksum(sent: HttpRequest, response: HttpResponse) -> str:
    body = response["body"]["string"].decode()
    return digest([sent.method, sent.uri, response["status"], response["headers"], body])[:SHORT_DIGEST]


class _BlockDumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        # A block would turn the rarer line breaks into plain ones, so those are left to quoting.
        if any(mark in value for mark in "\x85\u2028\u2029"):
            style = '"'
        elif "\n" in value:
            style = "|"
        return yaml.ScalarNode(tag, value, style=style)


class _ReadableYaml:
    @staticmethod
    def serialize(cassette: dict[str, Any]) -> str:
        return yaml.dump(cassette, Dumper=_BlockDumper, allow_unicode=True, width=110)
