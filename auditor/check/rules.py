"""Every rule's name, severity and remedy. An error is surely wrong; a warning may be."""

from dataclasses import dataclass

from auditor.records.check import Level


@dataclass(frozen=True)
class Rule:
    severity: Level
    remedy: str


def _error(remedy: str) -> Rule:
    return Rule(Level.ERROR, remedy)


def _warning(remedy: str) -> Rule:
    return Rule(Level.WARNING, remedy)


RULES: dict[str, Rule] = {
    # Layout, which only the readers can see
    "missing-section": _error("Add the section under its heading from the template."),
    "section-order": _error("Put the six sections in the template's order, each once."),
    "front-matter": _error("Give type, description, run-id and reviewed-boundary as YAML."),
    "cell-count": _error("Give the row one cell for each column, and write a pipe in a cell as \\|."),
    "unplaced-text": _warning("Move the text into a section or a record."),
    "broken-link": _error("Point the link at the ID that it shows, in lower case."),
    "cut-short": _error("Get the whole file again."),
    # Structure
    "empty-report": _error("Check that this is the file you meant."),
    "record-id": _error("Rename the record, or move it under the heading of its kind."),
    "duplicate-id": _error("Rename one of the records, or merge them."),
    "missing-label": _error("Start the record with a line `Label: ...`."),
    "dangling-citation": _error("Cite a record that exists, or add the record."),
    "route-field": _error("Give an answer, `inapplicable — reason` or `uninspected — reason`."),
    "finding-field": _error("Give a severity, a reach, a trigger, a consequence and a remedy."),
    "long-finding": _warning("Shorten it, or split it into two findings."),
    "ledger-field": _error("Give each of the seventeen fields once; `see record` is an answer."),
    "controlled-value": _error("Use one of the template's values, spelled as it is there."),
    "route-without-row": _warning("Add a ledger row for each function of the route."),
    "lines-in-prose": _error("Name the file alone, and give the lines in an anchor."),
    # Evidence
    "no-anchor": _error("Quote the source that the record rests on."),
    "no-attribution": _error("End the quote with a line > --- `path/to/file`."),
    "no-such-file": _error("Correct the path, or check against the source that the report describes."),
    "quote-not-found": _error("Copy the passage from the source again."),
    "ambiguous-quote": _error("Quote more, or add the lines to the path, as in `file.py:12-13`."),
    "quote-moved": _warning("Update the anchor's lines."),
    "slight-quote": _error("Quote the whole statement, with its condition."),
    "no-code-evidence": _error("Quote the code that does it, or mark it `claimed` and `doctrine only`."),
    "missing-path": _error("Correct the path, or check against the source that the report describes."),
    "unknown-path": _warning("Correct the path, unless the program makes the file when it runs."),
    "unknown-identifier": _warning("Spell the name as the source does, or drop the backticks."),
    "other-source": _warning("Check against the source that the report names, or refresh the report."),
    # Discipline
    "no-run-evidence": _error("Say `wired` or `uninspected`, or quote the record of a run."),
    "merged-functions": _error("Give the check one row, and acting on it another."),
    "uncited-conclusion": _error("Cite the records that the paragraph rests on."),
    "overall-score": _error("Remove it, and state findings route by route."),
}
