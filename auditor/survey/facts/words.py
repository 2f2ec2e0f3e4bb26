"""What a name suggests. This decides which facts are worth stating, never whether one is true."""

import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


_remembered = lru_cache(maxsize=1 << 16)

# A file or a type with one of these in its name only reports to people or to monitoring.
_REPORTING = vocabulary(
    "logger logging telemetry tracing tracer otel analytics printer console spinner tui ui display "
    "visualization"
)
_OUTPUT = _REPORTING | vocabulary(
    "log logs slog debug warn warning print println printf eprint eprintln pprint cprint echo secho stderr "
    "stdout panel span emit banner toast notify repr"
)
_HOUSEKEEPING = vocabulary(
    "close aclose cleanup shutdown teardown dispose disconnect cancel unlink rmtree kill terminate release "
    "lock unlock flush del exit aexit sleep chmod detach clipboard webbrowser"
)
_CHECKS = vocabulary(
    "validate validator validation verify verifier verification check guardrail guardrails review critic "
    "critique judge evaluate evaluator grade approve approval authorize authorise authenticate moderate "
    "moderation confirm vet valid allowed permitted"
)
# `get_validator` and `format_review` are about a check, and make none.
_NO_VERDICT = vocabulary(
    "get set show build create make new parse format render load add register with on to no save sign store"
)
_ASSESSMENTS = vocabulary(
    "analyze analyse assess classify score rerank consolidate consolidation dedup dedupe"
)
_STORES = vocabulary("save store persist insert upsert write remember commit put publish memorize")
_CHANGES = _STORES | vocabulary(
    "add append update delete remove forget reset clear drop purge erase set create"
)
_MODELS = vocabulary(
    "llm llms model lm chat completion completions openai anthropic litellm ollama gemini gpt"
)
_REQUESTS = vocabulary(
    "call acall invoke ainvoke create generate agenerate complete predict chat stream send run"
)
_FORMATS = vocabulary(
    "format formatter fmt render describe summarize summarise summary serialize serialise dump prompt "
    "stringify markdown marshal"
)
LIMITS = vocabulary("max maximum limit budget cap top k n keep window chars tokens cutoff last recent")


@_remembered
def words(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(name))


def _has(name: str, known: frozenset[str]) -> bool:
    return not known.isdisjoint(words(name))


@_remembered
def is_reporting(name: str) -> bool:
    return _has(name, _REPORTING)


def is_output(name: str) -> bool:
    return _has(name, _OUTPUT)


@_remembered
def is_incidental(name: str) -> bool:
    return _has(name, _OUTPUT) or _has(name, _HOUSEKEEPING)


@_remembered
def is_check(name: str) -> bool:
    # Pydantic's `model_validate` parses.
    return _acts(name, _CHECKS) and not name.startswith("model_validate")


@_remembered
def is_assessment(name: str) -> bool:
    return is_check(name) or _acts(name, _ASSESSMENTS)


def _acts(name: str, known: frozenset[str]) -> bool:
    return _has(name, known) and words(name)[0] not in _NO_VERDICT and not is_incidental(name)


@_remembered
def is_store(name: str) -> bool:
    return any(word in _STORES for word in words(name)[:1])


def is_change(name: str) -> bool:
    return any(word in _CHANGES or (word[0] == "a" and word[1:] in _CHANGES) for word in words(name)[:1])


@_remembered
def is_model_call(receiver: str, name: str) -> bool:
    asks = words(name)
    if not asks or is_incidental(name):
        return False
    if asks[0] in _REQUESTS and (_has(receiver, _MODELS) or _has(name, _MODELS)):
        return True
    return asks in (("llm",), ("completion",), ("acompletion",), ("generate", "text"), ("generate", "object"))


@_remembered
def is_verdict(receiver: str, name: str) -> bool:
    return is_assessment(name) or is_model_call(receiver, name)


@_remembered
def is_formatter(name: str) -> bool:
    return _has(name, _FORMATS) or words(name)[:1] in (("to",), ("as",), ("str",), ("string",))
