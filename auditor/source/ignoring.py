"""Git's ignore rules for a folder, applied with or without git."""

import os
import subprocess
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pathspec import GitIgnoreSpec

from auditor.records.encoding import decode

# A pattern, with the folder that it is relative to. Later rules win.
_Rule = tuple[str, "GitIgnoreSpec"]


class IgnoreRules:
    """Answers for paths under `root`, asked from the top down as a walk meets them."""

    def __init__(self, root: Path) -> None:
        self._start(root, next((top for top in (root, *root.parents) if os.path.lexists(top / ".git")), None))
        steps = self._prefix.split("/")[:-1]
        if (
            any(self._matches("/".join(steps[: n + 1]), True) for n in range(len(steps)))
            and not self._tracked
        ):
            # The repository around the folder ignores all of it, so it is a source of its own.
            self._start(root, None)

    def _start(self, root: Path, repository: Path | None) -> None:
        self._repository = repository
        self._top = repository or root
        self._prefix = "".join(f"{part}/" for part in root.relative_to(self._top).parts)
        self._rules: dict[str, list[_Rule]] = {}
        self._ignored_folders: set[str] = set()

    def ignores(self, path: str, is_folder: bool) -> bool:
        path = self._prefix + path
        return self._matches(path, is_folder) and path not in self._tracked

    def _matches(self, path: str, is_folder: bool) -> bool:
        parent = path.rpartition("/")[0]
        verdicts = (
            spec.check_file(path.removeprefix(base) + ("/" if is_folder else "")).include
            for base, spec in reversed(self._rules_in(parent))
        )
        ignored = parent in self._ignored_folders or next((v for v in verdicts if v is not None), False)
        if ignored and is_folder:
            self._ignored_folders.add(path)
        return ignored

    def _rules_in(self, folder: str) -> list[_Rule]:
        if folder not in self._rules:
            above = self._rules_in(folder.rpartition("/")[0]) if folder else self._personal_rules()
            own = _read_rules(self._top / folder / ".gitignore", f"{folder}/" if folder else "")
            self._rules[folder] = above + own
        return self._rules[folder]

    def _personal_rules(self) -> list[_Rule]:
        if not self._repository:
            return []
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config").expanduser()
        named = self._git("config", "--global", "--includes", "--path", "core.excludesFile").strip()
        personal = Path(named) if named else settings / "git" / "ignore"
        return _read_rules(personal.resolve(), "") + _read_rules(self._top / ".git/info/exclude", "")

    @cached_property
    def _tracked(self) -> set[str]:
        """Tracked files under the root, and the folders that hold them."""
        tracked: set[str] = set()
        for path in self._git("ls-files", "--cached", "-z").split("\0"):
            if path.startswith(self._prefix):
                while path and path not in tracked:
                    tracked.add(path)
                    path = path.rpartition("/")[0]
        return tracked

    def _git(self, *arguments: str) -> str:
        """What git prints, or nothing where there is no git or no repository."""
        if not self._repository:
            return ""
        # A commit hook's GIT_* variables name its own repository. The target's settings could start
        # a program through the file monitor or a lazy fetch, so both are off.
        inherited = {k: v for k, v in os.environ.items() if k[:4] != "GIT_" or k == "GIT_CONFIG_GLOBAL"}
        place = [f"--git-dir={self._top / '.git'}", f"--work-tree={self._top}", "-C", str(self._top)]
        try:
            done = subprocess.run(
                ["git", "-c", "core.fsmonitor=", *place, *arguments],
                env={**inherited, "GIT_ALLOW_PROTOCOL": "none"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=60,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired):
            return ""
        return os.fsdecode(done.stdout)


def read_git_file(file: Path) -> str:
    """The text of a .gitignore or .gitmodules. As in git, a link or a missing file counts as empty."""
    with suppress(OSError):
        if file.is_file() and not file.is_symlink():
            return decode(file.read_bytes()) or ""
    return ""


def _read_rules(file: Path, base: str) -> list[_Rule]:
    lines = [line for line in read_git_file(file).split("\n") if _is_pattern(line)]
    return [(base, GitIgnoreSpec.from_lines(lines))] if lines else []


def _is_pattern(line: str) -> bool:
    try:
        return bool(GitIgnoreSpec.from_lines([line]).patterns)
    except ValueError:
        return False
