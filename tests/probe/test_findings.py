import json
import re
import shutil

import pytest

from auditor.probe.rerun import rerun_probes
from auditor.probe.terminal import probes_shown, reruns_shown
from auditor.records.errors import InputError
from auditor.records.report import Anchor
from auditor.refresh.dry_run import find_drift
from auditor.report.reading.load import read_document
from auditor.source.spec import open_source
from auditor.workflows.check import check_report
from tests.support.probed import (
    AGREED,
    FALSE,
    FINDING_ID,
    GRADING,
    ROUTE_ID,
    TRUE,
    code,
    draft,
    finding,
    needs_sandbox,
)

pytestmark = needs_sandbox

DISPUTED = {"reason": "A score says nothing of a review.", "agrees": False}
REFUTING = draft(statement=FALSE, code=code(predicted='{"review": True}'))
OTHER = "EPI-FND-other"


def test_the_first_finding_that_can_run_is_reproduced_with_a_test_file(probed, source, tmp_path, caplog):
    constant = Anchor(path="src/marker/grading.py", quote="POOL = ThreadPoolExecutor(1)", lines=(4, 4))
    heading = Anchor(path="src/marker/grading.py", quote="def grade(answer, model):", lines=(8, 8))
    findings = finding("EPI-FND-pool", anchor=constant), finding(anchor=heading), finding(OTHER)
    before = open_source(source).identity

    result, prompts = probed(draft(), AGREED, having=findings, max_probes=1)

    written = read_document(tmp_path / "out/report.md").report
    assert [each.reproduced for each in written.findings] == [False, True, False]
    assert result.written.check.ok
    assert "EPI-FND-pool is passed over" in caplog.text
    assert all(GRADING.strip() in prompt for prompt in prompts)
    (shown,) = json.loads(probes_shown(result.observations, tmp_path, as_json=True))["probes"]
    assert (shown["finding"], shown["outcome"]) == (FINDING_ID, "confirmed")
    assert f"--finding {FINDING_ID}" in shown["command"]
    test = (tmp_path / "out/probes/test_epi_fnd_full_marks.py").read_text()
    assert "# Trigger: The model's reply is no number." in test and "grading.py:11" in test
    shutil.copytree(tmp_path / "out", source / "out")
    assert open_source(source).identity == before


def test_a_route_can_still_be_named(probed, tmp_path):
    result, _ = probed(draft(), AGREED, having=[finding()], routes=[ROUTE_ID])

    (shown,) = json.loads(probes_shown(result.observations, tmp_path, as_json=True))["probes"]
    assert (shown["record"], shown["finding"]) == (ROUTE_ID, None)
    with pytest.raises(InputError, match=f"no finding {OTHER}"):
        probed(having=[finding()], findings=[OTHER])


@pytest.mark.parametrize("written", [draft(statement=FALSE), REFUTING], ids=["held", "failed"])
def test_a_probe_that_the_skeptic_disputes_settles_nothing(probed, tmp_path, written):
    result, prompts = probed(*[written, DISPUTED] * 3, having=[finding(consequence=FALSE)])

    assert DISPUTED["reason"] in prompts[2]
    (kept,) = result.written.report.findings
    assert [each.outcome for each in kept.observations] == ["inconclusive"]
    assert not list((tmp_path / "out/probes").glob("*.py"))


def deletion(prompt):
    number = re.search(r"(\d+)\. \(conclusion\) Mind", prompt)[1]
    return {"corrections": [{"passage": int(number), "text": ""}], "reason": "Nothing is flagged."}


@pytest.mark.parametrize(
    ("corrections", "left"),
    [([deletion], []), ([{"reason": "All is well."}] * 3, [f"A probe refuted {FINDING_ID}."])],
    ids=["corrected", "no correction"],
)
def test_a_refuted_finding_leaves_the_list_and_the_conclusion(probed, tmp_path, corrections, left):
    result, _ = probed(REFUTING, AGREED, *corrections, having=[finding(consequence=FALSE)])

    written = read_document(tmp_path / "out/report.md").report
    assert written.findings == []
    assert [(each.id, each.observations[0].outcome) for each in written.refuted] == [(FINDING_ID, "refuted")]
    assert written.conclusion[1:] == left
    assert ("not corrected" in written.routes[0].prose[0]) == bool(left)
    assert result.written.check.ok


RELEASES = {
    "rewritten": (GRADING.replace('return {"score": 10}', "return dict(score=5 + 5)"), "still there"),
    "fixed": (GRADING.replace('return {"score": 10}', "return dict(score=None)"), "no longer reproduces"),
    "guarded": (
        GRADING.replace("    try:", "    if not model(answer).isdigit():\n        return {}\n    try:"),
        "no longer reproduces",
    ),
    "broken": ("import a_package_that_is_missing\n" + GRADING, "cannot tell"),
}


def test_a_rerun_tells_whether_a_finding_is_still_there(probed, source, tmp_path):
    probed(draft(), AGREED, having=[finding()])

    for name, (text, meaning) in RELEASES.items():
        release = shutil.copytree(source, tmp_path / name)
        (release / "src/marker/grading.py").write_text(text)
        reruns = rerun_probes(tmp_path / "out", release, records=[FINDING_ID])
        assert f"({meaning})" in reruns_shown(reruns, as_json=False)
        assert (reruns[0].finding, reruns[0].changed) == (FINDING_ID, name != "rewritten")

    for name, headings in (("rewritten", []), ("fixed", ["No longer observed"])):
        saved, *lost = find_drift(tmp_path / "out/report.md", source, tmp_path / name, probes=True).asides
        assert RELEASES[name][1] in saved.items[1]
        assert [each.heading for each in lost] == headings


def test_a_reworded_finding_cannot_keep_its_mark(probed, source, tmp_path):
    probed(draft(statement=TRUE), AGREED, having=[finding()])
    path = tmp_path / "out/report.md"
    path.write_text(path.read_text().replace(f"Consequence: {TRUE}", f"Consequence: {FALSE}"))

    faults = check_report(path, source).findings

    assert [each.rule for each in faults if each.severity == "error"] == ["no-run-evidence"]
    assert find_drift(path, source, source).asides[-1].heading == "No longer observed"
