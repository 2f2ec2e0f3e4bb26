"""Does the auditor work once it is installed away from its checkout? Run `python -m evaluations.install`.

Each way of installing gets a new environment, with only the dependencies that the package declares, at
their locked versions. The installed command then audits a small invented project against a scripted
loopback model and through a stand-in for an assistant's command, and replays each audit with the model gone.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tests.support.checkout import build_wheel, copy_project, packaged
from tests.support.model_server import model_server
from tests.support.scripted_crew import MODEL, PROJECT, ROUTE_ID, Script
from tests.support.stand_in_assistant import stand_in
from tests.support.trees import commit_tree, write_tree
from tests.support.workflow_steps import ACTION, find_step, run_step

SECRET = "a-key-on-the-command-line"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        project = root / "project"
        shipped = packaged(copy_project(project))
        commit_tree(project, {})
        lock = project / "requirements.lock"
        ways: dict[str, Callable[[Path], Path]] = {
            "wheel": partial(install, str(build_wheel(project, root)), lock),
            "git+file": partial(install, f"git+{project.as_uri()}", lock),
            "action": partial(install_as_action, project),
        }
        failed = False
        for way, installed in ways.items():
            folder = write_tree(root / way, {})
            for test, passed in trial(installed(folder), folder, shipped).items():
                print(f"{way:<9} {'ok' if passed else 'FAILED':<7} {test}", flush=True)
                failed |= not passed
    sys.exit(failed)


def install(requirement: str, lock: Path, folder: Path) -> Path:
    uv, environment = [sys.executable, "-m", "uv", "--quiet"], folder / "environment"
    run([*uv, "venv", "--python", sys.executable, environment], folder)
    run([*uv, "pip", "install", "--python", environment, "--constraint", lock, requirement], folder)
    return environment


def install_as_action(project: Path, folder: Path) -> Path:
    env = {"RUNNER_TEMP": folder, "GITHUB_ACTION_PATH": project, "GITHUB_PATH": folder / "path"}
    context = {"steps.python.outputs.python-path": sys.executable}
    done = run_step(find_step(ACTION["runs"]["steps"], "install"), folder, context, env)
    if done.returncode:
        sys.exit(f"The action's install failed:\n{done.stderr}")
    return (Path((folder / "path").read_text().strip()) / "auditor").resolve().parents[1]


def trial(environment: Path, folder: Path, shipped: set[str]) -> dict[str, bool]:
    def auditor(*arguments: str) -> str:
        return run([environment / "bin" / "auditor", *arguments], folder)

    where = run([environment / "bin" / "python", "-c", "import auditor; print(auditor.__file__)"], folder)
    packages = Path(where.strip()).resolve().parents[1]
    write_tree(folder / "jotter", PROJECT)
    with model_server(Script()) as server:
        model = ("--model", MODEL, "--base-url", server.url)
        auditor("audit", "jotter", "--out", "live", "--record", "recording", *model)
    with model_server(Script()) as server:
        program = ("--model", stand_in(server, "--key", SECRET))
        auditor("audit", "jotter", "--out", "asked", "--record", "asked-recording", *program)
    auditor("audit", "jotter", "--out", "replayed", "--replay", "recording")
    auditor("audit", "jotter", "--out", "asked-replayed", "--replay", "asked-recording")
    live, replayed, asked, asked_replayed = (
        [(folder / out / f"report.{form}").read_text("utf-8") for form in ("md", "json", "html")]
        for out in ("live", "replayed", "asked", "asked-replayed")
    )
    recorded = [path.read_text("utf-8") for path in (folder / "asked-recording").rglob("*.*")]
    return {
        "it runs from its own environment": packages.is_relative_to(environment.resolve()),
        f"it holds all {len(shipped)} files": all((packages / path).is_file() for path in shipped),
        "--version names it": auditor("--version").startswith("epistemic-auditor "),
        "an audit finds the scripted route": all(ROUTE_ID in text for text in live),
        "a replay writes the same reports": replayed == live,
        "an audit through a command finds it too": all(ROUTE_ID in text for text in asked),
        "its replay writes the same reports": asked_replayed == asked,
        "its recording holds no key or path of the command": bool(recorded)
        and not any(word in text for text in recorded for word in (SECRET, sys.executable)),
        "the report passes a strict check": "OK: "
        in auditor("check", "replayed/report.md", "--source", "jotter", "--strict"),
    }


def run(command: list[str | Path], folder: Path) -> str:
    # Nothing may lead the installed command back to the checkout, or give it the user's settings.
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "AUDITOR_"))}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


if __name__ == "__main__":
    main()
