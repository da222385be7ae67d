import json
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest
from openpyxl import load_workbook

from finspan.audit.workpaper.texts import format_number, load_texts
from finspan.audit.workpaper.write import write_workpaper
from finspan.errors import InputError
from finspan.reports.note import Note


def records(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_writes_three_files_whose_numbers_match(make_review, tmp_path):
    write_workpaper(make_review(), tmp_path)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["findings.jsonl", "workpaper.html", "workpaper.xlsx"]
    lines = (tmp_path / "findings.jsonl").read_text("utf-8").splitlines()
    sheet = load_workbook(tmp_path / "workpaper.xlsx")["Feststellungen"]
    rows = records(sheet)
    assert [row["Ergebnis"] for row in rows] == [
        "≠ weicht ab", "? unsicher", "○ ungeprüft", "✓ stimmt", "✓ stimmt",
    ]  # fmt: skip
    first = rows[0]
    assert (first["Betrag"], first["Vergleichswert"]) == (781000, 787525.64)
    assert (first["Differenz"], first["Status"]) == (-6525.64, None)
    assert json.loads(lines[first["Nr."] - 1])["reference"] == "787525.64"
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("D2", "A1:T6")


def test_overview_has_the_header_counts_and_what_was_not_read(make_review, tmp_path):
    write_workpaper(make_review(language="en", unread=(Note("unnamed_image", "Anhang"),)), tmp_path)
    rows = {
        row[0]: row[1:] for row in load_workbook(tmp_path / "workpaper.xlsx")["Overview"].values
    }
    assert rows["Amounts in the text"] == (1, 1, 1, 2, 5)
    assert rows["Period"][0] == "2024-01-01 – 2024-12-31"
    assert rows["Files (SHA-256)"][0] == "bericht.md\n" + "ab" * 32
    assert (rows["Not read"][0], rows["Format version"][0]) == ("Anhang: image", "1")


def test_report_text_is_never_a_formula(make_review, tmp_path):
    write_workpaper(make_review(["=1+1 =A1 \x07 betragen TEUR 5."], company="=2+2"), tmp_path)
    workbook = load_workbook(tmp_path / "workpaper.xlsx")
    assert records(workbook.worksheets[0])[0]["Wortlaut"] == "=1+1 =A1   betragen TEUR 5."
    assert "f" not in {cell.data_type for sheet in workbook for row in sheet for cell in row}


def test_a_report_without_amounts_says_so(make_review, tmp_path):
    write_workpaper(make_review(["Nichts zu berichten."]), tmp_path)
    write_workpaper(make_review(["Nichts zu berichten."]), tmp_path)
    assert "kein Betrag gefunden" in (tmp_path / "workpaper.html").read_text("utf-8")


def test_a_locked_workbook_leaves_all_files_as_they_were(make_review, tmp_path, monkeypatch):
    write_workpaper(make_review(), tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    rename = Path.replace

    def locked(source, target):
        if target.suffix == ".xlsx":
            raise PermissionError(13, "Permission denied", str(source), None, str(target))
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(InputError, match=r"workpaper\.xlsx: .*open in another program"):
        write_workpaper(make_review(["Die Kasse beträgt TEUR 1."]), tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_both_languages_have_the_same_texts():
    def keys(texts):
        return {name: set(text) if isinstance(text, dict) else None for name, text in texts.items()}

    assert keys(load_texts("de")) == keys(load_texts("en"))


@pytest.mark.parametrize(
    ("number", "language", "text"),
    [("-6525.6", "de", "−6.525,60"), ("500.005", "en", "500.005"), ("2.9E+6", "de", "2.900.000")],
)
def test_numbers_are_not_rounded(number, language, text):
    assert format_number(Decimal(number), load_texts(language)) == text


def test_importing_loads_no_heavy_library():
    code = (
        "import sys, finspan.audit.workpaper.write, finspan.audit.graph;"
        "print({'jinja2', 'networkx', 'openpyxl', 'pandas', 'spacy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
