import os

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


def test_a_private_file_stays_private(tmp_path):
    kept = tmp_path / "report.md"
    kept.write_text("old")
    kept.chmod(0o600)

    write_files({kept: "new"})

    assert (kept.read_text(), kept.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)

    write_files({pipe: "new"})

    assert (pipe.is_fifo(), os.read(reader, 10)) == (True, b"new")
    os.close(reader)


def test_a_file_in_the_place_of_a_folder_is_named(tmp_path):
    (tmp_path / "out").write_text("")
    with pytest.raises(InputError, match="out is a file, and no folder"):
        write_files({tmp_path / "out" / "new" / "report.md": "new"})
