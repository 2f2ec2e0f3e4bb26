"""What a provider can cache: the marks that ask for it, and how much of a run's input repeats."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from auditor.llm.request import Request, estimate_tokens

_LEAST_TOKENS = 1_024  # no shorter start is cached
_SELLERS_OF_CLAUDE = ("azure_ai", "bedrock", "litellm_proxy", "openrouter", "vertex_ai")


def is_claude(model: str) -> bool:
    provider = model.partition("/")[0]
    return provider == "anthropic" or (provider in _SELLERS_OF_CLAUDE and "claude" in model)


def marked_messages(request: Request, model: str) -> list[dict[str, Any]]:
    """Claude caches up to a mark. The other models find a repeated start by themselves."""
    messages: list[dict[str, Any]] = [dict(message) for message in request.messages]
    if not is_claude(model):
        return messages
    cached = [message["content"] for message in request.messages[: request.cached_messages]]
    if estimate_tokens("".join(cached)) >= _LEAST_TOKENS:
        messages[len(cached) - 1]["content"] = [_marked(cached[-1])]
    if estimate_tokens(request.prefix) >= _LEAST_TOKENS:
        rest = request.messages[0]["content"].removeprefix(request.prefix)
        messages[0]["content"] = [_marked(request.prefix), {"type": "text", "text": rest}]
    return messages


def _marked(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}


def repeated_characters(texts: Iterable[str]) -> int:
    """How much of the texts repeats the start of an earlier one. It is the same in any order."""
    return sum(_common_length(*pair) for pair in pairwise(sorted(texts)))


def _common_length(one: str, other: str) -> int:
    return bisect_left(range(len(one)), True, key=lambda last: not other.startswith(one[: last + 1]))
