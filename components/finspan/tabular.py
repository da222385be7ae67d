"""Read CSV files and Excel workbooks as rows of cells."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

from finspan.errors import InputError
from finspan.files import read_bytes, read_text
from finspan.office import open_office

Cell = str | Decimal | date
"""A workbook knows its numbers and dates; in a CSV file everything is text."""

WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
SUFFIXES = (".csv", ".tsv", *WORKBOOKS)
SPREADSHEETS = (*SUFFIXES, *_OTHER_WORKBOOKS)
"""Also those that are refused with a hint."""
MAX_CELLS = 10_000_000
_MAX_COLUMNS = 2000
_LAST_ROW = 2**20
"""Of Excel."""

# Commas also stand in numbers and sentences, so they count for less.
_SEPARATORS = {"\t": 1.0, ";": 1.0, "|": 0.9, ",": 0.8}
_SAMPLE = 200_000
_declared = re.compile(r'"?sep=(.)"?\n')
_thousands = re.compile(r"[0#?](,+)(?![0#?,])")
_literal = re.compile(r'"[^"]*"|[\\_*].|\[[^]]*]')


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    """Empty for a CSV file."""
    rows: list[list[Cell]]
    """Equally long, and with the empty ones, so that their numbers are the user's."""


def read_rows(path: Path) -> list[list[str]]:
    """The rows of a CSV file or of a workbook's first sheet: equally long, and none empty."""
    rows = ([_text(cell) for cell in row] for row in next(read_sheets(path)).rows)
    return [row for row in rows if any(map(str.strip, row))]


def read_sheets(path: Path) -> Iterator[Sheet]:
    """Every visible sheet that holds something; at least one."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_WORKBOOKS:
        raise InputError(path, f"{suffix} workbooks cannot be read; save it as .xlsx or .csv")
    found = False
    for name, rows in _workbook(path) if suffix in WORKBOOKS else [("", _csv(path))]:
        if any(cell != "" and str(cell).strip() for row in rows for cell in row):
            if any(cell != "" for row in rows for cell in row[_MAX_COLUMNS:]):
                raise InputError(path, f"has a sheet of more than {_MAX_COLUMNS:,} columns")
            found, width = True, min(max(map(len, rows)), _MAX_COLUMNS)
            check_sheet_size(path, width * len(rows))
            yield Sheet(name, [[*row[:width], *[""] * (width - len(row))] for row in rows])
    if not found:
        raise InputError(path, "is empty")


def _text(cell: Cell) -> str:
    return format(cell, "f") if isinstance(cell, Decimal) else str(cell)


def check_sheet_size(path: Path, cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(path, f"has a sheet of more than {MAX_CELLS:,} cells")


def _csv(path: Path) -> list[list[Any]]:
    text = read_text(path)
    if declared := _declared.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda one: _SEPARATORS[one] * _regular_rows(text, one))
    if separator == '"':
        raise InputError(path, "declares a quotation mark as its separator")
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    # A quotation mark that is never closed would swallow the rest, and with it this last line.
    rows = list(csv.reader(io.StringIO(f"{text}\n\0"), delimiter=separator))
    if rows.pop() != ["\0"]:
        raise InputError(path, f"row {len(rows) + 1}: a quotation mark is never closed")
    return rows


def _regular_rows(text: str, separator: str) -> int:
    """How many rows it cuts into the same number of cells, leaving no other's quoting behind."""
    csv.field_size_limit(max(csv.field_size_limit(), _SAMPLE))
    stray = re.compile("|".join(f'[{other}]"' for other in _SEPARATORS if other != separator))
    rows = csv.reader(io.StringIO(text[:_SAMPLE]), delimiter=separator)
    widths = Counter(len(row) for row in rows if len(row) > 1 and not any(map(stray.search, row)))
    return max(widths.values(), default=0)


def _workbook(path: Path) -> Iterator[tuple[str, list[list[Cell]]]]:
    from openpyxl import load_workbook

    with open_office(path) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(path, "is no Excel workbook, despite its name")
        # Programs that cannot calculate store 0, and ask for a calculation on opening.
        stale = re.search(rb'fullCalcOnLoad="(?:1|true)"', archive.read("xl/workbook.xml"))
    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(io.BytesIO(read_bytes(path)), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
        for sheet in values.worksheets:
            if sheet.sheet_state == "visible":
                with warnings.catch_warnings(action="ignore"):
                    rows = _sheet_rows(path, sheet, formulas[sheet.title], stale=bool(stale))
                yield sheet.title, rows
    except InputError:
        raise
    except Exception as error:  # openpyxl lets the errors of every layer below it through.
        raise InputError(path, f"is a damaged workbook: {error}") from error


def _sheet_rows(path: Path, values: Any, formulas: Any, *, stale: bool) -> list[list[Cell]]:
    # The size that a sheet declares is often wrong.
    values.reset_dimensions()
    formulas.reset_dimensions()
    rows: list[list[Cell]] = []
    cells = 0
    for row, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        if len(rows) == _LAST_ROW:
            raise InputError(path, f"is a damaged workbook: it has rows past {_LAST_ROW:,}")
        if not row:
            rows.append([])
            continue
        check_sheet_size(path, cells := cells + len(row))
        for cell, formula in zip(row, written, strict=True):
            missing = cell.data_type == "n" and (cell.value is None or (stale and cell.value == 0))
            if formula.data_type == "f" and missing:
                raise InputError(
                    path,
                    f"the formula in {values.title}!{formula.coordinate} has no stored result; "
                    "recalculate the workbook in Excel or LibreOffice and save it",
                )
        rows.append([_value(cell) for cell in row])
        while rows[-1] and rows[-1][-1] == "":
            rows[-1].pop()
    while rows and not rows[-1]:
        rows.pop()
    return rows


def _value(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    # Excel keeps 15 digits; the rest is binary noise.
    number = Decimal(f"{value:.15g}")
    # The format "#,##0," shows thousands, and the column's header will say so.
    scaling = _thousands.search(_literal.sub("", cell.number_format or ""))
    return number.scaleb(-3 * len(scaling[1])) if scaling else number
