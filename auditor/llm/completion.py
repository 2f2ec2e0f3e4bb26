"""One attempt at one call, through LiteLLM."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from auditor.llm.caching import marked_messages
from auditor.llm.endpoint import Endpoint
from auditor.llm.library import litellm
from auditor.llm.relay import STEP_HEADER
from auditor.llm.request import Reply, Request, estimate_tokens
from auditor.llm.wire import CallTap, NotRecorded

_loading = threading.Lock()
_loaded: set[str] = set()


class LibraryFailed(Exception):
    """LiteLLM gave no completion. Any other error of a call is a bug of ours, and no fault of the model."""

    def __init__(self, error: Exception) -> None:
        self.error = error


@dataclass(frozen=True)
class Completion:
    reply: Reply
    refused: bool
    input_tokens: int
    output_tokens: int
    cached: bool  # the provider read some of the input from its cache, or put it there
    estimated: bool
    cost: float | None


def complete(endpoint: Endpoint, request: Request, wire: CallTap, timeout: float) -> Completion:
    load(endpoint)
    messages = marked_messages(request, endpoint.answerer.model)
    try:
        response = _call(endpoint, request, messages, wire, timeout)
        choice = response.choices[0]
        text = choice.message.content or ""
    except Exception as error:
        if wire.bug:
            raise wire.bug from None
        if malformed := _malformed(endpoint, wire):
            return malformed
        raise LibraryFailed(error) from error
    extras = getattr(choice.message, "provider_specific_fields", None) or {}
    usage = getattr(response, "usage", None)
    counted = usage is not None and bool(usage.prompt_tokens)
    input_tokens = usage.prompt_tokens if usage and counted else request.estimated_tokens
    output_tokens = usage.completion_tokens if usage and counted else estimate_tokens(text)
    cached = getattr(getattr(usage, "prompt_tokens_details", None), "cached_tokens", None) or 0
    stored = getattr(usage, "cache_creation_input_tokens", None) or 0
    cost = None
    if endpoint.price:
        # LiteLLM's own figure also knows the dearer rates for long requests.
        listed = endpoint.price.of(input_tokens, output_tokens, cached=cached, stored=stored)
        cost = response._hidden_params.get("response_cost") or listed
    return Completion(
        Reply(text, truncated=choice.finish_reason == "length"),
        refused=choice.finish_reason == "content_filter" or bool(extras.get("refusal")),
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        cached=bool(cached or stored),
        estimated=not counted or endpoint.answerer.via in ("exchange", "command"),
        cost=cost,
    )


def _malformed(endpoint: Endpoint, wire: CallTap) -> Completion | None:
    """LiteLLM raises when Gemini garbles a tool call. It is an empty answer, and it is billed."""
    with suppress(LookupError, TypeError, ValueError):
        body = json.loads(wire.cassette.data[-1][1]["body"]["string"])
        if str(body["candidates"][0]["finishReason"]).startswith("MALFORMED_"):
            usage = body.get("usageMetadata", {})
            read = usage.get("promptTokenCount", 0)
            written = usage.get("candidatesTokenCount", 0) + usage.get("thoughtsTokenCount", 0)
            return Completion(
                Reply("", truncated=False),
                refused=False,
                input_tokens=read,
                output_tokens=written,
                cached=False,
                estimated=not read,
                cost=endpoint.price.of(read, written) if endpoint.price else None,
            )
    return None


def _call(
    endpoint: Endpoint, request: Request, messages: list[dict[str, Any]], wire: CallTap, timeout: float
) -> Any:
    parameters: dict[Any, Any] = {**endpoint.answerer.parameters, **endpoint.access}
    if endpoint.answerer.constrained and request.schema:
        schema = {"name": "answer", "schema": request.schema}
        parameters["response_format"] = {"type": "json_schema", "json_schema": schema}
    if endpoint.relay:
        parameters["extra_headers"] = {STEP_HEADER: quote(request.step)}
    with wire.tapped():
        # No temperature and no stop words: reasoning models refuse both. No retries: we make our own.
        return litellm().completion(
            model=endpoint.answerer.model,
            messages=messages,
            timeout=timeout,
            max_retries=0,
            **parameters,
        )


def load(endpoint: Endpoint) -> None:
    """Build one request alone and unsent: LiteLLM imports as it goes, and threads that do so can deadlock."""
    with _loading:
        if endpoint.answerer.model not in _loaded:
            with suppress(NotRecorded, Exception):
                _call(
                    endpoint, Request("", "", []), [{"role": "user", "content": "."}], CallTap(live=False), 1
                )
            _loaded.add(endpoint.answerer.model)
