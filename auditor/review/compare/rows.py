"""The table rows that belong to a record."""

from collections.abc import Set
from typing import Any

from auditor.records.report import Record, Report
from auditor.records.vocabulary import OTHER_FUNCTION, cited_ids
from auditor.review.types import FieldHome

# Each table, with the column that says whose row it is.
SUBJECTS: dict[FieldHome, str] = {"ledger": "routes", "inventory": "object", "comparison": "claim"}


def subjects(row: object, table: FieldHome) -> list[str]:
    return cited_ids(getattr(row, SUBJECTS[table]))


def rows_of(record_id: str, report: Report, table: FieldHome) -> list[Any]:
    return [row for row in getattr(report, table) if record_id in subjects(row, table)]


def foreign_rows(report: Report, declared: Set[str]) -> dict[FieldHome, list[Any]]:
    """By table, the rows that are about none of the `declared` records."""
    return {
        table: [row for row in getattr(report, table) if declared.isdisjoint(subjects(row, table))]
        for table in SUBJECTS
    }


def function_of(row: object) -> str:
    """A ledger row's controlled function, without free text. Empty for a row of another table."""
    function = getattr(row, "function", "")
    return "other" if function.startswith(OTHER_FUNCTION) else function


def functions_of(record_id: str, report: Report) -> list[str]:
    return list(dict.fromkeys(map(function_of, rows_of(record_id, report, "ledger"))))


def cited_by(record: Record, report: Report) -> list[str]:
    """The IDs in a record's own words and in its rows."""
    rows = (row.model_dump_json() for table in SUBJECTS for row in rows_of(record.id, report, table))
    return cited_ids(" ".join([record.model_dump_json(exclude={"anchors", "verdict"}), *rows]))


def row_for(row: Any, table: FieldHome, own: list[str]) -> Any:
    """A row that several records may share, as the row of those in `own`."""
    return row if own == subjects(row, table) else row.model_copy(update={SUBJECTS[table]: ", ".join(own)})
