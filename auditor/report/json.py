"""A report as JSON."""

import json

from auditor.records.report import Report


def write_json(report: Report) -> str:
    return json.dumps(report.model_dump(mode="json"), indent=2, ensure_ascii=False) + "\n"
