"""A small source, and a report on it that breaks no rule."""

from auditor.records.report import (
    Anchor,
    CoverageRow,
    Finding,
    LedgerRow,
    OperativeObject,
    Report,
    Route,
    labels,
)

STORE = '''\
"""Keeps reviewed notes for later runs."""


class Note:
    text: str


def save(note, folder):
    # Only reviewed notes are kept.
    if not note.reviewed:
        return None
    log(note)  # for the audit trail
    (folder / "cache" / f"{note.name}.py").write_text(note.text)
    open("state/notes.json", "a").write(note.text)
    log(note)
'''
FILES = {
    "src/notes/store.py": STORE,
    "src/notes/rank.py": "def rank(notes):\n    return sorted(notes, key=recency)\n\nSCAFFOLD = 'rank.py'\n",
    "src/notes/logo.png": b"\x89PNG\0\0\0\0\xff",
    "docs/guide.md": "Every note is\nreviewed before use.\n",
    "tests/test_store.py": "assert save(draft) is None\n",
    "runs/first.log": "saved note 17 after review\n",
}
ROUTE_ID = "EPI-RTE-note-gate"


def anchor(quote="if not note.reviewed:\n    return None", path="src/notes/store.py", **fields):
    return Anchor(path=path, quote=quote, **fields)


def route(**changes):
    answers = dict.fromkeys(labels(Route), "stated in the code")
    answers |= {"implementation_status": "wired", "operation_status": "uninspected"}
    return Route(**{"id": ROUTE_ID, "label": "Note gate", "anchors": [anchor()], **answers, **changes})


def finding(**changes):
    answers = dict.fromkeys(("label", "trigger", "consequence", "remedy"), "A draft is dropped")
    answers |= {"severity": "high", "reach": "default", "routes": [ROUTE_ID], "anchors": [anchor()]}
    return Finding(**{"id": "EPI-FND-lost-draft", **answers, **changes})


def row(**changes):
    answers = dict.fromkeys(labels(LedgerRow), "see record")
    answers |= {"routes": ROUTE_ID, "function": "retention", "status": "implemented"}
    return LedgerRow(**{**answers, "force": "enforcing — drafts are dropped", **changes})


def report(**changes):
    parts = {
        "system": "Notes",
        "description": "What Notes keeps.",
        "run_id": "AAS-2026-01-05-notes-01",
        "scope": ["Only the store was read."],
        "coverage": [CoverageRow(operation="Saving", paths="`src/notes/store.py`", coverage=ROUTE_ID)],
        "objects": [
            OperativeObject(id="EPI-OBJ-note", label="Note", anchors=[anchor("class Note:\n    text: str")])
        ],
        "routes": [route()],
        "ledger": [row()],
        "conclusion": [f"A flag decides what is kept ({ROUTE_ID})."],
    }
    return Report(**{**parts, **changes})
