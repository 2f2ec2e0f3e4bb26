"""A throwaway clone, driven through GitPython. Nothing is checked out, so no hook or filter can run."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from auditor.records.errors import SourceError
from auditor.source.remote import SCHEMES, Remote
from auditor.source.skipping import Skip, size_limit
from auditor.source.unpack import Unpacker

_SUBMODULE_MODE = 0o160000


class Clone:
    def __init__(self, remote: Remote, folder: Path) -> None:
        try:
            from git import Git
        except ImportError:
            raise SourceError("A git source needs the git program. Install it, or give a folder.") from None
        self._remote = remote
        self._git = Git(folder)
        self._git.update_environment(**_environment(remote, folder / ".git"))
        self._run("init", "--quiet", "--template=")
        self._forbid_ssh_prompts()

    def refs(self) -> dict[str, str]:
        """Each ref that the remote offers, with the object that it names."""
        pairs = (line.split("\t") for line in self._run("ls-remote", "origin").split("\n") if line)
        return {name: target for target, name in pairs}

    def find_commit(self, name: str) -> str:
        """The full name of a commit. All history is fetched only if the server gives it no other way."""
        if len(name) == 40 and not self._commit(name):
            with suppress(SourceError):
                self._run("fetch", "--quiet", "--no-tags", "--depth=1", "origin", name)
        if not self._commit(name):
            self._run("fetch", "--quiet", "--tags", "--update-shallow", "origin", "+refs/heads/*:refs/all/*")
        if commit := self._commit(name):
            return commit
        raise SourceError(
            f"{self._remote.public} has no tag, branch or single commit {name!r}. "
            "Check what follows the @, or give the commit in full."
        )

    def export(self, commit: str, unpacker: Unpacker) -> None:
        try:
            for row in filter(None, self._run("ls-tree", "-r", "-l", "-z", commit).split("\0")):
                details, _, path = row.partition("\t")
                mode, _, blob, size = details.split()
                if int(mode, 8) == _SUBMODULE_MODE:
                    unpacker.skip(path, Skip.SUBMODULE)
                elif stat.S_ISLNK(int(mode, 8)):
                    unpacker.skip(path, Skip.SYMLINK)
                elif not size.isdigit():
                    unpacker.skip(path, Skip.UNREADABLE)
                elif int(size) > size_limit(path):
                    unpacker.skip(path, Skip.TOO_LARGE)
                else:
                    content = self._git.stream_object_data(blob)[3]
                    unpacker.add(path, int(size), cast(IO[bytes], content), commit[:12])
                    content.read()  # the next blob comes down the same pipe
        finally:
            self._git.clear_cache()

    def _commit(self, name: str) -> str | None:
        try:
            return self._run("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")
        except SourceError:
            return None

    def _forbid_ssh_prompts(self) -> None:
        command = os.environ.get("GIT_SSH_COMMAND") or self._run("config", "--default=", "core.sshCommand")
        if command or "GIT_SSH" not in os.environ:
            options = "-o BatchMode=yes -o ConnectTimeout=30"
            self._git.update_environment(GIT_SSH_COMMAND=f"{command or 'ssh'} {options}")

    def _run(self, command: str, *arguments: str) -> str:
        status, output, complaint = self._git.execute(
            ["git", command, *arguments], with_extended_output=True, with_exceptions=False
        )
        if status:
            cause = _cause(self._remote.redact(str(complaint)))
            raise SourceError(
                f"Cannot fetch {self._remote.public}: {cause}. Check the URL, the network and your access."
            )
        return str(output)


def _environment(remote: Remote, git_folder: Path) -> dict[str, str]:
    settings = {
        # In the environment, a token reaches no command line, log or file.
        "remote.origin.url": remote.url,
        "core.hooksPath": os.devnull,
        "core.fsmonitor": "",
        "fetch.recurseSubmodules": "no",
        "gc.auto": "0",
        "maintenance.auto": "false",
        "http.lowSpeedLimit": "1",
        "http.lowSpeedTime": "120",
    }
    if remote.secrets:
        settings["credential.helper"] = ""  # a helper would store the token
    inherited = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    environment = {
        # A commit hook inherits these, pointing at the user's own repository.
        "GIT_DIR": str(git_folder),
        "GIT_COMMON_DIR": str(git_folder),
        "GIT_WORK_TREE": str(git_folder.parent),
        "GIT_INDEX_FILE": str(git_folder / "index"),
        "GIT_OBJECT_DIRECTORY": str(git_folder / "objects"),
        "GIT_DEFAULT_HASH": "sha1",
        "GIT_ALLOW_PROTOCOL": os.environ.get("GIT_ALLOW_PROTOCOL", ":".join(SCHEMES)),
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_ASKPASS": "",
        "GCM_INTERACTIVE": "never",
        "GIT_CONFIG_COUNT": str(inherited + len(settings)),
    }
    for number, (key, value) in enumerate(settings.items(), inherited):
        environment |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return environment


def _cause(complaint: str) -> str:
    if "terminal prompts disabled" in complaint:
        return "it is private or does not exist, and git has no credentials for it"
    if "pack-objects died" in complaint:
        return "it lacks some of its own files, as a partial clone does"
    lines = [
        line for line in complaint.splitlines() if line.strip() and not re.match("(?i)warning|hint", line)
    ]
    first = re.sub(r"^((fatal|error|remote): |unable to access '.*?': )+", "", lines[0]) if lines else ""
    return first.strip().rstrip(".")[:300] or "git stopped without a message"
