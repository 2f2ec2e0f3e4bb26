"""A short name for an area, from what it mostly holds."""

import posixpath
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase

from auditor.records.plan import Span
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import parse
from auditor.source.words import split
from auditor.survey.claims import is_front_page

_FILLER = frozenset({"src", "lib", "init", "index", "dist", "info", "pkg", "internal", "base", "the"})


def area_name(snapshot: Snapshot, sized: Sequence[tuple[Span, int]], taken: Container[str]) -> str:
    """`sized` has the most important span first."""
    sized = [(span, size) for span, size in sized if not is_front_page(span.path)] or sized
    return next(
        name for words in _options(snapshot, sized) if words and (name := "-".join(words)) not in taken
    )


def _options(snapshot: Snapshot, sized: Sequence[tuple[Span, int]]) -> Iterator[list[str]]:
    lead = sized[0][0]
    weights: Counter[str] = Counter()
    for span, size in sized:
        weights[_part(span.path)] += size
    total = weights.total()
    heavy = (part for part, weight in weights.most_common(2) if weight > total / 5)
    folder, file = _words(_part(lead.path)), _words(posixpath.basename(lead.path).partition(".")[0])
    yield _joined(*map(_words, dict.fromkeys([_part(lead.path), *heavy])))
    yield _joined(folder[-1:], file)
    syntax = parse(snapshot, lead.path)
    for each in syntax.definitions if syntax else ():
        if lead.lines[0] <= each.lines[0] <= lead.lines[1]:
            yield _joined(file[-1:], _words(each.short_name))
    for length in count(1):
        for letters in product(ascii_lowercase, repeat=length):
            yield [*(file or folder or ["source"])[:1], "part", "".join(letters)]


def _part(path: str) -> str:
    """The folder that a file is known by, or its own name near the top."""
    *folders, name = (part for part in path.split("/") if part not in _FILLER or path.endswith(part))
    return folders[1] if folders[1:] else name.partition(".")[0]


def _words(name: str) -> list[str]:
    return [word for word in split(name) if word not in _FILLER and len(word) > 1]


def _joined(*names: list[str]) -> list[str]:
    """As many whole names as three words hold."""
    words = names[0][:3]
    for name in names[1:]:
        wider = list(dict.fromkeys([*words, *name]))
        words = wider if len(wider) <= 3 else words
    return words
