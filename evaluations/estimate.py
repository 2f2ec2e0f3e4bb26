"""How near `audit --dry-run` comes to a recorded run: `python -m evaluations.estimate [SOURCE RECORDING]`.

It also prints what each task took, which is what the estimate's constants are fitted to.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from auditor.audit.estimate import estimate
from auditor.llm.cassette import RecordedCall
from auditor.records.recording import Manifest
from auditor.records.run import ModelSettings
from auditor.records.stored import load_json
from benchmarks.replay import SHIPPED


def totals(usages: list[dict[str, int]]) -> tuple[int, ...]:
    return len(usages), *(sum(one[name] for one in usages) for name in ("prompt_tokens", "completion_tokens"))


def main() -> None:
    source, folder = sys.argv[1:] or SHIPPED
    manifest = load_json(Path(folder, "manifest.json"), Manifest, "recording manifest")
    tasks = defaultdict(list)
    for call in map(RecordedCall, sorted(Path(folder, "calls").glob("*.yaml"))):
        tasks[call.step.split("/")[1]].append(json.loads(call.response["body"]["string"])["usage"])
    for task, usages in sorted(tasks.items()):
        calls, read, written = totals(usages)
        print(f"{task:10}{calls:4} calls, each {read // calls:6} in and {written // calls:5} out")
    recorded = totals([usage for usages in tasks.values() for usage in usages])
    expected = estimate(source, ModelSettings(context_window=manifest.answerer.context_window))
    figures = {
        "calls": expected.calls,
        "tokens in": expected.input_tokens,
        "tokens out": expected.output_tokens,
    }
    for (name, figure), actual in zip(figures.items(), recorded, strict=True):
        print(f"{name:11}estimated {figure:9,}, recorded {actual:9,}: {figure / actual:.2f} x")


if __name__ == "__main__":
    main()
