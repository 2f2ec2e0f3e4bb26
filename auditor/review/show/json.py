"""A diff as JSON."""

import json

from auditor.review.types import Diff


def write_diff_json(diff: Diff) -> str:
    return json.dumps({"differs": diff.differs, **diff.model_dump(mode="json")}, indent=2) + "\n"
