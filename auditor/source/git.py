"""A git repository at a ref: resolved to one commit, and cached under that commit."""

import json
import re
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

from auditor.records.errors import InputError, SourceError
from auditor.records.files import write_file
from auditor.records.source import SourceIdentity
from auditor.source.cache import cache_path, open_cached, writing_to_cache
from auditor.source.clone import Clone
from auditor.source.manifests import declared_name
from auditor.source.remote import Remote
from auditor.source.snapshot import Snapshot
from auditor.source.unpack import Unpacker

_COMMIT = re.compile("[0-9a-f]{40}")
_SHORT_COMMIT = re.compile("[0-9a-f]{4,39}")
# What a repository with no commit is said to be at: git's own name for the empty tree.
_EMPTY = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"


def open_remote(remote: Remote) -> Snapshot:
    ref = (remote.ref or "").lower()
    if _COMMIT.fullmatch(ref):
        return _open_commit(remote, ref)
    known_kind, known_commit = _recall(remote)
    if known_kind == "commit":
        return _open_commit(remote, known_commit)
    with writing_to_cache() as cache, tempfile.TemporaryDirectory(".partial", dir=cache) as scratch:
        clone = Clone(remote, Path(scratch))
        try:
            refs = clone.refs()
        except SourceError as error:
            # A tag is meant to stay put, so the last sighting serves offline. A branch is not.
            if known_kind == "tag":
                return _open_commit(remote, known_commit, clone)
            if known_commit:
                raise SourceError(f"{error}\nTo use the cached copy, give @{known_commit}.") from None
            raise
        kind, commit = _resolve(remote, refs, clone)
        snapshot = _open_commit(remote, commit, clone)
    with suppress(InputError):  # only costs a later run its offline use
        write_file(_note_path(remote), json.dumps([kind, commit]))
    return snapshot


def _resolve(remote: Remote, refs: dict[str, str], clone: Clone) -> tuple[str, str]:
    """The kind of the ref, and its commit. As in git, a tag wins over a branch of the same name."""
    if remote.ref is None and not refs:
        return "branch", _EMPTY
    ref = remote.ref or "HEAD"
    for name in (ref, f"refs/{ref}", f"refs/tags/{ref}", f"refs/heads/{ref}"):
        if name in refs:
            return "tag" if name.startswith("refs/tags/") else "branch", refs.get(f"{name}^{{}}", refs[name])
    if _SHORT_COMMIT.fullmatch(ref.lower()):
        return "commit", clone.find_commit(ref.lower())
    from difflib import get_close_matches

    names = {name.split("/", 2)[2] for name in refs if re.fullmatch(r"refs/(tags|heads)/[^^]+", name)}
    near = get_close_matches(ref, sorted(names), cutoff=0.6 if remote.ref else 0)
    hint = f"Did you mean @{' or @'.join(near)}?" if near else "Check what follows the @."
    raise SourceError(f"{remote.public} has no tag, branch or commit {ref!r}. {hint}")


def _open_commit(remote: Remote, commit: str, clone: Clone | None = None) -> Snapshot:
    snapshot = open_cached(f"git:{remote.public}@{commit}", partial(_fetch, remote, commit, clone))
    if not remote.is_named and (name := declared_name(snapshot)):
        snapshot.identity = _identity(remote, name, commit)
    return snapshot


def _identity(remote: Remote, name: str, commit: str) -> SourceIdentity:
    """A report never gives a path on this machine."""
    origin = name if remote.public.startswith("file:") else remote.public
    return SourceIdentity(kind="git", name=name, origin=origin, boundary=commit)


def _fetch(
    remote: Remote, commit: str, clone: Clone | None, unpacker: Unpacker, scratch: Path
) -> SourceIdentity:
    if commit != _EMPTY:
        clone = clone or Clone(remote, scratch)
        commit = clone.find_commit(commit)
        clone.export(commit, unpacker)
    return _identity(remote, remote.name, commit)


def _note_path(remote: Remote) -> Path:
    return cache_path(f"ref:{remote.public}@{remote.ref or ''}").with_suffix(".ref")


def _recall(remote: Remote) -> tuple[str, str]:
    """The kind and the commit that this ref last had, or two empty strings."""
    with suppress(OSError, ValueError, TypeError):
        kind, commit = json.loads(_note_path(remote).read_bytes())
        if _COMMIT.fullmatch(commit):
            return kind, commit
    return "", ""
