"""False accepts and false rejects of our matcher and of the publisher's, on the same quotes.

python -m evaluations.quotes [SOURCE] [--seed N]
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from commonplace.lib.quote_matching import match_quote

from auditor.records.check import AnchorStatus
from auditor.records.report import Anchor
from auditor.source.quotes import locate
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from evaluations.quote_cases import ALTERED_CODE, ALTERED_PROSE, TRUE_CODE, TRUE_PROSE, Cut, File, Maker

_TRIES_PER_CASE = 400  # a source may hold too few places for a rare kind


@dataclass(frozen=True)
class Case:
    kind: str
    true: bool
    anchor: Anchor


def make_cases(snapshot: Snapshot, seed: int, per_true: int, per_altered: int) -> Iterator[Case]:
    chance = random.Random(seed)
    for suffix, true_kinds, altered_kinds in (
        (".py", TRUE_CODE, ALTERED_CODE),
        (".md", TRUE_PROSE, ALTERED_PROSE),
    ):
        files = [File(path, snapshot.text(path)) for path in snapshot.files if path.endswith(suffix)]
        for true, kinds, wanted in ((True, true_kinds, per_true), (False, altered_kinds, per_altered)):
            for kind, make in kinds.items():
                yield from (Case(kind, true, anchor) for anchor in _anchors(files, make, wanted, chance))


def _anchors(files: list[File], make: Maker, wanted: int, chance: random.Random) -> list[Anchor]:
    made: dict[Anchor, None] = {}
    sizes = [len(file.lines) for file in files]
    for file in chance.choices(files, sizes, k=wanted * _TRIES_PER_CASE) if files else ():
        first = chance.randint(1, len(file.lines))
        cut = Cut(file, first, min(first + chance.randrange(6), len(file.lines)), chance)
        if cut.lines[0].strip() and cut.lines[-1].strip() and file.once(cut.text) and (quote := make(cut)):
            made[quote if isinstance(quote, Anchor) else Anchor(path=file.path, quote=quote)] = None
        if len(made) == wanted:
            break
    return list(made)


def ours_accepts(anchor: Anchor, snapshot: Snapshot) -> bool:
    """With the allowances on, which is the checker at its most lenient."""
    return locate(anchor, snapshot).status is AnchorStatus.VERIFIED


def publisher_accepts(anchor: Anchor, snapshot: Snapshot) -> bool:
    ranges = (anchor.lines,) if anchor.lines else ()
    return bool(match_quote(anchor.quote, snapshot.text(anchor.path), kind="code", ranges=ranges).matched)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", default="pypi:crewai==1.15.28,crewai-cli==1.15.28")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    snapshot = open_source(arguments.source)
    cases = list(make_cases(snapshot, arguments.seed, per_true=130, per_altered=40))

    our_mistakes = [case for case in cases if ours_accepts(case.anchor, snapshot) != case.true]
    their_mistakes = [case for case in cases if publisher_accepts(case.anchor, snapshot) != case.true]
    for true, title in ((True, "True quotes rejected"), (False, "Altered quotes accepted")):
        columns = [
            Counter(case.kind for case in column if case.true == true)
            for column in (cases, our_mistakes, their_mistakes)
        ]
        print(f"\n{title:32}{'cases':>10}{'ours':>10}{'publisher':>10}")
        for kind in columns[0]:
            print(f"{kind:32}" + "".join(f"{column[kind]:10}" for column in columns))
        print(f"{'all':32}" + "".join(f"{column.total():10}" for column in columns))
    for case in our_mistakes:
        print(f"wrong: {case}", file=sys.stderr)
    sys.exit(bool(our_mistakes))


if __name__ == "__main__":
    main()
