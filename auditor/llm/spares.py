"""Calls that earlier runs paid for, found by their request whatever the step or the source was."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from auditor.llm.cassette import DIGEST_URI
from auditor.records.recording import Manifest

_URI = re.compile(re.escape(DIGEST_URI).encode() + rb"[0-9a-f]{64}")


def index_spares(recordings: Iterable[tuple[Path, Manifest]]) -> dict[str, Path]:
    """A usable cassette for each request's digest. Only one that is needed is parsed and checked."""
    found: dict[str, Path] = {}
    for folder, manifest in recordings:
        unusable = {*manifest.unusable, *manifest.to_ask_again}
        for path in sorted(folder.glob("*/*.yaml")):
            with suppress(OSError):
                if path.name not in unusable and (uri := _URI.search(path.read_bytes())):
                    found.setdefault(uri[0].decode(), path)
    return found
