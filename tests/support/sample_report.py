"""A small, valid report on an invented system, and the means to read one back."""

from pathlib import Path

from auditor.records.report import (
    Anchor,
    Claim,
    ComparisonRow,
    CoverageRow,
    Finding,
    InventoryRow,
    LedgerRow,
    Objection,
    Observation,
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


def sample_finding(name="lost-draft", **fields):
    usual = {
        "label": "An unreviewed draft is dropped in silence",
        "severity": "high",
        "reach": "default",
        "trigger": "A note is saved before `reviewed` is set.",
        "consequence": "The caller gets it back as if it were kept.",
        "remedy": "Set the flag first.",
        "routes": ["EPI-RTE-save"],
        "anchors": [GATE],
    }
    return Finding(id=f"EPI-FND-{name}", **usual | fields)


def sample_observation(outcome="confirmed"):
    return Observation(
        outcome=outcome,
        statement="The caller gets it back as if it were kept.",
        conditions="The flag is unset.",
        anchor=GATE,
        code="def probe():\n    return save('a')\n\n\ndef control():\n    return None",
        predicted='"a"',
        result='"a"' if outcome == "confirmed" else '"b"',
        control_predicted="null",
        control_result="null",
    )


def report_with_findings(text=None):
    """With `text`, every free field of the findings holds it."""
    report = sample_report()
    fields = ("label", "trigger", "consequence", "remedy", "disclosure")
    said = {} if text is None else {**dict.fromkeys(fields, text), "prose": [text]}
    additions = {
        "reliance": [text or "A reviewed note is always kept (EPI-RTE-save, but see EPI-FND-lost-draft)."],
        "findings_intro": [text or "Three other leads were not checked."],
        "findings": [
            sample_finding(verdict=report.routes[0].verdict, observations=[sample_observation()], **said),
            sample_finding("no-author", **{"severity": "low", "reach": "opt-in", "routes": [], **said}),
        ],
        "refuted": [sample_finding("overwrite", observations=[sample_observation("refuted")], **said)],
    }
    return Report(**dict(report) | additions)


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
