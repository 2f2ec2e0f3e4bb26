"""A survey as lines of text."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from auditor.records.plan import Candidate, Survey
from auditor.records.source import say_masked


def table(found: Survey, top: int, facts: bool) -> list[str]:
    return [*_candidates(found, top, facts), "", *_coverage(found)]


def _candidates(found: Survey, top: int, facts: bool) -> Iterator[str]:
    if not found.candidates:
        yield f"{found.source.name}: no candidate found{' within the focus' if found.focus else ''}."
        return
    shown = found.candidates[:top]
    yield f"{found.source.name}: the top {len(shown):,} of {len(found.candidates):,} candidates"
    yield ""
    yield "   #  Score  Candidate"
    for number, candidate in enumerate(shown, 1):
        span = candidate.whole or candidate.spans[0]
        place = f"{span.path}:{span.lines[0]}-{span.lines[1]}"
        yield f"{number:4}  {candidate.score:5.1f}  {place}  {span.name}".rstrip()
        yield from (" " * 15 + line for line in _reasons(candidate, facts))


def _reasons(candidate: Candidate, facts: bool) -> Iterator[str]:
    yield from textwrap.wrap(", ".join(candidate.signals), 85, break_long_words=False, break_on_hyphens=False)
    if facts:
        yield from (f"line {fact.lines[0]}, {fact.kind}: {fact.text}" for fact in candidate.facts)
    elif candidate.facts:
        kinds = Counter(fact.kind for fact in candidate.facts)
        yield "facts: " + ", ".join(
            f"{kind} ({count})" if count > 1 else kind for kind, count in kinds.items()
        )


def _coverage(found: Survey) -> Iterator[str]:
    rows = [(row.name, row.files, row.lines, row.candidates, row.unparsed_files) for row in found.subsystems]
    if rows:
        files, lines, candidates, unparsed = map(sum, zip(*(row[1:] for row in rows), strict=True))
        rows.append(("all", files, lines, candidates, unparsed))
        width = max(len("Subsystem"), *(len(row[0]) for row in rows))
        yield f"{'Subsystem':{width}}  Files    Lines  Candidates  Files read as text"
        for name, files, lines, candidates, unparsed in rows:
            yield f"{name:{width}}  {files:5,}  {lines:7,}  {candidates:10,}  {unparsed or '':>18}".rstrip()
        yield ""
    yield f"Claims found in docs, docstrings and help: {len(found.claims)}"
    if found.masked:
        yield f"Masked: {say_masked(found.masked)}"
    reasons: dict[str, list[str]] = {}
    for file in found.skipped:
        reasons.setdefault(file.reason, []).append(file.path)
    for reason, paths in reasons.items():
        yield f"Skipped ({reason}): {paths[0]}" + (f" and {len(paths) - 1:,} more" if len(paths) > 1 else "")
