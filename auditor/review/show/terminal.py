"""A diff in the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from auditor.report.terminal.text import printable
from auditor.report.word_diff import marked
from auditor.review.show import wording
from auditor.review.types import Diff, Difference, Match, Side, Standing

_PIPED_WIDTH = 120


def console(*, stderr: bool = False, to_file: bool = False) -> Console:
    terminal = False if to_file else None
    screen = Console(stderr=stderr, force_terminal=terminal, markup=False, emoji=False, highlight=False)
    if not screen.is_terminal:
        screen.width = _PIPED_WIDTH
    return screen


def line(text: str, style: str = "") -> Text:
    """Untrusted text, on one line."""
    return Text(printable(text).replace("\n", "\\n"), style=style)


def as_text(diff: Diff, *, brief: bool = False, to_file: bool = False) -> str:
    screen = console(to_file=to_file)
    with screen.capture() as captured:
        for part in _parts(diff, brief):
            screen.print(part)
    return "".join(f"{each.rstrip()}\n" for each in captured.get().splitlines())


def _parts(diff: Diff, brief: bool) -> Iterator[RenderableType]:
    yield line(f"Draft:     {diff.draft.name}")
    yield line(f"Reference: {diff.reference.name}")
    if rows := wording.counts(diff):
        table = Table(*wording.COUNT_HEADERS, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*row)
        yield from ("", table)
    yield from _disagreements(diff)
    for standing, heading in wording.ONE_SIDED.items():
        yield from _listed(heading, wording.one_sided(diff, standing))
    if pairs := wording.worth_showing(diff):
        yield _heading(wording.PAIRS)
    for match in pairs:
        yield line(wording.pair_name(match), "bold")
        yield indented(line(wording.paired_by(match), "dim"))
    yield from _unpaired(wording.MISSED, diff.only_in_reference, diff.reference, brief)
    yield from _unpaired(wording.FOUND, diff.only_in_draft, diff.draft, brief)
    yield from _listed(wording.RELIANCE, wording.reliance(diff))
    reworded = [] if brief else [match for match in pairs if match.having(Standing.REWORDED)]
    if reworded:
        yield _heading("Wording")
    for match in reworded:
        yield line(wording.pair_name(match), "bold")
        yield side_by_side(match.having(Standing.REWORDED))
    yield _heading("Summary")
    yield from (line(note, "dim") for note in [*wording.warnings(diff), wording.NOT_COMPARED])
    yield line(wording.totals(diff), "bold") if diff.differs else line(wording.SAME, "green")
    if reworded:
        yield line("For a shorter view, pass --brief, or --format html --out diff.html.", "dim")


def _disagreements(diff: Diff) -> Iterator[RenderableType]:
    if disputed := [match for match in diff.matched if match.standing is Standing.DISAGREES]:
        yield _heading(wording.DISAGREEMENTS)
    for match in disputed:
        yield line(wording.pair_name(match), "bold")
        yield from disputes(match)


def disputes(match: Match) -> Iterator[RenderableType]:
    """The differences of a pair that are more than wording."""
    for each in match.having(Standing.DISAGREES):
        yield indented(line(each.title, "yellow"))
        for role, text in zip(("draft:     ", "reference: "), _marked(each), strict=True):
            yield indented(Text.assemble(role, text), 4)
    if further := wording.further(match):
        yield indented(line(further))


def _listed(heading: str, entries: Sequence[tuple[str, str]]) -> Iterator[RenderableType]:
    if entries:
        yield _heading(heading)
    for name, text in entries:
        yield line(name, "bold")
        yield indented(line(text))


def _unpaired(heading: str, ids: Sequence[str], side: Side, brief: bool) -> Iterator[RenderableType]:
    if ids:
        yield _heading(heading)
    for each in ids:
        record = side.records[each]
        yield Text.assemble(
            line(each, "bold"), "  ", line(wording.described(record) if record.severity else record.label)
        )
        if not brief:
            details = (
                record.prose[0] if record.severity else wording.traits(record),
                wording.places(record.quotes),
            )
            yield from (indented(line(detail, "dim")) for detail in details if detail)


def side_by_side(differences: Sequence[Difference]) -> Table:
    table = Table(box=box.HORIZONTALS, expand=True, show_lines=True, border_style="dim")
    for name, share in (("Field", 1), ("Draft", 2), ("Reference", 2)):
        table.add_column(name, ratio=share, overflow="fold")
    for each in differences:
        table.add_row(line(each.title, "bold yellow" if each.controlled else ""), *_marked(each))
    return table


def _marked(difference: Difference) -> tuple[Text, Text]:
    """Both values, with the words that differ set off."""
    ours, theirs = line(difference.draft or "—"), line(difference.reference or "—")
    if sides := marked(ours.plain, theirs.plain):
        ours, theirs = (
            Text.assemble(*((text, style if differs else "") for text, differs in pieces))
            for pieces, style in zip(sides, ("bold green", "bold red"), strict=True)
        )
    return ours, theirs


def _heading(text: str) -> Text:
    return Text(f"\n{text.upper()}", style="bold")


def indented(text: Text, by: int = 2) -> Padding:
    return Padding(text, (0, 0, 0, by), expand=False)
