"""Two reports that differ in every way, and reviews of them."""

from auditor.report.reading.load import read_document
from auditor.review.workflow import ReviewSession
from tests.support.reviewed import (
    ADMIT,
    ASK,
    DROP,
    FILES,
    GATE,
    KEEP,
    RETAIN,
    SCORE,
    SORT,
    STORE,
    claim,
    lay_out,
    report,
    route,
    thing,
)

REFERENCE = report(
    route("save", GATE, KEEP, functions=(ADMIT, RETAIN), objects="EPI-OBJ-note", claims="EPI-CLM-reviewed"),
    route("rank", SCORE, prose=["Ranks what EPI-RTE-save kept."]),
    route("forget", DROP),
    thing("note", "class Note:"),
    claim("reviewed", "EPI-RTE-save, EPI-RTE-forget"),
    conclusion=["A flag decides (EPI-RTE-save).", "Age decides (EPI-RTE-forget)."],
)
DRAFT = report(
    route("gate", GATE, functions=(ADMIT,), objects="EPI-OBJ-entry"),
    route("keep", KEEP, claims="EPI-CLM-checked"),
    route(
        "order",
        SORT,
        force="ranking — by age",
        prose=["See [a guide](https://example.invalid/a), RT-RTE-loop."],
    ),
    route("rank", ASK, objects="EPI-OBJ-digest", prose=["Condenses what EPI-RTE-order gives."]),
    thing("entry", "class Note:\n    text: str"),
    thing("digest", "class Digest:"),
    claim("checked", "EPI-RTE-gate", "It holds."),
    conclusion=["A model condenses (EPI-RTE-rank)."],
    links=["https://example.invalid/a"],
    cited_files={"RT-RTE-loop": "loop.md"},
)


def open_review(folder, draft=DRAFT, reference=REFERENCE, files=FILES):
    return ReviewSession(*lay_out(folder, draft, reference, files), folder / "decisions.json", folder / "out")


def decide(review, name, choice, note=""):
    """`name` is the draft's, or the reference's for a record that the draft lacks."""
    review.decide(point(review, name), choice, note)


def point(review, name):
    return next(
        p for p in review.points if name in (p.blank.name, (p.blank.draft or p.blank.reference)[0][8:])
    )


def decide_all(review, choice):
    review.decide_open(review.points, choice)
    return review


def reopen(folder, draft, reference, files=FILES):
    """A later review with the same decisions. `reference` is Markdown."""
    paths = lay_out(folder, draft, draft, files)
    paths[1].write_text(reference)
    return ReviewSession(*paths, folder / "decisions.json", folder / "out")


def written(folder):
    return (folder / "out" / "report.md").read_text()


def merged(review, folder):
    check = review.finish().check
    assert check.ok, check.findings
    return read_document(folder / "out" / "report.md").report


def choices(review):
    return [each.decision for each in review.decisions().values()]


def with_store(old, new):
    return FILES | {"src/notes/store.py": STORE.replace(old, new)}


def arguments(files, folder):
    return [
        "review",
        *files[:2],
        "--source",
        files[2],
        "--decisions",
        folder / "d.json",
        "--out",
        folder / "out",
    ]
