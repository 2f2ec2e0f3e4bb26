"""A SOURCE as the user writes it, opened as a snapshot."""

import os
from collections.abc import Iterable
from pathlib import Path

from auditor.records.errors import InputError, SourceError
from auditor.source.redaction import redact
from auditor.source.snapshot import Snapshot

_FORMS = "Give a folder, a git URL with an optional @ref, or pypi:name[==version]."


def open_source(spec: str | Path, exclude: Iterable[Path] = ()) -> Snapshot:
    """Open a folder, a git URL with an optional `@ref`, or `pypi:name[==version][,…]`.

    `exclude` names files and folders that are no part of a folder source, such as a run's output.
    Each kind is imported only when it is used, to keep `auditor check` quick.
    """
    if isinstance(spec, str) and not os.path.isdir(spec):  # noqa: PTH112 (Path.is_dir can raise)
        spec = spec.strip()
        if not spec or "\0" in spec:
            raise InputError(f"No source is named. {_FORMS}")
        if spec.lower().startswith("pypi:"):
            from auditor.source.pypi import open_wheels

            return open_wheels(spec[len("pypi:") :])
        from auditor.source.remote import parse_remote

        if remote := parse_remote(spec):
            from auditor.source.git import open_remote

            return open_remote(remote)
    folder = Path(os.path.expanduser(spec))  # noqa: PTH111 (Path.expanduser can raise)
    if not os.path.isdir(folder):  # noqa: PTH112
        if os.path.isfile(folder):  # noqa: PTH113
            raise InputError(f"The source {folder} is a file. {_FORMS}")
        raise SourceError(f"The source {redact(str(spec))} does not exist. {_FORMS}")
    from auditor.source.folder import open_folder

    return open_folder(folder, exclude)
