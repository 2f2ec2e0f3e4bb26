"""From what the harness saw to an outcome. The reasons enter requests, so their wording must stay still."""

import json
import re

from pydantic import ValidationError

from auditor.probe.sandbox.bubblewrap import Finished
from auditor.probe.sandbox.harness import PROBE, TARGET
from auditor.probe.sandbox.lines import Watch
from auditor.probe.script import LONGEST_RESULT, Predictions
from auditor.probe.types import Trial
from auditor.records.base import Model
from auditor.records.plan import Span
from auditor.records.report import ProbeOutcome

_LONGEST_MESSAGE, _MOST_FRAMES = 800, 6
_VARYING = (
    (r"input_value=.*?, input_type=", "input_type="),  # a shortened repr, with a part of an address
    (r"\s*For further information visit \S+", ""),
    (re.escape(TARGET), ""),
    (r"(?<![\w./:-])/[\w.-]+(?:/[\w.@+-]+)+", "<path>"),
    (r"\b0x[0-9a-fA-F]{6,}", "<address>"),
    (r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{32}\b|(?<=id=')\d{9,}", "<id>"),
    (r"\b\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+Z]*)?|datetime\.datetime\([^)]*\)", "<time>"),
    (r"\b\d+\.\d+ ?(?:ms|s|seconds)\b", "<duration>"),
)


class _Failure(Model):
    stage: str
    kind: str
    message: str
    frames: list[tuple[str, int | None, str]]


class _Seen(Model):
    failure: _Failure | None = None
    result: str = ""
    control: str = ""
    ran: list[int] = []
    replaced: list[str] = []
    tampered: bool = False
    steady: bool = False
    ignores_target: bool = False


def inconclusive(fault: str, reason: str) -> Trial:
    return Trial(outcome=ProbeOutcome.INCONCLUSIVE, fault=fault, reason=reason)


def judge(run: Finished, predictions: Predictions, watch: Watch, function: str) -> Trial:
    if run.exceeded:
        return inconclusive(run.exceeded, f"The probe was stopped at the limit on {run.exceeded}.")
    try:
        seen = _Seen.model_validate_json(run.stdout)
    except ValidationError:
        seen = _Seen()
    if seen.failure:
        return _failed(seen.failure)
    if not seen.control:
        return inconclusive("crashed", "The process ended without a result.")
    return _unsound(seen, watch, function) or _compared(seen, predictions)


def _unsound(seen: _Seen, watch: Watch, function: str) -> Trial | None:
    if seen.tampered or any(name.endswith(f".{function}") for name in seen.replaced):
        return inconclusive("replaced", f"The probe replaced, wrapped or recompiled `{function}`.")
    missed = [first for first, last in watch.groups if not any(first <= line <= last for line in seen.ran)]
    if missed:
        lines = f"line{'s' if missed[1:] else ''} {', '.join(map(str, missed))}"
        return inconclusive("not run", f"probe() did not run the anchored {lines} of `{function}`.")
    if not seen.steady:
        return inconclusive("unsteady", "A second call of probe() or control() gave another result.")
    if seen.ignores_target:
        return inconclusive(
            "independent", "probe() gives the same result when the audited function does nothing."
        )
    if any(len(result) > LONGEST_RESULT for result in (seen.result, seen.control)):
        return inconclusive("long", "A result is far longer than its prediction.")
    return None


def _compared(seen: _Seen, predictions: Predictions) -> Trial:
    held, control_held = seen.result == predictions.probe, seen.control == predictions.control
    if held and control_held:
        outcome, reason = ProbeOutcome.CONFIRMED, "The prediction and the control held."
    elif not held and (control_held or seen.result == predictions.control):
        outcome, reason = ProbeOutcome.REFUTED, "The anchored lines ran, and the prediction failed."
    else:
        # The probe's own result is withheld, so that a second attempt cannot fit its prediction to it.
        return inconclusive(
            "control", f"control() returned {_steady_json(seen.control)}, not what was predicted."
        )
    return Trial(
        outcome=outcome,
        reason=reason,
        result=seen.result if held else _steady_json(seen.result),
        control_result=seen.control if control_held else _steady_json(seen.control),
        replaced=seen.replaced,
    )


def _failed(failure: _Failure) -> Trial:
    frames = [
        (file, line, name) for file, line, name in failure.frames if line and not name.endswith("comp>")
    ]
    own = [f"line {line} of the probe" for file, line, _ in frames if file == PROBE][-2:]
    traceback = [
        Span(path=file.removeprefix(TARGET), lines=(line, line), name=name)
        for file, line, name in frames
        if file != PROBE
    ][-_MOST_FRAMES:]
    places = [*own, *(f"{span.name} in {span.path}, line {span.lines[0]}" for span in traceback)]
    through = f" It came through {'; '.join(places)}." if places else ""
    message = _steady(failure.message)[:_LONGEST_MESSAGE].rstrip(".")
    reason = f"{failure.kind} in {failure.stage}: {message}.{through}"
    return inconclusive("error", reason).model_copy(update={"traceback": traceback})


def _steady_json(text: str) -> str:
    return re.sub(r'"(?:[^"\\]|\\.)*"', lambda string: json.dumps(_steady(json.loads(string[0]))), text)


def _steady(text: str) -> str:
    """The text without what differs between runs and machines."""
    for pattern, replacement in _VARYING:
        text = re.sub(pattern, replacement, text)
    return text
