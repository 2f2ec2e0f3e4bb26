"""Every rule's name, severity, meaning and remedy. An error is surely wrong; a warning may be."""

from dataclasses import dataclass

from auditor.records.check import Level


@dataclass(frozen=True)
class Rule:
    severity: Level
    description: str  # when it fires
    remedy: str


def _error(description: str, remedy: str) -> Rule:
    return Rule(Level.ERROR, description, remedy)


def _warning(description: str, remedy: str) -> Rule:
    return Rule(Level.WARNING, description, remedy)


RULES: dict[str, Rule] = {
    # Layout, which only the readers can see
    "missing-section": _error(
        "One of the six sections is absent.", "Add the section under its heading from the template."
    ),
    "section-order": _error(
        "A section is out of place, or comes twice.",
        "Put the six sections in the template's order, each once.",
    ),
    "front-matter": _error(
        "The front matter is absent, unreadable or incomplete.",
        "Give type, description, run-id and reviewed-boundary as YAML.",
    ),
    "cell-count": _error(
        "A table row has too few or too many cells.",
        "Give the row one cell for each column, and write a pipe in a cell as \\|.",
    ),
    "unplaced-text": _warning(
        "Text stands where the template has no place for it.", "Move the text into a section or a record."
    ),
    "broken-link": _error(
        "A citation's link leads elsewhere than its text says.",
        "Point the link at the ID that it shows, in lower case.",
    ),
    "cut-short": _error("The file ends in the middle of the report.", "Get the whole file again."),
    # Structure
    "empty-report": _error("The report is empty.", "Check that this is the file you meant."),
    "record-id": _error(
        "An ID is malformed, or of another kind than its heading.",
        "Rename the record, or move it under the heading of its kind.",
    ),
    "duplicate-id": _error("Two records have one ID.", "Rename one of the records, or merge them."),
    "missing-label": _error("A record has no label.", "Start the record with a line `Label: ...`."),
    "dangling-citation": _error(
        "A cited record does not exist.", "Cite a record that exists, or add the record."
    ),
    "route-field": _error(
        "A route's field has no answer.", "Give an answer, `inapplicable — reason` or `uninspected — reason`."
    ),
    "finding-field": _error(
        "A finding lacks a field, or lists something other than a route.",
        "Give a severity, a reach, a trigger, a consequence and a remedy.",
    ),
    "long-finding": _warning(
        "A finding's trigger, consequence, remedy and disclosure pass 80 words.",
        "Shorten it, or split it into two findings.",
    ),
    "ledger-field": _error(
        "A ledger field is empty or repeated.",
        "Give each of the seventeen fields once; `see record` is an answer.",
    ),
    "controlled-value": _error(
        "A function, status, relation, force, severity or reach is not the template's.",
        "Use one of the template's values, spelled as it is there.",
    ),
    "route-without-row": _warning(
        "No ledger row cites a route.", "Add a ledger row for each function of the route."
    ),
    "lines-in-prose": _error(
        "Prose gives line numbers.", "Name the file alone, and give the lines in an anchor."
    ),
    # Evidence
    "no-anchor": _error(
        "A record other than an absence quotes nothing.", "Quote the source that the record rests on."
    ),
    "no-attribution": _error("A quote names no file.", "End the quote with a line > --- `path/to/file`."),
    "no-such-file": _error(
        "An anchor's file is absent, or was skipped.",
        "Correct the path, or check against the source that the report describes.",
    ),
    "quote-not-found": _error("A quote is not verbatim.", "Copy the passage from the source again."),
    "ambiguous-quote": _error(
        "A quote occurs more than once.", "Quote more, or add the lines to the path, as in `file.py:12-13`."
    ),
    "quote-moved": _warning(
        "A quote has left its lines, but occurs once in the file.", "Update the anchor's lines."
    ),
    "slight-quote": _error(
        "A quote is only keywords and punctuation, or one short word.",
        "Quote the whole statement, with its condition.",
    ),
    "no-code-evidence": _error(
        "An implemented route quotes only comments, docstrings, docs or tests.",
        "Quote the code that does it, or mark it `claimed` and `doctrine only`.",
    ),
    "missing-path": _error(
        "Prose or the coverage table names a source file that is absent.",
        "Correct the path, or check against the source that the report describes.",
    ),
    "unknown-path": _warning(
        "Prose names an absent file that may be data, or generated.",
        "Correct the path, unless the program makes the file when it runs.",
    ),
    "unknown-identifier": _warning(
        "A name in backticks occurs nowhere in the source.",
        "Spell the name as the source does, or drop the backticks.",
    ),
    "other-source": _warning(
        "The source is not the report's `reviewed-boundary`.",
        "Check against the source that the report names, or refresh the report.",
    ),
    # Discipline
    "no-run-evidence": _error(
        "A status says `observed`, or a finding is reproduced, with no probe or quoted log to show it.",
        "Say `wired` or `uninspected`, or quote the record of a run. Probe a reworded finding anew.",
    ),
    "merged-functions": _error(
        "One ledger row is both a check and a disposition.",
        "Give the check one row, and acting on it another.",
    ),
    "uncited-conclusion": _error(
        "A paragraph of the conclusion cites no record.", "Cite the records that the paragraph rests on."
    ),
    "overall-score": _error(
        "The report grades the system as a whole.", "Remove it, and state findings route by route."
    ),
}
