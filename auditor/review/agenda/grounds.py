"""Tying decisions to evidence, so that they outlast IDs and wording but not the code."""

from collections.abc import Iterator, Sequence

from auditor.review.compare.sites import Located, Site
from auditor.review.decisions import DecisionGround
from auditor.review.types import Role
from auditor.source.fingerprint import definition_fingerprint, definitions_around, fingerprint
from auditor.source.quotes import same_tail, stand_in
from auditor.source.snapshot import Snapshot, text_digest
from auditor.source.syntax import parse


def evidence(side: Role, records: Sequence[Located], snapshot: Snapshot) -> list[DecisionGround]:
    found = [
        DecisionGround(side=side, path=site.path, definition=name, fingerprint=code, quote=digest(site.words))
        for each in records
        for site in each.sites
        for name, code in _code_at(site, snapshot)
    ]
    # A record with no anchor, such as an absence, rests on the whole source.
    source = digest(snapshot.identity.boundary)
    whole = (
        DecisionGround(side=side, path="", definition="", fingerprint=source, quote=digest(each.record.label))
        for each in records
    )
    return list(dict.fromkeys(found or whole))


def _code_at(site: Site, snapshot: Snapshot) -> Iterator[tuple[str, str]]:
    """The name and the fingerprint of each definition at a site, and of a passage that is in none."""
    if site.lines is None:
        for name in site.definitions or ("",):
            yield name, next(iter(_fingerprints(site.path, name, snapshot)), "")
        return
    syntax = parse(snapshot, site.path)
    if syntax:
        for definition in definitions_around(snapshot, site.path, site.lines):
            yield definition.name, definition_fingerprint(syntax, definition)
    if not (syntax and site.definitions) or syntax.is_commentary(site.lines):
        yield "", fingerprint(snapshot, site.path, site.lines)


def _fingerprints(path: str, name: str, snapshot: Snapshot) -> list[str]:
    """Of the definitions with that name: overloads and a property's accessors share theirs."""
    file = path if path in snapshot else stand_in(path, snapshot)
    syntax = parse(snapshot, file) if file else None
    if syntax is None:
        return []
    return [definition_fingerprint(syntax, each) for each in syntax.definitions if each.name == name]


def digest(text: str) -> str:
    return text_digest(text)[:8]


def _same_place(a: DecisionGround, b: DecisionGround) -> bool:
    """The same code, perhaps in a file that moved, or the same spot in one file."""
    if a.definition != b.definition:
        return False
    if a.path and a.fingerprint and a.fingerprint == b.fingerprint:
        return True
    return (a.path == b.path or same_tail(a.path, b.path)) and (bool(a.definition) or a.quote == b.quote)


def overlap(ours: Sequence[DecisionGround], theirs: Sequence[DecisionGround]) -> float:
    """The share of its places that each has in the other, whichever is less."""

    def share(part: Sequence[DecisionGround], whole: Sequence[DecisionGround]) -> float:
        places = {(each.path, each.definition, each.fingerprint): each for each in part}.values()
        return sum(any(_same_place(a, b) for b in whole) for a in places) / len(places)

    return min(share(ours, theirs), share(theirs, ours)) if ours and theirs else 0


def has_changed(old: DecisionGround, evidence: Sequence[DecisionGround], snapshot: Snapshot) -> bool:
    now = [each.fingerprint for each in evidence if _same_place(old, each)]
    if old.definition:
        return old.fingerprint not in (now + _fingerprints(old.path, old.definition, snapshot) or [""])
    # A passage has no name to look for, so another from its file is taken as what became of it.
    now = now or [each.fingerprint for each in evidence if each.path == old.path and not each.definition]
    return bool(now) and old.fingerprint not in now
