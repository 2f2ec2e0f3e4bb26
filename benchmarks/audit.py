"""An audit against a slow model, beside the ideal schedule: `python -m benchmarks.audit`."""

import math
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from auditor.audit.workflow import audit
from tests.support.many_areas import area_script, plan_areas
from tests.support.model_server import model_server
from tests.support.scripted_crew import settings

LATENCY = 2.0
JOBS = 8
AREAS = 16
CALLS_AN_AREA, LONE_CALLS = 3, 3  # read, classify, challenge; plan, conclude, weigh
MOST_RATIO = 1.3


def timed(folder: Path, areas: int, latency: float) -> float:
    source, plan = plan_areas(folder, areas)
    script = area_script()

    def reply(messages: Any) -> Any:
        time.sleep(latency)
        return script(messages)

    with model_server(reply) as server:
        started = time.monotonic()
        result = audit(source, folder / f"out-{areas}", settings(server, jobs=JOBS), plan=plan)
        seconds = time.monotonic() - started
    assert len(result.report.routes) == areas and not result.run.rejections
    return seconds


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary:
        timed(Path(temporary), 1, 0)  # pays for the start-up
        seconds = timed(Path(temporary), AREAS, LATENCY)
    ideal = LATENCY * (CALLS_AN_AREA * math.ceil(AREAS / JOBS) + LONE_CALLS)
    print(f"{AREAS} areas: {seconds:.1f} s, ideal {ideal:.0f} s: {seconds / ideal:.2f} x")
    return 0 if seconds <= MOST_RATIO * ideal else 1


if __name__ == "__main__":
    sys.exit(main())
