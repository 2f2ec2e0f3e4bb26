"""Telling the auditor's own files from the source's, so that an audit does not change what it audits."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from auditor.records.backups import BACKUPS, DIGESTS
from auditor.records.encoding import decode

_HEAD = 4096
_REPORT_TYPE = re.compile(r"^type: ['\"]?\S*agentic-system-epistemic-report\.md", re.MULTILINE)
_INSTRUCTIONS = "# Answering epistemic-auditor's requests"
_STORED_RECORD = re.compile(r'\s*\{\s*"format_version":\s*\d.*"(reviewed_)?boundary":', re.DOTALL)
# A cassette, an exchange's request or answer, and a file that a kill left half written.
_WORKING_FILE = re.compile(
    r"/((calls|answers|requests/[^/]+)/[^/]+-[0-9a-f]{8,}\.(yaml|md|txt)|\.[^/]+\.[0-9a-f]{32}\.tmp)$"
)
_SAFEKEEPING = re.compile(rf"{re.escape(DIGESTS)}|.+\.backup-[0-9]+")
_COMPANIONS = {"report.html", "summary.md", "changes.md", "run.json", "leads.json"}
_SAVED_PROBE = re.compile(r"test_(\w+_)?(rte|fnd)_\w+\.py|requirements\.txt")


def is_own_file(entry: os.DirEntry[str], text: str | None = None) -> bool:
    """Whether this is a working file of a run, or a report, plan or manifest under whatever name."""
    if _WORKING_FILE.search(entry.path.replace(os.sep, "/")) or _SAFEKEEPING.fullmatch(entry.name):
        return True
    if not entry.name.endswith((".md", ".json")):
        return False
    head = _head(entry) if text is None else text[:_HEAD]
    return head.startswith(_INSTRUCTIONS) or bool(_STORED_RECORD.match(head) or _REPORT_TYPE.search(head))


def own_names(entries: Mapping[str, os.DirEntry[str]]) -> set[str]:
    """The entries of one folder that are the auditor's because of what lies beside them."""
    index = entries.get("probes.json")
    if index and Path(index.path).parent.name == "probes" and is_own_file(index):
        # By name, since a later run leaves the files of probes that its index no longer lists.
        return set(filter(_SAVED_PROBE.fullmatch, entries))
    marks = (entries[name] for name in ("report.json", "plan.json", "manifest.json") if name in entries)
    backups = {BACKUPS} if DIGESTS in entries else set()
    return backups | (_COMPANIONS if any(map(is_own_file, marks)) else set())


def _head(entry: os.DirEntry[str]) -> str:
    if not entry.is_file(follow_symlinks=False):
        return ""
    try:
        with Path(entry.path).open("rb") as file:
            return decode(file.read(_HEAD)) or ""
    except OSError:
        return ""
