"""From a model's quote to an anchor, and from a fragment of a report to the checker's verdict on it."""

from collections.abc import Collection, Sequence

from auditor.check.proposal import check_proposal, place_anchor
from auditor.crew.answers import Quote
from auditor.crew.replies import Refused
from auditor.records.plan import Span
from auditor.records.report import Anchor, Report
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import parse


def definitions_named(name: str, path: str, snapshot: Snapshot) -> list[Span]:
    """What a name means in a file. Models qualify names more and less than the code does."""
    name = name.strip("`() ")
    syntax = parse(snapshot, path) if name and path in snapshot else None
    definitions = syntax.definitions if syntax else []
    found = (
        [each for each in definitions if each.name == name]
        or [each for each in definitions if each.name.endswith(f".{name}") or name.endswith(f".{each.name}")]
        or [each for each in definitions if each.short_name == name.rpartition(".")[2]]
    )
    return [Span(path=path, lines=each.lines, name=each.name) for each in found]


def anchor(quote: Quote, snapshot: Snapshot, shown: Sequence[Span] = ()) -> Anchor:
    """With its lines, if the quote is verbatim and unique in its file, its function or what was shown."""
    bare = Anchor(path=quote.path, quote=quote.quote)
    placed = place_anchor(bare, snapshot, definitions_named(quote.function, quote.path, snapshot))
    return placed if placed.lines else place_anchor(bare, snapshot, shown)


def checked(fragment: Report, snapshot: Snapshot, known_ids: Collection[str] = ()) -> Report:
    if problems := check_proposal(fragment, snapshot, known_ids):
        raise Refused(*(problem.for_model() for problem in problems))
    quotes = (item.quote for record in fragment.records for item in record.anchors)
    if any(line.lstrip().startswith("---") for quote in quotes for line in quote.split("\n")):
        # Other readers of the format would take such a line for the attribution.
        raise Refused("invalid-field: no line of a quote may start with ---. Quote other lines.")
    return fragment
