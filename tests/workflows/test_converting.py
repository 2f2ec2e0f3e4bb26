import json

import pytest

from auditor.records.errors import InputError
from auditor.records.report import Rejection
from auditor.records.run import Run, Usage
from auditor.report.writing.markdown import write_markdown
from auditor.workflows.check import check_report
from auditor.workflows.convert import convert_report
from tests.support.checked import FILES, STORE, anchor, finding, report
from tests.support.sample_report import sample_observation
from tests.support.trees import commit_tree, write_tree

FINDINGS = [
    finding(observations=[sample_observation()]),
    finding(id="EPI-FND-order", severity="medium", anchors=[anchor(path="notes/store.py")]),
    finding(id="EPI-FND-unquoted", severity="low", anchors=[]),
]


def sarif(folder, made, source=None):
    write_tree(folder, {"report.md": write_markdown(made)})
    return json.loads(convert_report(folder / "report.md", "sarif", source).text)["runs"][0]


def place(result):
    physical = result["locations"][0]["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def test_findings_stand_on_their_source_lines_and_keep_their_fingerprints_when_those_move(tmp_path):
    commit_tree(tmp_path, {f"app/{path}": text for path, text in FILES.items()})
    made = report(findings=FINDINGS, refuted=[finding(id="EPI-FND-wrong")])
    before = sarif(tmp_path, made, str(tmp_path / "app"))
    write_tree(tmp_path, {"app/src/notes/store.py": f"\n\n{STORE}"})
    after = sarif(tmp_path, made, str(tmp_path / "app"))

    first, second, third = before["results"]
    assert place(first) == place(second) == ("app/src/notes/store.py", 10)
    assert (place(after["results"][0])[1], place(third)[0]) == (12, "report.md")
    assert [each["level"] for each in before["results"]] == ["error", "warning", "note"]
    assert [each["properties"]["reproduced"] for each in before["results"]] == [True, False, False]
    assert "reproduced" in first["message"]["text"]
    prints = [
        [each["partialFingerprints"]["finding/v1"] for each in run["results"]] for run in (before, after)
    ]
    assert prints[0] == prints[1]
    assert len(set(prints[0])) == 3
    assert all(rule["fullDescription"]["text"] for rule in before["tool"]["driver"]["rules"])
    assert "invocations" not in before


def test_no_results_from_a_partial_or_an_older_report_are_no_all_clear(tmp_path):
    run = sarif(tmp_path, report(rejections=[Rejection(name="x", stopped_by="model", reason="It failed.")]))
    partial, older = (note["message"]["text"] for note in run["invocations"][0]["toolExecutionNotifications"])
    assert "is partial" in partial
    assert "no section of findings" in older


def test_a_file_from_beside_the_report_is_named_for_what_it_is(tmp_path):
    write_tree(tmp_path, {"report.md": write_markdown(report())})
    beside = {
        "the summary of one": convert_report(tmp_path / "report.md", "summary").text,
        "a SARIF log": convert_report(tmp_path / "report.md", "sarif").text,
        "the account of a run": Run(model="m", usage=Usage(), seconds=1).model_dump_json(),
    }
    for kind, text in beside.items():
        write_tree(tmp_path, {"other": text})
        with pytest.raises(InputError, match=f"it is {kind}"):
            check_report(tmp_path / "other", tmp_path)
