"""How many lines of real packages are masked, and how many of those hold no secret.

    python -m evaluations.masking [--show]

Every masked line counts as wrong unless `SECRETS` lists it. That list is model-labelled.
"""

import argparse
import time

from auditor.records.secrets import MASK, find_secrets
from auditor.source.spec import open_source

PACKAGES = (
    "pypi:crewai==1.15.28,crewai-cli==1.15.28",
    "pypi:mem0ai==2.0.5",
    "pypi:ragas==0.2.1",
    "pypi:pydantic-ai-slim==2.85.0",
)
# The masked lines that hold a real key or password, as "path:line".
SECRETS: frozenset[str] = frozenset({"mem0/memory/telemetry.py:15"})  # the key of its analytics project


def measure(source: str, show: bool) -> None:
    snapshot = open_source(source)
    texts = {path: snapshot.unmasked(path) for path in snapshot.files}
    started = time.process_time()
    touched = [path for path, text in texts.items() if find_secrets(text, path)]
    seconds = time.process_time() - started
    masked = {
        f"{path}:{number}": line.strip()
        for path in touched
        for number, line in enumerate(snapshot.lines(path), 1)
        if MASK in line
    }
    wrong = [place for place in masked if place not in SECRETS]
    lines = sum(len(snapshot.lines(path)) for path in texts)
    print(f"{source}: {lines:,} lines, {len(masked)} masked, {len(wrong)} wrongly, in {seconds:.2f} s of CPU")
    if show:
        for place, line in masked.items():
            print(f"  {place}: {line[max(0, line.index(MASK) - 100) :][:160]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", help="Other sources to measure.")
    parser.add_argument("--show", action="store_true", help="Print each masked line.")
    options = parser.parse_args()
    for source in options.sources or PACKAGES:
        measure(source, options.show)


if __name__ == "__main__":
    main()
