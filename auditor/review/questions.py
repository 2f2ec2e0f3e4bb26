"""Tying decisions to evidence, so that they outlast IDs and wording but not the code."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from auditor.review.compare.pairing import Group
from auditor.review.compare.reports import Comparison
from auditor.review.compare.sites import Located, Site
from auditor.review.decisions import Choice, Decision, DecisionGround
from auditor.review.types import Match, Role
from auditor.source.fingerprint import definition_fingerprint, definitions_around, fingerprint
from auditor.source.quotes import same_tail, stand_in
from auditor.source.snapshot import Snapshot, text_digest
from auditor.source.syntax import parse


@dataclass(frozen=True)
class Question:
    """A group of records, on which a reviewer may have to decide."""

    group: Group
    matches: list[Match]
    blank: Decision

    @property
    def agreed(self) -> bool:
        return len(self.matches) == 1 and not self.matches[0].differences


class Agenda:
    """The differences of a comparison, by kind of record. Disagreements come first and mere wording last."""

    def __init__(self, comparison: Comparison) -> None:
        self._snapshot = comparison.draft.snapshot
        everything = [_question(group, comparison) for group in comparison.groups]
        self.questions = sorted((each for each in everything if not each.agreed), key=_urgency)
        self._agreed = [each for each in everything if each.agreed]

    def carry_over(self, stored: Sequence[Decision]) -> list[Decision]:
        """A decision for each question, in order, and then the stored ones that a later draft may need."""
        # A record that no longer differs still claims its decision, or a neighbour would inherit it.
        fits = [
            (fit, number, index)
            for number, question in enumerate([*self.questions, *self._agreed])
            for index, old in enumerate(stored)
            if (fit := _fit(old, question.blank))
        ]
        claimed: dict[int, int] = {}
        for _, number, index in sorted(fits, key=lambda each: each[0], reverse=True):
            if index not in claimed.values():
                claimed.setdefault(number, index)
        current = [
            _carried(stored[claimed[number]], each.blank, self._snapshot) if number in claimed else each.blank
            for number, each in enumerate(self.questions)
        ]
        used = {index for number, index in claimed.items() if number < len(current)}
        spare = (old for index, old in enumerate(stored) if index not in used)
        return current + [old for old in spare if old.decision is not Choice.OPEN or old.note]


def _question(group: Group, comparison: Comparison) -> Question:
    ids = [each.id for each in group.draft]
    matches = [match for match in comparison.diff.matched if match.draft in ids]
    snapshot = comparison.draft.snapshot
    blank = Decision(
        kind=group.members[0].kind,
        draft=ids,
        reference=[each.id for each in group.reference],
        about=_about(group, matches),
        evidence=_evidence("reference", group.reference, snapshot)
        + _evidence("draft", group.draft, snapshot),
    )
    return Question(group, matches, blank)


def _urgency(question: Question) -> tuple[int, int]:
    disputed = any(each.controlled for match in question.matches for each in match.differences)
    rank = 0 if disputed else 3 if question.matches else 1 if question.group.reference else 2
    return ("finding", "route", "claim", "object", "other").index(question.blank.kind), rank


def _about(group: Group, matches: Sequence[Match]) -> str:
    if not matches:
        return f"only in the {'draft' if group.draft else 'reference'}"
    differences = [each for match in matches for each in match.differences]
    disputed = dict.fromkeys(each.title for each in differences if each.controlled)
    parts: list[str] = [*dict.fromkeys(match.shape for match in matches if len(matches) > 1)]
    parts += [f"disagrees on {title}" for title in disputed]
    if others := sum(not each.controlled for each in differences):
        parts.append(f"differences in wording or anchors: {others}")
    return "; ".join(parts)


def _evidence(side: Role, records: Sequence[Located], snapshot: Snapshot) -> list[DecisionGround]:
    found = [
        DecisionGround(
            side=side, path=site.path, definition=name, fingerprint=code, quote=_digest(site.words)
        )
        for each in records
        for site in each.sites
        for name, code in _code_at(site, snapshot)
    ]
    # A record with no anchor, such as an absence, rests on the whole source.
    source = _digest(snapshot.identity.boundary)
    whole = (
        DecisionGround(
            side=side, path="", definition="", fingerprint=source, quote=_digest(each.record.label)
        )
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


def _digest(text: str) -> str:
    return text_digest(text)[:8]


def _same_place(a: DecisionGround, b: DecisionGround) -> bool:
    """The same code, perhaps in a file that moved, or the same spot in one file."""
    if a.definition != b.definition:
        return False
    if a.path and a.fingerprint and a.fingerprint == b.fingerprint:
        return True
    return (a.path == b.path or same_tail(a.path, b.path)) and (bool(a.definition) or a.quote == b.quote)


def _overlap(ours: Sequence[DecisionGround], theirs: Sequence[DecisionGround]) -> float:
    """The share of its places that each has in the other, whichever is less."""

    def share(part: Sequence[DecisionGround], whole: Sequence[DecisionGround]) -> float:
        places = {(each.path, each.definition, each.fingerprint): each for each in part}.values()
        return sum(any(_same_place(a, b) for b in whole) for a in places) / len(places)

    return min(share(ours, theirs), share(theirs, ours)) if ours and theirs else 0


def _fit(old: Decision, new: Decision) -> tuple[float, ...] | None:
    """How surely a stored decision is about this question. None if it is not."""
    if old.kind != new.kind or not _answers(old, new):
        return None
    # Drafts quote now this and now that, while the reference's anchors stay.
    trusted = ([each for each in one.evidence if each.side == "reference"] for one in (old, new))
    overlaps = _overlap(*trusted), _overlap(old.evidence, new.evidence)
    if max(overlaps) < 1 / 2:
        return None
    ours, theirs = ({each.quote for each in one.evidence} for one in (old, new))
    return (
        max(overlaps),
        len(ours & theirs) / len(ours | theirs),
        _sides(old) == _sides(new),
        (old.draft == new.draft) + (old.reference == new.reference),
        old.decision is not Choice.OPEN,
    )


def _sides(decision: Decision) -> tuple[bool, bool]:
    return bool(decision.draft), bool(decision.reference)


def _answers(old: Decision, new: Decision) -> bool:
    """Whether the choice means the same now. Taking a draft's version is no consent to its omission."""
    if _sides(old) == _sides(new):
        return True
    if old.decision is Choice.DRAFT:
        return bool(not old.reference and new.draft)
    if old.decision is Choice.REFERENCE:
        return bool(old.reference and not new.draft)
    return old.decision is Choice.REJECT and bool(old.reference)


def _carried(old: Decision, new: Decision, snapshot: Snapshot) -> Decision:
    changed = [each for each in old.evidence if _has_changed(each, new.evidence, snapshot)]
    if old.decision is Choice.OPEN:
        return new.model_copy(update={"note": old.note, "reopened": old.reopened})
    if changed:
        names = ", ".join(dict.fromkeys(each.definition or each.path or "the source" for each in changed))
        return new.model_copy(
            update={"note": old.note, "reopened": f"was {old.decision}, but {names} changed"}
        )
    # The evidence stays what was reviewed, so that a decision cannot creep from draft to draft.
    return new.model_copy(update={"decision": old.decision, "note": old.note, "evidence": old.evidence})


def _has_changed(old: DecisionGround, evidence: Sequence[DecisionGround], snapshot: Snapshot) -> bool:
    now = [each.fingerprint for each in evidence if _same_place(old, each)]
    if old.definition:
        return old.fingerprint not in (now + _fingerprints(old.path, old.definition, snapshot) or [""])
    # A passage has no name to look for, so another from its file is taken as what became of it.
    now = now or [each.fingerprint for each in evidence if each.path == old.path and not each.definition]
    return bool(now) and old.fingerprint not in now
