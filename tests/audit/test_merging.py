from auditor.audit.merging import merge
from auditor.records.report import Anchor, InventoryRow, LedgerRow, OperativeObject, Report


def fragment(name, label, path):
    item = OperativeObject(id=f"EPI-OBJ-{name}", label=label, anchors=[Anchor(path=path, quote="x = 1")])
    return Report(
        objects=[item], inventory=[InventoryRow(object=item.id)], ledger=[LedgerRow(objects=item.id)]
    )


def test_one_object_described_by_two_routes_is_declared_once():
    report = merge(Report(), [fragment("note", "Note", "a.py"), fragment("saved-note", "Note", "b.py")])

    assert [item.id for item in report.objects] == ["EPI-OBJ-note"]
    assert [row.object for row in report.inventory] == ["EPI-OBJ-note"]
    assert [row.objects for row in report.ledger] == ["EPI-OBJ-note", "EPI-OBJ-note"]


def test_two_objects_with_one_name_are_told_apart_by_a_word():
    report = merge(
        Report(), [fragment("score", "Grade", "judge/a.py"), fragment("score", "Rank", "store/recall.py")]
    )

    assert [item.id for item in report.objects] == ["EPI-OBJ-score", "EPI-OBJ-recall-score"]
    assert [row.objects for row in report.ledger] == ["EPI-OBJ-score", "EPI-OBJ-recall-score"]
