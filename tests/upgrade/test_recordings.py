"""Recordings that version 0.1.0 made with a scripted model. Their requests can no longer be rebuilt."""

import json
import shutil
from pathlib import Path

import pytest

from auditor import api
from auditor.probe.workflow import probe
from tests.support.asking import contents
from tests.support.command import auditor
from tests.support.probed import needs_sandbox

OLD = Path(__file__).parent / "0.1.0"
RECORDINGS = OLD / "recordings"
NOTICE = "made with epistemic-auditor 0.1.0"


def stored(job):
    return api.load_report(RECORDINGS / job / "report.json")


def replay(job):
    return api.ModelSettings(replay=RECORDINGS / job)


def test_an_audit_falls_back_on_the_stored_report_and_says_so(tmp_path):
    before = contents(RECORDINGS)

    done = auditor("audit", OLD / "jotter", "--replay", RECORDINGS / "audit", "--out", tmp_path)

    assert done.returncode == 0, done.stderr
    assert NOTICE in done.stderr
    assert api.load_report(tmp_path / "report.md") == stored("audit")
    assert contents(RECORDINGS) == before


def test_a_refresh_falls_back_with_its_changes(tmp_path):
    notes = shutil.copytree(OLD / "jotter", tmp_path / "jotter-2") / "jotter/notes.py"
    notes.write_text("import os\n" + notes.read_text().replace("return text", "return None"))
    report, out = RECORDINGS / "audit/report.json", tmp_path / "out"

    written = api.refresh(report, OLD / "jotter", tmp_path / "jotter-2", out, replay("refresh")).written

    assert (written.report, written.check.ok) == (stored("refresh"), True)
    assert NOTICE in written.notice
    assert (out / "changes.md").read_bytes() == (RECORDINGS / "refresh/changes.md").read_bytes()


@needs_sandbox
def test_a_probe_falls_back_with_its_observations(tmp_path):
    written = probe(RECORDINGS / "unprobed.md", OLD / "marker", tmp_path, replay("probe")).written

    assert (written.report, written.check.ok) == (stored("probe"), True)
    assert NOTICE in written.notice


def test_a_recording_whose_planner_chose_no_route_falls_back_too(tmp_path):
    plan = shutil.copytree(RECORDINGS / "audit", tmp_path / "kept") / "plan.json"
    plan.write_text(json.dumps({**json.loads(plan.read_text()), "routes": [], "claims": []}))

    assert NOTICE in api.audit(OLD / "jotter", tmp_path / "out", api.ModelSettings(replay=plan.parent)).notice


def test_no_stored_report_stands_in_for_another_source(tmp_path):
    with pytest.raises(api.ReplayError, match="is a recording of jotter"):
        api.audit(OLD / "marker", tmp_path, replay("audit"))
