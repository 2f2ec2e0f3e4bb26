"""A clean copy of this project, and the wheel built from it."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.trees import git

ROOT = Path(__file__).parents[2]


def copy_project(to):
    """Copy what git tracks or would add, and return those paths. Old build files could hide a gap."""
    listed = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    paths = [path for path in listed if (ROOT / path).is_file()]
    for path in paths:
        (to / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, to / path)
    return paths


def packaged(paths):
    """Where those of the paths that ship stand in a wheel."""
    return {
        path if path.startswith("auditor/") else f"auditor/{path}"
        for path in paths
        if path.startswith(("auditor/", "crews/", "prompts/"))
    }


def build_wheel(project, out):
    # Unlike uv, pip finds a private index for the build's own dependencies in its settings.
    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", out, project]
    subprocess.run(command, check=True)
    return next(out.glob("*.whl"))
