"""A folder, read in place and identified by its content."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from auditor.records.errors import SourceError
from auditor.records.files import cache_folder
from auditor.records.source import SourceIdentity
from auditor.source.ignoring import IgnoreRules, read_git_file
from auditor.source.roles import file_role
from auditor.source.scan import Listing, scan
from auditor.source.skipping import Skip, printable
from auditor.source.snapshot import Snapshot, text_digest

_SUBMODULE_PATH = re.compile(r'^[ \t]*path[ \t]*=[ \t]*"?([^"\n]*[^"\s/])', re.MULTILINE)


def open_folder(folder: Path, exclude: Iterable[Path] = ()) -> Snapshot:
    root = folder.resolve()
    try:
        rules = IgnoreRules(root)
        listing = _list(root, rules, [*exclude, cache_folder()])
    except OSError as error:
        raise SourceError(f"Cannot read {folder}: {error.strerror}. Fix that, then run again.") from error
    digests = {path: seal.digest for path, seal in listing.seals.items()}
    content = json.dumps([digests, sorted(listing.reasons)], sort_keys=True)
    name = printable(root.name) or "source"
    identity = SourceIdentity(
        kind="folder", name=name, origin=name, boundary=f"sha256:{text_digest(content)}"
    )
    return Snapshot(identity, root, listing.seals, listing.skipped())


def _list(root: Path, rules: IgnoreRules, exclude: Iterable[Path]) -> Listing:
    inside = (path for path in map(Path.resolve, exclude) if path.is_relative_to(root))
    excluded = {path.relative_to(root).as_posix() for path in inside}
    submodules = set(_SUBMODULE_PATH.findall(read_git_file(root / ".gitmodules")))
    listing = Listing()

    def admits(path: str, is_folder: bool) -> bool:
        if path in excluded:
            return False
        if is_folder and path in submodules:
            listing.skip(path, Skip.SUBMODULE)
            return False
        return not rules.ignores(path, is_folder)

    scan(root, listing, admits)
    # These differ from one working copy to the next, so naming them would change the identity.
    listing.reasons = {path: why for path, why in listing.reasons.items() if not _is_private(path, why)}
    return listing


def _is_private(path: str, reason: Skip) -> bool:
    """Code that embeds a key is still named, because the survey would otherwise have read it."""
    return reason is Skip.INSTALLED or (reason is Skip.SECRET and file_role(path) != "code")
