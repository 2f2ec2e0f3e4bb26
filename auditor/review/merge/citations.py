"""Carrying a report's citations and paths over into a merged report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from auditor.records.base import Model
from auditor.records.report import Finding, Record, Report
from auditor.records.text import plain
from auditor.records.vocabulary import RECORD_ID, cited_ids
from auditor.review.compare.sites import RECORD_LISTS
from auditor.source.quotes import stand_in
from auditor.source.snapshot import Snapshot

M = TypeVar("M", bound=Model)
R = TypeVar("R", bound=Record)

_VERBATIM = {"id", "anchors", "anchor", "loose_anchors", "links", "cited_files", "source", "rejections"}
# Neither the end of a URL nor the target of a link.
_PATH = re.compile(r"(?<![\w/.:@+-])(?<!\]\()(?:[\w@+.-]+/)+(?:[\w@+.-]*\w)?")


@dataclass(frozen=True)
class Renaming:
    """What became of one report's records. One with no successor is named in words."""

    successors: Mapping[str, list[str]]
    records: Mapping[str, Record]
    layout: Snapshot | None = None  # the source whose paths to use, if the report spells them otherwise

    def ids(self, text: str) -> list[str]:
        return list(dict.fromkeys(new for old in cited_ids(text) for new in self.successors.get(old, [old])))

    def text(self, text: str) -> str:
        if text and not RECORD_ID.sub("", text).strip(",; ") and (ids := self.ids(text)):
            return text if ids == cited_ids(text) else ", ".join(ids)
        text = RECORD_ID.sub(lambda cited: ", ".join(self.ids(cited[0])) or self._in_words(cited[0]), text)
        return _PATH.sub(lambda path: self._path(path[0]), text) if self.layout else text

    def applied(self, part: M) -> M:
        return type(part).model_validate(self._value(part.model_dump()))

    def record(self, record: R) -> R:
        """Under its own successor's ID."""
        changes: dict[str, Any] = {"id": self.successors[record.id][0]}
        if isinstance(record, Finding):
            changes["routes"] = self.ids(" ".join(record.routes))
        return self.applied(record).model_copy(update=changes)

    def report(self, report: Report) -> Report:
        """For a report all of whose records have a successor."""
        records = {home: list(map(self.record, getattr(report, home))) for home in RECORD_LISTS}
        return self.applied(report).model_copy(update=records)

    def _in_words(self, record_id: str) -> str:
        label = RECORD_ID.sub("", plain(self.records[record_id].label)).strip() or short_name(record_id)
        return f"“{label}” (left out in review)"

    def _path(self, path: str) -> str:
        assert self.layout
        steps = path.split("/")
        tails = ("/".join(steps[start:]) for start in range(len(steps) - 1 - path.endswith("/")))
        return stand_in(path, self.layout) or next(filter(self.layout.is_folder, tails), path)

    def _value(self, value: Any) -> Any:
        if isinstance(value, dict):
            if "control_result" in value:  # a probe's code and output stay as they ran
                return value | {"statement": self.text(value["statement"])}
            return {key: item if key in _VERBATIM else self._value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value


def short_name(record_id: str) -> str:
    """The words of an ID, by which a plan and a rejection know a route."""
    return record_id.split("-", 2)[-1]
