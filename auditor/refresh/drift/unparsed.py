"""Files with no grammar: what they say, whatever their layout and comments, and where two versions differ."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import yaml
from pygments.lexers import TextLexer, get_lexer_for_filename
from pygments.token import Comment, String, is_token_subtype
from pygments.util import ClassNotFound

Keys = tuple[str, ...]

_TOKEN = re.compile(r"\w+|\S")
_SECTION = re.compile(r"\s*\[([^\]]+)\]\s*$")
_ASSIGNED = re.compile(r"""\s*(?:export\s+)?["']?([\w.-]+)["']?\s*[:=]""")
_DIRECTIVES = (Comment.Preproc, Comment.PreprocFile)


def meaning(path: str, text: str) -> object:
    """Equal for two texts that differ only in layout and comments."""
    return _parsed(path, text) or _tokens(path, text)


def settings(path: str, text: str) -> dict[Keys, list[str]]:
    """The values of a file of settings, each under the keys that lead to it."""
    return _parsed(path, text) or _grouped(_assignments(text))


def _parsed(path: str, text: str) -> dict[Keys, list[str]]:
    with suppress(ValueError, yaml.YAMLError, RecursionError):
        if path.endswith((".yaml", ".yml")):
            return _grouped(_yaml_values(text))
        if path.endswith((".json", ".toml")):
            return _grouped(_leaves((json if path.endswith(".json") else tomllib).loads(text), ()))
    return {}


def _grouped(values: Iterator[tuple[Keys, str]]) -> dict[Keys, list[str]]:
    grouped = defaultdict(list)
    for keys, value in values:
        grouped[keys].append(value)
    return dict(grouped)


def _leaves(value: object, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _leaves(item, (*keys, key))
    elif isinstance(value, list) and value:
        for item in value:
            yield from _leaves(item, keys)
    else:
        yield keys, repr(value)


def _yaml_values(text: str) -> Iterator[tuple[Keys, str]]:
    """From the parser's events, so that no tag is constructed and no alias is expanded."""
    opened: list[list[str] | None] = []  # for each mapping, its current key if it has one; None for a list
    for event in yaml.parse(text):
        if isinstance(event, yaml.MappingStartEvent | yaml.SequenceStartEvent):
            opened.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
        elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
            value = (
                " ".join(event.value.split()) if isinstance(event, yaml.ScalarEvent) else f"*{event.anchor}"
            )
            if opened and opened[-1] == []:
                opened[-1] = [value]
                continue
            yield tuple(key[0] for key in opened if key), value
        if opened and opened[-1]:
            opened[-1] = []


def _assignments(text: str) -> Iterator[tuple[Keys, str]]:
    section: Keys = ()
    key: Keys = ()
    for line in text.split("\n"):
        if heading := _SECTION.match(line):
            section, key = tuple(heading[1].split(".")), ()
        elif line.strip() and not line.lstrip().startswith(("#", ";", "//")):
            key = tuple(assigned[1].split(".")) if (assigned := _ASSIGNED.match(line)) else key
            yield (*section, *key), " ".join(_TOKEN.findall(line))


def _tokens(path: str, text: str) -> list[str]:
    try:
        lexer = get_lexer_for_filename(path)
    except ClassNotFound:
        lexer = TextLexer()
    return [
        word
        for kind, token in lexer.get_tokens(text)
        if kind is not String.Doc and (not is_token_subtype(kind, Comment) or kind in _DIRECTIVES)
        for word in _TOKEN.findall(token)
    ]
