"""Markdown that fits one screen, for a pull request."""

import re
from collections.abc import Iterator, Sequence

from auditor.refresh.show.overview import DryRun, named, why
from auditor.refresh.types import Drift
from auditor.report.escape import escape

_RECORDS, _CANDIDATES, _WIDTH = 10, 5, 160
# In a comment, these would notify a person, link an issue or open a block.
_TRAPS = (re.compile(r"[|@#]"), re.compile(r"^(?:\d{1,9}[.)]|[>*+=_~-])"))


def drift_comment(run: DryRun) -> str:
    return joined(_drift_blocks(run))


def _drift_blocks(run: DryRun) -> Iterator[str]:
    yield f"### Drift of {inline(run.report.as_posix())}: {run.tally}"
    if drifted := [each for each in run.worst_first if each.drift is not Drift.UNCHANGED]:
        rows = [
            f"| {each.drift} | {inline(f'{each.id}: {each.label}')} | {inline(why(each))} |"
            for each in drifted[:_RECORDS]
        ]
        yield "\n".join(["| Drift | Record | Why |", "|---|---|---|", *rows])
        yield more(drifted, _RECORDS)
    if uncovered := sorted(run.result.uncovered, key=lambda each: each.status != "new"):
        yield "Code that no record covers:"
        yield "\n".join(
            f"- {each.status}: {inline(named(each.spans[0]))}" for each in uncovered[:_CANDIDATES]
        )
        yield more(uncovered, _CANDIDATES)
    yield from map(inline, run.unseen)
    yield inline(run.cost, width=len(run.cost))
    sentence, command = run.next_step
    yield inline(sentence, width=len(sentence))
    yield fenced(command) if command else ""


def joined(blocks: Iterator[str]) -> str:
    return "\n\n".join(filter(None, blocks))


def inline(text: str, width: int = _WIDTH) -> str:
    return escape(text if len(text) <= width else f"{text[:width]}…", _TRAPS).replace("\\@", "@&#8203;")


def more(items: Sequence[object], shown: int) -> str:
    return f"And {len(items) - shown} more." if items[shown:] else ""


def fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{code}\n{fence}"
