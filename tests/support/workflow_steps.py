"""Running the steps of a GitHub workflow or action, and reading their output as the runner does."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import yaml

from tests.support.checkout import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())

_EXPRESSION = re.compile(r"\$\{\{ (.*?) \}\}")


def find_step(steps, step_id):
    return next(step for step in steps if step.get("id") == step_id)


def filled(values, context):
    """The values with their expressions replaced. One that `context` lacks is an error."""
    return {
        name: _EXPRESSION.sub(lambda found: context[found[1]], str(value)) for name, value in values.items()
    }


def run_step(step, cwd, context, env=None, before=""):
    """`before` is shell code to run first. The script itself gets no expression replaced."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", f"{before}\n{step['run']}"],
        cwd=cwd,
        env={**os.environ, "PATH": path, **(env or {}), **filled(step.get("env", {}), context)},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def run_action(inputs, cwd, env=None):
    given = {name: each["default"] for name, each in ACTION["inputs"].items()} | inputs
    assert given.keys() == ACTION["inputs"].keys()
    context = {f"inputs.{name}": value for name, value in given.items()}
    return run_step(find_step(ACTION["runs"]["steps"], "guard"), cwd, context, env)


def commands_in(log):
    """What the runner would obey: each command's name, message and properties, as one dict."""
    commands, resume = [], None
    for line in re.split(r"\r\n?|\n", log):
        found = re.match(r"\s*::(\S+?)(?: (.*?))?::(.*)", line) or re.search(r"##\[(\S+?)( .*?)?\](.*)", line)
        if resume:
            resume = None if found and found[1] == resume else resume
        elif found and found[1] == "stop-commands":
            resume = found[3]
        elif found:
            pairs = (pair.split("=", 1) for pair in (found[2] or "").split(",") if pair)
            properties = {name: unquote(value) for name, value in pairs}
            commands.append({"command": found[1], "message": unquote(found[3]), **properties})
    assert not resume, "commands are never resumed"
    return commands
