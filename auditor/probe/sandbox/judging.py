"""From what the harness saw to an outcome. The reasons enter requests, so their wording must stay still."""

import json
import re
from collections.abc import Iterator

from pydantic import ValidationError

from auditor.probe.sandbox.bubblewrap import Finished
from auditor.probe.sandbox.inside import PROBE, TARGET
from auditor.probe.sandbox.lines import Watch
from auditor.probe.script import LONGEST_RESULT, Predictions
from auditor.probe.types import Trial
from auditor.records.base import Model
from auditor.records.plan import Span
from auditor.records.report import ProbeOutcome

_LONGEST_MESSAGE, _MOST_FRAMES = 800, 6
_LONGEST_CAUGHT, _MOST_CAUGHT = 300, 6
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
    visited: list[int] = []
    replaced: list[str] = []
    tampered: bool = False
    steady: bool = False
    sensitive: bool = False
    control_ran: bool = False
    control_depends: bool = False
    raised: list[_Failure] = []


def inconclusive(fault: str, reason: str) -> Trial:
    return Trial(outcome=ProbeOutcome.INCONCLUSIVE, fault=fault, reason=reason)


def judge(run: Finished, predictions: Predictions, watch: Watch, function: str, held_before: bool) -> Trial:
    if run.exceeded:
        return inconclusive(run.exceeded, f"The probe was stopped at the limit on {run.exceeded}.")
    try:
        seen = _Seen.model_validate_json(run.stdout)
    except ValidationError:
        seen = _Seen()
    if seen.failure:
        return _failed(seen.failure, seen)
    if not seen.control:
        return inconclusive("crashed", "The process ended without a result.")
    if seen.tampered or any(name.endswith(f".{function}") for name in seen.replaced):
        reason = f"The probe replaced, wrapped or recompiled `{function}`, or called it from a callback."
        return inconclusive("replaced", reason)
    held = seen.result == predictions.probe
    # A fix often keeps the probe from its old lines, or leaves nothing in them to change.
    on_lines = [] if held_before and not held else _line_faults(seen, watch, function)
    faults = [*on_lines, *_case_faults(seen, predictions)]
    if faults:  # all of them, so that one more attempt can mend them
        cases = ["probe()"] * (faults[0][0] in ("not run", "insensitive"))
        cases += ["control()"] * (faults[-1][0] == "control")
        reason = " ".join([*(reason for _, reason in faults), *(_caught(seen, case) for case in cases)])
        traceback = [_span(*each.frames[0]) for case in cases for each in _errors(seen, case)]
        return Trial(
            outcome=ProbeOutcome.INCONCLUSIVE, fault=faults[0][0], reason=reason.strip(), traceback=traceback
        )
    return Trial(
        outcome=ProbeOutcome.CONFIRMED if held else ProbeOutcome.REFUTED,
        reason="The prediction and the control held." if held else "The code ran, and the prediction failed.",
        result=seen.result if held else _steady_json(seen.result),
        control_result=seen.control if seen.control == predictions.control else _steady_json(seen.control),
        caught=_caught(seen, "probe()"),
        replaced=seen.replaced,
    )


def _line_faults(seen: _Seen, watch: Watch, function: str) -> Iterator[tuple[str, str]]:
    missed = [first for first, last in watch.groups if not any(first <= line <= last for line in seen.ran)]
    if missed:
        lines = f"line{'s' if missed[1:] else ''} {', '.join(map(str, missed))}"
        taken = [
            str(first) for first, last in watch.body if any(first <= line <= last for line in seen.visited)
        ]
        instead = (
            f"There it ran only lines {', '.join(taken)}." if taken else "It never entered that function."
        )
        yield "not run", f"probe() did not run the anchored {lines} of `{function}`. {instead}"
    elif seen.steady and not seen.sensitive:
        reason = "probe() gives the same result when the anchored lines are changed"
        yield "insensitive", f"{reason}, so it does not show what they give or do."


def _case_faults(seen: _Seen, predictions: Predictions) -> Iterator[tuple[str, str]]:
    if not seen.steady:
        yield "unsteady", "A second call of probe() or control() gave another result."
    if not seen.control_ran:
        yield "idle control", "control() does not run the audited code."
    elif not seen.control_depends and not predictions.measured_alike:
        yield "idle control", "control() gives the same result when the audited code does nothing."
    if any(len(result) > LONGEST_RESULT for result in (seen.result, seen.control)):
        yield "long", "A result is far longer than its prediction."
    elif predictions.control not in (seen.control, seen.result):
        # The probe's own result is withheld, so that another attempt cannot fit its prediction to it.
        yield "control", f"control() returned {_steady_json(seen.control)}, not what was predicted."


def _errors(seen: _Seen, case: str) -> list[_Failure]:
    """A stand-in that does not fit often shows only as an error that the target catches."""
    fatal = (seen.failure.kind, seen.failure.message) if seen.failure else None
    errors = (each for each in seen.raised if each.stage == case and (each.kind, each.message) != fatal)
    return list({each.frames[0]: each for each in errors if each.frames}.values())[-_MOST_CAUGHT:]


def _caught(seen: _Seen, case: str) -> str:
    listed = "; ".join(
        f"{each.kind}: {_steady(each.message)[:_LONGEST_CAUGHT]} ({_place(_span(*each.frames[0]))})"
        for each in _errors(seen, case)
    )
    return f"Errors that the audited code met in {case}, perhaps harmless: {listed}." if listed else ""


def _span(file: str, line: int | None, name: str) -> Span:
    return Span(path=file.removeprefix(TARGET), lines=(line or 1, line or 1), name=name)


def _place(span: Span) -> str:
    return f"{span.name} in {span.path}, line {span.lines[0]}"


def _failed(failure: _Failure, seen: _Seen) -> Trial:
    frames = [
        (file, line, name) for file, line, name in failure.frames if line and not name.endswith("comp>")
    ]
    own = [f"line {line} of the probe" for file, line, _ in frames if file == PROBE][-2:]
    traceback = [_span(*frame) for frame in frames if frame[0] != PROBE][-_MOST_FRAMES:]
    places = [*own, *map(_place, traceback)]
    through = f" It came through {'; '.join(places)}." if places else ""
    message = _steady(failure.message)[:_LONGEST_MESSAGE].rstrip(".")
    reason = f"{failure.kind} in {failure.stage}: {message}.{through} {_caught(seen, failure.stage)}"
    earlier = [_span(*each.frames[0]) for each in _errors(seen, failure.stage)]
    return inconclusive("error", reason.strip()).model_copy(update={"traceback": [*earlier, *traceback]})


def _steady_json(text: str) -> str:
    return re.sub(r'"(?:[^"\\]|\\.)*"', lambda string: json.dumps(_steady(json.loads(string[0]))), text)


def _steady(text: str) -> str:
    """The text without what differs between runs and machines."""
    for pattern, replacement in _VARYING:
        text = re.sub(pattern, replacement, text)
    return text
