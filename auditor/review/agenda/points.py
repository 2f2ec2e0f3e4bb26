"""The points on which a reviewer may have to decide, the weightiest first."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from auditor.records.base import Model
from auditor.records.check import Problem
from auditor.records.report import CoverageRow, Report
from auditor.report.wording import clipped
from auditor.review.agenda.grounds import digest, evidence
from auditor.review.agenda.versions import seen
from auditor.review.compare.pairing import Group
from auditor.review.compare.reports import Comparison
from auditor.review.compare.rows import cited_by
from auditor.review.decisions import Decision, DecisionGround
from auditor.review.types import Match, Standing

_ITEM = re.compile(r"(\w+)\[(\d+)\]")


class Topic(StrEnum):
    """The kinds of question, in the order in which they are asked."""

    REOPENED = "reopened decisions"
    CONTRADICTED = "contradictions"
    MISSED = "what the draft missed"
    STALE = "what this source lacks"
    FINDINGS = "new findings"
    ROUTES = "new routes"
    OTHERS = "other new records"
    REWORDED = "additions and wording"


@dataclass(frozen=True)
class StalePart:
    """A row or a paragraph of the reference that belongs to no record, and fails on the draft's source."""

    home: str  # the report's list
    part: str | Model
    faults: list[str]


@dataclass(frozen=True, eq=False)
class Point:
    """A group of records, or else a stale part."""

    group: Group
    matches: list[Match]
    blank: Decision
    stale: StalePart | None = None
    leaders: list["Point"] = field(default_factory=list)  # for an object, the differing records that cite it

    @property
    def agreed(self) -> bool:
        return len(self.matches) == 1 and not self.matches[0].differences

    @property
    def topic(self) -> Topic:
        standings = {match.standing for match in self.matches}
        if self.stale:
            return Topic.STALE
        if Standing.DISAGREES in standings:
            return Topic.CONTRADICTED
        if Standing.OMITS in standings or not self.group.draft:
            return Topic.MISSED
        if self.matches:
            return Topic.REWORDED
        return {"finding": Topic.FINDINGS, "route": Topic.ROUTES}.get(self.blank.kind, Topic.OTHERS)


def points_of(comparison: Comparison, reference_errors: Sequence[Problem]) -> list[Point]:
    """Those on which the reports agree too. Within a topic, findings keep their rank."""
    points = [_point(group, comparison) for group in comparison.groups]
    _link_objects([each for each in points if not each.agreed])
    points += _stale_parts(comparison.reference.document.report, reference_errors)
    return sorted(points, key=lambda each: (bool(each.leaders), list(Topic).index(each.topic)))


def _point(group: Group, comparison: Comparison) -> Point:
    ids = [each.id for each in group.draft]
    matches = [match for match in comparison.diff.matched if match.draft in ids]
    snapshot = comparison.draft.snapshot
    blank = Decision(
        kind=group.members[0].kind,
        draft=ids,
        reference=[each.id for each in group.reference],
        about=_about(group, matches),
        evidence=evidence("reference", group.reference, snapshot) + evidence("draft", group.draft, snapshot),
        seen=seen(group.reference, comparison.reference.document.report),
    )
    return Point(group, matches, blank)


def _about(group: Group, matches: Sequence[Match]) -> str:
    if not matches:
        return f"only in the {'draft' if group.draft else 'reference'}"
    differences = [each for match in matches for each in match.differences]
    parts: list[str] = [match.shape for match in matches if len(matches) > 1]
    parts += [f"disagrees on {each.title}" for each in differences if each.controlled]
    parts += [f"{each.standing} {each.draft or each.reference}" for each in differences if each.only_in]
    if others := sum(each.standing is Standing.REWORDED for each in differences):
        parts.append(f"differences in wording or anchors: {others}")
    return "; ".join(dict.fromkeys(parts))


def _link_objects(points: Sequence[Point]) -> None:
    objects = [each for each in points if each.blank.kind == "object" and each.topic != Topic.CONTRADICTED]
    for side in ("draft", "reference"):
        by_id = {record.id: each for each in objects for record in getattr(each.group, side)}
        for leader in (each for each in points if each.blank.kind != "object"):
            citing = list(getattr(leader.group, side))
            for record in citing:  # grows, as an object may cite another
                for follower in filter(None, map(by_id.get, cited_by(record.record, record.report))):
                    if leader not in follower.leaders:
                        follower.leaders.append(leader)
                        citing += getattr(follower.group, side)


def loose_faults(errors: Sequence[Problem]) -> dict[tuple[str, int], list[str]]:
    """The errors that lie in no record, by the report's list and the index in it."""
    faults: dict[tuple[str, int], list[str]] = defaultdict(list)
    for error in errors:
        if not error.record and (item := _ITEM.match(error.field)):
            faults[item[1], int(item[2])].append(error.message)
    return faults


def _stale_parts(reference: Report, errors: Sequence[Problem]) -> Iterator[Point]:
    for (home, index), messages in loose_faults(errors).items():
        part, about = getattr(reference, home)[index], " ".join(dict.fromkeys(messages))
        is_row = isinstance(part, CoverageRow)
        ground = DecisionGround(
            side="reference",
            path="",
            definition="",
            fingerprint=digest(about),
            quote=digest(part if isinstance(part, str) else part.model_dump_json()),
        )
        blank = Decision(
            kind="coverage" if is_row else "text",
            draft=[],
            reference=[clipped(part.operation, 12) if is_row else f"{home.replace('_', ' ')} {index + 1}"],
            about=about,
            evidence=[ground],
        )
        yield Point(Group((), ()), [], blank, StalePart(home, part, messages))
