"""Pairing the records of two reports by their evidence. An ID only ever breaks a tie."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import log, sqrt

from auditor.records.report import Finding, Record, labels
from auditor.records.text import plain
from auditor.records.vocabulary import RECORD_ID
from auditor.review.compare.rows import functions_of, rows_of
from auditor.review.compare.sites import Located, Site
from auditor.review.types import Basis
from auditor.source.words import stems

_SIMILAR_WORDS = 0.35  # cosine, for records that share a file and no definition
_SAME_WORDS = 0.7  # for records with no anchors, such as absences
_RELATED_WORDS = 0.15  # for findings that share only a definition, which may well hold several
_LINES, _DEFINITION = 2, 1


@dataclass(frozen=True)
class Pair:
    draft: Located
    reference: Located
    basis: Basis
    shared: list[str]
    similarity: float  # of the prose
    strength: tuple[float, ...]


@dataclass(frozen=True)
class Group:
    """Records that stand for one another. A side is empty for a record that only one report has."""

    draft: tuple[Located, ...]
    reference: tuple[Located, ...]

    @property
    def members(self) -> tuple[Located, ...]:
        return self.reference + self.draft


def pair_records(draft: Sequence[Located], reference: Sequence[Located]) -> list[Pair]:
    """One to one by code, then the parts of a split or a merger, then one to one by words."""
    words = _word_weights([*draft, *reference])
    possible = [
        pair
        for ours in draft
        for theirs in reference
        if ours.kind == theirs.kind and (pair := _pair(ours, theirs, _cosine(words[ours], words[theirs])))
    ]
    possible.sort(key=lambda pair: pair.strength, reverse=True)
    by_code = [pair for pair in possible if pair.basis is not Basis.WORDS]
    pairs: list[Pair] = []
    partners: dict[Located, list[Located]] = {record: [] for record in words}

    def join(pair: Pair) -> None:
        pairs.append(pair)
        partners[pair.draft].append(pair.reference)
        partners[pair.reference].append(pair.draft)

    for pair in by_code:
        if not partners[pair.draft] and not partners[pair.reference]:
            join(pair)
    for pair in by_code:
        for part, whole in ((pair.draft, pair.reference), (pair.reference, pair.draft)):
            if partners[part] or part.kind == "finding":  # a finding is one behaviour, and has no parts
                continue
            rivals = (each.similarity for each in pairs if whole in (each.draft, each.reference))
            most_alike = all(pair.similarity > rival for rival in rivals)
            if _is_part(part, whole, partners[whole], most_alike):
                join(pair)
    for pair in possible:
        if not partners[pair.draft] and not partners[pair.reference]:
            join(pair)
    return sorted(pairs, key=lambda pair: (reference.index(pair.reference), draft.index(pair.draft)))


def group_records(
    draft: Sequence[Located], reference: Sequence[Located], pairs: Iterable[Pair]
) -> list[Group]:
    """Every record in exactly one group."""
    linked = {record: frozenset([record]) for record in (*reference, *draft)}
    for pair in pairs:
        both = linked[pair.draft] | linked[pair.reference]
        linked.update(dict.fromkeys(both, both))
    return [
        Group(tuple(r for r in draft if r in members), tuple(r for r in reference if r in members))
        for members in dict.fromkeys(linked.values())
    ]


def _pair(draft: Located, reference: Located, similarity: float) -> Pair | None:
    near = [(a, b) for a in draft.sites for b in reference.sites if a.same_file(b)]
    if shared := [a.place for a, b in near if a.same_lines(b)]:
        basis, rank = Basis.LINES, _LINES
    elif shared := [f"{', '.join(a.definitions)} in {a.path}" for a, b in near if a.same_definition(b)]:
        if draft.kind == "finding" and similarity < _RELATED_WORDS:
            return None
        basis, rank = Basis.DEFINITION, _DEFINITION
    elif (near and similarity >= _SIMILAR_WORDS) or (
        not draft.sites and not reference.sites and similarity >= _SAME_WORDS
    ):
        basis, rank, shared = Basis.WORDS, 0, [a.path for a, _ in near]
    else:
        return None
    reached = [_reach(site, [reference]) for site in draft.sites]
    reached += [_reach(site, [draft]) for site in reference.sites]
    ties = _answers(draft) == _answers(reference), draft.id == reference.id
    strength = (rank, sum(reached) / max(len(reached), 1), round(similarity, 6), *ties)
    return Pair(draft, reference, basis, list(dict.fromkeys(shared)), similarity, strength)


def _answers(each: Located) -> list[str]:
    """What a record's fields and ledger rows say, without its citations."""
    parts = (each.record, *rows_of(each.id, each.report, "ledger"))
    return [RECORD_ID.sub("", getattr(part, name)) for part in parts for name in labels(type(part))]


def _reach(site: Site, records: Iterable[Located]) -> int:
    """How near the records' anchors come to a site."""
    others = [other for record in records for other in record.sites]
    if any(map(site.same_lines, others)):
        return _LINES
    return _DEFINITION if any(map(site.same_definition, others)) else 0


def _is_part(part: Located, whole: Located, others: Sequence[Located], most_alike: bool) -> bool:
    """Whether `part` accounts for something in `whole` that its other partners do not.

    Two routes may run through one function, so a shared definition alone makes no split. A part whose
    anchors lie mostly elsewhere counts only if it is `most_alike`: nearer in words than those partners.
    """
    inside = sum(bool(_reach(site, [whole])) for site in part.sites) / len(part.sites)
    if any(_reach(site, [part]) > _reach(site, others) for site in whole.sites):
        return inside >= 1 / 3 or most_alike
    covered = {function for other in others for function in functions_of(other.id, other.report)}
    missing = set(functions_of(whole.id, whole.report)) - covered
    return inside >= 1 / 2 and not missing.isdisjoint(functions_of(part.id, part.report))


def _word_weights(records: Sequence[Located]) -> dict[Located, dict[str, float]]:
    """The words of each record's prose, the rare ones weighing most. A label is too little to go by."""
    texts = {each: _account(each.record) for each in records}
    words = {each: sorted(stems(RECORD_ID.sub("", plain(text)))) for each, text in texts.items()}
    uses = Counter(word for found in words.values() for word in found)
    # With few records, the words that a pair shares must not count as common.
    total = max(len(records), 20)
    return {each: {word: log(1 + total / uses[word]) for word in found} for each, found in words.items()}


def _account(record: Record) -> str:
    told = [record.label, record.trigger, record.consequence] if isinstance(record, Finding) else []
    return " ".join([*told, *record.prose])


def _cosine(a: dict[str, float], b: dict[str, float]) -> float:
    lengths = sqrt(sum(x * x for x in a.values()) * sum(x * x for x in b.values()))
    return sum(weight * b.get(word, 0) for word, weight in a.items()) / lengths if lengths else 0
