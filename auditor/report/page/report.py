"""Writing a report as a page."""

from auditor.records.excerpt import Excerpts
from auditor.records.report import Report
from auditor.records.vocabulary import Force
from auditor.report.page.coverage import coverage_of
from auditor.report.page.render import render
from auditor.report.page.steps import route_map
from auditor.report.page.view import View, offered_filters


def write_html(report: Report, excerpts: Excerpts | None = None) -> str:
    """Without `excerpts`, the quotes are shown with no source around them."""
    view = View(report, excerpts)
    return render(
        "report.html.j2",
        report=report,
        view=view,
        map=route_map(view.steps),
        coverage=coverage_of(report.coverage),
        filters=offered_filters(view),
        forces=list(Force),
    )
