"""Rules on the paths and names that a report's prose mentions."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath

from auditor.check.subject import Fault, Subject
from auditor.records.text import code_spans
from auditor.records.vocabulary import ConclusionStatus, Force
from auditor.source.quotes import same_tail
from auditor.source.snapshot import Snapshot

# Files of the first kind are written by people. A program may well make those of the second.
_WRITTEN = re.compile(r"\.(?:pyi?|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|c|h|cc|cpp|swift|scala|sh|mdx?|rst)$")
_DATA = re.compile(r"\.(?:jsonl?|ya?ml|toml|ini|cfg|txt|csv|xml|html|sql|j2|jinja2?|ipynb)$")

_EXTENSION = re.compile(r"\.[a-z]")
_MARKS = "\"'`"  # around a string
_WORD = re.compile(r"[^\s`,;()\"“”]+")
_RELATIVE_PATH = re.compile(r"[\w@+.-]+(?:/[\w@+.-]+)+")
_LINES = re.compile(r"(?::\d+(?:[-–,]\d+)*|#L\d+(?:-L\d+)?)$")
_IDENTIFIER = re.compile(r"([^\W\d]\w*(?:(?:\.|::)[^\W\d]\w*)*)(?:\(\))?")
_TEMPLATE_WORDS = {*ConclusionStatus, *Force, "implemented", "indeterminate", "retention"}


def paths(subject: Subject) -> Iterator[Fault]:
    snapshot = subject.snapshot
    is_present = cache(lambda path: _is_present(path, snapshot))
    prose_rule = cache(lambda path, marked: _rule_for_absent(path, marked, snapshot))
    for place, text in subject.texts():
        for word, marked in dict.fromkeys(_words(text)) if _EXTENSION.search(text) else ():
            path = _LINES.sub("", word).removeprefix("./")
            if not (_WRITTEN.search(path) or _DATA.search(path)):
                continue
            if _LINES.search(word) and (marked or "/" in path):
                yield Fault("lines-in-prose", place, f"{word} gives line numbers; name the file alone.")
            if not _RELATIVE_PATH.fullmatch(path) or is_present(path):
                continue
            # The coverage table's column is headed "source path", so it holds nothing else.
            rule = "missing-path" if place[-1] == "paths" else prose_rule(path, marked)
            if rule:
                yield Fault(rule, place, f"The source has no file {path}.")


def identifiers(subject: Subject) -> Iterator[Fault]:
    snapshot = subject.snapshot
    # Most names stand in a quoted file, so that the search seldom has to read further.
    quoted = [location.path for location in subject.locations.values() if location.path]
    files = list(dict.fromkeys([*quoted, *snapshot.files]))
    listing = "\n".join([*snapshot.files, *(skipped.path for skipped in snapshot.skipped)])

    @cache
    def occurs(name: str) -> bool:
        if name.endswith(("Error", "Exception")):
            return True  # the language and its libraries raise many that the source never names
        # A pattern that opens with a literal is searched many times faster than one that opens with \b.
        word = re.compile(rf"{name}(?<!\w{name})(?!\w)")
        texts = (snapshot.text(file) for file in files)
        return bool(word.search(listing)) or any(name in text and word.search(text) for text in texts)

    for place, text in subject.texts():
        for span in dict.fromkeys(text[start:end].strip("` ") for start, end in code_spans(text)):
            if span in _TEMPLATE_WORDS or not (match := _IDENTIFIER.fullmatch(span)):
                continue
            if unknown := [part for part in re.findall(r"\w+", match[1]) if not occurs(part)]:
                whole = "" if unknown[0] == match[1] else f", in `{span}`,"
                yield Fault(
                    "unknown-identifier", place, f"`{unknown[0]}`{whole} occurs nowhere in the source."
                )


def _words(text: str) -> Iterator[tuple[str, bool]]:
    """Each code span and each word with a dot outside one, with whether it was marked as code."""
    done = 0
    for start, end in (*code_spans(text), (len(text), len(text))):
        for word in _WORD.findall(text, done, start):
            if "." in word:
                yield word.rstrip(".:!?").removesuffix("'s").removesuffix("’s"), False
        yield text[start:end].strip("` "), True
        done = end


def _is_present(path: str, snapshot: Snapshot) -> bool:
    """Whether the path is, or is short or long for, a file or a folder of the source, read or not."""
    if snapshot.exists(path) or snapshot.skip_reason(path):
        return True
    name = path.rpartition("/")[2]
    entries = (*snapshot.files, *snapshot.folders, *(skipped.path for skipped in snapshot.skipped))
    # Where a path with a space is not marked as code, only its last word is seen.
    return any(
        same_tail(path, entry) or entry.endswith(f" {path}") for entry in entries if entry.endswith(name)
    )


def _rule_for_absent(path: str, marked: bool, snapshot: Snapshot) -> str | None:
    """An error only where the word is surely meant as a file of the source."""
    *folders, name = path.split("/")
    if any(PurePosixPath(folder).suffix or folder == ".." for folder in folders):
        return None  # a host name, a place outside, or alternatives such as read.py/write.py
    in_source = any(folder.rpartition("/")[2] == folders[-1] for folder in snapshot.folders)
    if not (marked or in_source or len(folders) > 1):
        return None  # such as React/Next.js

    # What a program writes at run time, its code spells out or builds, as in f"{stem}.js".
    folder = re.escape(folders[-1])
    built = rf"(?:[}}{_MARKS}]|%[sd]){re.escape(PurePosixPath(name).suffix)}[{_MARKS}]"
    if _is_spelled(
        rf"[{_MARKS}/]{folder}(?:/{re.escape(name)}|[{_MARKS}/].{{0,80}}{built})", folders[-1], snapshot
    ):
        return None
    named = _is_spelled(rf"[{_MARKS}/]{re.escape(name)}[{_MARKS}]", name, snapshot)
    if named and not any(f"/{file}".endswith(f"/{name}") for file in snapshot.files):
        return None
    # A common name in a foreign folder may be a file of a project that the program generates.
    return "missing-path" if _WRITTEN.search(name) and (in_source or not named) else "unknown-path"


def _is_spelled(pattern: str, literal: str, snapshot: Snapshot) -> bool:
    """Whether a file matches the pattern. `literal`, a part of every match, rules most files out quickly."""
    return any(literal in text and re.search(pattern, text) for text in map(snapshot.text, snapshot.files))
