"""Reading the tables of the first four sections."""

from typing import get_args

from auditor.records.report import Rejection, labels
from auditor.report.escape import escape
from auditor.report.reading.blocks import Table
from auditor.report.reading.state import Reading
from auditor.report.template import REJECTION_LABELS, ROW_MODELS, heading_key

_STOPPERS = get_args(Rejection.model_fields["stopped_by"].annotation)


class TableReader:
    """Reads one section's tables into the report's field `name`."""

    def __init__(self, reading: Reading, name: str) -> None:
        self.reading = reading
        self.name = name
        self.labels = labels(ROW_MODELS[name])
        self.header: list[str] = []
        self.fields: list[str | None] = []  # for each column
        self.in_rejections = False

    def read(self, table: Table) -> list[Table]:
        """Take the table's rows. Returns what has no place among them."""
        line, cells = table.rows[0]
        first = [self.reading.inline.text(cell, line) for cell in cells]
        if self.name == "coverage" and _same(first, list(REJECTION_LABELS.values())):
            self.in_rejections = True
            return self._read_rejections(table.rows[1:])
        is_header = _same(first, self.header) or _same(first, list(self.labels.values()))
        # Plain text has no line under a header, so only a section's first table is sure to have one.
        headed = is_header or (table.headed and not (self.reading.flattened and self.header))
        if self.in_rejections and not headed:
            return self._read_rejections(table.rows)
        if not self.header:
            self._take_header(first if headed else list(self.labels.values()), line)
        elif headed and not _same(first, self.header):
            if self.name != "ledger":
                return [table]
            self._take_header(first, line)
        self.in_rejections = False
        for line, cells in table.rows[headed:]:
            self._read_row(line, cells)
        return []

    def _take_header(self, header: list[str], line: int) -> None:
        self.header, self.fields = header, _fields_of(header, self.labels, by_position=self.name != "ledger")
        if self.name == "ledger":
            for title in (title for title, field in zip(header, self.fields, strict=True) if not field):
                self.reading.flaw("ledger-field", f'The ledger has no field "{title}".', line)
            return
        if len(header) != len(self.labels) and self.name != "coverage":  # whose columns are free
            message = f"The table has {len(header)} columns, but the template has {len(self.labels)}."
            self.reading.flaw("cell-count", message, line)
        own = {
            field: title
            for title, field in zip(header, self.fields, strict=True)
            if field and title.casefold() != self.labels[field].casefold()
        }
        if own:
            self.reading.headers[self.name] = own

    def _read_row(self, line: int, cells: list[str]) -> None:
        if len(cells) != len(self.header):
            message = f"The row has {len(cells)} cells, but its header has {len(self.header)}."
            self.reading.flaw("cell-count", message, line)
        row = dict.fromkeys(self.labels, "")
        surplus = []
        for index, cell in enumerate(cells):
            text = self.reading.inline.text(cell, line)
            if index >= len(self.fields):
                surplus.append(text)
            elif field := self.fields[index]:
                row[field] = text
            elif text:
                surplus.append(f"{self.header[index]}: {text}")
        markdown = {field: cell for field, cell in zip(self.fields, cells, strict=False) if field}
        last = list(row)[-1]
        if last in markdown:
            markdown[last] = " | ".join(filter(None, [markdown[last], *map(escape, surplus)]))
        row[last] = " | ".join(filter(None, [row[last], *surplus]))
        self.reading.add_row(self.name, {field: (text, line) for field, text in row.items()}, line, markdown)

    def _read_rejections(self, rows: list[tuple[int, list[str]]]) -> list[Table]:
        unplaced = []
        for line, cells in rows:
            texts = [self.reading.inline.text(cell, line) for cell in cells]
            if len(texts) != len(REJECTION_LABELS):
                message = f"The row has {len(texts)} cells, but its header has {len(REJECTION_LABELS)}."
                self.reading.flaw("cell-count", message, line)
            elif texts[1] not in _STOPPERS:
                message = f'A proposal is stopped by one of {", ".join(_STOPPERS)}, not by "{texts[1]}".'
                self.reading.flaw("unplaced-text", message, line)
            else:
                self.reading.add("rejections", dict(zip(REJECTION_LABELS, texts, strict=True)), line)
                continue
            unplaced.append(Table(line, rows=[(line, cells)]))
        return unplaced


def _same(header: list[str], other: list[str]) -> bool:
    return list(map(heading_key, header)) == list(map(heading_key, other))


def _fields_of(header: list[str], labels: dict[str, str], *, by_position: bool) -> list[str | None]:
    """Each column's field: by its title or the start of it, or else by its position."""
    free = {heading_key(label): field for field, label in labels.items()}
    titles = [heading_key(title) for title in header]
    fields = [free.pop(title, None) for title in titles]
    for index, title in enumerate(titles):
        alike = [key for key in free if title and (key.startswith(title) or title.startswith(key))]
        if not fields[index] and len(alike) == 1:
            fields[index] = free.pop(alike[0])
    rest = iter(free.values() if by_position or len(header) == len(labels) else ())
    return [field or next(rest, None) for field in fields]
