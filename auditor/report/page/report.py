"""Writing a report as a page."""

from pathlib import Path

from auditor.records.excerpt import Excerpts
from auditor.records.report import Report
from auditor.records.vocabulary import Force
from auditor.report.page.coverage import coverage_of
from auditor.report.page.filters import offered_filters
from auditor.report.page.render import render
from auditor.report.page.steps import route_map
from auditor.report.page.view import View


def write_html(report: Report, excerpts: Excerpts | None = None, folder: Path | None = None) -> str:
    """Without `excerpts`, the quotes have no source around them. `folder` is where the page will lie."""
    view = View(report, excerpts, folder=folder)
    tags = [*(step.tags for step in view.steps), *(each for card in view.cards for each in card.tags)]
    return render(
        "report.html.j2",
        report=report,
        view=view,
        map=route_map(view.steps),
        coverage=coverage_of(report.coverage),
        filters=offered_filters(tags),
        forces=list(Force),
    )
