"""The target as the sandbox sees it: which files it has, and how they are imported."""

from pathlib import Path, PurePosixPath

from auditor.records.errors import SourceError
from auditor.source.export import export
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot


def copy_target(snapshot: Snapshot, folder: Path) -> None:
    """Only the snapshot's files, since a user's folder may also hold secrets and ignored files."""
    try:
        folder.mkdir()
        export(snapshot, folder)
    except OSError as error:
        raise SourceError(f"Cannot copy the source for the sandbox: {error}. Fix that.") from error


def import_roots(snapshot: Snapshot, path: str) -> list[str]:
    """The folders to import from, the one that holds `path` first. The top level is ""."""
    packages = (
        each for each in snapshot.files if each.endswith("/__init__.py") and file_role(each) == "code"
    )
    return list(dict.fromkeys([_root(snapshot, path), "", *(_root(snapshot, each) for each in packages)]))


def module_name(snapshot: Snapshot, path: str) -> str:
    inside = path.removeprefix(_root(snapshot, path)).lstrip("/")
    return inside.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _root(snapshot: Snapshot, path: str) -> str:
    """Above the outermost package; or `src`; or, for a script, its own folder."""
    folders = PurePosixPath(path).parents[-2::-1] if "/" in path else ()
    outermost = [folder.parent for folder in folders if f"{folder}/__init__.py" in snapshot]
    sources = [folder for folder in folders if folder.name == "src"]
    root = str([*outermost, *sources, PurePosixPath(path).parent][0])
    return "" if root == "." else root
