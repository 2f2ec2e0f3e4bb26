"""What `auditor probe` prints."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from auditor.probe.types import Rerun
from auditor.records.report import Observation
from auditor.report.terminal.text import printable


def reruns_shown(reruns: Sequence[Rerun], as_json: bool) -> str:
    if as_json:
        return json.dumps({"probes": [each.model_dump(mode="json") for each in reruns]}, indent=2)
    lines = []
    for each in reruns:
        change = f", was {each.was}\n  {each.statement}\n  {each.reason}" if each.changed else ""
        lines.append(f"{each.record}: {each.outcome}{change}")
    count = f"Outcomes changed: {sum(each.changed for each in reruns)} of {len(reruns)}."
    return printable("\n".join([*lines, count]))


def probes_shown(observations: Mapping[str, Observation], report: Path, as_json: bool) -> str:
    if as_json:
        probes = [{"record": name, **each.model_dump(mode="json")} for name, each in observations.items()]
        return json.dumps({"probes": probes}, indent=2)
    lines = []
    for name, each in observations.items():
        notes = [each.statement, "" if each.outcome == "confirmed" else each.reason, each.response]
        lines.append("\n  ".join([f"{name}: {each.outcome}", *filter(None, notes)]))
    return printable("\n".join([*lines, f"Wrote {report}, and its probes beside it."]))
