"""Reports and their differences as pages: one file each, which needs no network."""

from auditor.report.html.diff import write_diff_html
from auditor.report.html.report import write_html

__all__ = ["write_diff_html", "write_html"]
