"""Whether a source has code to read. An audit of one that has none would pass for a clean one."""

import posixpath
import re
from difflib import SequenceMatcher
from itertools import groupby

from auditor.records.errors import SourceError
from auditor.source.manifests import EntryPoint, dependencies, entry_points
from auditor.source.roles import file_role
from auditor.source.skipping import MAX_FILE_BYTES, Skip
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import parse

_REMEDY = "Audit the source that it was built from, by its git URL or as a folder."
_NO_BEHAVIOUR = re.compile(r"import\s|from\s|#|__\w+__\s*[:=]|[rbu]?['\"]")
_STARTS_A_PROGRAM = re.compile(r"\b(subprocess|os\.exec\w+|child_process|runpy)\b")
_LONGEST_LAUNCHER = 150  # lines
_WEB_FOLDERS = {"static", "public", "assets", "web", "www", "ui", "frontend"}
_COMPILED = (".so", ".pyd", ".pyc", ".dll", ".dylib", ".node", ".wasm", ".jar", ".exe")


def require_code(snapshot: Snapshot) -> None:
    """Stop, with the cause and the remedy, unless the code that makes up the system can be read."""
    if path := _skipped_core(snapshot):
        raise SourceError(
            f"The code of {snapshot.identity.origin} cannot be read. Its entry point {path} is skipped: "
            f"{snapshot.skip_reason(path)}. {_REMEDY}"
        )
    if not any(_has_behaviour(snapshot, path) for path in snapshot.files):
        raise SourceError(f"{snapshot.identity.origin} holds no code to read. {_where_else(snapshot)}")


def _has_behaviour(snapshot: Snapshot, path: str) -> bool:
    """Prompts count, since some agents are nothing else. Imports and a version number do not."""
    role = file_role(path)
    if role == "example":
        role = file_role(posixpath.basename(path))
    if role not in ("code", "prompt") or not snapshot.text(path).strip():
        return False
    syntax = parse(snapshot, path) if path.endswith((".py", ".pyi", ".ipynb")) else None
    if syntax is None:
        return True
    statements = (node for node in syntax.tree.root_node.children if node.type != "comment")
    return not all(_NO_BEHAVIOUR.match(syntax.text(node)) for node in statements)


def _where_else(snapshot: Snapshot) -> str:
    unread = (
        file
        for file in snapshot.skipped
        if file_role(file.path) == "code"
        or file.path.endswith(_COMPILED)
        or file.reason in (Skip.SUBMODULE, Skip.SYMLINK, Skip.TOO_LARGE, Skip.UNREADABLE)
    )
    if file := next(unread, None):
        return f"{file.path} is skipped: {file.reason}. Give the git URL or the folder that has the code."
    if needed := dependencies(snapshot):
        name = snapshot.identity.name
        likeliest = max(needed, key=lambda each: SequenceMatcher(None, name, each.partition("=")[0]).ratio())
        return f"It depends on {likeliest.partition('=')[0]}, which probably has it: give pypi:{likeliest}."
    roles = sorted({file_role(path) for path in snapshot.files} & {"test", "vendored"})
    if roles:
        return f"It has only {' and '.join(roles)} files. To audit those, give their own folder."
    return "Check that it is the right folder, ref or package, and that no ignore rule hides its code."


def _skipped_core(snapshot: Snapshot) -> str | None:
    for _, declared in groupby(entry_points(snapshot), key=lambda entry: entry.manifest):
        entries = [entry for entry in declared if _is_own(entry, snapshot)]
        lost = [entry.path for entry in entries if _is_lost(snapshot, entry.path, entry.manifest)]
        if lost and len(lost) == len(entries) and _is_at_the_top(entries[0].manifest):
            return lost[0]
        # Otherwise a skipped file must outweigh all the rest to be the system's core.
        launched = (path for entry in entries for path in _launched(snapshot, entry))
        if core := next((path for path in (*lost, *launched) if _outweighs_the_rest(snapshot, path)), None):
            return core
    return None


def _is_at_the_top(manifest: str) -> bool:
    return "/" not in manifest or posixpath.dirname(manifest).endswith(".dist-info")


def _is_own(entry: EntryPoint, snapshot: Snapshot) -> bool:
    """A web page has a manifest too, but it is no program, and it lies in or beside another package."""
    if entry.is_program:
        return True
    is_python = "pyproject.toml" in snapshot or "setup.py" in snapshot or snapshot.identity.kind == "pypi"
    return "/" not in entry.manifest and not is_python and not _WEB_FOLDERS & set(entry.path.split("/"))


def _is_lost(snapshot: Snapshot, path: str, manifest: str) -> bool:
    """Skipped, and not merely a build of sources that are here."""
    if not snapshot.skip_reason(path):
        return False
    if not manifest.endswith("package.json"):
        return True
    folder = manifest.removesuffix("package.json")
    written = re.compile(rf"{re.escape(folder)}((src|source|lib|packages)/.*\.[cm]?[jt]s|[^/]*\.[cm]?ts)x?")
    return not any(
        written.fullmatch(each) and file_role(each) == "code" and ".d." not in each for each in snapshot.files
    )


def _launched(snapshot: Snapshot, entry: EntryPoint) -> list[str]:
    """The skipped programs that a short entry point names, if it starts one."""
    text = snapshot.text(entry.path) if entry.path in snapshot else ""
    if text.count("\n") > _LONGEST_LAUNCHER or not _STARTS_A_PROGRAM.search(text):
        return []
    named = set(re.findall(r"([\w.-]+)[\"']", text))
    paths = [
        file.path
        for file in snapshot.skipped
        if posixpath.basename(file.path) in named
        and (file_role(file.path) == "code" or posixpath.splitext(file.path)[1] in ("", *_COMPILED))
        and not _WEB_FOLDERS & set(file.path.split("/"))
    ]
    return sorted(paths, key=lambda path: file_role(path) != "code")  # a script before its interpreter


def _outweighs_the_rest(snapshot: Snapshot, path: str) -> bool:
    file = snapshot.root / path
    # A commit's files over the size limit are never unpacked.
    if not file.is_file():
        return snapshot.skip_reason(path) == Skip.TOO_LARGE and _code_size(snapshot) < MAX_FILE_BYTES
    return file.stat().st_size > _code_size(snapshot)


def _code_size(snapshot: Snapshot) -> int:
    return sum(len(snapshot.text(path)) for path in snapshot.files if file_role(path) == "code")
