"""Puts a cassette between LiteLLM and the network, for one call in one thread.

`vcr.use_cassette` patches the whole process and saves on exit, so parallel calls would share one file
and a kill would lose them all. Here vcrpy's httpx stub is given the calling thread's own cassette.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any
from unittest.mock import patch

import httpx
from vcr.errors import CannotOverwriteExistingCassetteException
from vcr.request import Request as HttpRequest
from vcr.stubs.httpx_stubs import vcr_handle_request

from auditor.llm.cassette import RecordedCall, clean_response, digest_only, new_cassette
from auditor.llm.overlay import Overlay

PROMPT_FIELDS = {"messages", "contents", "input", "inputs", "prompt", "message"}
KEY_HEADERS = ("authorization", "x-api-key", "api-key", "x-goog-api-key")
LOOPBACK = ("127.0.0.1", "localhost", "::1")
SHORTEST_SECRET = 12  # a shorter key is a stand-in such as "ollama", which an answer may well contain

_send = httpx.HTTPTransport.handle_request
# Used for plain HTTP alone, so it need not spend time loading certificates.
_unproxied = httpx.HTTPTransport(verify=False, limits=httpx.Limits(max_keepalive_connections=0))
_current: ContextVar["CallTap | None"] = ContextVar("wire", default=None)


class NotRecorded(BaseException):
    """Not an Exception, since LiteLLM would turn that into a connection error."""


class CallTap:
    """Either plays its cassette and sends nothing, or sends and adds the reply to its cassette."""

    def __init__(self, *, live: bool, find: Callable[[str], RecordedCall | None] | None = None) -> None:
        """`find` gives the call to play for a request's digest."""
        self.live = live
        self._find = find
        self.played: RecordedCall | None = None
        self.cassette = new_cassette()
        self.address: str | None = None  # host and port, once something was sent
        self.response: httpx.Response | None = None
        self.error: httpx.HTTPError | None = None
        self.bug: Exception | None = None  # of ours; LiteLLM would pass it off as a connection error
        self.secrets: list[str] = []

    @contextmanager
    def tapped(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            with _intercepting:
                yield
        finally:
            _current.reset(token)

    def handle(self, transport: httpx.HTTPTransport, request: httpx.Request) -> httpx.Response:
        if not PROMPT_FIELDS & _json_object(request.read()).keys():
            # A sign-in or a look-up on the side: no part of the recording.
            if self.live:
                return _send(transport, request)
            raise httpx.ConnectError("a replay opens no connection", request=request)
        sent = HttpRequest(request.method, str(request.url), request.content, {})
        if self.live:
            response = self._fetch(transport, request)
            if response.status_code != httpx.codes.OK or not (body := _json_object(response.content)):
                return response
            self.cassette.append(sent, clean_response(body, self.secrets))
        elif self._find and (call := self._find(digest_only(sent).uri)):
            self.played = call
            self.cassette.append(call.sent, call.response)
        # A live reply is played too, so that a run sees exactly what its replay will.
        try:
            played: httpx.Response = vcr_handle_request(self.cassette, _send, httpx)(transport, request)
        except CannotOverwriteExistingCassetteException:
            raise NotRecorded from None
        return played

    def _fetch(self, transport: httpx.HTTPTransport, request: httpx.Request) -> httpx.Response:
        self.address = request.url.netloc.decode()
        self.secrets = _secrets(request)
        if request.url.scheme == "http" and request.url.host in LOOPBACK:
            transport = _unproxied  # HTTP_PROXY would carry the source off this machine
        try:
            response = _send(transport, request)
            try:
                response.read()
            finally:
                response.close()
        except httpx.HTTPError as error:
            self.error = error
            raise
        self.response = response
        return response


@Overlay
def _intercepting(undo: ExitStack) -> None:
    found = httpx.HTTPTransport.handle_request

    def handle(transport: httpx.HTTPTransport, request: httpx.Request) -> httpx.Response:
        if not (tap := _current.get()):
            return found(transport, request)
        try:
            return tap.handle(transport, request)
        except (httpx.HTTPError, OSError, UnicodeError):  # the network's, or a bad host name's
            raise
        except Exception as error:
            tap.bug = error
            raise

    undo.enter_context(patch.object(httpx.HTTPTransport, "handle_request", handle))


def _json_object(content: bytes) -> dict[str, Any]:
    try:
        value = json.loads(content)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _secrets(request: httpx.Request) -> list[str]:
    keys = [request.headers.get(name, "").rpartition(" ")[2] for name in KEY_HEADERS]
    in_query = [value for name, value in request.url.params.items() if "version" not in name]
    return [text for text in (*keys, *in_query, request.url.password) if len(text) >= SHORTEST_SECRET]
