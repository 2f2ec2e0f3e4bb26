"""Wheels from a package index. pip fetches them, so the user's index settings hold and nothing is built."""

import hashlib
import os
import re
import stat
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from auditor.records.errors import InputError, SourceError
from auditor.records.source import SourceIdentity
from auditor.source.cache import open_cached
from auditor.source.redaction import redact
from auditor.source.skipping import Skip
from auditor.source.snapshot import Snapshot
from auditor.source.unpack import Unpacker

_PIN = re.compile(r"([a-z0-9](?:[a-z0-9._-]*[a-z0-9])?)(?:\s*==\s*v?([0-9][a-z0-9.!+_-]*))?")
_LINUX = [
    *(f"--platform=manylinux_2_{glibc}_x86_64" for glibc in range(39, 4, -1)),
    *(f"--platform={name}_x86_64" for name in ("manylinux2014", "linux")),
]
# Tried in this order on every machine, so that a pin names the same wheel everywhere.
_TARGETS = (
    ["--python-version=3.13", "--implementation=py", "--abi=none", "--platform=any"],
    *(
        [f"--python-version=3.{minor}", "--implementation=cp", f"--abi=cp3{minor}", *_LINUX]
        for minor in (12, 13, 11)
    ),
)
_ANY_TARGET = ["--python-version=3.12", "--implementation=cp", "--abi=cp312", *_LINUX]
_UNREACHABLE = re.compile(r"Retrying|connection broken|Could not fetch URL|40[13] Error|Connection\w*Error")


def open_wheels(pins: str) -> Snapshot:
    """Open `name[==version][,name[==version]…]`. A name alone means its latest release."""
    versions = _parse(pins)
    requirements = [f"{name}=={versions[name] or _latest(name)}" for name in sorted(versions)]
    return open_cached(f"pypi:{','.join(requirements)}", partial(_fetch, requirements))


def _parse(pins: str) -> dict[str, str | None]:
    versions: dict[str, str | None] = {}
    for pin in pins.lower().strip(", ").split(","):
        match = _PIN.fullmatch(pin.strip())
        if not match:
            raise InputError(
                f"{redact(pin.strip())!r} is not a package, alone or with an exact version. "
                "Write pypi:name or pypi:name==version, with commas between several."
            )
        name = _canonical(match[1])
        if versions.setdefault(name, match[2]) != match[2]:
            raise InputError(f"The source names two versions of {name}. Keep one.")
    return versions


def _latest(name: str) -> str:
    """Asked apart, since a download would settle for the last release that had a wheel of its kind."""
    done = _pip("index", "versions", *_ANY_TARGET, name)
    if listed := re.search(r"^Available versions: ([^,\s]+)", done.stdout, re.MULTILINE):
        return listed[1].lower()
    _refuse_failure(name, done.stderr)
    raise SourceError(
        f"The package index has no final release of {name}. "
        f"Check the name and pip's index settings, or give pypi:{name}==VERSION."
    )


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _fetch(requirements: Sequence[str], unpacker: Unpacker, scratch: Path) -> SourceIdentity:
    releases, digests = [], []
    for number, requirement in enumerate(requirements):
        wheel = _download(requirement, scratch / str(number))
        _unpack(wheel, unpacker)
        name, version, *_ = wheel.name.split("-")
        releases.append(f"{_canonical(name)}=={version}")
        with wheel.open("rb") as file:
            digests.append(f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}")
    return SourceIdentity(
        kind="pypi",
        name=releases[0].partition("==")[0],
        origin=f"pypi:{','.join(releases)}",
        boundary=",".join(digests),
    )


def _download(requirement: str, folder: Path) -> Path:
    offered: list[str] = []
    for target in _TARGETS:
        done = _pip("download", "--only-binary=:all:", "--no-deps", f"--dest={folder}", *target, requirement)
        if not done.returncode:
            return next(folder.glob("*.whl"))
        _refuse_failure(requirement, done.stderr)
        if not offered and (versions := re.search(r"\(from versions: (\d[^)]*)\)", done.stderr)):
            offered = versions[1].split(", ")
    latest = f" (its latest: {', '.join(offered[-3:])})" if offered else ""
    raise SourceError(
        f"The package index has no wheel of {requirement}{latest}. "
        "Check the name, the version and pip's index settings, or give the project's git URL."
    )


def _refuse_failure(requirement: str, complaint: str) -> None:
    """Any but that nothing matched."""
    if _UNREACHABLE.search(complaint):
        raise SourceError(
            f"Cannot fetch {requirement}: the package index is out of reach or refuses the request. "
            "Check the network and pip's index settings."
        )
    if "No matching distribution" not in complaint:
        errors = re.findall(r"^ERROR: (.*)", complaint, re.MULTILINE) or complaint.splitlines()[-1:]
        cause = redact(errors[0] if errors else "it stopped without a message").rstrip(".")
        raise SourceError(f"pip cannot fetch {requirement}: {cause}. Fix that, then run again.")


def _pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    # Without -P, a `pip` in the current folder, which may be an audited one, would be imported.
    pip = [sys.executable, "-P", "-m", "pip", "--no-input", "--disable-pip-version-check", "--no-color"]
    return subprocess.run(
        [*pip, *arguments, "--ignore-requires-python"],
        env={**os.environ, "PIP_QUIET": "0"},  # a quiet pip lists no versions
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def _unpack(wheel: Path, unpacker: Unpacker) -> None:
    try:
        with zipfile.ZipFile(wheel) as archive:
            for member in archive.infolist():
                if stat.S_ISLNK(member.external_attr >> 16):
                    unpacker.skip(member.filename, Skip.SYMLINK)
                elif not member.is_dir():
                    with archive.open(member) as content:
                        unpacker.add(_installed_path(member.filename), member.file_size, content, wheel.name)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise SourceError(
            f"{wheel.name} is damaged: {error}. Run `pip cache purge`, then try again."
        ) from error


def _installed_path(member: str) -> str:
    return re.sub(r"^[^/]+\.data/(purelib|platlib)/", "", member)
