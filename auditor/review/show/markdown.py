"""A diff as Markdown for a pull request: the disagreements first, and the wording folded away."""

import re
from collections.abc import Iterable, Iterator, Sequence

from auditor.records.text import code_spans
from auditor.report.escape import escape
from auditor.review.show import wording
from auditor.review.types import Diff, Difference, Match, Side, Standing

_MENTION = re.compile(r"(?<![\w`@])@\w[\w.-]*(?<!\.)(?![\w`])")
_SIDES = ("Field", "Draft", "Reference")


def write_diff_markdown(diff: Diff, *, brief: bool = False) -> str:
    """With `brief`, the pairs' wording is left out."""
    return "\n\n".join(filter(None, _blocks(diff, brief))) + "\n"


def _blocks(diff: Diff, brief: bool) -> Iterator[str]:
    yield "## Draft against reference"
    yield f"Draft: {_text(diff.draft.name)}. Reference: {_text(diff.reference.name)}."
    yield _table(wording.COUNT_HEADERS, wording.counts(diff))
    if not diff.differs:
        yield wording.SAME
    disputed = [
        [wording.pair_name(match), *_cells(difference)]
        for match in diff.matched
        for difference in match.differences
        if match.standing is Standing.DISAGREES and difference.standing is not Standing.REWORDED
    ]
    if disputed:
        yield f"### {wording.DISAGREEMENTS}"
        yield _table(("Record", *_SIDES), disputed)
    for standing, heading in wording.ONE_SIDED.items():
        if rows := wording.one_sided(diff, standing):
            yield f"### {heading}"
            yield _table(("Record", "Route function"), rows)
    yield from _unpaired(wording.MISSED, diff.only_in_reference, diff.reference)
    yield from _unpaired(wording.FOUND, diff.only_in_draft, diff.draft)
    if rows := wording.reliance(diff):
        yield f"### {wording.RELIANCE}"
        yield _table(("Report", "Statement"), rows)
    if pairs := wording.worth_showing(diff):
        yield f"### {wording.PAIRS}"
        if brief:
            yield _table(
                ("Record", "Evidence"), ([wording.pair_name(m), wording.paired_by(m)] for m in pairs)
            )
        else:
            for match in pairs:
                yield from _pair(match)
    yield "### Notes"
    yield "\n".join(f"- {_text(note)}" for note in [*wording.warnings(diff), wording.NOT_COMPARED])


def _unpaired(heading: str, ids: Sequence[str], side: Side) -> Iterator[str]:
    if ids:
        yield f"### {heading}"
        records = ((each, side.records[each]) for each in ids)
        rows = ([each, wording.described(r), wording.places(r.quotes)] for each, r in records)
        yield _table(("Record", "Label", "Anchors"), rows)


def _pair(match: Match) -> Iterator[str]:
    yield f"#### {_text(wording.pair_name(match))}"
    yield _text(wording.paired_by(match))
    if prose := match.having(Standing.REWORDED):
        yield f"<details><summary>Fields side by side ({len(prose)})</summary>"
        yield _table(_SIDES, map(_cells, prose))
        yield "</details>"


def _cells(difference: Difference) -> list[str]:
    return [difference.title, difference.draft or "—", difference.reference or "—"]


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(map(_cell, row))} |" for row in (header, *rows))
    return "\n".join([head, "|---" * len(header) + "|", *body]) if body else ""


def _cell(text: str) -> str:
    return _text(text).replace("|", r"\|")


def _text(text: str) -> str:
    """A decorator's name is set as code, or a forge would notify the user of that name."""
    code = code_spans(text)

    def as_code(mention: re.Match[str]) -> str:
        return mention[0] if any(start <= mention.start() < end for start, end in code) else f"`{mention[0]}`"

    return escape(_MENTION.sub(as_code, text))
