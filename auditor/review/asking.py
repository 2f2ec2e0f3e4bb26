"""Stepping through a review's questions in a terminal."""

import os
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import RenderableType
from rich.rule import Rule
from rich.segment import Segment, SegmentLines
from rich.text import Text

from auditor.records.errors import InputError
from auditor.records.stored import read_text_file
from auditor.records.text import counted
from auditor.review.agenda.points import Point
from auditor.review.agenda.questions import Question, questions
from auditor.review.decisions import Choice, Rewrite
from auditor.review.editing import as_markdown
from auditor.review.show import question as shown
from auditor.review.show import wording
from auditor.review.show.terminal import console, line
from auditor.review.types import Role
from auditor.review.workflow import ReviewSession

_CHOICES = {"d": Choice.DRAFT, "r": Choice.REFERENCE, "k": Choice.BOTH, "x": Choice.REJECT}
_FOR_THE_REST = {"a": "d", "n": "r"}
_EDITS: dict[str, Role] = {"e": "draft", "er": "reference"}
# By whether the draft and the reference have the record.
_OFFERS = {
    (True, True): {
        "d": "take the draft's",
        "r": "keep the reference's",
        "k": "keep both",
        "x": "reject both",
    },
    (True, False): {"d": "add", "r": "leave out", "x": "reject"},
    (False, True): {"d": "drop", "r": "keep", "x": "reject"},
}
_MIXED_OFFERS = {"d": "as the draft has it", "r": "as the reference has it"}
_STALE_OFFERS = {"d": "drop", "r": "keep, and fail the check"}
_MOVES = {"s": "skip", "b": "back", "q": "finish"}
_MENU_LINES = 9  # with the rule above a question, and the prompt


class Interview:
    def __init__(self, review: ReviewSession) -> None:
        self._review = review
        self._screen = console(stderr=True)
        self._unread: list[list[Segment]] = []

    def run(self) -> None:
        decided = self._review.decisions()
        asked = questions(decided)
        self._screen.print(line(wording.totals(self._review.diff), "bold"))
        if settled := sum(each.decision not in (Choice.OPEN, Choice.FOLLOW) for each in decided.values()):
            self._screen.print(f"Already decided: {settled}.")
        if asked:
            topics = ", ".join(f"{n} on {topic}" for topic, n in Counter(q.topic for q in asked).items())
            self._screen.print(f"{counted(len(asked), 'question')}: {topics}. Objects follow their routes.")
        try:
            self._step_through(asked, "{} of {}")
        except EOFError:
            self._screen.print()

    def _step_through(self, asked: Sequence[Question], numbering: str) -> bool:
        """False if the reviewer wants to finish."""
        at = 0
        while at < len(asked):
            topic = asked[at].topic
            rest = [point for each in asked[at:] if each.topic is topic for point in each.points]
            key = self._ask(asked[at], numbering.format(at + 1, len(asked)), rest)
            if key == "q":
                return False
            if key in _FOR_THE_REST:
                at += sum(each.topic is topic for each in asked[at:])
            elif key:
                at = max(at - 1, 0) if key == "b" else at + 1
        return True

    def _ask(self, question: Question, number: str, rest: Sequence[Point]) -> str:
        """The key that answered it, or nothing if it is to be shown again."""
        points = question.points
        self._show(question, number)
        menus = self._menus(points, rest)
        offered = {*_FOR_THE_REST, *(key for menu in menus for key in menu)} - {f"1-{len(points)}"}
        while True:
            more = {"Enter": f"{counted(len(self._unread), 'more line')}", "v": "all of them"}
            for menu in filter(None, (*menus, (more if self._unread else {}) | _MOVES)):
                self._screen.print(_menu(menu, self._screen.width))
            key = self._screen.input("> ").strip().lower()
            if key in ("", "v"):
                self._turn_page(whole=bool(key))
            elif len(points) > 1 and (key == "o" or key in map(str, range(1, len(points) + 1))):
                singly = [Question(question.topic, [each]) for each in points]
                inner = singly if key == "o" else [singly[int(key) - 1]]
                if not self._step_through(inner, f"{number}, no. {'{}' if key == 'o' else key}"):
                    return "q"
                decided = self._review.decisions()
                return "" if any(decided[each].decision is Choice.OPEN for each in points) else "s"
            elif key in _MOVES or (key in offered and self._act(key, points, rest)):
                return key

    def _show(self, question: Question, number: str) -> None:
        decided, points = self._review.decisions(), question.points
        subject = points[0].blank.name if len(points) == 1 else f"a list of {len(points)}"
        self._screen.print()
        self._screen.print(Rule(line(f"{number}: {question.topic}: {subject}", "bold"), align="left"))
        parts: list[RenderableType] = [
            line(f"{point.blank.name} cannot be taken as it is. {obstacle}", "red")
            for point in points
            if (obstacle := self._review.obstacle(point, Choice.DRAFT))
        ]
        parts += [
            line(f"The reference's {point.blank.name} fails the check on this source. {fault}", "red")
            for point in points
            if (fault := self._review.inherited_fault(point))
        ]
        whole = (part for point in points for part in shown.one(point, decided))
        if len(points) == 1:
            self._page([*parts, *whole])
        else:
            self._page([*parts, *shown.several(points, decided)])
            self._unread += self._lines(whole)

    def _menus(self, points: Sequence[Point], rest: Sequence[Point]) -> list[dict[str, str]]:
        first, offers = points[0], _offers(points)
        if len(points) > 1:
            others = {f"1-{len(points)}": "open one", "o": "one by one", "c": "code"}
            offers = {key: f"{text} (all {len(points)})" for key, text in offers.items()}
        elif first.stale:
            others = {}
        else:
            edits = (
                {"e": "edit the draft's", "er": "edit the reference's"} if first.matches else {"e": "edit"}
            )
            others = edits | {"c": "code"}
            if self._review.obstacle(first, Choice.DRAFT):
                offers = {key: text for key, text in offers.items() if key not in "dk"}
        if len(rest) > len(points):
            whole = _offers(rest)
            others["a"] = f"all {len(rest)} left of this kind: {whole['d']}"
            others["n"] = f"all {len(rest)} left: {whole['r']}"
        return [offers, others]

    def _act(self, key: str, points: Sequence[Point], rest: Sequence[Point]) -> bool:
        """Whether that settles the question."""
        if key in _EDITS:
            return self._edit(points[0], _EDITS[key] if points[0].group.draft else "reference")
        if key in _FOR_THE_REST:
            self._review.decide_open(rest, _CHOICES[_FOR_THE_REST[key]])
        elif key in _CHOICES:
            self._decide(points, _CHOICES[key])
        else:
            self._page(shown.code(points))
        return key in _CHOICES or key in _FOR_THE_REST

    def _decide(self, points: Sequence[Point], choice: Choice) -> None:
        note = self._note() if choice is Choice.REJECT else ""
        decided = self._review.decisions()
        # In a list, what was decided singly stands, unless the reviewer has come back to answer it anew.
        if len(points) > 1 and any(decided[each].decision is Choice.OPEN for each in points):
            self._review.decide_open(points, choice, note)
            return
        for point in points:
            old = decided[point]
            # The grounds of a rejection do not outlive it.
            earlier = "" if old.decision is Choice.REJECT or old.reopened else old.note
            self._review.decide(point, choice, note or earlier, old.edit)

    def _edit(self, point: Point, role: Role) -> bool:
        old = self._review.decisions()[point]
        start = as_markdown(getattr(point.blank, role), self._review.reports[role])
        try:
            lines = _in_editor(old.edit.markdown if old.edit and old.edit.of == role else start)
        except InputError as error:
            self._screen.print(line(str(error), "red"))
            return False
        if not lines or lines == start:
            self._screen.print("Nothing was changed.")
            if old.edit and old.edit.of == role:  # the earlier edit is withdrawn
                self._review.decide(point, Choice.OPEN, old.note)
            return False
        edit = Rewrite(of=role, markdown=lines)
        obstacle = self._review.obstacle(point, Choice.EDIT, edit)
        self._review.decide(point, Choice.OPEN if obstacle else Choice.EDIT, old.note, edit)
        if obstacle:
            self._screen.print(line(f"{obstacle} Your text is saved: edit again to correct it.", "red"))
        return not obstacle

    def _note(self) -> str:
        while not (note := self._screen.input("Why? ").strip()):
            self._screen.print("A rejection needs a note. It goes into the report.")
        return note

    def _lines(self, parts: Iterable[RenderableType]) -> list[list[Segment]]:
        return [each for part in parts for each in self._screen.render_lines(part or " ", pad=False)]

    def _page(self, parts: Iterable[RenderableType]) -> None:
        self._unread = self._lines(parts)
        self._turn_page(whole=False)

    def _turn_page(self, *, whole: bool) -> None:
        size = len(self._unread) if whole else max(self._screen.height - _MENU_LINES, _MENU_LINES)
        page, self._unread = self._unread[:size], self._unread[size:]
        self._screen.print(SegmentLines(page, new_lines=True))


def _offers(points: Sequence[Point]) -> dict[str, str]:
    if all(each.stale for each in points):
        rows = all(each.blank.kind == "coverage" for each in points)
        return _STALE_OFFERS | ({"k": "keep, and mark the files as absent"} if rows else {})
    sides = {(bool(each.group.draft), bool(each.group.reference)) for each in points}
    return _OFFERS[sides.pop()] if len(sides) == 1 and not any(p.stale for p in points) else _MIXED_OFFERS


def _menu(entries: dict[str, str], width: int) -> Text:
    """Its lines break between entries."""
    lines = [Text()]
    for key, text in entries.items():
        entry = Text.assemble((f"[{key}]", "bold"), f" {text}  ")
        if lines[-1] and len(lines[-1]) + len(entry) > width:
            lines.append(Text())
        lines[-1].append_text(entry)
    return Text("\n").join(lines)


def _in_editor(lines: Sequence[str]) -> list[str]:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    with TemporaryDirectory() as folder:
        file = Path(folder, "record.md")
        file.write_text("\n".join(lines) + "\n", encoding="utf-8")
        try:
            # The terminal is on stderr, while stdout may go to a file.
            subprocess.run([*shlex.split(editor), str(file)], stdout=sys.__stderr__, check=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise InputError(
                f"The editor failed: {error}. Set VISUAL or EDITOR to the one you use."
            ) from None
        text = read_text_file(file).rstrip()
    return text.split("\n") if text else []
