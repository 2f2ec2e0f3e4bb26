"""What a failed attempt means: try again, lose the step, or stop the run."""

import datetime
import re
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Literal

import httpx

from auditor.llm.library import litellm
from auditor.llm.request import OVERFLOW, REFUSAL, TOO_LONG
from auditor.llm.wire import CallTap

OVER_ALLOWANCE = "the request is larger than the account may send in a minute, so lower --context-window"

_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_hard_limit", re.I)
_BAD_KEY = re.compile(r"API_KEY_INVALID|invalid.api.key|incorrect api key", re.I)

Kind = Literal[
    "passing",  # worth another attempt
    "unreachable",  # the same, but given up early on a model that has never answered
    "request",  # this request will never be answered; others may be
    "unclear",  # the request's fault if the model has answered others, else the set-up's
    "fatal",
]


class CallFault(Exception):
    """`reason` is ours and may enter a report. `advice` may quote the server, and is for the terminal."""

    def __init__(self, kind: Kind, reason: str, advice: str = "", retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.kind = kind
        self.reason = reason
        self.advice = advice
        self.retry_after = retry_after


def diagnose(error: Exception, wire: CallTap) -> CallFault:
    """Judge by what crossed the wire, since LiteLLM maps one status to different errors by provider."""
    check = f"Check the server at {wire.address}, and --base-url."
    if isinstance(wire.error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return CallFault(
            "unreachable", "the server could not be reached", f"{_quote(str(wire.error), wire)} {check}"
        )
    if isinstance(wire.error, httpx.TimeoutException) or isinstance(error, TimeoutError):
        return CallFault("passing", "the call timed out", f"{check} If it is only slow, raise --timeout.")
    if isinstance(wire.error, httpx.LocalProtocolError):
        return CallFault("fatal", "the key cannot be sent", "Remove any space or line break from it.")
    if wire.error:
        return CallFault("passing", "the connection was cut", check)
    if wire.response is None:
        return CallFault(
            "unclear",
            "the request could not be made",
            f"{_quote(str(error), wire)} Check --model and its key.",
        )
    if wire.response.is_success:
        return CallFault("passing", "the reply was not a chat completion", check)
    return _by_status(wire.response, error, _quote(_server_message(wire.response), wire))


def _by_status(response: httpx.Response, error: Exception, said: str) -> CallFault:
    status, text = response.status_code, response.text
    if status == 401 or _BAD_KEY.search(text):
        # What the server says is left out: it tends to quote part of the key.
        return CallFault(
            "fatal", f"the key was refused (HTTP {status})", "Check the provider's key in the environment."
        )
    if status == 402 or _NO_CREDIT.search(text):
        return CallFault("fatal", "the account has no credit left", "Add credit, then run again.")
    if status == 404:
        return CallFault(
            "fatal", "the server knows no such model (HTTP 404)", f"{said} Check --model and --base-url."
        )
    if status == 429 and "request too large" in text.lower():
        return CallFault("request", OVER_ALLOWANCE)
    if status != 429 and (
        status == 413 or isinstance(error, litellm().ContextWindowExceededError) or TOO_LONG.search(text)
    ):
        return CallFault("request", OVERFLOW)
    if isinstance(error, litellm().ContentPolicyViolationError):
        return CallFault("request", REFUSAL)
    if status in (408, 409, 425, 429) or status >= 500:
        reason = "the rate limit was reached" if status == 429 else "the server failed"
        return CallFault(
            "passing", f"{reason} (HTTP {status})", f"{said} Try again later.", _retry_after(response)
        )
    return CallFault(
        "unclear", f"the request was rejected (HTTP {status})", f"{said} Check --model and its key."
    )


def _retry_after(response: httpx.Response) -> float | None:
    value = response.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(value))
    with suppress(ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(value) - datetime.datetime.now(datetime.UTC)).total_seconds())
    return None


def _server_message(response: httpx.Response) -> str:
    with suppress(ValueError, LookupError, TypeError):
        error = response.json()["error"]
        return str(error["message"] if isinstance(error, dict) else error)
    return response.text


def _quote(text: str, wire: CallTap) -> str:
    for secret in wire.secrets:
        text = text.replace(secret, "[removed]")
    line = " ".join(re.sub(r"\w+://\S+", "[address]", text.partition("Traceback")[0]).split())[:200]
    return f"It said: {line!r}." if line else ""
