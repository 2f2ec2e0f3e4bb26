"""What a source's packaging files say of it: its name, its entry points and what it depends on."""

import json
import posixpath
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot

_NAMED = (
    ("setup.py", re.compile(r"""\bname\s*=\s*["']([^"']+)""")),
    ("setup.cfg", re.compile(r"(?m)^name\s*=\s*(\S+)")),
    ("go.mod", re.compile(r"(?m)^module\s+(\S+?)(?:/v\d+)?$")),
    ("README.md", re.compile(r"\A\s*# ([\w.-]+)(?::|$)", re.MULTILINE)),
)
_SCRIPT = re.compile(r"(?m)^[\w.-]+\s*=\s*([\w.]+):")
_REQUIREMENT = re.compile(r"(?m)^Requires-Dist: ([\w.-]+) ?(?:\[.*?\])? ?\(?(==[\w.!+]+(?![.*\w]))?(.*)")


@dataclass(frozen=True)
class EntryPoint:
    path: str  # read or skipped
    manifest: str
    is_program: bool  # a command, and not a module for others to import


def declared_name(snapshot: Snapshot) -> str | None:
    project = _table(snapshot, "pyproject.toml")
    names = [
        _at(project, "project", "name"),
        _at(project, "tool", "poetry", "name"),
        _at(_table(snapshot, "package.json"), "name"),
        _at(_table(snapshot, "Cargo.toml"), "package", "name"),
        *(
            found[1]
            for path, form in _NAMED
            if path in snapshot and (found := form.search(snapshot.text(path)))
        ),
    ]
    tails = (name.rpartition("/")[2] for name in names if isinstance(name, str))
    return next((name for name in tails if re.fullmatch(r"\w[\w.-]{0,79}", name)), None)


def dependencies(snapshot: Snapshot) -> list[str]:
    """What its wheels always need, each as a name, with the version where that is exact."""
    metadata = (path for path in snapshot.files if path.endswith(".dist-info/METADATA"))
    found = (each for path in metadata for each in _REQUIREMENT.findall(snapshot.text(path)))
    return list(dict.fromkeys(name + pin for name, pin, rest in found if "extra" not in rest))


def entry_points(snapshot: Snapshot) -> Iterator[EntryPoint]:
    """Those that the source holds. The manifests of its tests, examples and vendored code do not count."""
    for path in snapshot.files:
        folder, name = posixpath.split(path)
        if name not in ("package.json", "pyproject.toml", "entry_points.txt") or file_role(path) != "config":
            continue
        if name == "package.json":
            yield from _scripts(snapshot, path)
        elif name == "pyproject.toml":
            table = _table(snapshot, path)
            targets = _strings([_at(table, "project", "scripts"), _at(table, "tool", "poetry", "scripts")])
            yield from _modules(snapshot, path, folder, [target.partition(":")[0] for target in targets])
        elif folder.endswith(".dist-info"):
            yield from _modules(
                snapshot, path, posixpath.dirname(folder), _SCRIPT.findall(snapshot.text(path))
            )


def _scripts(snapshot: Snapshot, manifest: str) -> Iterator[EntryPoint]:
    package = _table(snapshot, manifest)
    exports = _at(package, "exports", ".") or _at(package, "exports")
    for is_program, targets in ((True, _at(package, "bin")), (False, [_at(package, "main"), exports])):
        for target in _strings(targets):
            stem = posixpath.normpath(posixpath.join(posixpath.dirname(manifest), target))
            for path in (stem, f"{stem}.js", f"{stem}/index.js"):
                if snapshot.exists(path) and not snapshot.is_folder(path) and not _is_beside_the_code(path):
                    yield EntryPoint(path, manifest, is_program)


def _is_beside_the_code(path: str) -> bool:
    return path.endswith((".d.ts", ".d.mts", ".d.cts", ".json", ".css"))


def _modules(snapshot: Snapshot, manifest: str, folder: str, modules: list[str]) -> Iterator[EntryPoint]:
    paths = (*snapshot.files, *(file.path for file in snapshot.skipped))
    for module in modules:
        stem = f"{re.escape(folder + '/') if folder else ''}(src/)?{re.escape(module.replace('.', '/'))}"
        fits = re.compile(rf"{stem}(/__init__)?(\.pyc?|(\.[^/]+)?\.(so|pyd))").fullmatch
        if path := next(filter(fits, paths), None):
            yield EntryPoint(path, manifest, True)


def _table(snapshot: Snapshot, path: str) -> Any:
    """None for a file that is missing or malformed."""
    if path not in snapshot:
        return None
    try:
        return (json if path.endswith(".json") else tomllib).loads(snapshot.text(path))
    except (ValueError, RecursionError):
        return None


def _at(table: Any, *keys: str) -> Any:
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table


def _strings(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [
            text for each in (value.values() if isinstance(value, dict) else value) for text in _strings(each)
        ]
    return [value] if isinstance(value, str) else []
