"""The scripts of docs/examples/refresh.yml, on local repositories and wheels."""

import json

import pytest
import yaml
from typer.testing import CliRunner

from auditor.cli.main import app
from tests.support.checked import FILES, ROUTE_ID, STORE
from tests.support.trees import commit_tree, git, write_tree
from tests.support.wheels import write_wheel
from tests.support.workflow_steps import ROOT, find_step, run_step

JOBS = yaml.safe_load((ROOT / "docs/examples/refresh.yml").read_text())["jobs"]
STEPS = [step for job in JOBS.values() for step in job["steps"]]


@pytest.fixture
def audits(project, tmp_path):
    """A clone that keeps a report on `project`."""
    files = {
        "audits/notes/report.md": (project / "audit/report.md").read_text(),
        "audits/notes/source.txt": f"\ufeff{project.as_uri()}@v1.9\r\n",
    }
    commit_tree(tmp_path / "origin", files)
    git(tmp_path, "clone", "--quiet", "origin", "audits")
    return tmp_path / "audits"


def run(step_id, cwd, release=None, before="", **env):
    """The finished process, and the step's outputs."""
    file = write_tree(cwd.parent, {"outputs": ""}) / "outputs"
    context = {f"steps.release.outputs.{name}": value for name, value in (release or {}).items()}
    context |= dict.fromkeys(("vars.AUDITOR_MODEL", "secrets.OPENAI_API_KEY", "github.token"), "")
    env |= {"TARGET": "audits/notes", "GITHUB_OUTPUT": str(file), "RUNNER_TEMP": str(cwd.parent)}
    done = run_step(find_step(STEPS, step_id), cwd, context, env, before)
    return done, dict(line.split("=", 1) for line in file.read_text().splitlines())


def test_each_target_is_a_row_of_the_matrix(audits):
    write_tree(audits, {"audits/my desk/source.txt": "pypi:desk==1.0", "audits/README.md": "Ours."})
    assert json.loads(run("list", audits)[1]["names"]) == ["my desk", "notes"]


def test_a_new_tag_becomes_one_pull_request(audits, project, monkeypatch):
    done, release = run("release", audits)
    assert (done.returncode, release) == (0, {})
    commit_tree(project, {"src/notes/store.py": "import os\n" + STORE}, tag="v1.10")
    commit_tree(project, FILES, tag="v2.0rc1")
    _, release = run("release", audits)
    assert (release["old"], release["new"]) == (f"{project.as_uri()}@v1.9", f"{project.as_uri()}@v1.10")

    # The step's arguments are run in this process, since a new one would have to import CrewAI.
    done, _ = run("refresh", audits, release, before=r"""auditor() { printf '%s\n' "$@"; }""")
    monkeypatch.chdir(audits)
    monkeypatch.delenv("AUDITOR_MODEL", raising=False)
    assert CliRunner().invoke(app, done.stdout.splitlines(), catch_exceptions=False).exit_code == 0
    done, _ = run("propose", audits, release, before="gh() { cat; }")

    origin, branch = audits.parent / "origin", release["branch"]
    assert done.returncode == 0, done.stderr
    assert ROUTE_ID in done.stdout
    assert git(origin, "show", f"{branch}:audits/notes/source.txt") == release["new"]
    assert git(project, "rev-parse", "v1.10") in git(origin, "show", f"{branch}:audits/notes/report.md")
    git(audits, "switch", "--quiet", "main")
    done, release = run("release", audits)
    assert (done.returncode, release) == (0, {})


def test_each_wheel_of_a_source_goes_to_its_newest_release(audits, tmp_path):
    for name, version in (("desk", "1.9"), ("desk", "1.10"), ("desk", "2.0rc1"), ("desk_cli", "0.3")):
        write_wheel(tmp_path, name, version, {})
    write_tree(audits, {"audits/notes/source.txt": "pypi:desk==1.9, desk-cli==0.3\n"})
    _, release = run("release", audits, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    assert release["new"] == "pypi:desk==1.10,desk-cli==0.3"


@pytest.mark.parametrize("source", ["", "{url}@main", "{url}@release-1.0", "--upload-pack=x@v1.0"])
def test_a_source_with_no_release_is_named(audits, project, source):
    write_tree(audits, {"audits/notes/source.txt": source.format(url=project.as_uri())})
    done, release = run("release", audits)
    assert (done.returncode, release) == (1, {})
    assert done.stderr.startswith("audits/notes/source.txt: ")
