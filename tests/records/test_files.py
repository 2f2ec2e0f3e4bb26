import pytest

from auditor.records.errors import InputError
from auditor.records.files import write_files


def test_no_file_is_replaced_when_one_cannot_be_written(tmp_path):
    (tmp_path / "report.md").write_text("old")
    (tmp_path / "blocked").write_text("a file where a folder is needed")

    with pytest.raises(InputError, match="Cannot write"):
        write_files({tmp_path / "report.md": "new", tmp_path / "blocked" / "report.json": "new"})

    assert (tmp_path / "report.md").read_text() == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["blocked", "report.md"]
