"""A small, valid report on an invented system, and the means to read one back."""

from pathlib import Path

from auditor.records.report import (
    Anchor,
    Claim,
    ComparisonRow,
    CoverageRow,
    InventoryRow,
    LedgerRow,
    Objection,
    OperativeObject,
    Rejection,
    Report,
    Route,
    Verdict,
    labels,
)
from auditor.records.source import SourceIdentity
from auditor.report.reading.load import parse_document

GATE = Anchor(path="notes/store.py", quote="if not reviewed:\n    return draft", lines=(2, 3))


def read(text):
    return parse_document(text, Path("report.md"))


def filled(model, text, **fields):
    """A row or route whose every labelled field holds `text`, apart from `fields`."""
    return model(**{**dict.fromkeys(labels(model), text), **fields})


def sample_report(text=None, quote=None):
    """With `text`, every free field holds it. With `quote`, every anchor does."""

    def say(usual):
        return usual if text is None else text

    anchor = GATE if quote is None else Anchor(path=GATE.path, quote=quote, lines=GATE.lines)
    objection = Objection(statement=say("Every draft is kept."), reason=say("Only some are."), anchor=anchor)
    return Report(
        system=say("Notes"),
        description=say("What the note store keeps."),
        run_id="AAS-2026-01-02-notes-01",
        boundary="1234567",
        source=SourceIdentity(kind="folder", name=say("Notes"), origin=say("notes"), boundary="1234567"),
        scope=[say("The question is what a saved note is worth."), "It concerns EPI-RTE-save."],
        coverage=[filled(CoverageRow, say("Saving a note"), paths=say("`notes/store.py`"))],
        rejections=[Rejection(name=say("ranking"), stopped_by="skeptic", reason=say("Nothing calls it."))],
        inventory=[filled(InventoryRow, say("see record"), object="EPI-OBJ-note")],
        ledger=[
            filled(
                LedgerRow,
                say("see record"),
                routes="EPI-RTE-save",
                function=function,
                status="implemented",
                relation="no content change",
                gap=say("No run was seen."),
            )
            for function in ("retention", "disposition/acceptance")
        ],
        comparison=[filled(ComparisonRow, say("none supplied"), claim="EPI-CLM-reviewed")],
        conclusion=[say("A note is kept once a flag is set, which shows no truth. See EPI-RTE-save.")],
        objects=[
            OperativeObject(id="EPI-OBJ-note", label="Note", prose=[say("Free text.")], anchors=[anchor])
        ],
        routes=[
            filled(
                Route,
                say("the draft, as it came"),
                id="EPI-RTE-save",
                label=say("Saving a note"),
                prose=[say("The store keeps EPI-OBJ-note when `reviewed` is true, and else hands it back.")],
                implementation_status="wired",
                operation_status="uninspected",
                anchors=[anchor, anchor],
                verdict=Verdict(outcome="narrowed", reason=say("Too broad."), objections=[objection]),
            )
        ],
        claims=[Claim(id="EPI-CLM-reviewed", label="Notes are reviewed", anchors=[anchor])],
    )
