import json
import re
import shutil
import subprocess
import sys

import pytest

from auditor.probe.rerun import rerun_probes
from auditor.probe.sandbox import bench
from auditor.probe.sandbox.bubblewrap import SandboxLimits
from auditor.probe.workflow import probe
from auditor.records.errors import InputError, ReplayError
from auditor.records.run import ModelSettings
from auditor.report.reading.load import read_document
from tests.support.command import auditor
from tests.support.probed import AGREED, FALSE, GRADING, ROUTE_ID, TRUE, code, draft, needs_sandbox

pytestmark = needs_sandbox


def test_a_broken_probe_is_mended_and_the_run_replays(probed, source, tmp_path, monkeypatch):
    result, prompts = probed(draft(code=code("return grading.grade(object())")), draft(), AGREED)

    assert "TypeError in probe()" in prompts[1]
    assert str(tmp_path) not in prompts[1]
    assert result.written.check.ok
    assert read_document(tmp_path / "out/report.md").report.routes[0].operation_status == "observed"

    replay = ModelSettings(replay=tmp_path / "recording")
    probe(tmp_path / "report.md", source, tmp_path / "again", replay)
    for name in ("report.md", "report.json", "report.html", "probes/test_epi_rte_grading.py"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "out" / name).read_bytes()

    monkeypatch.setattr(bench, "SandboxLimits", lambda: SandboxLimits(clock_seconds=0))
    with pytest.raises(ReplayError, match="machine is busy"):
        probe(tmp_path / "report.md", source, tmp_path / "busy", replay)
    assert not (tmp_path / "busy").exists()


def test_a_refuted_statement_is_corrected_and_stays_visible(probed, tmp_path):
    def amend(prompt):
        own, closing = (
            re.search(rf"(\d+)\. \({name}\)", prompt)[1] for name in ("routes prose", "conclusion")
        )
        corrections = {own: TRUE, closing: f"Odd replies pass; see {ROUTE_ID}."}
        listed = [{"passage": int(number), "text": text} for number, text in corrections.items()]
        return {"corrections": listed, "reason": "Nothing is flagged."}

    probed(draft(statement=FALSE, code=code(predicted='{"review": True}')), AGREED, amend)

    written = read_document(tmp_path / "out/report.md").report
    route = written.routes[0]
    assert (route.prose, route.operation_status) == ([TRUE], "uninspected")
    assert written.conclusion == [f"Odd replies pass; see {ROUTE_ID}."]
    assert [(each.outcome, each.statement) for each in route.observations] == [("refuted", FALSE)]
    assert route.observations[0].response.endswith("Nothing is flagged.")


def test_a_probe_that_fails_three_times_changes_no_status(probed):
    invented, idle = draft(statement="The grader is always right."), draft(code=code("return dict(score=10)"))

    result, prompts = probed(invented, idle, idle, idle)

    assert "statement is not a sentence or clause of the record" in prompts[1]
    assert result.observations[ROUTE_ID].outcome == "inconclusive"
    assert result.written.report.routes[0].operation_status == "uninspected"


def test_saved_probes_notice_a_release_that_behaves_otherwise(probed, source, tmp_path):
    probed(draft(), AGREED)
    release = shutil.copytree(source, tmp_path / "release")
    (release / "src/marker/grading.py").write_text(GRADING.replace('"score": 10', '"score": 0'))

    assert not rerun_probes(tmp_path / "out/report.md", source)[0].changed
    done = auditor("probe", tmp_path / "out/probes", "--rerun", "--source", release, "--format", "json")
    (changed,) = json.loads(done.stdout)["probes"]
    assert (done.returncode, changed["was"], changed["outcome"]) == (1, "confirmed", "refuted")

    for folder, summary in ((source, "2 passed"), (release, "1 failed, 1 passed")):
        env = {"PYTHONPATH": str(folder / "src"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-B", "-m", "pytest", "-q", "probes"]
        assert (
            summary
            in subprocess.run(command, cwd=tmp_path / "out", env=env, capture_output=True, text=True).stdout
        )


def test_an_unknown_route_is_refused_before_any_call(probed):
    with pytest.raises(InputError, match="no route EPI-RTE-other"):
        probed(routes=["EPI-RTE-other"])
