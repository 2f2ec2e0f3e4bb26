"""From the user's settings to a model that can be called."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import JsonValue

from auditor.llm.caching import is_claude
from auditor.llm.exchange import Exchange
from auditor.llm.library import litellm
from auditor.llm.local.server import LocalServer, find_program, serve
from auditor.llm.local.weights import DEFAULT_MODEL, find_weights, public_name
from auditor.llm.program import COMMAND, AssistantCommand
from auditor.llm.relay import Relay
from auditor.records.errors import InputError, ModelError, ReplayError
from auditor.records.recording import Answerer, Parameter
from auditor.records.run import LEAST, ModelSettings, require_in_range

EXCHANGE = "exchange:"
LOCAL = "local"
LOCAL_PREFIX = "openai/local/"
OLLAMA = "ollama_chat"
EXCHANGE_WINDOW = 200_000
LOCAL_WINDOW = 16_384
ASSUMED_WINDOW = 32_768
LONGEST_ANSWER = 16_384
EXAMPLE_MODEL = "anthropic/claude-sonnet-5-5"
NO_KEY = "no-key"
# LiteLLM signs in to these before it builds a request, which a replay must not do.
SIGN_IN_PROVIDERS = (
    "bedrock",
    "chatgpt",
    "gigachat",
    "github_copilot",
    "oci",
    "sagemaker",
    "sap",
    "vertex_ai",
    "watsonx",
)


@dataclass(frozen=True)
class Price:
    """US dollars a token."""

    input: float
    output: float
    cached: float | None = None  # of input that is read from the provider's cache
    stored: float | None = None  # of input that is put there

    def of(self, input_tokens: int, output_tokens: int, *, cached: int = 0, stored: int = 0) -> float:
        """`cached` and `stored` are parts of `input_tokens`."""
        cache = cached * (self.cached or self.input) + stored * (self.stored or self.input)
        return (input_tokens - cached - stored) * self.input + cache + output_tokens * self.output


@dataclass(frozen=True)
class Endpoint:
    answerer: Answerer
    access: dict[str, str] = field(default_factory=dict, repr=False)  # address and key; never stored
    price: Price | None = None
    exchange: Exchange | None = None
    program: AssistantCommand | None = None
    relay: Relay | None = None
    server: LocalServer | None = None


def check_settings(settings: ModelSettings) -> None:
    """Refuse settings that cannot work. It is quick, so call it before fetching a source."""
    if settings.record and settings.replay:
        raise InputError("--record and --replay exclude each other. Keep one of them.")
    require_in_range(**settings.model_dump(include=set(LEAST)))
    if settings.replay:
        return
    if not (settings.model or "").strip():
        raise ModelError(
            "No model is set. If you have Claude Code, pass "
            "--model 'command:claude -p --tools= --strict-mcp-config --no-session-persistence'. "
            "Other assistants work likewise.\n"
            f"With a provider's key, pass a LiteLLM name such as {EXAMPLE_MODEL}. "
            "With an assistant that has no command, pass exchange:DIR."
        )
    for name in filter(None, (settings.model, settings.skeptic_model)):
        if name.strip() in (EXCHANGE, EXCHANGE.rstrip(":")):
            raise InputError("The exchange needs a folder. Name one, as in --model exchange:questions.")
        if name.strip().startswith(COMMAND):
            AssistantCommand(name)
    if settings.base_url and not _is_web_address(settings.base_url):
        raise InputError("--base-url is not a web address. Write it like http://localhost:8080/v1.")


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


@contextmanager
def open_endpoints(settings: ModelSettings) -> Iterator[list[Endpoint]]:
    """The model, then the skeptic's if it has its own. Servers that they need run until the block ends."""
    endpoints: list[Endpoint] = []
    with ExitStack() as stack:
        for name in _names(settings):
            if name.startswith(EXCHANGE):
                endpoints.append(stack.enter_context(_exchange_endpoint(name, settings)))
            elif name.startswith(COMMAND):
                endpoints.append(stack.enter_context(_command_endpoint(AssistantCommand(name), settings)))
            elif model := local_model(name):
                endpoints.append(stack.enter_context(_local_endpoint(model, settings)))
            else:
                endpoints.append(_litellm_endpoint(name, _base_url(name, endpoints, settings), settings))
        yield endpoints


def _base_url(name: str, earlier: list[Endpoint], settings: ModelSettings) -> str | None:
    """A skeptic of another provider is not sent to the main model's server, and neither is its key."""
    if not settings.base_url or not earlier or earlier[0].answerer.via in ("exchange", "command", "local"):
        return settings.base_url
    same = provider_of(full_name(name, own_server=True)) == provider_of(earlier[0].answerer.model)
    return settings.base_url if same else None


@contextmanager
def _exchange_endpoint(name: str, settings: ModelSettings) -> Iterator[Endpoint]:
    exchange = Exchange(Path(name.removeprefix(EXCHANGE)).expanduser(), settings.rerun)
    if settings.record and exchange.folder.resolve().is_relative_to(settings.record.resolve()):
        raise InputError(
            "The exchange holds source text, so it cannot lie in the recording. Name another folder."
        )
    with exchange.relay.serving() as access:
        yield Endpoint(_exchange_answerer(settings), access, exchange=exchange, relay=exchange.relay)


def _exchange_answerer(settings: ModelSettings) -> Answerer:
    window = settings.context_window or EXCHANGE_WINDOW
    return Answerer(via="exchange", model="openai/exchange", context_window=window)


@contextmanager
def _command_endpoint(program: AssistantCommand, settings: ModelSettings) -> Iterator[Endpoint]:
    program.command()
    if settings.max_cost is not None:
        raise _unpriced(f"the command {program.name}")
    relay = Relay()
    with relay.serving() as access:
        yield Endpoint(_command_answerer(program, settings), access, program=program, relay=relay)


def _command_answerer(program: AssistantCommand, settings: ModelSettings) -> Answerer:
    window = settings.context_window or EXCHANGE_WINDOW
    model = f"openai/command-{program.tag}"
    return Answerer(via="command", model=model, program=program.name, context_window=window)


def _unpriced(model: str) -> InputError:
    return InputError(
        f"The price of {model} is not known, so --max-cost cannot be kept. "
        "Leave it out, and limit the run with --max-lines and --max-findings."
    )


def local_model(name: str) -> str | None:
    """Which weights `local` or `local:MODEL` stands for. None for any other name."""
    kind, _, model = name.strip().partition(":")
    return (model or DEFAULT_MODEL) if kind == LOCAL else None


@contextmanager
def _local_endpoint(model: str, settings: ModelSettings) -> Iterator[Endpoint]:
    with serve(find_program(), find_weights(model), settings.context_window or LOCAL_WINDOW) as server:
        access = {"api_base": f"{server.url}/v1", "api_key": server.key}
        yield Endpoint(_local_answerer(model, server.window), access, Price(0, 0), server=server)


def _local_answerer(model: str, window: int) -> Answerer:
    return Answerer(
        via="local",
        model=LOCAL_PREFIX + public_name(model),
        context_window=window,
        parameters={"max_tokens": min(window // 4, LONGEST_ANSWER)},
        constrained=True,
    )


def describe_endpoints(settings: ModelSettings) -> list[Endpoint]:
    """As `open_endpoints`, to look at and not to call. It needs no key, and starts and downloads nothing."""
    endpoints: list[Endpoint] = []
    for name in _names(settings):
        if name.startswith(EXCHANGE):
            endpoints.append(Endpoint(_exchange_answerer(settings)))
        elif name.startswith(COMMAND):
            endpoints.append(Endpoint(_command_answerer(AssistantCommand(name), settings)))
        elif model := local_model(name):
            answerer = _local_answerer(model, settings.context_window or LOCAL_WINDOW)
            endpoints.append(Endpoint(answerer, price=Price(0, 0)))
        else:
            endpoints.append(describe(name, _base_url(name, endpoints, settings), settings.context_window))
    return endpoints


def _names(settings: ModelSettings) -> list[str]:
    return list(dict.fromkeys(name.strip() for name in (settings.model, settings.skeptic_model) if name))


def provider_of(model: str) -> str:
    return model.partition("/")[0]


def full_name(name: str, *, own_server: bool) -> str:
    """As provider/model. One's own server speaks OpenAI's format unless the name says otherwise."""
    provider, _, model = name.strip().partition("/")
    if model and provider in litellm().provider_list:
        # LiteLLM's ollama/ route flattens the messages into one prompt and hides a cut-off answer.
        return f"{OLLAMA if provider == 'ollama' else provider}/{model}"
    if own_server:
        return f"openai/{name.strip()}"
    try:
        model, provider, *_ = litellm().get_llm_provider(name.strip())
    except litellm().BadRequestError:
        raise ModelError(
            f"Unknown model {name!r}. Write it as provider/model, such as {EXAMPLE_MODEL}, "
            "or add --base-url for a server of your own."
        ) from None
    return f"{provider}/{model}"


def describe(name: str, base_url: str | None, context_window: int | None) -> Endpoint:
    """What is known of a LiteLLM model: its window and its price. It needs no key and calls nothing."""
    model = full_name(name, own_server=bool(base_url))
    facts = _facts(model)
    window = context_window or facts.get("max_input_tokens") or ASSUMED_WINDOW
    parameters: dict[Parameter, JsonValue] = {}
    if provider_of(model) == OLLAMA:
        # Unless told the window, Ollama takes a small one and drops the start of the prompt without a word.
        window = parameters["num_ctx"] = context_window or min(window, ASSUMED_WINDOW)
    if is_claude(model):
        # Bedrock stops Claude at 4,096 tokens unless told otherwise. Hidden reasoning counts too.
        parameters["max_tokens"] = min(facts.get("max_output_tokens") or LONGEST_ANSWER, 2 * LONGEST_ANSWER)
    rates = facts.get("input_cost_per_token"), facts.get("output_cost_per_token")
    cache_rates = facts.get("cache_read_input_token_cost"), facts.get("cache_creation_input_token_cost")
    return Endpoint(
        Answerer(
            via="server" if base_url else "api", model=model, context_window=window, parameters=parameters
        ),
        access={"api_base": _api_base(base_url, provider_of(model))} if base_url else {},
        price=None if rates[0] is None or rates[1] is None else Price(rates[0], rates[1], *cache_rates),
    )


def _litellm_endpoint(name: str, base_url: str | None, settings: ModelSettings) -> Endpoint:
    endpoint = describe(name, base_url, settings.context_window)
    model = endpoint.answerer.model
    if settings.max_cost is not None and endpoint.price is None:
        raise _unpriced(model)
    if missing := _missing_keys(model):
        if not base_url:
            raise ModelError(f"No key for {model}. Set {' or '.join(missing)} in the environment.")
        endpoint.access["api_key"] = NO_KEY
    return endpoint


def _missing_keys(model: str) -> list[str]:
    """The variables of which one must be set, if none is. CI sets a secret that it lacks to nothing."""
    provider = provider_of(model)
    if provider.startswith((*SIGN_IN_PROVIDERS, "azure", OLLAMA)):
        return []  # these need no key, or have other ways in
    usual = f"{provider.upper()}_API_KEY"
    names = [name for name in litellm().validate_environment(model)["missing_keys"] if name.endswith("_KEY")]
    names = names or ([usual] if usual in os.environ else [])
    given = any(os.environ.get(name, "").strip() for name in (*names, f"{provider.upper()}_AUTH_TOKEN"))
    return [] if given else names


def replayed_endpoint(answerer: Answerer) -> Endpoint:
    """LiteLLM builds no request without a key and an address, though a replay uses neither."""
    access = {"api_key": NO_KEY}
    provider = provider_of(answerer.model)
    if provider.startswith(SIGN_IN_PROVIDERS):
        raise ReplayError(
            f"A recording of {answerer.model} cannot be replayed without signing in to {provider}.\n"
            "Run with --record and that model instead: recorded calls are not asked again."
        )
    if answerer.via != "api" or provider in ("azure", "azure_ai", "hosted_vllm", "litellm_proxy"):
        access["api_base"] = "http://replay.invalid/v1"
    if provider == OLLAMA:
        _facts(answerer.model)
    return Endpoint(answerer, access)


def _api_base(url: str, provider: str) -> str:
    """Manuals give the address with or without the path that LiteLLM adds."""
    added = {OLLAMA: r"/v1|/api(/chat)?", "anthropic": r"/v1(/messages)?"}.get(provider, "/chat/completions")
    return re.sub(f"({added})$", "", url.strip().rstrip("/"))


def _facts(model: str) -> dict[str, Any]:
    known = litellm().model_cost
    provider, _, bare = model.partition("/")
    if provider == OLLAMA:
        # For a model missing from its table, LiteLLM asks localhost:11434, whatever the base URL.
        free = {
            "litellm_provider": "ollama",
            "mode": "chat",
            "input_cost_per_token": 0,
            "output_cost_per_token": 0,
        }
        for name in (model, f"ollama/{bare}"):
            known.setdefault(name, free)
    return dict(known.get(model) or known.get(bare) or {})
