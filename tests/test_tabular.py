import csv
import io
from datetime import date, datetime
from decimal import Decimal

import pytest
from openpyxl import Workbook

from finspan.errors import InputError
from finspan.tabular import read_rows, read_sheets

ROWS = [
    ["Konto", "Bezeichnung", "Saldo"],
    ["1600", "Kasse; Büro", "1.234,56"],
    ["3970", 'Roh-, Hilfs- und\n"Betriebsstoffe"', "-7,00"],
]


def saved(path, *sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return workbook


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_any_separator_and_encoding(tmp_path, separator, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([ROWS[0], [], ["", "", ""], *ROWS[1:]])
    path = tmp_path / "Salden ä.CSV"
    path.write_bytes(text.getvalue().encode(encoding))
    assert read_rows(path) == ROWS


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Muster GmbH, Ulm\nKonto;Saldo\n1600;1,50\n1800;2,50", ["1800", "2,50"]),
        ("sep=;\na,b;c,d\n", ["a,b", "c,d"]),
        ('id,text\n1,"a; b"\n2,"c; d"\n', ["2", "c; d"]),
        ("one column\nonly\n", ["only"]),
    ],
)
def test_separator_is_told_from_commas_in_the_text(tmp_path, text, last):
    (path := tmp_path / "rows.csv").write_text(text)
    assert read_rows(path)[-1] == last


def test_workbook_keeps_numbers_dates_and_row_numbers(tmp_path):
    path = tmp_path / "book.xlsx"
    workbook = saved(path, [], [[], [datetime(2023, 12, 31), 0.1 + 0.2, 1500000]], [["hidden"]])
    workbook.worksheets[1]["C2"].number_format = '#,##0,"T€"'
    workbook.worksheets[2].sheet_state = "hidden"
    workbook.save(path)
    [sheet] = read_sheets(path)
    assert sheet.rows == [["", "", ""], [date(2023, 12, 31), Decimal("0.3"), Decimal(1500)]]
    assert read_rows(path) == [["2023-12-31", "0.3", "1500.000"]]


def test_formula_without_a_result_is_named(tmp_path):
    saved(path := tmp_path / "book.xlsx", [[1, 2, "=A1+B1"]])
    with pytest.raises(InputError, match="formula in Sheet!C1 has no stored result"):
        read_rows(path)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b'a,b\n1,"open\n2,3\n', "row 2: a quotation mark is never closed"),
        ("a.csv", b";;\n\n", "is empty"),
        ("a.xls", b"", r"save it as \.xlsx"),
        ("a.xlsx", b"a;b", r"is no \.xlsx file"),
        ("a.xlsx", b"PK\3\4 cut off", "zip archive"),
        ("a.xlsx", bytes.fromhex("d0cf11e0a1b11ae1"), "Office 97"),
    ],
)
def test_bad_files_name_their_cause(tmp_path, name, content, cause):
    (path := tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_rows(path)
