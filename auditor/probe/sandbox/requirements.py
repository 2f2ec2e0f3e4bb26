"""What a source says that it depends on. Its files are read, and none is run."""

import configparser
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from email.parser import HeaderParser
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from auditor.records.errors import InputError
from auditor.records.stored import read_text_file
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot

_MANIFEST = re.compile(r"(?:.*/)?(pyproject\.toml|setup\.cfg|requirements\.txt|(?<=\.dist-info/)METADATA)")


def declared_requirements(snapshot: Snapshot) -> list[str]:
    """By name and version only: a URL, a path or an option for pip is passed over, and so are extras."""
    manifests = {
        path: match[1]
        for path in snapshot.files
        if (match := _MANIFEST.fullmatch(path))
        and file_role(path.removesuffix(match[1]) + "module.py") == "code"
        and not _is_in_package(path, snapshot)
    }
    own: set[str] = set()
    wanted: list[str] = []
    for path, kind in manifests.items():
        with suppress(tomllib.TOMLDecodeError, configparser.Error, AttributeError, TypeError):
            name, lines = _read(kind, snapshot.text(path))
            own.add(canonicalize_name(name))
            wanted += map(str, lines)
    return sorted({str(each) for each in _plain(wanted) if canonicalize_name(each.name) not in own})


def read_requirements(path: Path) -> list[str]:
    """The user's own list. A line that would be passed over is an error."""
    lines = _lines(read_text_file(path))
    for line in lines:
        if not any(_plain([line])):
            raise InputError(
                f"{path}: {line!r} is not a package with an optional version. "
                "Write one such as name==1.2 on each line, with no URL, path or option."
            )
    return sorted({str(each) for each in _plain(lines)})


def _is_in_package(path: str, snapshot: Snapshot) -> bool:
    """As a project template is, which a package ships as data."""
    return any(f"{path[: slash.end()]}__init__.py" in snapshot for slash in re.finditer("/", path))


def _read(kind: str, text: str) -> tuple[str, list[str]]:
    """The name of the distribution that a manifest describes, and what it requires."""
    if kind == "METADATA":
        headers = HeaderParser().parsestr(text)
        lines = headers.get_all("Requires-Dist", [])
        return headers.get("Name", ""), [line for line in lines if not re.search(r"\bextra ?==", line)]
    if kind == "setup.cfg":
        config = configparser.ConfigParser(interpolation=None)
        config.read_string(text)
        listed = config.get("options", "install_requires", fallback="")
        return config.get("metadata", "name", fallback=""), _lines(listed)
    if kind == "pyproject.toml":
        data = tomllib.loads(text)
        project, poetry = data.get("project", {}), data.get("tool", {}).get("poetry", {})
        by_poetry = [
            name + _poetry_range(version)
            for name, version in poetry.get("dependencies", {}).items()
            if name != "python" and isinstance(version, str)
        ]
        return project.get("name") or poetry.get("name", ""), project.get("dependencies") or by_poetry
    return "", _lines(text)


def _poetry_range(version: str) -> str:
    if match := re.fullmatch(r"\^((?:0\.)*\d+)[\d.]*|~(\d+(?:\.\d+)?)[\d.]*", version):
        return f">={version[1:]},=={match[1] or match[2]}.*"
    return "" if version == "*" else f"=={version}" if version[:1].isdigit() else version


def _lines(text: str) -> list[str]:
    bare = re.sub(r"(?m)(?:^|\s)#.*|\s--hash[= ]\S+", "", text.replace("\\\n", " "))
    return [line.strip() for line in bare.split("\n") if line.strip()]


def _plain(lines: Iterable[str]) -> Iterator[Requirement]:
    for line in lines:
        with suppress(InvalidRequirement):
            requirement = Requirement(line)
            # pip would take a name such as "tool.zip" for a file, and build it.
            is_archive = re.search(r"\.(zip|whl|tar|t[gblx]z|[gxl]z|bz2|lzma)\b", line, re.IGNORECASE)
            if not requirement.url and not is_archive and "/" not in line:
                yield requirement
