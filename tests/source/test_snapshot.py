import json

import pytest

from auditor.records.check import AnchorStatus
from auditor.records.report import Anchor
from auditor.records.secrets import MASK
from auditor.source.export import export
from auditor.source.quotes import locate
from auditor.source.spec import open_source

PASSWORD = "Tr0ub4dor-77"
LINE = f'store = connect(password="{PASSWORD}")'


@pytest.fixture
def snapshot(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    cell = {"cell_type": "code", "source": [LINE], "outputs": [{"text": [PASSWORD]}]}
    (folder / "a.py").write_text(f"import os\n{LINE}\n")
    (folder / "a.ipynb").write_text(json.dumps({"cells": [cell]}))
    (folder / "large.txt").write_text(LINE + "\nrow" * 600_000)
    (folder / "model.bin").write_bytes(bytes(range(256)))
    return open_source(folder)


def test_text_is_masked_and_the_values_are_counted(snapshot):
    assert snapshot.lines("a.py") == ["import os", LINE.replace(PASSWORD, MASK)]
    assert PASSWORD not in snapshot.text("a.ipynb")
    assert snapshot.masked == 2


@pytest.mark.parametrize(("value", "lines"), [(MASK, (2, 2)), (PASSWORD, (2, 2)), ("An0ther-0ne", None)])
def test_a_line_can_be_quoted_masked_or_as_it_is(snapshot, value, lines):
    assert locate(Anchor(path="a.py", quote=LINE.replace(PASSWORD, value)), snapshot).lines == lines


def test_the_crews_checker_confirms_no_guess_at_a_secret(snapshot):
    found = locate(Anchor(path="a.py", quote=LINE), snapshot, allowances=False)
    assert found.status is AnchorStatus.NOT_FOUND


def test_an_exported_copy_has_every_file_and_no_secret(snapshot, tmp_path):
    export(snapshot, tmp_path / "copy")
    copies = {file.name: file.read_bytes() for file in (tmp_path / "copy").iterdir()}
    assert sorted(copies) == ["a.ipynb", "a.py", "large.txt", "model.bin"]
    assert copies["model.bin"] == bytes(range(256))
    assert not any(PASSWORD.encode() in content for content in copies.values())
