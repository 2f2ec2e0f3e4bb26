import pytest

from auditor.records import stored
from auditor.records.errors import InputError
from auditor.records.plan import Plan
from auditor.records.source import SourceIdentity
from auditor.records.stored import load_json, read_text_file

PLAN = Plan(source=SourceIdentity(kind="folder", name="café", origin="café", boundary="sha256:1"))
JSON = PLAN.model_dump_json(indent=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_plan_loads_however_an_editor_saved_it(tmp_path, encoding):
    (tmp_path / "plan.json").write_bytes(JSON.replace("\n", "\r\n").encode(encoding))
    assert load_json(tmp_path / "plan.json", Plan, "plan") == PLAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (JSON[:-2], "cut short at line"),
        ('{\n"routes": [],\n}', "line [23]"),
        ("[]", "no JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"routes": [], "routes": []}', "'routes' is given twice"),
        ('{"format_version": 3, "novel": 1}', "format version 3, newer .* Upgrade"),
        (JSON.replace('"areas"', '"arias"'), "`arias`: there is no such field"),
        (JSON.replace('"folder"', '"zip"'), "`source.kind`: .*'folder'"),
        (JSON.replace('"areas": []', '"areas": [{}]'), r"`areas\[0\]\.\w+`: this field is missing"),
        (JSON.replace('"areas": []', '"routes": [{}]'), r"`routes\[0\]\.\w+`: this field is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "mine.json").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=f"^Cannot read the plan in .*mine.json: .*{cause}.*$"):
        load_json(tmp_path / "mine.json", Plan, "plan")


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "no such file"), (".", "a folder"), ("zip", "not a text"), ("big", "limit")]
)
def test_what_is_no_text_file_is_refused(tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(stored, "MAX_STORED_BYTES", 100)
    (tmp_path / "zip").write_bytes(b"PK\3\4\0\0\0")
    (tmp_path / "big").write_text("x" * 101)
    with pytest.raises(InputError, match=cause):
        read_text_file(tmp_path / name)
