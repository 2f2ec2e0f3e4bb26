"""The secrets in a report that only its source gives away, as when a quote lacks the name of the value."""

from typing import TypeVar

from auditor.records.masked import anchors_in, without
from auditor.source.quotes import stand_in
from auditor.source.snapshot import Snapshot

T = TypeVar("T")


def secrets_behind(report: object, snapshot: Snapshot) -> set[str]:
    """The values that are masked in the files which the report quotes."""
    secrets = set()
    for cited in {anchor.path for anchor in anchors_in(report)}:
        path = cited if cited in snapshot else stand_in(cited, snapshot)
        if path and snapshot.secrets(path):
            text = snapshot.unmasked(path)
            secrets |= {text[start:end] for start, end in snapshot.secrets(path)}
    return secrets


def masked_like(snapshot: Snapshot, report: T) -> T:
    return without(secrets_behind(report, snapshot), report)
