"""Keeping credentials out of what is said about a URL."""

import re

_USER = re.compile(r"(?<=://)[^/\s]*@|(?<![^\s'\"])[^/\s:@'\"]+:[^/\s]*@")
_QUERY = re.compile(r"\?[\w-]+=[^\s'\"]*")


def redact(text: str) -> str:
    """The text without the user, password and query of any URL in it."""
    return _QUERY.sub("", _USER.sub("", text))
