"""The sentences that a diff has in the terminal and in Markdown alike."""

from collections.abc import Iterable

from auditor.review.counts import KIND_NAMES, count, count_by_kind
from auditor.review.types import Diff, Match, RecordBrief, ShownQuote, Standing

SAME = "No differences in the records or their rows."
NOT_COMPARED = "The scope, the coverage and the conclusion are not compared."
DISAGREEMENTS = "Controlled values that disagree"
MISSED = "Only in the reference"
FOUND = "Only in the draft"
PAIRS = "Paired records"
RELIANCE = "What can be relied on"
ONE_SIDED = {
    Standing.OMITS: "Functions that the draft omits",
    Standing.ADDS: "Additions: functions that the draft adds",
}

COUNTED = {
    Standing.SAME: "Same",
    Standing.DISAGREES: "Disagree",
    Standing.OMITS: "Omit",
    Standing.ADDS: "Add",
}
COUNT_HEADERS = ("", "Pairs", *COUNTED.values(), MISSED, FOUND)
_SHAPES = {"split": "; the draft splits this record", "merged": "; the draft merges this with another"}


def counts(diff: Diff) -> list[list[str]]:
    """A row under `COUNT_HEADERS` for each kind of record that either report has."""
    rows = []
    for kind, counted in count_by_kind(diff).items():
        standings = (counted.standings[each] for each in COUNTED)
        numbers = (counted.pairs, *standings, counted.only_in_reference, counted.only_in_draft)
        rows.append([KIND_NAMES[kind], *map(str, numbers)])
    return rows


def totals(diff: Diff) -> str:
    counted = count(diff)
    return (
        f"Pairs: {counted.pairs}, of which {counted.standings[Standing.DISAGREES]} disagree. "
        f"{MISSED}: {counted.only_in_reference}. {FOUND}: {counted.only_in_draft}."
    )


def one_sided(diff: Diff, standing: Standing) -> list[tuple[str, str]]:
    """The pairs that are counted as additions, or as omissions, each with its route functions."""
    return [(pair_name(match), further(match)) for match in diff.matched if match.standing is standing]


def further(match: Match) -> str:
    """The route functions that only one side of a pair has."""
    found = (each for each in match.differences if each.only_in)
    return " ".join(f"The draft {each.standing}: {each.draft or each.reference}." for each in found)


def reliance(diff: Diff) -> list[tuple[str, str]]:
    sides = {MISSED: diff.reference, FOUND: diff.draft}
    return [(heading, text) for heading, side in sides.items() for text in side.reliance]


def warnings(diff: Diff) -> list[str]:
    sides = {"Draft": diff.draft, "Reference": diff.reference}
    return [f"{role}: {warning}" for role, side in sides.items() for warning in side.warnings]


def worth_showing(diff: Diff) -> list[Match]:
    """A pair that differs in nothing is still news if its ID does."""
    return [m for m in diff.matched if m.standing is not Standing.SAME or m.draft != m.reference]


def pair_name(match: Match) -> str:
    return match.draft if match.draft == match.reference else f"{match.draft} (reference: {match.reference})"


def paired_by(match: Match) -> str:
    shared = f": {'; '.join(match.shared)}" if match.shared else ""
    return f"Paired by {match.basis}{shared}{_SHAPES.get(match.shape, '')}"


def traits(record: RecordBrief) -> str:
    """A route's functions, or a finding's grades."""
    return "; ".join(
        filter(None, [*record.functions, record.severity, record.reach, "refuted" * record.refuted])
    )


def described(record: RecordBrief) -> str:
    return f"{record.label} ({traits(record)})" if traits(record) else record.label


def place(quote: ShownQuote) -> str:
    return f"{quote.path}:{quote.lines[0]}" if quote.lines else f"{quote.path} (quote not found)"


def places(quotes: Iterable[ShownQuote]) -> str:
    """Each file once, with the first line of each of its quotes."""
    starts: dict[str, set[int]] = {}
    lost = []
    for quote in quotes:
        if quote.lines:
            starts.setdefault(quote.path, set()).add(quote.lines[0])
        else:
            lost.append(place(quote))
    found = (f"{path}:{', '.join(map(str, sorted(lines)))}" for path, lines in starts.items())
    return "; ".join([*found, *lost])
