"""How many fixed bugs lie in an area, in the plan that `auditor survey --out` writes by default.

    python -m evaluations.bugs_read

It fails if a bug goes unread in a package that is within the budget. In a larger package the survey's order
chooses the files here, where an audit would ask its planner.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from auditor.records.plan import Plan
from auditor.survey.areas import LINES_PER_ROUTE
from auditor.survey.workflow import survey_source

BUGS = Path(__file__).with_name("bugs.json")
ROUTES = 30


def is_read(bug: dict[str, Any], plan: Plan) -> bool:
    spans = (span for area in plan.areas for span in area.spans if span.path == bug["path"])
    return any(span.lines[0] <= bug["lines"][0] and bug["lines"][1] <= span.lines[1] for span in spans)


def main() -> int:
    releases = defaultdict(list)
    for bug in json.loads(BUGS.read_text())["bugs"]:
        releases[f"{bug['package']}=={bug['buggy']}"].append(bug)
    print("| Release | Lines | Read | Areas | Bugs | Bugs read |\n|---|---|---|---|---|---|")
    failed = False
    for release, bugs in releases.items():
        with TemporaryDirectory() as folder:
            _, plan = survey_source(f"pypi:{release}", out=Path(folder, "plan.json"), max_routes=ROUTES)
        assert plan
        present, read = sum(file.lines for file in plan.files), sum(area.line_count for area in plan.areas)
        found = sum(is_read(bug, plan) for bug in bugs)
        failed |= present <= ROUTES * LINES_PER_ROUTE and found < len(bugs)
        print(f"| {release} | {present:,} | {read:,} | {len(plan.areas)} | {len(bugs)} | {found} |")
    return failed


if __name__ == "__main__":
    sys.exit(main())
