import shutil
import subprocess

import pytest
import yaml

from tests.support.trees import commit_tree
from tests.support.workflow_steps import ACTION, ROOT

WORKFLOWS = sorted([*ROOT.glob(".github/workflows/*.yml"), *ROOT.glob("docs/examples/*.yml")])


def action_as_workflow():
    """actionlint reads no steps of a composite action, but does read them in a called workflow."""
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    return yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}})


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed; see .ci/run")
def test_the_workflows_and_the_action_pass_actionlint(tmp_path):
    # With the action as a local one, the workflows' inputs are checked against it.
    files = {
        f".github/workflows/{path.name}": path.read_text().replace("OWNER/epistemic-auditor@REF", "./")
        for path in WORKFLOWS
    }
    files[".github/workflows/composite.yml"] = action_as_workflow()
    commit_tree(tmp_path, files | {"action.yml": (ROOT / "action.yml").read_text()})
    done = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_no_script_has_an_expression_pasted_into_it():
    jobs = [job for path in WORKFLOWS for job in yaml.safe_load(path.read_text())["jobs"].values()]
    scripts = [step["run"] for job in (*jobs, ACTION["runs"]) for step in job["steps"] if "run" in step]
    assert scripts
    assert [script for script in scripts if "${{" in script] == []
