import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command import auditor
from tests.support.reviewed import GATE, lay_out, report, route
from tests.support.trees import write_tree


@pytest.fixture
def check(tmp_path):
    """The arguments of a check that passes, on a report with an accent in its name."""
    draft, _, source = lay_out(tmp_path, report(route("a", GATE)), report())
    return ["check", draft.rename(tmp_path / "résumé.md"), "--source", source]


def run(arguments, **streams):
    command = [sys.executable, "-m", "auditor", *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **streams)


def test_a_letter_that_the_locale_lacks_is_spelled_out(check):
    done = auditor(*check, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, "")
    assert r"r\xe9sum\xe9.md" in done.stdout


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_left_is_not_taken_for_a_failed_check(check, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(check, stdout=writer, env={**os.environ, "PYTHONUNBUFFERED": unbuffered})
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_behind_the_output_is_one_line(check, unbuffered):
    with Path("/dev/full").open("w") as full:
        done = run(check, stdout=full, env={**os.environ, "PYTHONUNBUFFERED": unbuffered})
    [message] = done.stderr.splitlines()
    assert done.returncode == 2
    assert "No space left" in message


def test_a_closed_output_is_no_failure(check):
    done = run(["convert", check[1], "--to", "json"], preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "cause", "remedy"),
    [
        (["check", "report.md"], "--source", "auditor check --help"),
        (["survey", ".", "--top", "0"], "--top", "auditor survey --help"),
        (["chek"], "chek", "auditor --help"),
    ],
)
def test_a_bad_argument_is_one_line_with_its_remedy(arguments, cause, remedy):
    done = auditor(*arguments)
    [message] = done.stderr.splitlines()
    assert done.returncode == 2
    assert cause in message
    assert remedy in message


def test_no_arguments_show_the_commands():
    done = auditor()
    assert "survey" in done.stdout
    assert (done.returncode, done.stderr) == (2, "")


@pytest.mark.parametrize(
    "command",
    [
        "convert loop --to html --out page.html",
        "diff loop loop --source . --out diff.txt",
        "review loop loop --source . --decisions d.json --out merged",
        "evaluate --report notes=~no-such-user/report.md",
    ],
)
def test_a_path_that_leads_nowhere_is_one_line(command, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    done = auditor(*command.split(), cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


def test_a_dry_run_that_can_place_no_record_does_not_pass(check, tmp_path):
    other = write_tree(tmp_path / "other", {"main.py": "print(1)\n"})
    arguments = ["refresh", check[1], "--source", other, "--to", other, "--dry-run"]
    assert auditor(*arguments).returncode == 1
    assert auditor(*arguments, "--fail-on", "never").returncode == 0
