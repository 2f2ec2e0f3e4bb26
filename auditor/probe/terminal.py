"""What `auditor probe` prints."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from auditor.probe.rerun import FOLDER
from auditor.probe.testfile import file_name
from auditor.probe.types import Rerun, finding_id
from auditor.records.report import Observation, ProbeOutcome
from auditor.report.terminal.text import printable


def reruns_shown(reruns: Sequence[Rerun], as_json: bool) -> str:
    if as_json:
        return json.dumps({"probes": [each.model_dump(mode="json") for each in reruns]}, indent=2)
    lines = []
    for each in reruns:
        was, why = (
            (f", was {each.was}", f"\n  {each.statement}\n  {each.reason}") if each.changed else ("", "")
        )
        lines.append(f"{each.record}: {each.outcome}{was}{each.meaning}{why}")
    count = f"Outcomes changed: {sum(each.changed for each in reruns)} of {len(reruns)}."
    return printable("\n".join([*lines, count]))


def probes_shown(observations: Mapping[str, Observation], out: Path, as_json: bool) -> str:
    if as_json:
        probes = [
            {"record": name, "finding": finding_id(name), **each.model_dump(mode="json")}
            for name, each in observations.items()
        ]
        return json.dumps({"probes": probes}, indent=2)
    lines = []
    for name, each in observations.items():
        confirmed = each.outcome is ProbeOutcome.CONFIRMED
        notes = [f"Test: {out / FOLDER / file_name(name)}"] if confirmed else [each.reason, each.response]
        lines.append("\n  ".join([f"{name}: {each.outcome}", *filter(None, [each.statement, *notes])]))
    beside = ", and its probes beside it" if observations else ""
    return printable("\n".join([*lines, f"Wrote {out / 'report.md'}{beside}."]))
