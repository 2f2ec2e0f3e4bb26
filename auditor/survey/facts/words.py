"""What a name suggests. This decides which facts are worth stating, never whether one is true."""

import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Reporting to people and to monitoring.
_OUTPUT = _set(
    "log logs logger logging slog debug warn warning print println printf eprint eprintln pprint cprint "
    "printer console echo secho click typer stderr stdout display panel telemetry tracing tracer trace "
    "traces span metric metrics analytics emit progress spinner banner tui ui toast notify preview repr"
)
_HOUSEKEEPING = _set(
    "close aclose cleanup clean shutdown teardown dispose disconnect cancel unlink rmtree kill terminate "
    "stop release unlock flush del exit aexit sleep signal version browser terminal chmod detach"
)
_CHECKS = _set(
    "validate validator validation verify verifier verification check guardrail guardrails review critic "
    "critique judge evaluate evaluator grade approve approval authorize authorise authenticate moderate "
    "moderation sanitize sanitise confirm vet valid allowed permitted"
)
_ASSESSMENTS = _set("analyze analyse assess classify score rerank consolidate consolidation dedup dedupe")
_STORES = _set("save store persist insert upsert write remember commit put publish memorize")
_CHANGES = _STORES | _set("add append update delete remove forget reset clear drop purge erase set create")
_MODELS = _set("llm llms model lm chat completion completions openai anthropic litellm ollama gemini gpt")
_REQUESTS = _set("call acall invoke ainvoke create generate agenerate complete predict chat stream send run")
_MODEL_TEXT = _set("prompt prompts llm messages completion embed embedding embedder")
_FORMATS = _set(
    "format formatter fmt render describe summarize summarise summary serialize serialise dump prompt "
    "stringify markdown marshal"
)
LIMITS = _set("max maximum limit budget cap top k n keep window chars tokens cutoff last recent")


@lru_cache(maxsize=1 << 16)
def words(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(name))


def _has(name: str, vocabulary: frozenset[str]) -> bool:
    return not vocabulary.isdisjoint(words(name))


def is_output(name: str) -> bool:
    return _has(name, _OUTPUT)


def is_incidental(name: str) -> bool:
    return _has(name, _OUTPUT) or _has(name, _HOUSEKEEPING)


def is_check(name: str) -> bool:
    # Pydantic's `model_validate` parses.
    return _has(name, _CHECKS) and not name.startswith("model_validate") and not is_incidental(name)


def is_assessment(name: str) -> bool:
    return is_check(name) or (_has(name, _ASSESSMENTS) and not is_incidental(name))


def is_store(name: str) -> bool:
    return any(word in _STORES for word in words(name)[:1])


def is_change(name: str) -> bool:
    return any(word in _CHANGES or (word[0] == "a" and word[1:] in _CHANGES) for word in words(name)[:1])


def is_model_call(receiver: str, name: str) -> bool:
    asks = words(name)
    if not asks or is_incidental(name):
        return False
    if asks[0] in _REQUESTS and (_has(receiver, _MODELS) or _has(name, _MODELS)):
        return True
    return asks in (("llm",), ("completion",), ("acompletion",), ("generate", "text"), ("generate", "object"))


def is_for_a_model(name: str) -> bool:
    return _has(name, _MODEL_TEXT)


def is_formatter(name: str) -> bool:
    return _has(name, _FORMATS) or words(name)[:1] in (("to",), ("as",), ("str",), ("string",))
