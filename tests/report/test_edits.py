import pytest

from auditor.records.backups import DIGESTS, save_folder
from auditor.records.errors import InputError
from auditor.report.reading.load import read_document
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from tests.support.reviewed import KEEP, report, route

REPORT = report(route("keeping", KEEP, prose=["Notes are kept."]))


@pytest.fixture(params=["with digests", "as 0.1.0 left it"])
def out(tmp_path, request):
    save_folder(tmp_path, {"report.md": write_markdown(REPORT), "report.json": write_json(REPORT)})
    if request.param != "with digests":
        (tmp_path / DIGESTS).unlink()
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new), newline="")


@pytest.mark.parametrize("new", ["Notes are kept. For ever.", "", "Notes are kept.\n\n<!-- are they? -->"])
def test_json_beside_edited_markdown_is_refused(out, new):
    edit(out / "report.md", "Notes are kept.", new)
    with pytest.raises(InputError, match=r"report.md holds edits .* Give .*report.md instead"):
        read_document(out / "report.json")
    assert read_document(out / "report.json", compared_with=out / "report.md").report == REPORT


def test_other_line_ends_are_no_edit(out):
    edit(out / "report.md", "\n", "\r\n")
    assert read_document(out / "report.json").report == REPORT


def test_json_that_was_converted_from_the_edited_markdown_is_read(out):
    edit(out / "report.md", "Notes are kept.", "Notes are\nlost.")
    edited = read_document(out / "report.md").report
    (out / "report.json").write_text(write_json(edited))
    assert read_document(out / "report.json").report == edited


def test_an_unrelated_file_of_that_name_is_no_edit(out):
    (out / "report.md").write_text("# Sales in May\n")
    assert read_document(out / "report.json").report == REPORT


def test_edited_json_beside_unedited_markdown_is_read(tmp_path):
    save_folder(tmp_path, {"report.md": write_markdown(REPORT), "report.json": write_json(REPORT)})
    edit(tmp_path / "report.json", "Notes are kept.", "Notes are lost.")
    assert "Notes are lost." in write_json(read_document(tmp_path / "report.json").report)
