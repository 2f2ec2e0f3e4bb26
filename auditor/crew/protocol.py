"""The limits of a task, and what it takes to pass audited text through CrewAI unchanged."""

import re

RETRIES = 2
TOOL_ROUNDS = 2  # unless the task's lookups say otherwise
MOST_CALLS = 12  # of tools, in one round
MOST_ITEMS = 12  # in one tool call

_MARK = "\ufdd0"  # a code point that Unicode keeps for a program's internal use
_RESERVED = re.compile(r"\{(?=tools\}|tool_names\})|Final(?= Answer:)|``(?=`)")


def shield(text: str) -> str:
    """Hide the strings that CrewAI would fill in or cut at, since audited code can hold them too."""
    return _RESERVED.sub(rf"\g<0>{_MARK}", text.replace(_MARK, _MARK * 2))


def unshield(text: str) -> str:
    return re.sub(f"{_MARK}({_MARK}?)", r"\1", text)
