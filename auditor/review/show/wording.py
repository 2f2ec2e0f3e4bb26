"""The sentences that a diff has in the terminal and in Markdown alike."""

from collections.abc import Iterable

from auditor.review.types import Diff, Match, RecordBrief, ShownQuote

SAME = "No differences in the records or their rows."
NOT_COMPARED = "The scope, the coverage and the conclusion are not compared."
DISAGREEMENTS = "Controlled values that disagree"
MISSED = "Only in the reference"
FOUND = "Only in the draft"
PAIRS = "Paired records"
COUNT_HEADERS = ("", "Pairs", "Same", "Disagree", MISSED, FOUND)

_KINDS = {"route": "Routes", "claim": "Claims", "object": "Objects", "other": "Other records"}
_SHAPES = {"split": "; the draft splits this record", "merged": "; the draft merges this with another"}


def counts(diff: Diff) -> list[list[str]]:
    """A row under `COUNT_HEADERS` for each kind of record that either report has."""
    rows = []
    for kind, name in _KINDS.items():
        pairs = [match for match in diff.matched if match.kind == kind]
        numbers = (
            len(pairs),
            sum(not match.differences and match.shape == "one to one" for match in pairs),
            sum(match.kind == kind for match in disputed(diff)),
            sum(diff.reference.records[each].kind == kind for each in diff.only_in_reference),
            sum(diff.draft.records[each].kind == kind for each in diff.only_in_draft),
        )
        if any(numbers):
            rows.append([name, *map(str, numbers)])
    return rows


def disputed(diff: Diff) -> list[Match]:
    return [match for match in diff.matched if any(each.controlled for each in match.differences)]


def totals(diff: Diff) -> str:
    return (
        f"Pairs: {len(diff.matched)}, of which {len(disputed(diff))} disagree. "
        f"{MISSED}: {len(diff.only_in_reference)}. {FOUND}: {len(diff.only_in_draft)}."
    )


def warnings(diff: Diff) -> list[str]:
    sides = {"Draft": diff.draft, "Reference": diff.reference}
    return [f"{role}: {warning}" for role, side in sides.items() for warning in side.warnings]


def worth_showing(diff: Diff) -> list[Match]:
    """A pair that differs in nothing is still news if its ID does."""
    return [m for m in diff.matched if m.differences or m.draft != m.reference or m.shape != "one to one"]


def pair_name(match: Match) -> str:
    return match.draft if match.draft == match.reference else f"{match.draft} (reference: {match.reference})"


def paired_by(match: Match) -> str:
    shared = f": {'; '.join(match.shared)}" if match.shared else ""
    return f"Paired by {match.basis}{shared}{_SHAPES.get(match.shape, '')}"


def described(record: RecordBrief) -> str:
    return f"{record.label} ({'; '.join(record.functions)})" if record.functions else record.label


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
