"""Which files need which: by the definitions that they use, and by the files that they name."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from auditor.source.graph import Graph
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.words import identifiers

_PATH_IN_CODE = re.compile(r"""(?:["'`}]|go:embed )([\w./*-]{3,160}+)(?=["'`]|\$?\{|$)""", re.MULTILINE)
_MOST_NAMESAKES = 3
_NEVER_LOADED = frozenset({"src", "lib", "app", "doc", "docs", "documentation"})


def used_files(graph: Graph, path: str) -> Counter[str]:
    """How many definitions of each other file this one calls or mentions."""
    if path not in graph.syntaxes:
        return Counter()
    names = dict.fromkeys(identifiers("\n".join(graph.syntaxes[path].code_lines)))
    used = dict.fromkeys([*graph.named(path, names), *(link.callee for link in graph.links(path))])
    return Counter(each.path for each in used if each.path != path)


def find_loaders(snapshot: Snapshot, code: Sequence[str]) -> dict[str, list[str]]:
    """For each file that is no code, the code that spells its path, or that of its folder."""
    own = set(code)
    by_ending: dict[str, list[str]] = defaultdict(list)
    by_folder: dict[str, list[str]] = defaultdict(list)
    for path in snapshot.files:
        if file_role(path) not in ("code", "test", "vendored") and path not in own:
            for ending in _endings(path):
                by_ending[ending].append(path)
            for ending in _endings(posixpath.dirname(path)):
                by_folder[ending].append(path)
    loaders: dict[str, list[str]] = defaultdict(list)
    for path in code:
        text = snapshot.text(path)
        named: list[str] = []
        for found in _PATH_IN_CODE.finditer(text):
            spelled = found[1].lstrip("./")
            files = by_ending.get(spelled, []) if "." in spelled else []
            beside = [each for each in files if each.startswith(posixpath.dirname(path))]
            named += next((some for some in (beside, files) if 0 < len(some) <= _MOST_NAMESAKES), [])
            folder = spelled.partition("*")[0].rstrip("/")
            if folder in by_folder and _is_a_path(text, found) and (folder not in _NEVER_LOADED):
                named += by_folder[folder]
        for each in dict.fromkeys(named):
            loaders[each].append(path)
    return dict(loaders)


def _is_a_path(text: str, found: re.Match[str]) -> bool:
    """A plain word has many uses. It names a folder where its line is about paths."""
    before = text[max(found.start() - 80, 0) : found.start()].rpartition("\n")[2]
    return "/" in found[1] or bool(re.search(r"(?i)path|dir|folder|glob|load|/ $", before))


def _endings(path: str) -> Iterator[str]:
    while path:
        yield path
        path = path.partition("/")[2]
