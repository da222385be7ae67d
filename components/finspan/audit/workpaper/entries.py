"""Read what a reviewer entered in a work paper's workbook."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from openpyxl import load_workbook
from openpyxl.cell import Cell
from openpyxl.utils import get_column_letter
from openpyxl.workbook import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from finspan.audit.workpaper.texts import LANGUAGES, Texts, load_texts
from finspan.errors import InputError
from finspan.files import open_archive, read_bytes
from finspan.tabular import check_sheet_size

FORMAT_VERSION = 1
# The version stands in a cell because not every spreadsheet program keeps a file's properties.
ID_HEADER = f"finspan-ID v{FORMAT_VERSION}"

_id_header = re.compile(r"finspan-ID v(\d+)")


@dataclass(frozen=True, slots=True)
class Entry:
    value: Any
    number_format: str = "General"
    link: str | None = None


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    """Empty for a row that the reviewer added."""
    finding: dict[str, Any]
    """The cells that finspan filled, by the column's key."""
    entries: dict[str, Entry]
    """The cells that the reviewer filled, by the column's header."""


@dataclass(frozen=True, slots=True)
class Reviewed:
    rows: tuple[Row, ...] = ()
    set_aside: tuple[Row, ...] = ()
    """Entries whose finding has changed or gone."""
    headers: tuple[str, ...] = ()
    """Of the reviewer's columns, empty ones too."""
    other_sheets: tuple[str, ...] = ()


def read_entries(path: Path, texts: Texts) -> Reviewed:
    """Sheets and columns are found by their headers, so they may be moved and sheets renamed."""
    content = read_bytes(path)
    if is_zipfile(BytesIO(content)):
        with open_archive(path):
            pass  # It is within the limits.
    workbook = _load(content, path, results=False)
    for sheet in workbook.worksheets:
        check_sheet_size(path, sheet.max_row * sheet.max_column)
    _replace_formulas(workbook, content, path)
    rows: list[Row] = []
    set_aside: list[Row] = []
    headers: list[str] = []
    others = []
    overviews = {load_texts(language)["workbook"]["overview"] for language in LANGUAGES}
    has_findings = False
    for sheet in workbook.worksheets:
        if (id_cell := _find_id_header(sheet, path)) is None:
            others += [] if sheet.title in overviews else [sheet.title]
            continue
        keys, names = _columns(sheet, id_cell, texts)
        is_aside = "set_aside" in keys.values()
        (set_aside if is_aside else rows).extend(_rows(sheet, id_cell, keys, names, texts))
        headers += [name for column, name in names.items() if sheet.cell(id_cell.row, column).value]
        has_findings |= not is_aside
    if not has_findings:
        raise InputError(path, f'is no work paper: its findings lack the column "{ID_HEADER}"')
    return Reviewed(tuple(rows), tuple(set_aside), tuple(dict.fromkeys(headers)), tuple(others))


def _load(content: bytes, path: Path, *, results: bool) -> Workbook:
    try:
        # openpyxl warns of features that it would drop on saving, and this is never saved.
        with warnings.catch_warnings(action="ignore"):
            return load_workbook(BytesIO(content), data_only=results)
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise InputError(path, "is damaged, password-protected or no XLSX workbook") from error


def _replace_formulas(workbook: Workbook, content: bytes, path: Path) -> None:
    """Rows move between drafts, so a formula would point elsewhere. Its result is what counts."""
    cells = [c for sheet in workbook for row in sheet.rows for c in row if c.data_type == "f"]
    if cells:
        results = _load(content, path, results=True)
        for cell in cells:
            formula: Any = getattr(cell.value, "text", cell.value)
            result = results[cell.parent.title][cell.coordinate].value
            cell.value = formula if result is None else result


def _find_id_header(sheet: Worksheet, path: Path) -> Any:
    for row in sheet.iter_rows():
        for cell in row:
            if isinstance(cell.value, str) and (match := _id_header.fullmatch(cell.value.strip())):
                if int(match[1]) != FORMAT_VERSION:
                    cause = f"has format version {match[1]}; this finspan reads {FORMAT_VERSION}"
                    raise InputError(path, cause)
                return cell
    return None


def _columns(
    sheet: Worksheet, id_cell: Cell, texts: Texts
) -> tuple[dict[int, str], dict[int, str]]:
    """By column number: the keys of finspan's columns, and the headers of the reviewer's."""
    cells = enumerate(sheet[id_cell.row], start=1)
    headers = {n: str(cell.value or "").strip() for n, cell in cells if cell is not id_cell}
    uses = Counter(headers.values())
    written = max(
        map(load_texts, LANGUAGES), key=lambda own: len(uses.keys() & own["column"].values())
    )
    own = {header: key for key, header in written["column"].items()}
    sign_off = {header: texts["sign_off"][key] for key, header in written["sign_off"].items()}
    keys: dict[int, str] = {}
    names: dict[int, str] = {}
    for column, header in headers.items():
        # Of two columns with one header, either may be the reviewer's.
        if header in own and uses[header] == 1:
            keys[column] = own[header]
            continue
        unnamed = texts["workbook"]["unnamed"].format(letter=get_column_letter(column))
        name = sign_off.get(header, header) or unnamed
        while name in names.values() or name in texts["column"].values():
            name += "*"
        names[column] = name
    return keys, names


def _rows(
    sheet: Worksheet, id_cell: Cell, keys: dict[int, str], names: dict[int, str], texts: Texts
) -> Iterator[Row]:
    notes_header = texts["workbook"]["notes"]
    for cells in sheet.iter_rows(min_row=id_cell.row + 1):
        filled = [cell for cell in cells if cell.value not in (None, "")]
        finding = {keys[cell.column]: cell.value for cell in filled if cell.column in keys}
        entries = {
            names[cell.column]: Entry(
                cell.value, cell.number_format, cell.hyperlink.target if cell.hyperlink else None
            )
            for cell in filled
            if cell.column in names
        }
        if notes := [cell.comment.text for cell in cells if cell.comment]:
            earlier = [str(entries[notes_header].value)] if notes_header in entries else []
            entries[notes_header] = Entry("\n".join([*earlier, *notes]))
        if filled or entries:
            yield Row(str(cells[id_cell.column - 1].value or "").strip(), finding, entries)
