"""What a piece of code does by itself: the signals that its own lines give."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from operator import itemgetter

from auditor.source.words import identifiers, stems
from auditor.survey import vocabulary as words
from auditor.survey.units import Unit


class Signal(Enum):
    """Each has the words that users see, and a weight."""

    MODEL = "calls a model", 3
    OUTPUT_STORED = "stores model output", 3
    OUTPUT_DECIDES = "branches on model output", 2
    OUTPUT_PROMPTS = "feeds model output to a prompt", 1
    OUTPUT_RUNS = "runs model output", 3
    OUTPUT_PARSED = "parses model output", 2
    OUTPUT_EXITS = "model output sets the exit code", 2
    RECALL_PROMPTS = "puts retained text in a prompt", 3
    PROMPT = "builds a prompt", 2
    SUPPLIES = "supplies text to a prompt", 2
    EMBED = "chunks or embeds text", 3
    WRITE = "writes to a store", 3
    DELETE = "deletes from a store", 3
    READ = "reads a store", 1
    RANK = "ranks or filters", 1
    SCORE = "handles a score", 1
    COMPUTES = "computes a score", 3
    GATE = "branches on a verdict", 2
    VERDICT = "gives the verdict of a gate", 6
    RETRY = "retries in a loop", 1
    EXIT = "sets an exit code", 1
    EXECUTE = "runs code or a tool", 3
    PARSE = "parses text", 1
    REFUSE = "refuses input", 1
    ENTRY = "is a documented entry point", 5
    TOOL = "is a tool for a model", 2
    INSTRUCTS = "instructs an agent", 3

    __hash__ = object.__hash__  # an enum's own is written in Python, and signals are looked up very often

    def __init__(self, label: str, weight: int) -> None:
        self.label = label
        self.weight = weight


@dataclass(slots=True)
class Occurrence:
    """Where a unit gives a signal."""

    lines: set[int] = field(default_factory=set)
    strength: float = 1.0  # less for each call that lies between the unit and the act
    indirect: bool = False


Occurrences = dict[Signal, Occurrence]

BRANCH = re.compile(r"[\s}]*+(?:else\s)?(?:if|elif|while|match|switch|case|assert|unless|when)\b")
_OPENING = re.compile(
    rf"""\s*+(?:(?P<branch>{BRANCH.pattern})
    |(?P<loop>(?:for|loop)\b)
    |(?P<refusal>raise\b|throw\b|bail!|return\ (?:.*(?:Errorf|errors\.New|Err)\(|[Ff]alse\b))
    |(?:self|this)\.(?P<growing_field>\w+)(?:\ \+=|\[[^]]*\]\ =|\.(?:append|extend|push|insert|set)\())""",
    re.VERBOSE,
)
_CALL_IN_TEXT = re.compile(r"(?:\b(\w+)(?:\.|->|::))?\b(\w+[!?]?)\(")
_PHRASES = {
    Signal.WRITE: ("INSERT INTO", "INSERT OR ", "UPDATE ", "MERGE ("),
    Signal.DELETE: ("DELETE FROM", "DETACH DELETE"),
    Signal.READ: ("SELECT ", "MATCH ("),
    Signal.RANK: ("ORDER BY",),
    Signal.EXECUTE: ("(exec,", "(eval,"),  # handed to a runner
    Signal.PROMPT: ("You are ", "SystemMessage(", "HumanMessage(", "UserMessage("),
}
_CHAT_ROLE = re.compile(r"""[rR]ole["']?\s*[:=]\s*["'](?:system|user)""")
_ASKS_PERSON = ("click.prompt(", "typer.prompt(", "inquirer.prompt(", "Prompt.ask(")
_NAME_HINTS = sorted(words.PROMPTS | words.MEASURES)
_NAME_HINT = re.compile("|".join(_NAME_HINTS))
_NAMED_ACTS = (Signal.WRITE, Signal.DELETE, Signal.READ, Signal.EMBED)
_PROCESSES = stems("subprocess exec command sandbox interpreter")
_EXECUTES = frozenset({"exec", "eval", "execsync", "execfile", "popen"})


def own_signs(unit: Unit) -> Occurrences:
    if unit.is_prompt:
        return {Signal.INSTRUCTS: Occurrence(set(unit.code))}
    signs: Occurrences = {Signal.TOOL: Occurrence({unit.lines[0]})} if unit.is_tool else {}
    for signal, line in (*_from_calls(unit), *_from_control(unit), *_from_text(unit)):
        signs.setdefault(signal, Occurrence()).lines.add(line)
    return signs


def _from_calls(unit: Unit) -> Iterator[tuple[Signal, int]]:
    calls: Iterable[tuple[int, str, str]] = map(itemgetter(0, 1, 2), unit.calls)
    if not unit.calls and not unit.definition:
        calls = (
            (at, call[0], call[1]) for at, line in unit.code.items() for call in _CALL_IN_TEXT.findall(line)
        )
    capital_constructs = bool(unit.calls) and not unit.path.endswith(".go")
    for line, receiver, name in calls:
        signal = call_signal(receiver[-40:], name)
        if signal and not (capital_constructs and name[0].isupper()):
            yield signal, line
    # `NoteStore.delete` deletes from a store, however it goes about it.
    if unit.calls and (signal := call_signal(unit.owner, unit.short_name)) in _NAMED_ACTS:
        yield signal, unit.lines[0]


@lru_cache(maxsize=1 << 16)
def call_signal(receiver: str, name: str) -> Signal | None:
    """What a call does, going by the words of `receiver.name(…)`."""
    (parts, verb, rest), holders = words.name_parts(name), identifiers(receiver)
    holder = stems(holders[-1]) if holders else frozenset()
    if not parts or not words.PLUMBING.isdisjoint(stems(name) | holder):
        return None
    on_store = bool((holder | rest) & words.STORES) and not rest & words.LAYOUT

    if words.is_model_call(receiver, name):
        return Signal.MODEL
    if name.lower() == "exit":
        return Signal.EXIT
    if (name.lower() in _EXECUTES and not receiver) or (holder & _PROCESSES and verb in words.STARTING):
        return Signal.EXECUTE
    if verb in words.USING and ((rest and rest <= words.RUNNABLES) or (not rest and holder == {"tool"})):
        return Signal.EXECUTE
    if (
        holder & {"self", "this"}
        and parts[-1] in ("executor", "interpreter", "sandbox")
        and verb not in words.MAKING
    ):
        return Signal.EXECUTE
    if name == "append":  # to a local list, unless the list is a field
        return Signal.WRITE if on_store and (len(holders) > 1 or holder <= words.STORES - {"memor"}) else None
    if verb in words.KEEPING or (verb in words.WRITING and on_store):
        return Signal.WRITE
    if (verb in ("writ", "append") and len(rest) <= 2 and (rest | holder) & words.FILES) or parts[
        0
    ] == "dump":
        return Signal.WRITE
    if verb in words.DELETING and on_store:
        return Signal.DELETE
    if verb == "recall" or (verb in words.READING and on_store) or ("retriev" in holder and verb != "get"):
        return Signal.READ
    if parts[0] in ("embed", "aembed", "chunk"):
        return Signal.EMBED
    if (rest | {verb}) & words.ORDERING or verb == "filt":
        return Signal.RANK
    return Signal.PARSE if (rest | {verb}) & words.PARSING else None


def _from_control(unit: Unit) -> Iterator[tuple[Signal, int]]:
    branched = -math.inf
    for number, line in unit.code.items():
        opening = _OPENING.match(line)
        if not opening:
            if " for " in line and " if " in line:  # a comprehension that filters
                yield Signal.RANK, number
        elif opening["branch"]:
            branched = number
            said = words_in(line)
            if not said.isdisjoint(words.VERDICTS):
                yield Signal.GATE, number
            if ("<" in line or ">" in line) and said & words.RETRIES:
                yield Signal.RETRY, number
        elif opening["loop"] and words_in(line) & words.RETRIES:
            yield Signal.RETRY, number
        elif opening["refusal"] and number - branched <= 2:
            yield Signal.REFUSE, number
        elif opening["growing_field"] and stems(opening["growing_field"]) & words.REMEMBERING:
            yield Signal.WRITE, number


def _from_text(unit: Unit) -> Iterator[tuple[Signal, int]]:
    text = unit.text
    lowered = text.lower()
    names = unit.identifiers if any(hint in lowered for hint in _NAME_HINTS) else ()
    marks = [(signal, name) for name in names if (signal := _name_signal(name))]
    if marks and any(phrase in text for phrase in _ASKS_PERSON):
        marks = [(signal, name) for signal, name in marks if signal is not Signal.PROMPT]
    marks += [
        (signal, phrase) for signal, phrases in _PHRASES.items() for phrase in phrases if phrase in text
    ]
    if "ole" in text:
        marks += [(Signal.PROMPT, phrase) for phrase in _CHAT_ROLE.findall(text)]
    for prompt in unit.prompts:
        marks.append((Signal.PROMPT, prompt.name or prompt.path.rpartition("/")[2].partition(".")[0]))
    for signal, mark in marks:
        for number, line in unit.code.items():
            if mark in line:
                yield signal, number
                if signal is Signal.SCORE and (" * " in line or " / " in line):
                    yield Signal.COMPUTES, number


@lru_cache(maxsize=1 << 18)
def _name_signal(name: str) -> Signal | None:
    if not _NAME_HINT.search(name.lower()):  # spares most names the cost of being taken apart
        return None
    said = stems(name)
    if said & words.PROMPTS and "token" not in said:
        return Signal.PROMPT
    return Signal.SCORE if said & words.MEASURES else None


@lru_cache(maxsize=1 << 14)
def words_in(line: str) -> frozenset[str]:
    return frozenset().union(*map(stems, identifiers(line)))
