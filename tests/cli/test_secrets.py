"""No command passes on a secret, be it in the source or in a report from before they were masked."""

import contextlib
import json
from pathlib import Path

import pytest
import typer

from auditor.cli.main import app
from auditor.records.errors import SourceError
from auditor.records.report import Anchor
from auditor.records.secrets import MASK
from auditor.report.writing.markdown import write_markdown
from tests.support.sample_report import sample_report
from tests.support.trees import write_tree

NAMED, APART = "Tr0ub4dor-77", "c0rrect-h0rse-9"
QUOTES = [f'store = connect(password="{NAMED}")', f'"{APART}"  # of the backup']
SETTINGS = f"{QUOTES[0]}\nAPI_KEY = (\n    {QUOTES[1]}\n)\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = sample_report()
    anchors = [Anchor(path="settings.py", quote=quote) for quote in QUOTES]
    route = report.routes[0].model_copy(update={"anchors": anchors, "prose": [f"It logs in with {NAMED}."]})
    text = write_markdown(report.model_copy(update={"routes": [route]}))
    changed = SETTINGS.replace("connect(", "open_store(")
    files = {"old/settings.py": SETTINGS, "new/settings.py": changed, "new/a.png": b"\0\1", "report.md": text}
    write_tree(tmp_path, files)


def shown(capsys, command):
    with contextlib.suppress(typer.Exit):
        app(command.split(), standalone_mode=False)
    return "".join(capsys.readouterr())


def verified(capsys, report, source):
    anchors = json.loads(shown(capsys, f"check {report} --source {source} --format json"))["anchors"]
    return [anchor["status"] == "verified" for anchor in anchors if anchor["path"] == "settings.py"]


def test_quotes_check_as_they_were_written_and_once_masked(capsys):
    Path("masked.md").write_text(shown(capsys, "convert report.md --to md --source old"))
    assert MASK in Path("masked.md").read_text()
    assert verified(capsys, "report.md", "old") == verified(capsys, "masked.md", "old") == [True, True]


def test_a_quote_with_another_secret_is_no_match(capsys):
    write_tree(Path("other"), {"settings.py": SETTINGS.replace(NAMED, "An0ther-0ne")})
    assert verified(capsys, "report.md", "other") == [False, True]


@pytest.mark.parametrize(
    "command",
    [
        "check report.md --source new",
        "check report.md --source new --format json",
        "convert report.md --to html --source old",
        "convert report.md --to json --source old",
        "diff report.md report.md --source old --format html",
        "refresh report.md --source old --to new --dry-run",
    ],
)
def test_no_output_holds_a_secret(capsys, command):
    text = shown(capsys, command)
    assert MASK in text
    assert NAMED not in text
    assert APART not in text


def test_what_a_quote_gives_away_is_masked_without_the_source(capsys):
    assert NAMED not in shown(capsys, "convert report.md --to html")


@pytest.mark.parametrize(
    "command", ["survey new", "audit new --dry-run", "refresh report.md --source old --to new --dry-run"]
)
def test_the_masked_and_the_skipped_are_told(capsys, command):
    lines = shown(capsys, command).splitlines()
    assert any("Masked" in line and "2 secret values" in line for line in lines)
    assert any("Skipped" in line and "a.png" in line for line in lines)


@pytest.mark.parametrize(
    "command",
    [
        "audit none --dry-run",
        "audit none --out out --model exchange:questions",
        "refresh report.md --source old --to none --dry-run",
    ],
)
def test_a_source_with_no_code_is_no_clean_one(capsys, command):
    Path("none").mkdir()
    with pytest.raises(SourceError, match="holds no code"):
        shown(capsys, command)
