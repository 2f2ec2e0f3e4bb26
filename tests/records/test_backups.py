import shutil

import pytest

from auditor.records.backups import BACKUPS, DIGESTS, save_file, save_folder
from auditor.records.errors import InputError
from auditor.source.spec import open_source
from tests.support.asking import contents


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDITOR_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def out(tmp_path):
    save_folder(tmp_path / "out", {"report.md": "one\n", "probes/a.py": "one\n"})
    return tmp_path / "out"


def test_unedited_results_are_replaced_in_silence_even_in_a_copy_of_the_folder(out, tmp_path, caplog):
    copy = shutil.copytree(out, tmp_path / "copy")
    save_folder(copy, {"report.md": "two\n"})
    save_folder(copy, {"probes/a.py": "two\n"})
    assert contents(copy).keys() == {"report.md", "probes/a.py", DIGESTS}
    assert not caplog.text


def test_each_edit_survives_in_a_backup_of_its_own(out, caplog):
    for number in (1, 2):
        (out / "probes/a.py").write_bytes(b"\xff edit %d" % number)
        save_folder(out, {"report.md": f"{number}\n", "probes/a.py": "new\n"})
        assert str(out / BACKUPS / str(number)) in caplog.text
    assert contents(out / BACKUPS) == {"1/probes/a.py": b"\xff edit 1", "2/probes/a.py": b"\xff edit 2"}
    assert (out / "probes/a.py").read_text() == "new\n"


@pytest.mark.parametrize("listing", ["", "[]", '{"report.md": 1}'])
def test_a_damaged_list_of_digests_vouches_for_nothing(out, listing):
    (out / DIGESTS).write_text(listing)
    save_folder(out, {"report.md": "two\n"})
    assert contents(out / BACKUPS) == {"1/report.md": b"one\n", f"1/{DIGESTS}": listing.encode()}


def test_nothing_is_replaced_if_no_backup_can_be_made(out):
    (out / "report.md").write_text("mine")
    (out / BACKUPS).write_text("a file")
    before = contents(out)
    with pytest.raises(InputError, match="nothing was replaced"):
        save_folder(out, {"probes/a.py": "two\n", "report.md": "two\n"})
    assert contents(out) == before


def test_a_run_and_its_replay_list_the_same_digests(tmp_path):
    save_folder(tmp_path / "a", {"run.json": '{"seconds": 91.5, "replayed_calls": 0, "cost_usd": 1e-05}'})
    save_folder(tmp_path / "b", {"run.json": '{"seconds": 2.0, "replayed_calls": 7, "cost_usd": null}'})
    assert contents(tmp_path / "a")[DIGESTS] == contents(tmp_path / "b")[DIGESTS]


def test_a_single_file_is_backed_up_beside_itself_unless_it_is_ours(tmp_path, caplog):
    (folder := tmp_path / "work").mkdir()
    plan = folder / "plan.json"
    plan.write_text("unrelated")
    save_file(plan, "one")
    save_file(plan, "two")
    plan.write_text("two, edited")
    save_file(plan, "three")
    assert contents(folder) == {
        "plan.json": b"three",
        "plan.json.backup-1": b"unrelated",
        "plan.json.backup-2": b"two, edited",
    }
    assert caplog.text.count("It is kept as") == 2


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "cache").write_text("a file")
    save_file(tmp_path / "plan.json", "one")
    assert (tmp_path / "plan.json").read_text() == "one"


def test_backups_inside_a_source_are_no_part_of_it(out):
    before = open_source(out).identity
    save_folder(out, {"report.md": "two\n"}, keep_all_since="it is a test")
    save_folder(out, {"report.md": "one\n"})
    (out / "plan.json.backup-1").write_text("{}")
    assert (out / BACKUPS / "1/report.md").read_text() == "one\n"
    assert open_source(out).identity == before
