"""A replay against its floor: `python -m benchmarks.replay [SOURCE RECORDING]`.

The floor imports CrewAI and LiteLLM, then makes one bare `LLM.call` on loopback for each recorded call.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.model_server import model_server

SHIPPED = ("pypi:crewai==1.15.28,crewai-cli==1.15.28", "cassettes/crewai-1.15.28")
REPEATS = 2
MOST_RATIO = 1.5

FLOOR = """
import sys
from auditor.llm.library import import_large, quiet
crewai, litellm = import_large("crewai"), import_large("litellm")
model = crewai.LLM(model="openai/scripted", base_url=sys.argv[1], api_key="none", is_litellm=True)
with quiet:
    for number in range(int(sys.argv[2])):
        assert model.call(f"Question {number}") == "An answer"
"""


def cpu_seconds(*arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {**os.environ, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    source, recording = sys.argv[1:] or SHIPPED
    replays, floors = [], []
    with tempfile.TemporaryDirectory() as out, model_server(lambda messages: "An answer") as server:
        for _ in range(REPEATS):
            replays.append(cpu_seconds("-m", "auditor", "audit", source, "--replay", recording, "--out", out))
            calls = json.loads(Path(out, "run.json").read_text())["usage"]["calls"]
            floors.append(cpu_seconds("-c", FLOOR, server.url, str(calls)))
    ratio = min(replays) / min(floors)
    print(f"{calls} calls. Replay {min(replays):.1f} s CPU, floor {min(floors):.1f} s: {ratio:.2f} x")
    return 0 if ratio <= MOST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
