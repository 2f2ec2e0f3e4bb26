"""Carrying a report's citations over into a merged report."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from auditor.records.base import Model
from auditor.records.report import Record
from auditor.records.text import plain
from auditor.records.vocabulary import RECORD_ID, cited_ids

M = TypeVar("M", bound=Model)

_VERBATIM = {"id", "anchors", "anchor", "loose_anchors", "links", "cited_files", "source", "rejections"}


@dataclass(frozen=True)
class Renaming:
    """What became of one report's records. One with no successor is named in words."""

    successors: Mapping[str, list[str]]
    records: Mapping[str, Record]

    def ids(self, text: str) -> list[str]:
        return list(dict.fromkeys(new for old in cited_ids(text) for new in self.successors.get(old, [old])))

    def text(self, text: str) -> str:
        if text and not RECORD_ID.sub("", text).strip(",; ") and (ids := self.ids(text)):
            return text if ids == cited_ids(text) else ", ".join(ids)
        return RECORD_ID.sub(lambda cited: ", ".join(self.ids(cited[0])) or self._in_words(cited[0]), text)

    def applied(self, part: M) -> M:
        return type(part).model_validate(self._value(part.model_dump()))

    def _in_words(self, record_id: str) -> str:
        label = RECORD_ID.sub("", plain(self.records[record_id].label)).strip() or short_name(record_id)
        return f"“{label}” (left out in review)"

    def _value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: item if key in _VERBATIM else self._value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value


def short_name(record_id: str) -> str:
    """The words of an ID, by which a plan and a rejection know a route."""
    return record_id.split("-", 2)[-1]
