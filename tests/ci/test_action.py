"""The action's script, the workflow that uses it, and the pre-commit hook."""

import json
import shlex

import pytest
import yaml

from tests.support.checked import ROUTE_ID, STORE
from tests.support.command import auditor
from tests.support.model_server import model_server
from tests.support.scripted_crew import MODEL, drafts, finding_draft, lead, quote
from tests.support.scripted_refresh import RefreshScript
from tests.support.trees import git, write_tree
from tests.support.workflow_steps import ROOT, commands_in, filled, find_step, run_action

JOBS = yaml.safe_load((ROOT / "docs/examples/guard.yml").read_text())["jobs"]
LOST = {"src/notes/store.py": STORE.replace("if not note.reviewed", "if note.rejected")}
CHANGED = {"src/notes/store.py": STORE.replace('"a"', '"w"')}


def inputs_of(job, project):
    context = {
        "vars.AUDITOR_MODEL": MODEL,
        "runner.temp": str(project.parent / "temp"),
        "github.event.pull_request.base.sha": git(project, "rev-parse", "HEAD"),
    }
    return filled(find_step(JOBS[job]["steps"], job)["with"], context)


@pytest.mark.parametrize(("edit", "code", "rules"), [({}, 0, []), (LOST, 1, ["quote-not-found"])])
def test_the_check_job_leaves_its_sarif_whether_it_passes_or_fails(project, edit, code, rules):
    done = run_action(inputs_of("check", project), write_tree(project, edit))
    log = json.loads((project.parent / "temp/report.sarif").read_text())
    assert (done.returncode, len(commands_in(done.stdout))) == (code, len(rules))
    assert [result["ruleId"] for result in log["runs"][0]["results"]] == rules


@pytest.mark.parametrize(
    ("edit", "more", "code", "levels"),
    [
        (CHANGED, {}, 0, ["warning"]),
        (LOST, {}, 1, ["error"]),
        (LOST, {"accept": f"\n  {ROUTE_ID}=src/notes/store.py:10-11 \r\n"}, 0, []),
    ],
)
def test_the_drift_job_fails_only_on_a_lost_quote(project, edit, more, code, levels):
    done = run_action(inputs_of("drift", project) | more, write_tree(project, edit))
    assert (done.returncode, [each["command"] for each in commands_in(done.stdout)]) == (code, levels)


def test_the_findings_job_fails_on_an_introduced_finding_and_leaves_its_comment(project):
    path = "src/notes/store.py"
    line = next(each.strip() for each in CHANGED[path].splitlines() if '"w"' in each)
    finding = finding_draft(
        label="Saving overwrites", trigger="A save.", remedy="None.", anchors=[quote(line, path)]
    )
    script = RefreshScript(reread={"leads": [lead(at=path)], "routes": []}, classify=drafts(lead=finding))
    with model_server(script) as server:
        # An unlisted model has no price, so a cost limit would refuse it.
        inputs = inputs_of("findings", project) | {"model": "openai/gpt-4o-mini"}
        env = {"AUDITOR_BASE_URL": server.url, "RUNNER_TEMP": str(project.parent / "temp")}
        done = run_action(inputs, write_tree(project, CHANGED), env)

    comment = (project.parent / "temp/findings.md").read_text()
    assert done.returncode == 1, done.stdout
    assert "high: Saving overwrites" in comment
    assert "--to . --out audit --model MODEL" in comment
    assert git(project, "status", "--short").split() == ["M", path]


def test_inputs_stay_text_and_an_error_is_shown(project):
    name = "--help $(touch ran) `touch ran`\n::warning::x"
    done = run_action({"report": name, "sarif": "out.sarif"}, project)
    assert done.returncode == 2
    assert f"Cannot read {name}" in done.stdout
    assert commands_in(done.stdout + done.stderr) == []
    assert git(project, "status", "--short") == ""


@pytest.mark.parametrize(
    ("inputs", "cause"), [({}, "report is empty"), ({"report": "r", "strict": "yes"}, "strict")]
)
def test_a_bad_input_is_named(tmp_path, inputs, cause):
    done = run_action(inputs, tmp_path)
    assert done.returncode == 2
    assert cause in commands_in(done.stdout)[0]["message"]


def test_the_hook_fails_when_only_the_code_was_edited(project):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    program, *arguments = [*shlex.split(hook["entry"]), *hook["args"]]
    assert (program, hook["always_run"], hook["pass_filenames"]) == ("auditor", True, False)
    assert [auditor(*arguments, cwd=write_tree(project, edit)).returncode for edit in ({}, LOST)] == [0, 1]
