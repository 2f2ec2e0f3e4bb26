"""A probe's observation as Markdown, under a heading that no field's text can make, and back."""

import re
from collections.abc import Iterator
from typing import Any

from auditor.records.report import Observation, ProbeOutcome, labels
from auditor.report.escape import escape
from auditor.report.quotes import read_fenced_anchor, write_fence, write_fenced_anchor
from auditor.report.reading.blocks import Block, Code, Paragraph
from auditor.report.reading.state import Reading
from auditor.report.template import OUTPUT_LABELS, PROBE

HEADING = re.compile(rf"{PROBE}: (?P<outcome>{'|'.join(ProbeOutcome)})")

_FIELDS = {label: field for field, label in labels(Observation).items()}
CAPTIONS = {"anchor": "Anchored lines:", "code": "Code:", "output": "Output:"}
OUTPUT_LINE = re.compile(rf"^({'|'.join(OUTPUT_LABELS.values())}): ?(.*)", re.MULTILINE)


def write_observation(observation: Observation) -> Iterator[str]:
    yield f"##### {PROBE}: {observation.outcome}"
    fields = {label: getattr(observation, field) for label, field in _FIELDS.items()}
    yield "\n".join(f"- {label}: {escape(text)}" for label, text in fields.items() if text)
    if observation.anchor:
        yield from (CAPTIONS["anchor"], write_fenced_anchor(observation.anchor))
    if observation.code:
        yield from (CAPTIONS["code"], write_fence(observation.code, "python"))
    output = [
        f"{label}: {line}"
        for field, label in OUTPUT_LABELS.items()
        if (value := getattr(observation, field))
        for line in value.split("\n")
    ]
    if output:
        yield from (CAPTIONS["output"], write_fence("\n".join(output)))


class ObservationReader:
    def __init__(self, reading: Reading, outcome: str) -> None:
        self.reading = reading
        self.fields: dict[str, Any] = {"outcome": outcome}
        self.awaited: str | None = None  # the part whose caption came last

    def take(self, block: Block) -> bool:
        """Whether the block is a part of the observation."""
        awaited, self.awaited = self.awaited, None
        if isinstance(block, Code) and awaited:
            self.fields.update(_part(awaited, block.text))
            return True
        if not isinstance(block, Paragraph):
            return False
        label, _, text = block.text.partition(":")
        if (
            (block.bullet or self.reading.flattened)
            and label in _FIELDS
            and _FIELDS[label] not in self.fields
        ):
            self.fields[_FIELDS[label]] = self.reading.inline.text(text, block.line)
            return True
        self.awaited = next((part for part, caption in CAPTIONS.items() if block.text == caption), None)
        return bool(self.awaited)


def _part(name: str, text: str) -> dict[str, Any]:
    if name == "output":
        lines = OUTPUT_LINE.findall(text)
        return {
            field: "\n".join(value for found, value in lines if found == label)
            for field, label in OUTPUT_LABELS.items()
        }
    return {name: read_fenced_anchor(text) if name == "anchor" else text}
