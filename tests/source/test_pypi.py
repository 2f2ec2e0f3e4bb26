import hashlib
import os
import socket

import pytest

from auditor.records.errors import InputError, SourceError
from auditor.source.roles import file_role
from auditor.source.skipping import Skip
from auditor.source.spec import open_source
from tests.support.offline import forbid_fetching
from tests.support.trees import write_tree
from tests.support.wheels import write_wheel


@pytest.fixture
def index(tmp_path, cache, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
    return write_tree(tmp_path / "index", {})


def digest(wheel):
    return f"sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}"


def test_wheels_form_one_source_that_then_opens_offline_however_spelled(index, monkeypatch):
    shared = {"same.py": "1", "clash.py": "1"}
    core = write_wheel(index, "notes", "1.0", {"notes/a.py": "", **shared}, metadata="Requires-Python: >=4\n")
    write_wheel(index, "notes", "1.0", {"built.py": ""}, tag="cp312-cp312-manylinux2014_x86_64")
    cli = write_wheel(index, "notes_cli", "2.0", {**shared, "clash.py": "2"})
    monkeypatch.chdir(write_tree(index / "target", {"pip.py": "raise SystemExit('the target ran')"}))
    snapshot = open_source("pypi:Notes_CLI==2.0, notes==1.0")
    assert snapshot.identity.origin == "pypi:notes==1.0,notes-cli==2.0"
    assert snapshot.identity.boundary == f"{digest(core)},{digest(cli)}"
    assert [path for path in snapshot.files if path.endswith(".py")] == ["clash.py", "notes/a.py", "same.py"]
    assert [file.path for file in snapshot.skipped if file.reason == Skip.CLASH] == [
        f"clash.py in {cli.name}"
    ]
    assert "It recalls." in snapshot.text("notes-1.0.dist-info/METADATA")
    assert file_role("notes-1.0.dist-info/METADATA") == "docs"
    forbid_fetching(monkeypatch)
    again = open_source("PyPI:notes==1.0,notes.cli==2.0")
    assert (again.identity, again.files, again.skipped) == (
        snapshot.identity,
        snapshot.files,
        snapshot.skipped,
    )


def test_among_platform_wheels_the_choice_ignores_this_machine(index):
    tags = ["cp311-cp311-manylinux2014_x86_64", "cp312-cp312-win_amd64", "cp312-cp312-manylinux_2_28_x86_64"]
    wheels = [write_wheel(index, "notes", "1.0", {}, tag=tag) for tag in tags]
    assert open_source("pypi:notes==1.0").identity.boundary == digest(wheels[-1])


def test_a_name_alone_is_pinned_to_its_latest_final_release(index):
    write_wheel(index, "notes", "1.9", {})
    latest = write_wheel(index, "notes", "1.10", {}, tag="py3-none-manylinux_2_28_x86_64")
    write_wheel(index, "notes", "2.0rc1", {})
    identity = open_source("pypi:Notes").identity
    assert (identity.origin, identity.boundary) == ("pypi:notes==1.10", digest(latest))


def test_an_unknown_name_is_named(index):
    with pytest.raises(SourceError, match="no final release of notes"):
        open_source("pypi:notes")


def test_a_member_cannot_leave_the_tree(index, tmp_path):
    escapes = ["../../../../../out.py", f"{tmp_path}/out.py", "..\\out.py"]
    write_wheel(index, "notes", "1.0", dict.fromkeys(escapes, ""))
    snapshot = open_source("pypi:notes==1.0")
    assert {snapshot.skip_reason(path) for path in escapes} == {Skip.BAD_NAME}
    assert not list(tmp_path.rglob("*out.py"))


def test_an_unknown_version_names_those_that_exist(index):
    write_wheel(index, "notes", "1.0", {})
    with pytest.raises(SourceError, match=r"^.*no wheel of notes==9 \(its latest: 1\.0\).*$"):
        open_source("pypi:notes==9")


@pytest.mark.parametrize(
    "pins", ["", "notes==", "notes>=1", "notes==1.*", "-r==1", "a==1,,b==1", "a==1,A==2"]
)
def test_a_malformed_pin_is_refused_before_pip_runs(pins, monkeypatch):
    forbid_fetching(monkeypatch)
    with pytest.raises(InputError):
        open_source(f"pypi:{pins}")


def test_an_unreachable_index_is_named_without_its_token(index, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.delenv("PIP_EXTRA_INDEX_URL", raising=False)
        monkeypatch.setenv("PIP_INDEX_URL", f"http://me:planted@127.0.0.1:{closed.getsockname()[1]}/simple")
        monkeypatch.setenv("PIP_RETRIES", "1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with pytest.raises(SourceError, match="out of reach") as caught:
            open_source("pypi:notes==1.0")
    assert "planted" not in str(caught.value)
