"""From a survey and its areas to a plan."""

from collections.abc import Sequence

from auditor.records.plan import Area, Plan, SourceFile, Survey


def plan_of_areas(survey: Survey, files: Sequence[SourceFile], areas: Sequence[Area]) -> Plan:
    return Plan(
        source=survey.source, areas=list(areas), files=list(files), skipped=survey.skipped, focus=survey.focus
    )
