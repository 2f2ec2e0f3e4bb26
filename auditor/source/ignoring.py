"""Git's ignore rules for a folder, applied with or without git."""

import os
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pathspec import GitIgnoreSpec

from auditor.records.encoding import decode

# pathspec's patterns also match whatever lies below a matching folder. Git judges each path by its
# own name, which matters after a `!`, so each pattern is given a last step that only we append.
_END = "\x01"
_SETTINGS_PLACES = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")


@dataclass(frozen=True)
class _Rule:
    base: str  # the folder that the pattern is relative to, with its slash
    pattern: re.Pattern[str]
    ignores: bool
    folders_only: bool

    def fits(self, path: str, is_folder: bool) -> bool:
        if self.folders_only and not is_folder:
            return False
        return bool(self.pattern.search(f"{path.removeprefix(self.base)}/{_END}"))


class IgnoreRules:
    """Answers for paths under `root`, asked from the top down as a walk meets them."""

    def __init__(self, root: Path) -> None:
        self._start(root, next((top for top in (root, *root.parents) if os.path.lexists(top / ".git")), None))
        steps = self._prefix.split("/")[:-1]
        verdicts = [self._matches("/".join(steps[: depth + 1]), True) for depth in range(len(steps))]
        if any(verdicts) and not self._tracked:
            # The repository around the folder ignores all of it, so it is a source of its own.
            self._start(root, None)

    def _start(self, root: Path, repository: Path | None) -> None:
        self._repository = repository
        self._top = repository or root
        self._prefix = "".join(f"{part}/" for part in root.relative_to(self._top).parts)
        self._rules: dict[str, list[_Rule]] = {}
        self._matched_folders: set[str] = set()

    def ignores(self, path: str, is_folder: bool) -> bool:
        return self._matches(self._prefix + path, is_folder) and self._prefix + path not in self._tracked

    def _matches(self, path: str, is_folder: bool) -> bool:
        parent = path.rpartition("/")[0]
        verdicts = (rule.ignores for rule in reversed(self._rules_in(parent)) if rule.fits(path, is_folder))
        matched = parent in self._matched_folders or next(verdicts, False)
        if matched and is_folder:
            self._matched_folders.add(path)
        return matched

    def _rules_in(self, folder: str) -> list[_Rule]:
        """The rules that hold in a folder, the strongest last."""
        if folder not in self._rules:
            above = self._rules_in(folder.rpartition("/")[0]) if folder else self._personal_rules()
            own = _read_rules(self._top / folder / ".gitignore", f"{folder}/" if folder else "")
            self._rules[folder] = above + own
        return self._rules[folder]

    def _personal_rules(self) -> list[_Rule]:
        if not self._repository:
            return []
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config").expanduser()
        named = self._git("config", "--includes", "--path", "core.excludesFile").removesuffix("\n")
        # A linked work tree shares the exclude file of its repository.
        shared = self._git("rev-parse", "--git-path", "info/exclude").removesuffix("\n")
        files = (named or settings / "git" / "ignore", shared or ".git/info/exclude")
        return [rule for file in files for rule in _read_rules(Path(os.path.realpath(self._top / file)), "")]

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
        inherited = {k: v for k, v in os.environ.items() if k[:4] != "GIT_" or k in _SETTINGS_PLACES}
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
    return [rule for line in read_git_file(file).split("\n") if (rule := _rule(line, base))]


def _rule(line: str, base: str) -> _Rule | None:
    line = re.sub(r"(?<!\\) +$", "", line)
    glob = line.removeprefix("!").removesuffix("/")
    if not glob or line.startswith("#"):
        return None
    anchored = f"/{glob.removeprefix('/')}" if "/" in glob else f"**/{glob}"
    if anchored.endswith("/**"):
        anchored += "/*"
    try:
        (pattern,) = GitIgnoreSpec.from_lines([f"{anchored}/{_END}"]).patterns
    except (ValueError, re.error):
        return None  # git passes over a malformed pattern too
    return _Rule(base, pattern.regex, not line.startswith("!"), line.endswith("/")) if pattern.regex else None
