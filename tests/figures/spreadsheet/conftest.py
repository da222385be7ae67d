from datetime import date

import pytest
from openpyxl import Workbook

from finspan.figures.figure import Period
from finspan.figures.spreadsheet.read import read_spreadsheet
from finspan.lang.lexicon import load_lexicon


@pytest.fixture
def read(tmp_path):
    """From the text of a CSV file, or from the rows of each sheet of a workbook."""

    def write_and_read(text=None, **sheets):
        path = tmp_path / ("Zahlen.xlsx" if sheets else "Zahlen.csv")
        if sheets:
            workbook = Workbook()
            for name, rows in sheets.items():
                sheet = workbook.create_sheet(name)
                for row in rows:
                    sheet.append(row)
            workbook.save(path)
        else:
            path.write_text(text, "utf-8")
        return read_spreadsheet(path, load_lexicon(), Period(date(2023, 12, 31)))

    return write_and_read


@pytest.fixture
def amounts():
    """Each line's amounts, by the last two parts of its concept."""
    return lambda sheet, when="current": {
        ".".join(line.key.partition(":")[2].split(".")[-2:]): float(line.normal(figure).value)
        for line in sheet.lines
        for figure in getattr(line, when)
    }
