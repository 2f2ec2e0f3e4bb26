import shutil

import pytest

from tests.support.command import auditor
from tests.support.model_server import model_server
from tests.support.scripted_crew import MODEL, PROJECT, Script
from tests.support.trees import commit_tree


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A folder with a git repository, a recording of its audit, and the report."""
    root = tmp_path_factory.mktemp("recorded")
    commit_tree(root / "jotter", PROJECT)
    with model_server(Script()) as server:
        model = ["--model", MODEL, "--base-url", server.url]
        done = auditor("audit", "jotter", "--out", "out", "--record", "recording", *model, cwd=root)
    assert done.returncode == 0, done.stderr
    assert "1 route, 1 object, 1 claim" in done.stdout
    return root


def test_the_written_report_passes_the_check_command(recorded):
    assert auditor("check", "out/report.md", "--source", "jotter", "--strict", cwd=recorded).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere", "--model", MODEL], "nowhere does not exist"),
        (["{url}@no-such-tag", "--model", MODEL], "no-such-tag"),
        (["jotter"], "exchange:DIR"),
        (["jotter", "--model", "openai/gpt-4o"], "OPENAI_API_KEY"),
        (["jotter", "--replay", "damaged"], "damaged"),
    ],
)
def test_a_failure_is_one_clear_error_and_leaves_the_earlier_report(recorded, tmp_path, arguments, cause):
    root = shutil.copytree(recorded, tmp_path / "copy")
    shutil.copytree(root / "recording", root / "damaged")
    call = next(path for path in (root / "damaged").rglob("*classify*") if path.is_file())
    call.write_bytes(call.read_bytes()[:150])
    before = {path.name: path.read_bytes() for path in (root / "out").glob("*.*")}
    arguments = [argument.format(url=(root / "jotter").as_uri()) for argument in arguments]

    done = auditor("audit", *arguments, "--out", "out", cwd=root, env={"OPENAI_API_KEY": ""})

    assert done.returncode == 3
    error = done.stderr.partition("error: ")[2]
    assert cause in error
    assert len(error.splitlines()) <= 2
    assert "Traceback" not in done.stderr
    assert {path.name: path.read_bytes() for path in (root / "out").glob("*.*")} == before
