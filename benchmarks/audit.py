"""An audit against a slow model, beside the ideal schedule: `python -m benchmarks.audit`."""

import json
import resource
import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from auditor.audit.workflow import audit
from tests.support.model_server import model_server
from tests.support.scripted_crew import PROJECT, Script, settings
from tests.support.trees import write_tree

LATENCY = 2.0
JOBS = 8
ROUTES = 30
CALLS_A_ROUTE, CLOSING_CALLS = 3, 2  # read, classify, challenge; then conclude, challenge
MOST_RATIO, MOST_MEGABYTES = 1.3, 1024


def ideal_seconds(routes: int) -> float:
    """With no time but the model's. A route's calls follow one another, and the closing waits for all."""
    return LATENCY * (max(CALLS_A_ROUTE, -(-routes * CALLS_A_ROUTE // JOBS)) + CLOSING_CALLS)


def timed(source: Path, plan: dict[str, Any], routes: int) -> tuple[float, float]:
    """Seconds on the clock and of CPU, the scripted model's included."""
    names = ("".join(letters) + "-saving" for letters in product(ascii_lowercase, repeat=2))
    (route,) = plan["routes"]
    copies = [{**route, "name": name} for name in islice(names, routes - 1)]
    path = source.with_name(f"plan-{routes}.json")
    path.write_text(json.dumps({**plan, "routes": [route, *copies]}))
    script = Script()

    def reply(messages: Any) -> Any:
        time.sleep(LATENCY)
        return script(messages)

    with model_server(reply) as server:
        clock, cpu = time.monotonic(), time.process_time()
        result = audit(source, source.with_name(f"out-{routes}"), settings(server, jobs=JOBS), plan=path)
        spent = time.monotonic() - clock, time.process_time() - cpu
    assert len(result.report.routes) == routes and not result.run.rejections
    return spent


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary:
        source = write_tree(Path(temporary, "jotter"), PROJECT)
        with model_server(Script()) as server:  # pays for the start-up too
            audit(source, Path(temporary, "planned"), settings(server))
        plan = json.loads(Path(temporary, "planned/plan.json").read_text())
        seconds = {}
        for routes in (ROUTES, 10 * ROUTES):
            seconds[routes], cpu = timed(source, plan, routes)
            ideal = ideal_seconds(routes)
            print(
                f"{routes:3} routes: {seconds[routes]:5.1f} s, ideal {ideal:3.0f} s, "
                f"{seconds[routes] / ideal:.2f} x; {cpu:.1f} s CPU",
                flush=True,
            )
    growth = seconds[10 * ROUTES] / seconds[ROUTES]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 1024
    )
    print(f"Ten times the routes: {growth:.1f} x the time. Peak memory: {megabytes:.0f} MB")
    met = (
        seconds[ROUTES] <= MOST_RATIO * ideal_seconds(ROUTES) and growth <= 10 and megabytes < MOST_MEGABYTES
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
