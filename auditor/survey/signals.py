"""What a piece of code does by itself: the signals that its own lines give."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from auditor.source.words import IDENTIFIER, split, stem, stems
from auditor.survey import vocabulary as words
from auditor.survey.units import Unit


class Signal(Enum):
    """Each has the words that users see, and a weight."""

    MODEL = "calls a model", 3
    OUTPUT_STORED = "stores model output", 3
    OUTPUT_DECIDES = "branches on model output", 2
    OUTPUT_PROMPTS = "feeds model output to a prompt", 1
    OUTPUT_EXITS = "model output sets the exit code", 2
    RECALL_PROMPTS = "puts retained text in a prompt", 3
    PROMPT = "builds a prompt", 2
    WRITE = "writes to a store", 2
    DELETE = "deletes from a store", 2
    READ = "reads a store", 1
    RANK = "ranks or filters", 1
    SCORE = "handles a score", 2
    GATE = "branches on a verdict", 2
    RETRY = "retries in a loop", 1
    EXIT = "sets an exit code", 1
    EXECUTE = "runs code", 2
    PARSE = "parses text", 1
    REFUSE = "refuses input", 1
    INSTRUCTS = "instructs an agent", 3

    def __init__(self, label: str, weight: int) -> None:
        self.label = label
        self.weight = weight


@dataclass(slots=True)
class Sign:
    """Where a unit gives a signal."""

    lines: set[int] = field(default_factory=set)
    strength: float = 1.0  # less for each call that lies between the unit and the act


Signs = dict[Signal, Sign]

BRANCH = re.compile(r"[\s}]*(?:else )?(?:if|elif|while|match|switch|case|assert|unless|when)\b")
_LOOP = re.compile(r"\s*(?:for|while|loop)\b")
_REFUSAL = re.compile(r"\s*(?:raise |throw |bail!|return .*(?:Errorf|errors\.New|Err)\(|return [Ff]alse\b)")
_COMPREHENSION = re.compile(r"\bfor\b.+\bin\b.+\bif\b")
_CALL_IN_TEXT = re.compile(r"(?:(\w+)(?:\.|->|::))?\b(\w+[!?]?)\(")
_SQL = {
    Signal.WRITE: re.compile(r"INSERT (?:OR \w+ )?INTO|UPDATE \S+ SET|MERGE \("),
    Signal.DELETE: re.compile(r"DELETE FROM|DETACH DELETE"),
    Signal.READ: re.compile(r"SELECT |MATCH \("),
    Signal.RANK: re.compile(r"ORDER BY"),
}
_SPOKEN_TO_MODEL = re.compile(r"""You are |role["']?\s*[:=]\s*["']system|System(?:Message|Prompt)""")
_FILE_WRITES = frozenset({"dump", "write_text", "writefile", "writefilesync", "appendfile", "write_all"})
_PROCESSES = frozenset({"subprocess", "exec", "child_process", "command", "sandbox", "interpreter"})
_EXECUTES = frozenset({"exec", "eval", "execsync", "execfile", "popen"})


def own_signs(unit: Unit) -> Signs:
    if unit.is_prompt:
        return {Signal.INSTRUCTS: Sign(set(unit.code))}
    signs: Signs = {}
    for signal, line in (*_from_calls(unit), *_from_control(unit), *_from_text(unit)):
        signs.setdefault(signal, Sign()).lines.add(line)
    return signs


def _from_calls(unit: Unit) -> Iterator[tuple[Signal, int]]:
    calls: Iterable[tuple[int, str, str]] = (call[:3] for call in unit.calls)
    if not unit.calls and not unit.definition:
        calls = ((at, *call) for at, line in unit.code.items() for call in _CALL_IN_TEXT.findall(line))
    for line, receiver, name in calls:
        if signal := call_signal(receiver[-40:], name):
            yield signal, line


@lru_cache(maxsize=1 << 16)
def call_signal(receiver: str, name: str) -> Signal | None:
    """What a call does, going by the words of `receiver.name(…)`."""
    parts = split(name)
    if not parts:
        return None
    verb, said = _verb(parts[0]), stems(name)
    holders = IDENTIFIER.findall(receiver)[-2:]
    holder = stems(holders[-1]) if holders else frozenset()
    on_store = bool((holder | said) & words.STORES)
    plain = name.lower()

    if said & words.PLUMBING or holder & words.PLUMBING:
        return None
    if _asks_model(verb, said, holder, stems(receiver)):
        return Signal.MODEL
    if plain == "exit" or name == "SystemExit":
        return Signal.EXIT
    if (plain in _EXECUTES and not receiver) or (holders and holders[-1].lower() in _PROCESSES):
        return Signal.EXECUTE
    if verb in words.KEEPING or plain in _FILE_WRITES or (verb in words.WRITING and on_store):
        return Signal.WRITE
    if plain == "write" and holder & {"f", "fil", "fp", "fs"}:
        return Signal.WRITE
    if verb in words.DELETING and on_store:
        return Signal.DELETE
    if verb in words.RETRIEVING or (verb in words.READING and on_store):
        return Signal.READ
    if said & words.ORDERING or verb == "filt" or holder & words.ORDERING:
        return Signal.RANK
    return Signal.PARSE if said & words.PARSING else None


def _verb(word: str) -> str:
    """The stem, without the `a` of `asave` or `ainvoke`."""
    rest = stem(word[1:])
    known = words.ASKING, words.RUNNING, words.WRITING, words.DELETING, words.READING, words.MODELS
    return rest if word[0] == "a" and any(rest in verbs for verbs in known) else stem(word)


def _asks_model(verb: str, said: frozenset[str], holder: frozenset[str], chain: frozenset[str]) -> bool:
    if said & words.MODELS and (said & words.ASKING or verb in words.MODELS or "complet" in said):
        return len(said) <= 3 and (
            len(said) == 1 or verb not in words.MODELS or said <= words.MODELS | words.ASKING
        )
    if verb in ("generat", "stream") and len(said) == 2 and said & words.GENERATED:
        return True
    if verb == "creat":
        return len(said) == 1 and bool(chain & words.MODELS or holder & stems("messages responses"))
    return bool(holder & words.MODEL_HOLDERS) and (verb in words.ASKING or verb in words.RUNNING)


def _from_control(unit: Unit) -> Iterator[tuple[Signal, int]]:
    branched = 0
    for number, line in unit.code.items():
        if BRANCH.match(line):
            branched = number
            said = words_in(line)
            if said & words.VERDICTS:
                yield Signal.GATE, number
            if said & words.RETRIES and ("<" in line or ">" in line):
                yield Signal.RETRY, number
        elif "for" in line or "loop" in line:
            if _LOOP.match(line) and words_in(line) & words.RETRIES:
                yield Signal.RETRY, number
            elif len(line) < 300 and _COMPREHENSION.search(line):
                yield Signal.RANK, number
        elif branched and number - branched <= 2 and _REFUSAL.match(line):
            yield Signal.REFUSE, number


def _from_text(unit: Unit) -> Iterator[tuple[Signal, int]]:
    for name in unit.identifiers:
        if signal := _name_signal(name):
            yield from ((signal, number) for number, line in unit.code.items() if name in line)
    for signal, pattern in (*_SQL.items(), (Signal.PROMPT, _SPOKEN_TO_MODEL)):
        if pattern.search(unit.text):
            yield from ((signal, number) for number, line in unit.code.items() if pattern.search(line))
    for prompt in unit.prompts:
        name = prompt.name or prompt.path.rpartition("/")[2].partition(".")[0]
        yield from ((Signal.PROMPT, number) for number, line in unit.code.items() if name in line)


@lru_cache(maxsize=1 << 17)
def _name_signal(name: str) -> Signal | None:
    said = stems(name)
    if said & words.PROMPTS and "token" not in said:
        return Signal.PROMPT
    return Signal.SCORE if said & words.MEASURES else None


def words_in(line: str) -> frozenset[str]:
    return frozenset().union(*map(stems, IDENTIFIER.findall(line)))
