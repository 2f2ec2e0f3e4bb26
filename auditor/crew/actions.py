"""Telling a reply's tool calls from its final answer."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from auditor.crew.protocol import MOST_ITEMS
from auditor.crew.replies import ends_outside_json, well_formed

# Each tool's list argument. They run in this order, so that reading gets the room that the others leave.
TOOLS = {"callers": "names", "search": "texts", "read": "places"}

_LABEL = r"^[ \t>*#\d.-]*{}[ \d*]*:\**"
_ACTION = re.compile(_LABEL.format("Action") + r"(.*?)\s*\**Action Input[ \d*]*:\**[\s`]*(?:json\s*)?", re.M)
_ANY_ACTION = re.compile(_LABEL.format("Action"), re.M)
_OBSERVATION = re.compile(_LABEL.format("Observation(?: for .*)?"), re.M)
_FINAL = re.compile(r"^\**Final Answer:\**", re.M)
_BARE_ANSWER = re.compile(r'^\{\s*"', re.M)
_ECHOED = 400  # characters of an input that cannot be read


@dataclass(frozen=True)
class ToolCall:
    tool: str
    input: str  # JSON that fits the tool, unless there is a fault
    fault: str = ""  # why it cannot be run
    note: str = ""

    def __str__(self) -> str:
        return f"Action: {self.tool}\nAction Input: {self.input}"


def tool_calls(reply: str, offered: Collection[str]) -> list[ToolCall]:
    """The calls that come before any answer. Results that the model made up for them are passed over."""
    if not _ACTION.search(_preamble(reply)):
        return []
    asking = _FINAL.split(reply)[0]
    calls = [
        _call(found[1].strip(" *`'\"[]"), asking[found.end() :], offered)
        for found in _ACTION.finditer(asking)
    ]
    return list(dict.fromkeys(calls))


def invents_a_result(reply: str, *, has_results: bool) -> bool:
    """A model that was given results may well recall them, but it cannot have one for a new action."""
    preamble = _preamble(reply)
    return bool(_OBSERVATION.search(preamble) and (_ANY_ACTION.search(preamble) or not has_results))


def final_answer(reply: str) -> str:
    return reply[next(ends_outside_json(reply, _FINAL.pattern), 0) :].strip()


def _preamble(reply: str) -> str:
    """An answer may quote audited prompts, with labels like ours."""
    return _BARE_ANSWER.split(_FINAL.split(reply)[0])[0]


def _call(tool: str, rest: str, offered: Collection[str]) -> ToolCall:
    as_written = rest.partition("\n")[0][:_ECHOED]
    if (tool := tool.lower()) not in offered:
        return ToolCall(tool, as_written, f"There is no such tool. Use {' or '.join(offered)}.")
    key = TOOLS[tool]
    try:
        given: Any = well_formed(json.JSONDecoder(strict=False).raw_decode(rest)[0])
    except (ValueError, RecursionError):
        given = None
    fields = given if isinstance(given, dict) else {key: given}
    items = fields.get(key, fields.get(key.removesuffix("s")))
    items = items if isinstance(items, list) else [items]
    if not (items := list(dict.fromkeys(item for item in items if isinstance(item, str) and item.strip()))):
        return ToolCall(tool, as_written, f'The input must be JSON like {{"{key}": ["...", "..."]}}.')
    arguments: dict[str, object] = {key: items[:MOST_ITEMS]}
    if tool == "search" and isinstance(fields.get("path"), str):
        arguments["path"] = fields["path"]
    note = f"Only the first {MOST_ITEMS} items were looked up." if items[MOST_ITEMS:] else ""
    return ToolCall(tool, json.dumps(arguments, ensure_ascii=False), note=note)
