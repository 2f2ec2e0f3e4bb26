"""Running the real command in a process of its own."""

import os
import subprocess
import sys


def auditor(*arguments, cwd=None, env=None, stdin=""):
    return subprocess.run(
        [sys.executable, "-m", "auditor", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
