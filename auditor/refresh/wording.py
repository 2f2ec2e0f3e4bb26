"""A record's words under flat names, its table rows included, so that a revision can change just some."""

from collections.abc import Mapping
from typing import Any

from auditor.records.report import LedgerRow, Record, Report, Route, labels
from auditor.records.vocabulary import SEE_RECORD, ArchitecturalStatus, cited_ids
from auditor.refresh.types import Revision

SECTIONS = ("objects", "routes", "claims", "other_records", "findings")
# Each table, with the column that says whose row it is.
TABLES = {"ledger": "routes", "inventory": "object", "comparison": "claim"}


def wording(record: Record, report: Report) -> dict[str, str]:
    words = {"label": record.label}
    words |= {f"summary.{number}": text for number, text in enumerate(record.prose, 1)}
    words |= {name: getattr(record, name) for name in labels(type(record))}
    words |= {f"other.{label}": text for label, text in record.other_fields.items()}
    for table, column in TABLES.items():
        for number, index in enumerate(rows_about(record.id, report, table), 1):
            words |= {
                f"{table}.{number}.{name}": text
                for name, text in getattr(report, table)[index]
                if name != column
            }
    return words


def editable(record: Record, report: Report) -> set[str]:
    """The names in its wording, and for a route those of one further ledger row."""
    number = len(rows_about(record.id, report, "ledger")) + 1
    further = {f"ledger.{number}.{name}" for name in labels(LedgerRow) if name != TABLES["ledger"]}
    return set(wording(record, report)) | (further if isinstance(record, Route) else set())


def rows_about(record_id: str, report: Report, table: str) -> list[int]:
    rows = enumerate(getattr(report, table))
    return [index for index, row in rows if record_id in cited_ids(getattr(row, TABLES[table]))]


def reworded(report: Report, record: Record, edits: Mapping[str, str]) -> Report:
    """The report with this version of the record, and the edits made. A row with no function is dropped."""
    fields: dict[str, Any] = record.model_dump()
    tables = {table: list(getattr(report, table)) for table in TABLES}
    own = {table: rows_about(record.id, report, table) for table in TABLES}
    for name, text in edits.items():
        part, _, rest = name.partition(".")
        if part == "summary":
            fields["prose"][int(rest) - 1] = text
        elif part == "other":
            fields["other_fields"][rest] = text
        elif part in TABLES:
            number, _, column = rest.partition(".")
            if int(number) > len(own[part]):
                own[part].append(max(own[part], default=len(tables[part]) - 1) + 1)
                tables[part].insert(own[part][-1], _blank_row(record.id))
            row = tables[part][index := own[part][int(number) - 1]]
            tables[part][index] = type(row).model_validate({**row.model_dump(), column: text})
        else:
            fields[name] = text
    dropped = {
        index for number, index in enumerate(own["ledger"], 1) if edits.get(f"ledger.{number}.function") == ""
    }
    tables["ledger"] = [row for index, row in enumerate(tables["ledger"]) if index not in dropped]
    revised = type(record).model_validate(fields)
    sections = {
        section: [revised if each.id == record.id else each for each in getattr(report, section)]
        for section in SECTIONS
    }
    return report.model_copy(update={**tables, **sections})


def _blank_row(route_id: str) -> LedgerRow:
    known = {
        "routes": route_id,
        "status": ArchitecturalStatus.IMPLEMENTED,
        "claims": "none",
        "mismatch": "none",
    }
    return LedgerRow.model_validate(dict.fromkeys(labels(LedgerRow), SEE_RECORD) | known)


def revised(report: Report, revision: Revision) -> Report:
    """The report with one record's edits, new quotes and verdict. All else stays as it is."""
    record = next(each for each in report.records if each.id == revision.id)
    replaced = {quote.replaces: quote.anchor for quote in revision.quotes}
    anchors = [
        replaced.get(index, anchor)
        for index, anchor in enumerate(record.anchors)
        if index not in revision.dropped
    ]
    anchors += [quote.anchor for quote in revision.quotes if quote.replaces is None]
    changes = {"anchors": list(dict.fromkeys(anchors)), "verdict": revision.verdict or record.verdict}
    return reworded(report, record.model_copy(update=changes), revision.edits)
