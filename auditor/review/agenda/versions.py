"""Telling whether the reference still says what a decision was made on, or what a merge wrote there."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from auditor.records.report import Record, Report
from auditor.records.vocabulary import cited_ids
from auditor.review.agenda.grounds import digest
from auditor.review.compare.rows import SUBJECTS, rows_of
from auditor.review.compare.sites import Located, all_records
from auditor.review.decisions import Decision

_PLACEMENT = {"lines", "revision", "repository"}  # a refresh changes these, and no word
_TAKEN = re.compile(r"Taken from the draft: [^.]*")


def seen(records: Sequence[Located], reference: Report) -> str:
    """With the run's ID, so that a merged record that was changed back is not taken for the original."""
    versions = [_version(each.record, reference) for each in records] or [""]
    return " ".join(digest(reference.run_id + version) for version in versions)


def written(records: Iterable[Record], merged: Report) -> list[str]:
    return [_version(record, merged) for record in records]


def is_as_seen(decision: Decision, blank: Decision) -> bool:
    return set(blank.seen.split()) <= set(decision.seen.split())


def was_edited(old: Decision, blank: Decision, records: Sequence[Located], reference: Report) -> bool:
    """Whether `records` are in a version that the decision's maker never saw, or were removed by hand."""
    if not old.seen:
        # Format 1 kept no versions. All that is known is whether a merge has written the record.
        taken = cited_ids(" ".join(_TAKEN.findall(" ".join(reference.scope))))
        removed = set(blank.draft).difference(all_records(reference))
        return not set(taken).isdisjoint(blank.reference or removed)
    if is_as_seen(old, blank):
        return False
    if not records:
        return bool(old.written)
    return any(_version(each.record, reference) not in old.written.split() for each in records)


def _version(record: Record, report: Report) -> str:
    rows = (row for table in SUBJECTS for row in rows_of(record.id, report, table))
    return digest(json.dumps([_words(part.model_dump(mode="json")) for part in (record, *rows)]))


def _words(value: Any) -> Any:
    """Without empty fields, so that a field which a later version adds changes no digest."""
    if isinstance(value, dict):
        return {key: _words(item) for key, item in sorted(value.items()) if item and key not in _PLACEMENT}
    return list(map(_words, value)) if isinstance(value, list) else value
