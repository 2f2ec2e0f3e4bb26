"""The shipped recordings, replayed through the real crew and checker."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from auditor.audit.workflow import audit
from auditor.records.run import ModelSettings
from auditor.refresh.workflow import refresh
from tests.support.checkout import ROOT
from tests.support.command import auditor
from tests.support.publisher import publisher_errors

CASSETTES = ROOT / "cassettes"
CREWAI = CASSETTES / "crewai-1.15.28"
REPORTS = ("report.md", "report.json", "report.html", "summary.md", "leads.json", "plan.json")


def make_report(folder, **variables):
    """`make report` with this environment as the install, writing under the folder."""
    for name in ("Makefile", "cassettes", "evaluations"):
        (folder / name).symlink_to(ROOT / name)
    command = ["make", "--assume-old=install", "report", f"BIN={Path(sys.executable).parent}"]
    environment = {**os.environ, **variables}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)


def test_one_job_and_make_report_give_the_recorded_report_byte_for_byte(crewai_spec, tmp_path):
    result = audit(crewai_spec, tmp_path / "one", ModelSettings(replay=CREWAI, jobs=1))
    done = make_report(tmp_path, PYTHONHASHSEED="7", TZ="Asia/Tokyo")

    assert done.returncode == 0, done.stderr
    assert "--jobs 8" in done.stdout
    assert "of the reference report's 9 routes" in done.stdout
    for name in REPORTS:
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "out" / CREWAI.name / name).read_bytes()
    assert (tmp_path / "one" / "report.json").read_bytes() == (CREWAI / "report.json").read_bytes()
    assert result.notice == ""
    assert result.run.usage.replayed_calls == result.run.usage.calls > 0
    assert result.check.ok
    report = result.report
    assert len(report.routes) >= 12
    assert all((report.findings, report.objects, report.claims, report.conclusion))
    assert publisher_errors((tmp_path / "one" / "report.md").read_text()) == []


def test_a_replay_against_another_release_says_why_it_cannot_run(tmp_path):
    done = auditor("audit", "pypi:crewai==1.15.29,crewai-cli==1.15.29", "--replay", CREWAI, "--out", tmp_path)

    assert done.returncode == 3
    assert "1.15.28" in done.stderr
    assert "1.15.29" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_refresh_finds_the_fixes_to_private_recall_and_to_wildcards(crewai_spec, tmp_path):
    recording = CASSETTES / "crewai-1.15.30-refresh"
    newer = crewai_spec.replace("1.15.28", "1.15.30")

    result = refresh(CREWAI / "report.json", crewai_spec, newer, tmp_path, ModelSettings(replay=recording))

    assert result.written.notice == ""
    assert result.written.check.ok
    assert (tmp_path / "report.json").read_bytes() == (recording / "report.json").read_bytes()
    fixed = (tmp_path / "changes.md").read_text().partition("## Findings fixed")[2].partition("\n## ")[0]
    assert "Private memories without a source" in fixed and "percent signs in scopes" in fixed
    assert "leads gave" not in " ".join(result.written.report.scope)


def test_the_second_system_replays(tmp_path):
    recording = CASSETTES / "langmem-0.0.30"

    result = audit("pypi:langmem==0.0.30", tmp_path, ModelSettings(replay=recording))

    assert result.notice == ""
    assert result.check.ok
    assert (tmp_path / "report.json").read_bytes() == (recording / "report.json").read_bytes()
    assert publisher_errors((tmp_path / "report.md").read_text()) == []


@pytest.mark.parametrize("path", sorted(CASSETTES.glob("*/report.json")), ids=lambda path: path.parent.name)
def test_each_stored_report_passes_the_publishers_validators_as_markdown(path):
    done = auditor("convert", path, "--to", "md")

    assert "### Routes" in done.stdout
    assert publisher_errors(done.stdout) == []
