"""Prompt texts that lie outside the code, and the code that names them."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from auditor.records.base import Lines
from auditor.records.plan import Span
from auditor.source.languages import language_of
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot

_TABLES = (".json", ".jsonc", ".yaml", ".yml", ".toml")
_TEXTS = (".txt", ".md", ".j2", ".jinja", ".jinja2", ".tmpl", ".hbs", ".mustache", ".prompt")
_LARGEST = 300_000  # characters; anything larger is data
_MOST_NAMESAKES = 3
_KEY = re.compile(r"""(\s*)["']?([\w.-]+)["']?\s*[:=]""")
_NAME_IN_CODE = re.compile(r"""["'`/]([\w.-]{3,80}+)(?=["'`]|$)""", re.MULTILINE)
_ADDRESSES_READER = re.compile(r"\b(?:[Yy]ou|Your?|Do not|Don't|Never|Always|Respond|Answer)\b")


def addresses_reader(text: str) -> bool:
    """Whether a text reads like instructions."""
    return len(_ADDRESSES_READER.findall(text)) >= max(2, len(text) / 2000)


class PromptFiles:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._by_name: dict[str, list[Span]] = defaultdict(list)
        self.texts: list[Span] = []  # files that are one prompt each
        for path in snapshot.files:
            role = file_role(path)
            if role in ("test", "example", "vendored", "code") or language_of(path):
                continue
            if path.endswith(_TABLES):
                self._add_table(path, role == "prompt")
            elif role == "prompt" or (path.endswith(_TEXTS) and "README" not in path.upper()):
                self._add_text(path, role)

    def used_by(self, path: str, lines: Lines) -> list[Span]:
        """The prompt files, or entries of a file of prompts, whose names these lines of code spell out."""
        if not self._by_name:
            return []
        # The line above may be the directive that embeds a file.
        code = self._snapshot.excerpt(path, (lines[0] - 1, lines[1]))
        names = _NAME_IN_CODE.findall(code.replace("go:embed ", "/"))
        if self._by_name.keys().isdisjoint(names):
            return []
        found = (self._by_name[name] for name in names if name in self._by_name and self._names(name, code))
        return list(dict.fromkeys(span for spans in found for span in spans))

    def _names(self, name: str, code: str) -> bool:
        if len(self._by_name[name]) > _MOST_NAMESAKES:
            return False
        # A plain word has many uses. It names a prompt where it is all that a loader is given.
        return not name.isalpha() or any(
            not before.endswith((".get", ".pop"))
            for quote in "\"'`"
            for before in code.split(f"({quote}{name}{quote})")[:-1]
        )

    def _add_text(self, path: str, role: str) -> None:
        text = self._snapshot.text(path)
        if not text.strip() or len(text) > _LARGEST or not (role == "prompt" or addresses_reader(text)):
            return
        span = Span(path=path, lines=(1, len(self._snapshot.lines(path))))
        name = posixpath.basename(path)
        self.texts.append(span)
        self._by_name[name].append(span)
        if role == "prompt" and "." in name:
            self._by_name[name.partition(".")[0]].append(span)

    def _add_table(self, path: str, known: bool) -> None:
        text = self._snapshot.text(path)
        if len(text) > _LARGEST or not (known or addresses_reader(text)):
            return
        entries = list(_entries(path, self._snapshot.lines(path)))
        # A key that repeats, such as "description", is a field and not the name of a prompt.
        counts = Counter(entry.name for entry in entries)
        for entry in entries:
            if counts[entry.name] == 1:
                self._by_name[entry.name].append(entry)


def _entries(path: str, lines: list[str]) -> Iterator[Span]:
    """The keys of a JSON, YAML or TOML file that hold a sentence or more."""
    for index, line in enumerate(lines):
        key = _KEY.match(line)
        if not key or line.rstrip().endswith("{"):
            continue
        end = index + 1
        if line.count('"""') == 1:
            end = next((at + 1 for at in range(end, len(lines)) if '"""' in lines[at]), end)
        while end < len(lines) and not lines[end][: len(key[1]) + 1].strip():
            end += 1
        if len(" ".join(lines[index:end]).split()) >= 8:
            yield Span(path=path, lines=(index + 1, end), name=key[2])
