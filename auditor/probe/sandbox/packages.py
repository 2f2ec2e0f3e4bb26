"""The target's dependencies, installed from wheels into a cached folder of their own."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path

from filelock import FileLock
from packaging.utils import canonicalize_name

from auditor.records.errors import SourceError
from auditor.source.cache import writing_to_cache
from auditor.source.redaction import redact
from auditor.source.snapshot import text_digest


def resolve(requirements: Sequence[str]) -> list[str]:
    """Install the requirements with all that they need, and return the exact versions."""
    with writing_to_cache() as cache:
        memo = _entry(cache, requirements).with_suffix(".pins")
        with FileLock(memo.with_suffix(".resolving")):
            if not memo.is_file():
                work = _install(requirements, memo.with_suffix(".resolved"))
                found = distributions(path=[str(work)])
                pins = sorted(f"{canonicalize_name(each.name)}=={each.version}" for each in found)
                entry = _entry(cache, pins)
                with FileLock(entry.with_suffix(".lock")):
                    shutil.rmtree(work) if entry.exists() else work.rename(entry)
                memo.with_suffix(".new").write_text("\n".join(pins), "utf-8")
                memo.with_suffix(".new").replace(memo)
            return memo.read_text("utf-8").split()


def installed(pins: Sequence[str]) -> Path:
    """The folder that holds exactly these versions."""
    with writing_to_cache() as cache:
        entry = _entry(cache, pins)
        with FileLock(entry.with_suffix(".lock")):
            if not entry.is_dir():
                _install(pins, entry.with_suffix(".partial"), "--no-deps").rename(entry)
        return entry


def _entry(cache: Path, requirements: Sequence[str]) -> Path:
    key = json.dumps([sys.implementation.cache_tag, sysconfig.get_platform(), sorted(requirements)])
    return cache / f"packages-{text_digest(key)[:32]}"


def _install(requirements: Sequence[str], folder: Path, *options: str) -> Path:
    shutil.rmtree(folder, ignore_errors=True)  # left by a run that was killed
    folder.mkdir()
    if not requirements:
        return folder
    # pip and not uv, which does not read pip's index settings. Nothing in a wheel runs as it is installed.
    pip = [sys.executable, "-P", "-m", "pip", "--no-input", "--disable-pip-version-check", "--no-color"]
    install = ["install", "--only-binary=:all:", "--no-user", "--no-warn-conflicts", f"--target={folder}"]
    done = subprocess.run(
        [*pip, *install, *options, "--", *requirements],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        shutil.rmtree(folder, ignore_errors=True)
        errors = re.findall(r"^ERROR: (?!Ignored|Could not find a version)(.*)", done.stderr, re.MULTILINE)
        cause = redact(errors[0] if errors else "pip stopped without a message")[:300].rstrip(".")
        raise SourceError(
            f"Cannot install the source's dependencies from wheels: {cause}.\n"
            "Check the network and pip's settings, or list what the probes need in --requirements FILE."
        )
    return folder
