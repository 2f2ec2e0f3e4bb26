"""A report that fills every section of a page, and its source."""

from auditor.records.coverage import part_row
from auditor.records.report import Anchor, LedgerRow, Route
from tests.support.sample_report import GATE, report_with_findings

STORE = "def save(draft, reviewed):\n    if not reviewed:\n        return draft\n    shelf.append(draft)\n"
SEARCH = "def search(notes):\n    return sorted(notes, key=len)  # whatever the question was\n"
SOURCE = {GATE.path: STORE, "notes/search.py": SEARCH}
SAVE, FIND, NOTE, LOST = "epi-rte-save", "epi-rte-find", "epi-obj-note", "epi-fnd-lost-draft"


def step(route, function, force, status="implemented", mismatch="none"):
    fields = {"function": function, "force": force, "status": status, "mismatch": mismatch}
    return LedgerRow(routes=route, objects="EPI-OBJ-note", **fields)


def notes_report(saving="enforcing"):
    report = report_with_findings()
    anchor = Anchor(path="notes/search.py", quote="return sorted(notes, key=len)")
    find = Route(id="EPI-RTE-find", label="Finding a note", prose=["Short ones win."], anchors=[anchor])
    ledger = [
        step("EPI-RTE-save", "retention", "permissive — any text"),
        step("EPI-RTE-save", "disposition/acceptance", saving, mismatch="A flag is no review."),
        step("EPI-RTE-save", "check/evidence production", "advisory"),
        step("EPI-RTE-find", "operational admission/selection/consumption", "ranking", "doctrine only"),
    ]
    parts = [part_row("`notes`", 500, 1000, ["`notes/old.py`"]), part_row("`plugins`", 0, 1000, [])]
    changes = {"routes": [*report.routes, find], "ledger": ledger, "coverage": [*report.coverage, *parts]}
    return report.model_copy(update=changes)
