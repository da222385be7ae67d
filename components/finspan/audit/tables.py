"""Write records, such as facts or findings, as JSON Lines, CSV, XLSX or a terminal table."""

import csv
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import partial
from io import TextIOWrapper
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TextIO

from finspan.corpora.jsonl import to_line
from finspan.errors import InputError
from finspan.files import atomic_path

if TYPE_CHECKING:
    from openpyxl.cell import Cell
    from pandas import DataFrame

Record = Mapping[str, str | float | None]


class Recordable(Protocol):
    def to_record(self) -> Record: ...


FORMATS = ("table", "jsonl", "csv", "csv-de", "xlsx")
MONEY_FORMAT = "#,##0.00##"

_MONEY = ("value", "reference", "difference", "tolerance", "price_start", "price_target")
_ON_TERMINAL = (
    *("location", "item", "datapoint", "value", "role", "verdict", "reference"),
    *("firm", "company", "action", "position", "price_target"),
)
_WIDTHS = {"sentence": 80, "text": 80, "reason": 60, "location": 40, "item": 40, "concept": 40}
_CELL_LIMIT = 32_767

_unprintable = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_formula = re.compile(r"(?![+-][\d.,]+\Z)\s*[=+\-@]")


def write_records(records: Iterable[Record], format: str, path: Path | None = None) -> None:
    """Write to a file, which appears only once it is complete, or else to standard output."""
    if format not in FORMATS:
        raise InputError(format, f"unknown format; the formats are {', '.join(FORMATS)}")
    if path is None:
        if format == "xlsx":
            raise InputError(format, "this format needs an output file")
        if format != "table" and isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows is not, by default.
        _TEXT_WRITERS[format](records, sys.stdout)
    elif format == "xlsx":
        _write_xlsx(records, path)
    else:
        with atomic_path(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
            _TEXT_WRITERS[format](records, stream)


def write_workbook(header: Sequence[str], rows: Iterable[Iterable[Any]], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("finspan")
    sheet.freeze_panes = "A2"
    for column, name in enumerate(header, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = _WIDTHS.get(name, 18)
    for number, row in enumerate(chain([header], rows) if header else (), start=1):
        sheet.append([set_cell(WriteOnlyCell(sheet), value) for value in row])
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{number}"
    with atomic_path(path) as draft:
        workbook.save(draft)


def to_dataframe(facts_or_findings: Iterable[Recordable]) -> "DataFrame":
    """One row each, with money as Decimal."""
    try:
        from pandas import DataFrame
    except ImportError as error:
        raise ImportError("A DataFrame needs pandas: pip install pandas") from error
    return DataFrame([_with_decimals(entry.to_record()) for entry in facts_or_findings])


def printable(text: str) -> str:
    """With a space for each character that XML forbids or a terminal would obey."""
    return _unprintable.sub(" ", text)


def set_cell(cell: "Cell", value: Any) -> "Cell":
    """Fill a spreadsheet cell so that text stays text, whatever it starts with."""
    if not isinstance(value, str):
        cell.value = value
        if isinstance(value, Decimal):
            cell.number_format = MONEY_FORMAT
        return cell
    text = printable(value)
    # Excel counts UTF-16 code units.
    if len(units := text.encode("utf-16-le")) > 2 * _CELL_LIMIT:
        text = units[: 2 * (_CELL_LIMIT - 1)].decode("utf-16-le", "ignore") + "…"
    cell.value, cell.data_type = text, "s"
    if _formula.match(text):
        cell.quotePrefix = True  # Or editing the cell would make a formula of it.
    return cell


def _with_decimals(record: Record) -> dict[str, Any]:
    money = _MONEY if "currency" in record else ()  # A datapoint's value is text.
    return {
        name: Decimal(value) if name in money and value is not None else value
        for name, value in record.items()
    }


def _write_jsonl(records: Iterable[Record], stream: TextIO) -> None:
    stream.writelines(to_line(dict(record)) for record in records)


def _write_csv(records: Iterable[Record], stream: TextIO, *, delimiter: str, point: str) -> None:
    def field(value: object) -> object:
        if isinstance(value, Decimal | float):
            return f"{Decimal(str(value)):f}".replace(".", point)
        if isinstance(value, str):
            text = printable(value)
            return f"'{text}" if _formula.match(text) else text
        return value

    # Standard output translates line ends itself.
    writer = csv.writer(stream, delimiter=delimiter, lineterminator="\n")
    for number, record in enumerate(records):
        if number == 0:
            stream.write("\ufeff")  # Without it, Excel does not read UTF-8.
            writer.writerow(record)
        writer.writerow(map(field, _with_decimals(record).values()))


def _write_xlsx(records: Iterable[Record], path: Path) -> None:
    rows = map(_with_decimals, records)
    first = list(islice(rows, 1))
    write_workbook(
        list(first[0]) if first else [], (row.values() for row in chain(first, rows)), path
    )


def _write_table(records: Iterable[Record], stream: TextIO) -> None:
    """One table per report, printed as soon as that report is done."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def shown(row: dict[str, Any], name: str) -> Text:
        value = row[name] if row[name] is not None else ""
        if isinstance(value, Decimal):
            return Text(f"{value:,f} {row['currency'] or ''}".rstrip())
        # Without the headings before "¶ 12", a row fits into 80 columns.
        return Text(printable(re.sub(r".*, (?=¶)", "", value) if name == "location" else value))

    console = Console(file=stream)
    for _, group in groupby(map(_with_decimals, records), lambda record: record["source"]):
        rows = list(group)
        names = [name for name in _ON_TERMINAL if name in rows[0]]
        table = Table(
            title=shown(rows[0], "source"),
            title_justify="left",
            box=box.SIMPLE_HEAD,
            collapse_padding=True,
        )
        for name in names:
            is_money = name in _MONEY and "currency" in rows[0]
            table.add_column(
                name,
                justify="right" if is_money else "left",
                no_wrap=is_money or name in ("role", "verdict", "action", "position"),
                overflow="fold",
            )
        for row in rows:
            table.add_row(*(shown(row, name) for name in names))
        console.print(table)


_TEXT_WRITERS: dict[str, Callable[[Iterable[Record], TextIO], None]] = {
    "table": _write_table,
    "jsonl": _write_jsonl,
    "csv": partial(_write_csv, delimiter=",", point="."),
    "csv-de": partial(_write_csv, delimiter=";", point=","),
}
