"""Does an audit survive a failing provider and `kill -9`? Run `python -m evaluations.faults`.

The real crew audits a small invented project against a scripted loopback model.
"""

import itertools
import json
import multiprocessing
import os
import random
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

from auditor.audit.workflow import audit
from auditor.records.run import ModelSettings
from tests.support.many_areas import area_script, plan_areas
from tests.support.model_server import Drop, Stall, Status, model_server
from tests.support.scripted_crew import settings

AREAS = 8
JOBS = 4
KILLS = 20
FAULTY_RUNS = 3
FAULT_RATE = 0.3
TIMEOUT = 2
FAULTS = (Status(429), Status(500), Status(503, retry_after=None), Stall(), Drop(), Drop(midway=True))

# Each killed run is forked from one process that has already paid for the imports.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"  # or its import there would fetch a price list
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(
    [
        "auditor.audit.workflow",
        "auditor.crew.bridge",
        "auditor.crew.kickoff",
        "auditor.crew.tools",
        "litellm",
        "openai.resources",
    ]
)


def run_audit(folder: Path, name: str, model: ModelSettings) -> bytes:
    audit(folder / "jotter", folder / name, model, plan=folder / f"plan-{AREAS}.json")
    return (folder / name / "report.json").read_bytes()


def with_faults(folder: Path, name: str, chance: random.Random) -> tuple[bytes, int]:
    """The report, and how many requests it took."""
    script = area_script()

    def reply(messages: Any) -> Any:
        return chance.choice(FAULTS) if chance.random() < FAULT_RATE else script(messages)

    with model_server(reply) as server:
        return run_audit(folder, name, settings(server, jobs=JOBS, timeout=TIMEOUT)), len(server.requests)


def with_kill(folder: Path, name: str, at_call: int, delay: float) -> tuple[bytes, int]:
    """The report of the resumed run, and how many requests the two runs took."""
    script, calls, due = area_script(), itertools.count(1), threading.Event()

    def reply(messages: Any) -> Any:
        if next(calls) == at_call:
            due.set()
        return script(messages)

    with model_server(reply) as server:
        process = PROCESSES.Process(target=run_audit, args=(folder, name, settings(server, jobs=JOBS)))
        process.start()
        if not due.wait(300):
            raise TimeoutError(f"The run never made call {at_call}.")
        time.sleep(delay)
        process.kill()
        process.join()
        return run_audit(folder, name, settings(server, jobs=JOBS)), len(server.requests)


def main() -> int:
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        plan_areas(folder, AREAS)
        with model_server(area_script()) as server:
            clean = run_audit(folder, "clean", settings(server, jobs=JOBS))
        calls = len(server.requests)
        faulty = [with_faults(folder, f"faulty-{number}", chance) for number in range(FAULTY_RUNS)]
        killed = [
            with_kill(folder, f"killed-{number}", chance.randint(1, calls), chance.uniform(0, 0.05))
            for number in range(KILLS)
        ]
    print(f"A clean audit: {len(json.loads(clean)['routes'])} routes, {calls} calls, {JOBS} jobs")
    for title, runs in ((f"{FAULT_RATE:.0%} of calls failing", faulty), ("Killed, then resumed", killed)):
        same, extra = sum(report == clean for report, _ in runs), [made - calls for _, made in runs]
        print(
            f"{title}: {same} of {len(runs)} reports identical; {min(extra)} to {max(extra)} calls repeated"
        )
    identical = all(report == clean for report, _ in faulty + killed)
    return 0 if identical and all(made - calls <= JOBS for _, made in killed) else 1


if __name__ == "__main__":
    sys.exit(main())
