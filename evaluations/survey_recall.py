"""Survey recall on the keyed systems, beside a keyword baseline and leave-one-system-out figures.

    python -m evaluations.survey_recall [NAME=SOURCE ...]

A system that is not given is fetched from its key's target.
"""

import argparse
import re
import sys
from collections.abc import Mapping
from dataclasses import astuple
from itertools import product
from pathlib import Path

from auditor.evaluate.key import Key
from auditor.evaluate.survey_recall import survey_recall
from auditor.evaluate.workflow import keyed_source
from auditor.records.errors import AuditorError
from auditor.records.plan import Span
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.survey.candidates import Surveyor
from auditor.survey.merit import Tuning

KEYS = Path(__file__).parent / "keys"
GRID = [Tuning(*values) for values in product((0, 0.25, 0.5), (0, 0.25, 0.5), (5, 10, 20), (20, 40))]
_WINDOW = 40
_KEYWORDS = re.compile(
    r"llm|prompt|memor|recall|retriev|embed|score|evaluat|valid|verif|check|feedback|reflect|store|save", re.I
)


def keyword_windows(snapshot: Snapshot) -> list[Span]:
    """The baseline: windows of code, by how many keywords they hold."""
    windows = []
    for path in snapshot.files:
        lines = snapshot.lines(path) if file_role(path) == "code" else []
        for start in range(0, len(lines), _WINDOW):
            window = lines[start : start + _WINDOW]
            hits = len(_KEYWORDS.findall("\n".join(window)))
            windows.append((hits, Span(path=path, lines=(start + 1, start + len(window)))))
    return [span for _, span in sorted(windows, key=lambda window: -window[0])]


def held_out(name: str, found: Mapping[str, Mapping[Tuning, int]]) -> Tuning:
    """The setting that does best on the other systems. Of equals, the first in the grid."""
    return max(GRID, key=lambda tuning: sum(by[tuning] for other, by in found.items() if other != name))


def main() -> None:
    keys = {path.stem: Key.model_validate_json(path.read_bytes()) for path in sorted(KEYS.glob("*.json"))}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sources", nargs="*", metavar="NAME=SOURCE")
    sources = {
        name: source for name, _, source in (given.partition("=") for given in parser.parse_args().sources)
    }
    if not (sources.keys() <= keys.keys() and all(sources.values())):
        parser.error(f"give NAME=SOURCE, where NAME is one of: {', '.join(keys)}")

    shipped, baseline, found = {}, {}, {}
    for name, key in keys.items():
        print(f"Surveying {name}", file=sys.stderr)
        snapshot = keyed_source(key, sources.get(name, key.source))
        surveyor = Surveyor(snapshot)
        recalls = {
            tuning: survey_recall((span for one in surveyor.candidates(tuning) for span in one.spans), key)
            for tuning in dict.fromkeys([Tuning(), *GRID])
        }
        shipped[name] = recalls[Tuning()]
        baseline[name] = sum(survey_recall(keyword_windows(snapshot), key).values())
        found[name] = {tuning: sum(recall.values()) for tuning, recall in recalls.items()}

    rows = {
        name: (len(recall), baseline[name], sum(recall.values()), found[name][held_out(name, found)])
        for name, recall in shipped.items()
    }
    rows["all"] = tuple(map(sum, zip(*rows.values(), strict=True)))
    print("| System | Keyed routes | Keyword baseline | Survey | Tuned on the other systems |")
    print("|---|---|---|---|---|")
    for name, row in rows.items():
        print(f"| {name} | {' | '.join(map(str, row))} |")
    totals = [sum(by[tuning] for by in found.values()) for tuning in GRID]
    print(f"\nOver the {len(GRID)} settings of the grid, the total runs from {min(totals)} to {max(totals)}.")
    for name, recall in shipped.items():
        missed = ", ".join(route for route, hit in recall.items() if not hit) or "none"
        print(f"{name}: held-out setting {astuple(held_out(name, found))}; missed as shipped: {missed}")


if __name__ == "__main__":
    try:
        main()
    except AuditorError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
