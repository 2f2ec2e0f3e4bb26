"""Areas' way through the crew, and what has come of it so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from auditor.audit.leads import Lead, Leads
from auditor.audit.limits import Limits
from auditor.audit.merging import merge
from auditor.audit.planner import WorkPlan, plan_work
from auditor.audit.reading import AreaReading, area_dockets, read_areas
from auditor.audit.writing import write_areas
from auditor.crew.team import Team
from auditor.records.plan import Area, SourceFile
from auditor.records.report import Rejection, Report


@dataclass
class Examination:
    report: Report = field(default_factory=Report)  # the accepted records, and the rejections
    readings: list[AreaReading] = field(default_factory=list)
    leads: list[Lead] = field(default_factory=list)  # those that became no finding
    lost: list[Rejection] = field(default_factory=list)  # areas, routes and leads that came to nothing

    def examine(self, team: Team, areas: Sequence[Area], files: Sequence[SourceFile], limits: Limits) -> None:
        self.take_up(team, read_areas(team, areas, area_dockets(team, areas, files)), limits)

    def take_up(self, team: Team, readings: Sequence[AreaReading], limits: Limits) -> None:
        """Plan and write up what the readers noted, beside the records that the report has."""
        subject = f"from-{readings[0].area.name}" if self.readings else "all"
        plan = plan_work(team, readings, limits, self.report, subject)
        self.write_up(team, readings, plan, readings)

    def write_up(
        self, team: Team, readings: Sequence[AreaReading], plan: WorkPlan, desks: Sequence[AreaReading]
    ) -> None:
        """`desks` are the areas that the plan's assignments name."""
        written = write_areas(team, desks, plan.assignments, self.report)
        unread = [each.stop for each in readings if each.stop]
        stops = [*self.report.rejections, *unread, *filter(None, [plan.stop]), *written.rejections]
        self.report = merge(self.report, written.fragments).model_copy(update={"rejections": stops})
        self.readings += readings
        self.leads += [*written.leads, *plan.unchecked]
        self.lost += [*unread, *written.lost]

    @property
    def read(self) -> dict[str, set[int]]:
        """By path, the lines of the areas whose reader answered."""
        lines: dict[str, set[int]] = {}
        for span in (span for each in self.readings if not each.stop for span in each.docket.area.spans):
            lines.setdefault(span.path, set()).update(range(span.lines[0], span.lines[1] + 1))
        return lines

    @property
    def lines_read(self) -> int:
        return sum(map(len, self.read.values()))

    def leads_text(self) -> str:
        return Leads(leads=self.leads).model_dump_json(indent=1) + "\n"
