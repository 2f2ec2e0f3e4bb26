"""What names suggest. That decides what ranks and which facts are stated, never whether one is true."""

from collections.abc import Sequence
from functools import lru_cache

from auditor.source.words import identifiers, split, stem, stems

_remembered = lru_cache(maxsize=1 << 16)


def exactly(words: str) -> frozenset[str]:
    return frozenset(words.split())


# What a system is about, when it is in a name.
REMEMBERING = stems(
    "memory remember recall forget knowledge lesson learn train skill experience insight belief fact "
    "reflect consolidate retrieve retrieval summary summarize distill compact episode note"
)
JUDGING = stems(
    "eval evaluate verify judge critic critique grade score review guardrail feedback verdict gate "
    "approve reward assess audit contradict conflict cite citation confidence hallucinate refine"
)
HANDLING = stems(
    "validate check extract search rank rerank filter select merge dedupe deduplicate normalize chunk ingest "
    "import index prune expire decay stale fresh analyze classify plan reason answer context "
    "prompt entry execute"
)
PLUMBING = stems(
    "telemetry trace tracing span metric log logger logging event listener ui tui gui console display print "
    "color style theme widget panel visualize animate auth oauth login credential install deploy setup "
    "scaffold config configure setting migrate serialize deserialize mock fake lock transport socket version"
)
ADAPTERS = stems("provider adapter client backend driver connector vendor llm model completion")

# Who is called.
MODELS = stems("llm lm gpt chat")
MODEL_HOLDERS = MODELS | stems(
    "completions model agent chain ai openai anthropic claude gemini ollama litellm genai"
)
ENDPOINTS = stems("completions messages responses")
STORES = stems(
    "memory store storage db database collection table index vector vectordb vectorstore knowledge repo "
    "repository graph library archive kv redis sqlite tx txn cursor"
)

# What it is asked to do.
ASKING = stems("call ask invoke generate complete predict infer query chat prompt respond response")
RUNNING = stems("create run execute stream send parse")
MAKING = stems("get set create make build init load resolve coerce ensure validate is has use with default")
USING = stems("run execute exec invoke call dispatch")
RUNNABLES = stems("tool code script program")
GENERATED = stems("text object content reply answer")
WRITING = stems("save add insert upsert put write store append update set persist commit record merge index")
KEEPING = stems("save upsert persist remember memorize")
DELETING = stems("delete remove reset clear drop purge prune evict forget expire")
READING = stems("search query recall retrieve find lookup load read fetch similarity")
STARTING = stems("run call check popen command new exec execute spawn")
FILES = stems("f fp fs file text json jsonl")
LAYOUT = stems("row column section")
ORDERING = stems("sort sorted rank rerank argsort argmax nlargest dedupe deduplicate cosine")
PARSING = stems("parse loads unmarshal extract")

# What a condition or a value is about.
PROMPTS = stems("prompt instruction")
MEASURES = stems("score threshold similarity confidence relevance importance reward recency quality")
VERDICTS = MEASURES | stems(
    "success succeed pass valid invalid correct approve accept reject verdict verify solve gate guardrail "
    "feedback critique duplicate stale fresh expire conflict"
)
RETRIES = stems("retry attempt tries trial iter iterate round")

# A file or a type with one of these in its name only reports to people or to monitoring.
_REPORTING = exactly(
    "logger logging telemetry tracing tracer otel analytics printer console spinner tui ui display "
    "visualization"
)
_OUTPUT = _REPORTING | exactly(
    "log logs slog debug warn warning print println printf eprint eprintln pprint cprint echo secho stderr "
    "stdout panel span emit banner toast notify repr"
)
_HOUSEKEEPING = exactly(
    "close aclose cleanup shutdown teardown dispose disconnect cancel unlink rmtree kill terminate release "
    "lock unlock flush del exit aexit sleep chmod detach clipboard webbrowser"
)
_CHECKS = exactly(
    "validate validator validation verify verifier verification check guardrail guardrails review critic "
    "critique judge evaluate evaluator grade approve approval authorize authorise authenticate moderate "
    "moderation confirm vet valid allowed permitted"
)
# `get_validator` and `format_review` are about a check, and make none.
_NO_VERDICT = exactly(
    "get set show build create make new parse format render load add register with on to no save sign store"
)
_ASSESSMENTS = exactly("analyze analyse assess classify score rerank consolidate consolidation dedup dedupe")
_STORES = exactly("save store persist insert upsert write remember commit put publish memorize")
_CHANGES = _STORES | exactly("add append update delete remove forget reset clear drop purge erase set create")
_FORMATS = exactly(
    "format formatter fmt render describe summarize summarise summary serialize serialise dump prompt "
    "stringify markdown marshal"
)
LIMITS = exactly("max maximum limit budget cap top k n keep window chars tokens cutoff last recent")


def _has(name: str, known: frozenset[str]) -> bool:
    return not known.isdisjoint(split(name))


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
    return _has(name, known) and split(name)[0] not in _NO_VERDICT and not is_incidental(name)


@_remembered
def is_store(name: str) -> bool:
    return any(word in _STORES for word in split(name)[:1])


def is_change(name: str) -> bool:
    return any(word in _CHANGES or (word[0] == "a" and word[1:] in _CHANGES) for word in split(name)[:1])


@_remembered
def is_verdict(receiver: str, name: str) -> bool:
    return is_assessment(name) or is_model_call(receiver, name)


@_remembered
def is_formatter(name: str) -> bool:
    return _has(name, _FORMATS) or split(name)[:1] in (["to"], ["as"], ["str"], ["string"])


@_remembered
def is_model_call(receiver: str, name: str) -> bool:
    (parts, verb, rest), holders = name_parts(name), identifiers(receiver)
    holder = stems(holders[-1]) if holders else frozenset()
    if not parts or not PLUMBING.isdisjoint(stems(name) | holder):
        return False
    return _asks_model(verb, rest, holder, receiver) or _asks_completion(verb, parts)


@_remembered
def name_parts(name: str) -> tuple[Sequence[str], str, frozenset[str]]:
    """A called name's words, the stem of its verb, and the stems of the rest."""
    parts = split(name)
    return parts, _verb(parts[0]) if parts else "", frozenset(map(stem, parts[1:]))


@_remembered
def _verb(word: str) -> str:
    """The stem, without the `a` of `asave` or `ainvoke`."""
    rest = stem(word[1:])
    known = ASKING, RUNNING, WRITING, DELETING, READING, MODELS
    return rest if word[0] == "a" and any(rest in verbs for verbs in known) else stem(word)


def _asks_model(verb: str, rest: frozenset[str], holder: frozenset[str], receiver: str) -> bool:
    said = rest | {verb}
    if said == {"chat"}:  # alone it is as likely to post a message to people
        return not holder or bool(holder & (MODEL_HOLDERS | {"self", "this", "client"}))
    if holder & {"self", "this"} and len(rest) == 1 and rest & MODELS:  # a model that is kept in a field
        return verb not in MAKING
    if said & MODELS and len(said) <= 3:
        return said <= MODELS or (verb in ASKING | MODELS | {"get"} and bool(said & ASKING - MODELS))
    if verb in ("generat", "stream") and len(rest) == 1 and rest & GENERATED:
        return True
    if verb in ("creat", "pars"):
        return not rest and bool(stems(receiver) & ENDPOINTS)
    return len(rest) <= 1 and bool(holder & MODEL_HOLDERS) and verb in ASKING | RUNNING


def _asks_completion(verb: str, parts: Sequence[str]) -> bool:
    """As in `completion` or `create_chat_completion`, but not in `on_task_completion`."""
    return parts[-1].endswith("completion") and (len(parts) == 1 or verb in ASKING | {"get", "creat"})
