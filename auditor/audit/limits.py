"""How much an audit reads and writes, and how a request's room is divided."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from pydantic import JsonValue

from auditor.records.errors import InputError
from auditor.records.run import ModelSettings

MAX_ROUTES, MAX_FINDINGS, MAX_CLAIMS = 30, 100, 6
LINES_A_ROUTE = 2_000
MOST_ROUTE_WORDS = 480  # of its own; labels, anchors and the rest bring a route to under 700

_AREA_ROOM, _BRIEF_ROOM, _BEYOND_ROOM = 200_000, 10_000, 30_000  # characters


@dataclass(frozen=True)
class Limits:
    routes: int = MAX_ROUTES
    lines: int = MAX_ROUTES * LINES_A_ROUTE
    findings: int = MAX_FINDINGS
    claims: int = MAX_CLAIMS

    @classmethod
    def recorded(cls, options: Mapping[str, JsonValue]) -> "Limits":
        names = {field.name for field in fields(cls)}
        return cls(
            **{name: value for name, value in options.items() if name in names and isinstance(value, int)}
        )


def limits_for(
    settings: ModelSettings,
    plan: Path | None,
    max_routes: int | None,
    max_lines: int | None,
    max_findings: int | None,
    focus: Sequence[str],
) -> Limits:
    if (plan or settings.replay) and (max_lines or focus):
        raise InputError("--max-lines and --focus shape a new plan. Leave them out with --plan or --replay.")
    if settings.replay and (max_routes or max_findings is not None):
        raise InputError("A replay keeps its recording's --max-routes and --max-findings. Leave them out.")
    routes = max_routes or MAX_ROUTES
    return Limits(
        routes, max_lines or routes * LINES_A_ROUTE, MAX_FINDINGS if max_findings is None else max_findings
    )


def area_room(room: int) -> int:
    """An area takes under half of a request, since drafts, lookups and retries follow it."""
    return min(_AREA_ROOM, room * 9 // 20)


def brief_room(room: int) -> int:
    return min(_BRIEF_ROOM, room // 20)


def beyond_room(room: int) -> int:
    return min(_BEYOND_ROOM, room // 12)
