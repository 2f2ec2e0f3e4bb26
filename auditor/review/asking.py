"""Stepping through a review's open differences in a terminal."""

from collections.abc import Iterator

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.text import Text

from auditor.review.decisions import Choice, Decision
from auditor.review.show import wording
from auditor.review.show.terminal import console, line, quotes, side_by_side
from auditor.review.types import RecordBrief
from auditor.review.workflow import ReviewSession

_KEYS = {"d": Choice.DRAFT, "r": Choice.REFERENCE, "x": Choice.REJECT}
# By whether the draft and the reference have the record.
_OFFERS = {
    (True, True): {"d": "take the draft's", "r": "keep the reference's", "x": "reject both"},
    (True, False): {"d": "add it", "r": "leave it out", "x": "reject it"},
    (False, True): {"d": "drop it", "r": "keep it", "x": "reject it"},
}
_MOVES = {"c": "code", "s": "skip", "b": "back", "q": "finish"}
_ONLY_OBJECTS_LEFT = (
    "Only new objects are left. If you finish now, those that a taken record cites are added."
)


def step_through(review: ReviewSession) -> None:
    screen = console(stderr=True)
    decisions = review.decisions()
    waiting = [number for number, each in enumerate(decisions) if each.decision is Choice.OPEN]
    if settled := len(decisions) - len(waiting):
        screen.print(f"Already decided: {settled} of {len(decisions)} differences.")
    at = 0
    try:
        while at < len(waiting):
            decision = review.decisions()[waiting[at]]
            screen.print()
            screen.print(Rule(line(f"{at + 1} of {len(waiting)}: {decision.name}", "bold"), align="left"))
            for part in _question(review, waiting[at], decision):
                screen.print(part)
            if all(_is_new_object(decisions[number]) for number in waiting[at:]):
                screen.print(_ONLY_OBJECTS_LEFT, style="dim")
            key = _ask(review, decision, screen)
            if key == "q":
                return
            if key in _KEYS:
                # The grounds of a rejection do not outlive it.
                earlier = "" if decision.decision is Choice.REJECT or decision.reopened else decision.note
                note = _note(screen) if key == "x" else earlier
                review.decide(waiting[at], _KEYS[key], note)
            at = max(at - 1, 0) if key == "b" else at + 1
    except EOFError:
        screen.print()


def _is_new_object(decision: Decision) -> bool:
    return decision.kind == "object" and not decision.reference


def _question(review: ReviewSession, number: int, decision: Decision) -> Iterator[RenderableType]:
    """Disagreements come last here, so that they stand next to the prompt."""
    matches = review.questions[number].matches
    for match in matches:
        yield line(wording.pair_name(match), "bold")
        yield line(wording.paired_by(match), "dim")
        if match.differences:
            yield side_by_side(sorted(match.differences, key=lambda each: each.controlled))
    if not matches:
        for _, record in _records(review, decision):
            yield line(wording.described(record), "bold")
            yield from map(line, record.prose)
            yield from quotes(record)
    yield line(f"{decision.name}: {decision.about}", "yellow")
    if decision.decision is not Choice.OPEN:
        yield line(f"Decided: {decision.decision}")
    if decision.reopened:
        yield line(f"Reopened: {decision.reopened}", "yellow")
    if decision.note:
        yield line(f"Note: {decision.note}")


def _ask(review: ReviewSession, decision: Decision, screen: Console) -> str:
    offers = dict(_OFFERS[bool(decision.draft), bool(decision.reference)])
    if errors := [each for each in review.draft_errors if each.record in decision.draft]:
        del offers["d"]
        screen.print(line(f"The draft's fails the check, so it cannot be taken: {errors[0].message}", "red"))
    while True:
        screen.print(_menu(offers), _menu(_MOVES), sep="\n")
        key = screen.input("> ").strip().lower()
        if key == "c":
            for name, record in _records(review, decision):
                screen.print(line(name, "bold"))
                for part in quotes(record):
                    screen.print(part)
        elif key in offers or key in _MOVES:
            return key


def _menu(entries: dict[str, str]) -> Text:
    return Text("  ").join(Text.assemble((f"[{key}]", "bold"), f" {text}") for key, text in entries.items())


def _note(screen: Console) -> str:
    while not (note := screen.input("Why? ").strip()):
        screen.print("A rejection needs a note. It goes into the report.")
    return note


def _records(review: ReviewSession, decision: Decision) -> Iterator[tuple[str, RecordBrief]]:
    yield from ((f"Draft: {each}", review.diff.draft.records[each]) for each in decision.draft)
    yield from ((f"Reference: {each}", review.diff.reference.records[each]) for each in decision.reference)
