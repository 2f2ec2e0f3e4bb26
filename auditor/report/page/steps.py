"""Ledger rows as the steps of a route, and the map that sorts them by object and stage."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from auditor.records.report import LedgerRow, Report, Route
from auditor.records.text import plain
from auditor.records.vocabulary import SEE_RECORD, Force, RouteFunction, cited_ids
from auditor.report.page.filters import ALL_CHECKS, record_tags

UNCLASSIFIED = "unclassified"
OTHER = "other"
_CHECKS = "Checks"

# The map's columns, with a short name for each function in them.
STAGES: Mapping[str, Mapping[str, str]] = {
    "Produces": {RouteFunction.TRANSFORMATION: "transforms"},
    _CHECKS: {RouteFunction.CHECK: "checks", RouteFunction.DISPOSITION: "decides"},
    "Keeps": {
        RouteFunction.RETENTION: "retains",
        RouteFunction.INTEGRATION: "integrates",
        RouteFunction.LINEAGE: "maintains",
    },
    "Consumes": {RouteFunction.SELECTION: "selects or uses", RouteFunction.ADAPTATION: "adapts"},
}

# Only a force that is given as the value counts: prose such as "enforcing nothing" is not guessed at.
_FORCE = re.compile(rf"({'|'.join(Force)})(?:$|[.,;:]| ?[—–(]| - )", re.IGNORECASE)
_NO_MISMATCH = re.compile(
    r"(?:none(?: found| identified)?|no mismatch|n/a|[—–-]|)(?:\.?| [—–-] .*)", re.IGNORECASE
)
_POINTER = re.compile(rf"[,;]? ?{SEE_RECORD}s?\.?$")


def is_mismatch(text: str) -> bool:
    return not _NO_MISMATCH.fullmatch(plain(text))


@dataclass(frozen=True)
class Step:
    number: int  # of its row in the ledger
    row: LedgerRow
    routes: Sequence[Route]  # those of its routes that the report declares

    @property
    def function(self) -> str:
        return self.row.function if self.row.function in list(RouteFunction) else OTHER

    @property
    def stage(self) -> str:
        return next((name for name, verbs in STAGES.items() if self.function in verbs), OTHER.capitalize())

    @property
    def verb(self) -> str:
        return STAGES.get(self.stage, {}).get(self.function, self.row.function)

    @property
    def force(self) -> str:
        match = _FORCE.match(plain(self.row.force))
        return match[1].lower() if match else UNCLASSIFIED

    @property
    def objects(self) -> list[str]:
        """The IDs of its objects, or else the words that the row has for them."""
        return cited_ids(self.row.objects) or [_POINTER.sub("", self.row.objects) or "No object named"]

    @property
    def mismatched(self) -> bool:
        return is_mismatch(self.row.mismatch)

    @property
    def tags(self) -> list[str]:
        """What the filters match."""
        tags = [f"function:{self.function}", f"force:{self.force}", f"status:{self.row.status}"]
        tags += [f"function:{ALL_CHECKS}"] * (self.stage == _CHECKS)
        return [*tags, *(tag for route in self.routes for tag in record_tags(route))]


def steps_of(report: Report) -> list[Step]:
    routes = {route.id: route for route in reversed(report.routes)}
    return [
        Step(number, row, [routes[cited] for cited in cited_ids(row.routes) if cited in routes])
        for number, row in enumerate(report.ledger, 1)
    ]


@dataclass(frozen=True)
class RouteMap:
    stages: list[str]
    lanes: dict[str, list[Step]]  # by object


def route_map(steps: Sequence[Step]) -> RouteMap:
    """Objects stand in the ledger's order, which keeps those of one route together."""
    lanes = defaultdict(list)
    for step in steps:
        for name in step.objects:
            lanes[name].append(step)
    return RouteMap(list(dict.fromkeys([*STAGES, *(step.stage for step in steps)])), dict(lanes))
