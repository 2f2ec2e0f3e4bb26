"""An invented system, and reports on it to compare."""

from auditor.records.report import Anchor, Claim, ComparisonRow, InventoryRow, OperativeObject
from auditor.report.writing.markdown import write_markdown
from tests.support import checked
from tests.support.sample_report import filled
from tests.support.trees import write_tree

STORE = """\
class Note:
    text: str


class Digest:
    summary: str


def save(note, shelf):
    if not note.reviewed:
        return None
    shelf.append(note.text)
    return len(shelf)


def rank(shelf):
    scores = [recency(note) for note in shelf]
    return sorted(zip(scores, shelf))


def condense(shelf, model):
    answer = model.ask(shelf)
    return Digest(answer.strip())


def forget(shelf, age):
    shelf.drop_older_than(age)
"""
FILES = {"src/notes/store.py": STORE, "docs/guide.md": "# Guide\n\nEvery note is\nreviewed before use.\n"}

GATE, KEEP, COUNT = "if not note.reviewed:", "shelf.append(note.text)", "return len(shelf)"
SCORE, SORT = "scores = [recency(note) for note in shelf]", "return sorted(zip(scores, shelf))"
ASK, DROP = "answer = model.ask(shelf)", "shelf.drop_older_than(age)"
ADMIT, RETAIN = "disposition/acceptance", "retention"


def route(name, *quotes, functions=(RETAIN,), prose=(), path="src/notes/store.py", **cells):
    """A route with its ledger rows, as parts for `report`."""
    record_id = f"EPI-RTE-{name}"
    anchors = [Anchor(path=path, quote=quote) for quote in quotes]
    return {
        "routes": [checked.route(id=record_id, label="A route", anchors=anchors, prose=list(prose))],
        "ledger": [checked.row(routes=record_id, function=function, **cells) for function in functions],
    }


def finding(name, quote, **fields):
    fields = {"routes": [], **fields}
    return {"findings": [checked.finding(id=f"EPI-FND-{name}", anchors=[checked.anchor(quote)], **fields)]}


def thing(name, quote):
    record_id = f"EPI-OBJ-{name}"
    return {
        "objects": [OperativeObject(id=record_id, label="An object", anchors=[checked.anchor(quote)])],
        "inventory": [filled(InventoryRow, "free text", object=record_id)],
    }


def claim(name, routes, conclusion="A flag is read."):
    record_id = f"EPI-CLM-{name}"
    anchor = Anchor(path="docs/guide.md", quote="Every note is reviewed before use.")
    row = filled(ComparisonRow, "none supplied", claim=record_id, routes=routes, conclusion=conclusion)
    return {"claims": [Claim(id=record_id, label="A claim", anchors=[anchor])], "comparison": [row]}


def report(*parts, **fields):
    lists = {name: [] for name in ("objects", "routes", "ledger", "coverage", "conclusion")}
    for part in parts:
        for name, items in part.items():
            lists[name] = lists.get(name, []) + items
    return checked.report(**lists | fields)


def lay_out(folder, draft, reference, files=FILES):
    """The draft's file, the reference's file and the source."""
    write_tree(folder, {"draft.md": write_markdown(draft), "reference.md": write_markdown(reference)})
    return folder / "draft.md", folder / "reference.md", write_tree(folder / "source", files)
