"""What a report says about the source that it describes."""

from typing import Literal

from auditor.records.base import Model


class SourceIdentity(Model):
    """Two snapshots with the same `boundary` hold the same files. No field holds a token or a local path."""

    kind: Literal["folder", "git", "pypi"]
    name: str  # the system's name, for titles
    origin: str  # the pypi spec, the public URL, or the folder's own name
    boundary: str  # a commit, the wheels' digests, or a digest of the folder's content


class SkippedFile(Model):
    path: str
    reason: str
