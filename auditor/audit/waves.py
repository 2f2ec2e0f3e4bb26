"""Spending a cost limit on finished areas, best first."""

import math
from collections.abc import Iterator, Sequence

from auditor.audit.habits import closing_calls, examining_calls, size_of
from auditor.audit.limits import Limits
from auditor.audit.planning import keep_plan, recut
from auditor.crew.team import Team
from auditor.records.plan import Area, Plan

_MARGIN = 1.15  # on the estimate, since an area that is begun and not finished is money lost
_SMALLEST_AREA = 8_000  # characters


class Waves:
    """Yields the areas to take through the whole crew together, with their share of the limits.

    With no cost limit that is all of them. Otherwise each wave is what the money left can finish. The plan
    keeps the waves, so that a resumed run or a replay sends the same requests.
    """

    def __init__(self, team: Team, plan: Plan, limits: Limits) -> None:
        self._team, self._limits = team, limits
        self.plan = plan
        self.unaffordable: list[Area] = []

    def __iter__(self) -> Iterator[tuple[list[Area], Limits]]:
        begun = number = 0
        while begun < len(self.plan.areas):
            count = self.plan.waves[number] if number < len(self.plan.waves) else self._next(begun)
            if not count:
                self.unaffordable = self.plan.areas[begun:]
                return
            yield self.plan.areas[begun : begun + count], self._share(begun, begun + count)
            begun, number = begun + count, number + 1

    def _next(self, begun: int) -> int:
        connection = self._team.connection
        left = None if connection.replaying else connection.cost_left()
        if left is None and not self.plan.waves:
            return len(self.plan.areas)
        if connection.replaying:
            return 0
        while not (count := self._affordable(begun, math.inf if left is None else left)):
            # A smaller area may still be finished. At the very start one is tried whatever it costs.
            area, size = self.plan.areas[begun], size_of(self.plan.areas[begun], self._team.snapshot)
            parts = (
                recut([area], self._team.snapshot, size * 3 // 5, self.plan.areas)
                if size > _SMALLEST_AREA
                else []
            )
            if len(parts) < 2:
                count = 0 if begun else 1
                break
            areas = [*self.plan.areas[:begun], *parts, *self.plan.areas[begun + 1 :]]
            self.plan = self.plan.model_copy(update={"areas": areas})
        if count:
            self.plan = self.plan.model_copy(update={"waves": [*self.plan.waves, count]})
        keep_plan(self._team, self.plan)
        return count

    def _affordable(self, begun: int, left: float) -> int:
        ends = range(begun + 1, len(self.plan.areas) + 1)
        return sum(_MARGIN * self._cost(begun, end) <= left for end in ends)

    def _cost(self, begun: int, end: int) -> float:
        team = self._team
        sizes = [size_of(area, team.snapshot) for area in self.plan.areas[:end]]
        calls = [
            *examining_calls(sizes[begun:], self._share(begun, end), team.room),
            *closing_calls(sum(sizes), self._share(0, end), team.room),
        ]
        prices = (team.connection.price_of(each.role, each.read, each.cached, each.written) for each in calls)
        return sum(price or 0 for price in prices)

    def _share(self, begun: int, end: int) -> Limits:
        """The limits are divided by lines, so that the last areas are not left with none."""
        total = _lines(self.plan.areas)
        before, after = (_lines(self.plan.areas[:index]) / total for index in (begun, end))

        def part(limit: int) -> int:
            # The square root favours the first areas, which are the best.
            return math.ceil(limit * math.sqrt(after)) - math.ceil(limit * math.sqrt(before))

        whole = self._limits
        return Limits(part(whole.routes), whole.lines, part(whole.findings), part(whole.claims))


def _lines(areas: Sequence[Area]) -> int:
    return sum(area.line_count for area in areas)
