"""What version 0.1.0 stored opens whole. Its commands wrote the files in `0.1.0/`, with a scripted model."""

import json
import shutil
from pathlib import Path

import pytest

from auditor.records.run import Run
from auditor.records.stored import load_json
from auditor.report.reading.load import read_document
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.workflows.check import check_report
from tests.support.command import auditor
from tests.support.probed import needs_sandbox


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(Path(__file__).parent / "0.1.0", tmp_path / "old")


def values(data, place=()):
    """Each value by its place, so that fields which were added since do not count."""
    if isinstance(data, dict | list) and data:
        items = data.items() if isinstance(data, dict) else enumerate(data)
        return {
            pair for key, item in items if key != "format_version" for pair in values(item, (*place, key))
        }
    return {(place, json.dumps(data))}


def lost(stored, text):
    return values(json.loads(stored.read_text("utf-8"))) - values(json.loads(text))


@pytest.mark.parametrize("name", ["report.json", "report.md"])
@pytest.mark.parametrize(("folder", "source"), [("audit", "jotter"), ("probed", "marker")])
def test_a_report_keeps_every_value_and_passes_its_check(old, folder, source, name):
    report = read_document(old / folder / name).report
    assert lost(old / folder / "report.json", write_json(report)) == set()
    (old / "again.md").write_text(write_markdown(report), "utf-8")
    assert read_document(old / "again.md").report == report
    assert check_report(old / folder / name, old / source).ok


def test_a_run_keeps_every_value(old):
    assert (
        lost(old / "audit/run.json", load_json(old / "audit/run.json", Run, "run").model_dump_json()) == set()
    )


def test_decisions_still_hold_and_give_the_same_merged_records(old):
    arguments = [
        "audit/report.json",
        "trusted.md",
        "--source",
        "jotter",
        "--decisions",
        "decisions.json",
        "--out",
        "new",
    ]
    done = auditor("review", *arguments, cwd=old)
    assert done.returncode == 0, done.stderr
    decisions = json.loads((old / "decisions.json").read_text("utf-8"))["decisions"]
    assert [(each["decision"], each["note"]) for each in decisions] == [
        ("reference", "Ours is exact."),
        ("reject", "The README is out of date."),
    ]
    changed = lost(old / "merged/report.json", (old / "new/report.json").read_text("utf-8"))
    # A merge now says of itself what is true of it.
    assert {place[0] for place, _ in changed} <= {"scope", "run_id"}


@needs_sandbox
@pytest.mark.parametrize(("score", "code", "outcome"), [(10, 0, "confirmed"), (0, 1, "refuted")])
def test_saved_probes_run_again(old, score, code, outcome):
    target = old / "marker/src/marker/grading.py"
    target.write_text(target.read_text().replace('"score": 10', f'"score": {score}'))
    done = auditor("probe", "probed/probes", "--rerun", "--source", "marker", "--format", "json", cwd=old)
    assert done.returncode == code, done.stderr
    assert [each["outcome"] for each in json.loads(done.stdout)["probes"]] == [outcome]


def test_a_refresh_carries_an_edited_report_over_with_its_markdown(old):
    edit = (
        "It is **not** safe.\n\n1. ask\n2. keep\n\n| in | kept |\n|---|---|\n| a | no |\n\n```\nkeep()\n```"
    )
    report = old / "audit/report.md"
    before, field, after = report.read_text("utf-8").partition("- Immediate return:")
    report.write_text(f"{before}{edit}\n\n{field}{after}", "utf-8")
    (shutil.copytree(old / "jotter", old / "next") / "jotter/limits.py").write_text("MAX_NOTES = 60\n")
    done = auditor("refresh", report, "--source", "jotter", "--to", "next", "--out", "new", cwd=old)
    assert done.returncode == 0, done.stderr
    assert f"{edit}\n\n{field}" in (old / "new/report.md").read_text("utf-8")
