"""Rules on quotes: that they are real, and that they can bear what rests on them."""

import re
from collections.abc import Iterator

from auditor.check.nearest import nearest_file, nearest_passage
from auditor.check.subject import Fault, Subject
from auditor.records.base import Lines, overlap
from auditor.records.check import AnchorStatus
from auditor.records.document import Place
from auditor.records.report import Anchor
from auditor.records.secrets import mask
from auditor.records.vocabulary import ArchitecturalStatus, ConclusionStatus, RecordKind, cited_ids
from auditor.source.quotes import Location, find_quote, same_words
from auditor.source.roles import file_role, is_prose
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import lines_of, parse

_KEYWORD = re.compile(
    "and|as|async|await|break|case|catch|class|const|continue|def|default|elif|else|end|err|except|false"
    "|finally|fn|for|from|func|function|if|import|in|is|let|nil|none|not|null|or|pass|raise|return|self"
    "|this|throw|true|try|undefined|var|while|with|yield",
    re.IGNORECASE,
)
_SHORTEST_LONE_WORD = 12
_IMPLEMENTED = {
    ConclusionStatus.AFFORDED,
    ConclusionStatus.WIRED,
    ConclusionStatus.OBSERVED,
    ConclusionStatus.CAUSAL,
}


def quotes(subject: Subject) -> Iterator[Fault]:
    for place, record in subject.records.items():
        # An absence has nothing to quote.
        if not record.anchors and f"-{RecordKind.ABSENCE}-" not in record.id:
            yield Fault("no-anchor", (*place, "anchors"), "The record quotes nothing from the source.")
    for place, anchor in subject.anchors.items():
        if fault := anchor_fault(anchor, subject.locations[place], subject.snapshot, place):
            yield fault


def anchor_fault(anchor: Anchor, location: Location, snapshot: Snapshot, place: Place) -> Fault | None:
    quote = mask(anchor.quote, anchor.path)
    if location.path is None:
        rule, message = _no_file(anchor.path, snapshot)
        return Fault(rule, place, message, quote, nearest_passage(quote, None, snapshot))
    if location.status is AnchorStatus.NOT_FOUND and quote.strip():
        message = _why_not_found(anchor.quote, location.path, snapshot)
        return Fault(
            "quote-not-found", place, message, quote, nearest_passage(quote, location.path, snapshot)
        )
    if location.status is AnchorStatus.AMBIGUOUS:
        message = f"The quote occurs {len(location.occurrences)} times in {location.path}"
        starts = ", ".join(str(first) for first, _ in location.occurrences[:5])
        more = ", …" if len(location.occurrences) > 5 else ""
        return Fault(
            "ambiguous-quote", place, f"{message} (lines {starts}{more}); it must occur once.", quote
        )
    if _is_slight(quote):
        return Fault("slight-quote", place, "The quote is too slight to identify anything.", quote)
    if location.moved and anchor.lines and location.lines:
        message = f"The quote is at {location.path}:{_range(location.lines)}, not {_range(anchor.lines)}."
        return Fault("quote-moved", place, message)
    return None


def code_evidence(subject: Subject) -> Iterator[Fault]:
    in_ledger = {
        cited
        for row in subject.report.ledger
        if row.status == ArchitecturalStatus.IMPLEMENTED
        for cited in cited_ids(row.routes)
    }
    for index, route in enumerate(subject.report.routes):
        implemented = route.id in in_ledger or route.implementation_status in _IMPLEMENTED
        quoted = list(zip(route.anchors, subject.locations_of(("routes", index)), strict=True))
        # One quote of code settles it, so the file that is quickest to parse goes first.
        quoted.sort(key=lambda each: len(subject.snapshot.text(each[1].path)) if each[1].path else 0)
        if implemented and route.anchors and all(_is_no_code(*each, subject.snapshot) for each in quoted):
            message = (
                "The route is given as implemented, but quotes only comments, docstrings, docs or tests."
            )
            yield Fault("no-code-evidence", ("routes", index, "anchors"), message)


def _is_no_code(anchor: Anchor, location: Location, snapshot: Snapshot) -> bool:
    # A missed quote has its own finding, and may well be meant as code.
    if location.path is None or location.lines is None:
        return False
    if file_role(location.path) in ("docs", "test"):
        return True
    syntax = parse(snapshot, location.path)
    if syntax is None:
        return False
    # A comment may share its line with code that is not quoted.
    comments = (syntax.text(node) for node in syntax.comments if overlap(lines_of(node), location.lines))
    return syntax.is_commentary(location.lines) or any(
        any(same_words(anchor.quote, each)) for each in comments
    )


def _no_file(path: str, snapshot: Snapshot) -> tuple[str, str]:
    if not path:
        return "no-attribution", "The quote names no file."
    if reason := snapshot.skip_reason(path):
        return "no-such-file", f"{path} was not read, so it cannot be quoted: {reason}."
    meant = nearest_file(path, snapshot)
    return "no-such-file", f"The source has no file {path}." + (f" Did you mean {meant}?" if meant else "")


def _why_not_found(quote: str, path: str, snapshot: Snapshot) -> str:
    text = snapshot.text(path)
    if find_quote(quote, text, prose=is_prose(path), flattened=True):
        return f"The quote's line breaks, spaces or indentation differ from {path}."
    if any(same_words(quote, text)):
        return f"The quote starts or ends in the middle of a token of {path}."
    return f"The quote is not verbatim in {path}."


def _is_slight(quote: str) -> bool:
    words = re.findall(r"\w+", quote)
    if all(_KEYWORD.fullmatch(word) for word in words):
        return True
    return len(words) == 1 and len(words[0].encode()) < _SHORTEST_LONE_WORD


def _range(lines: Lines) -> str:
    return str(lines[0]) if lines[0] == lines[1] else f"{lines[0]}-{lines[1]}"
