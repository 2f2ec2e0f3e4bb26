"""Choosing the files to read when a system is larger than the budget."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from auditor.records.base import Lines
from auditor.records.plan import SourceFile, Span, Survey
from auditor.source.snapshot import Snapshot
from auditor.source.words import stems
from auditor.survey import vocabulary as words
from auditor.survey.signals import Signal
from auditor.survey.spans import count, merge

LINES_PER_ROUTE = 2_000
_PREFERRED = 0.85  # of the budget, at most
_SHARED = 0.3  # among the folders that check, keep or score
_WORTH_CUTTING = 0.2  # with this much left, the best of a file that is too long beats lesser files
_AT_STAKE = frozenset(
    signal.label for signal in (Signal.OUTPUT_STORED, Signal.OUTPUT_DECIDES, Signal.COMPUTES, Signal.EMBED)
)


def choose_files(
    snapshot: Snapshot,
    survey: Survey,
    files: Sequence[SourceFile],
    max_lines: int,
    preferred: Sequence[str] = (),
) -> list[Span]:
    """At most `max_lines`, the most important first. A preferred folder stands for its files."""
    wanted = list(dict.fromkeys(_matching(files, preferred)))
    order = list(dict.fromkeys([*wanted, *files]))
    choice = _Choice(survey, max_lines)
    if sum(file.lines for file in files) > max_lines:
        for file in wanted:
            choice.take(file, int(max_lines * _PREFERRED), or_part=True)
        _share_out(choice, survey, files, max_lines)
    for file in files:
        choice.take(file, max_lines, or_part=True)
    return [Span(path=file.path, lines=lines) for file in order for lines in choice.taken.get(file.path, ())]


class _Choice:
    def __init__(self, survey: Survey, max_lines: int) -> None:
        self._survey = survey
        self._max_lines = max_lines
        self.taken: dict[str, list[Lines]] = {}
        self.lines = 0

    def take(self, file: SourceFile, limit: int, *, or_part: bool = False) -> None:
        """The whole file, if the choice then stays within `limit` lines."""
        had = self.taken.get(file.path, [])
        room = min(limit, self._max_lines) - self.lines + count(had)
        if file.lines <= room:
            parts = [(1, file.lines)]
        elif or_part and not had and room >= max(self._max_lines * _WORTH_CUTTING, 1):
            parts = self._best_parts(file, room)
        else:
            return
        self.taken[file.path] = parts
        self.lines += count(parts) - count(had)

    def _best_parts(self, file: SourceFile, room: int) -> list[Lines]:
        spans = (each.whole or each.spans[0] for each in self._survey.candidates)
        best = [span.lines for span in spans if span.path == file.path]
        parts: list[Lines] = []
        for first, last in best or [(1, file.lines)]:
            wider = merge([*parts, (first, last if parts else min(last, first + room - 1))], gap=3)
            if count(wider) <= room:
                parts = wider
        return parts


def _matching(files: Sequence[SourceFile], preferred: Sequence[str]) -> Iterator[SourceFile]:
    for spelled in preferred:
        path = spelled.strip().removeprefix("./").rstrip("/")
        yield from (file for file in files if file.path == path or file.path.startswith(f"{path}/"))


def _share_out(choice: _Choice, survey: Survey, files: Sequence[SourceFile], max_lines: int) -> None:
    """Turn by turn, each folder below its share gets its best file that checks, keeps or scores."""
    themes = words.REMEMBERING | words.JUDGING
    at_stake = {
        each.spans[0].path
        for each in survey.candidates
        if each.score >= 1 and (_AT_STAKE.intersection(each.signals) or stems(each.spans[0].name) & themes)
    }
    members: dict[str, list[SourceFile]] = defaultdict(list)
    for file in files:
        folder, _, name = file.path.rpartition("/")
        if file.path in at_stake or stems(name) & words.JUDGING:
            members[folder].append(file)
    limit = choice.lines + int(max_lines * _SHARED)
    share = max_lines * _SHARED / max(len(members), 1)
    for turn_share in (1, share):  # first those that have nothing yet
        for own in members.values():
            for file in own:
                has = sum(each.lines for each in own if each.path in choice.taken)
                if has < turn_share and has + file.lines <= 2 * share:
                    choice.take(file, limit)
