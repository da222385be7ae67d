from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

from finspan.audit.workpaper.write import write_workpaper
from finspan.errors import InputError

STOCK = "Die Vorräte betragen TEUR 334."
CASH = "Die Kasse beträgt TEUR 12."
WRONG = "Die Rückstellungen betragen TEUR 781."
RIGHT = "Die Rückstellungen betragen TEUR 788."
EARLIER = "Frühere Einträge"


@pytest.fixture
def run(make_review, tmp_path):
    def run(*texts, folder=tmp_path, previous=None, **options):
        write_workpaper(make_review(texts, **options), folder, previous=previous)

    return run


@contextmanager
def editing(folder):
    workbook = load_workbook(folder / "workpaper.xlsx")
    yield workbook.worksheets[0]
    workbook.save(folder / "workpaper.xlsx")


def cell(sheet, row_with, header):
    column = next(c.column for c in sheet[1] if c.value == header)
    return sheet.cell(next(c.row for row in sheet for c in row if c.value == row_with), column)


def comment(folder, row_with, text):
    with editing(folder) as sheet:
        cell(sheet, row_with, "Kommentar").value = text


def entries(folder, header="Kommentar", sheet="Feststellungen", by="Wortlaut"):
    workbook = load_workbook(folder / "workpaper.xlsx")
    if sheet not in workbook:
        return None
    headers, *rows = workbook[sheet].values
    pairs = [(row[headers.index(by)], row[headers.index(header)]) for row in rows]
    return [pair for pair in pairs if pair[1] is not None]


def copies(folder):
    return [path.read_bytes() for path in folder.glob("earlier/*")]


def test_entries_follow_a_finding_to_another_place(run, tmp_path):
    run(STOCK, WRONG)
    with editing(tmp_path) as sheet:
        cell(sheet, STOCK, "Datum").value = datetime(2025, 3, 4)
        cell(sheet, STOCK, "Kommentar").value = "Inventur"
        cell(sheet, STOCK, "Kommentar").hyperlink = "belege/inventur.pdf"
    run(CASH, WRONG, ("Lagebericht", f"Vorab ein Satz. {STOCK}"))
    assert entries(tmp_path) == [(STOCK, "Inventur")]
    assert entries(tmp_path, "Datum") == [(STOCK, datetime(2025, 3, 4))]
    assert entries(tmp_path, sheet=EARLIER) is None
    with editing(tmp_path) as sheet:
        assert cell(sheet, STOCK, "Kommentar").hyperlink.target == "belege/inventur.pdf"


def test_sorted_rows_added_columns_and_a_renamed_sheet(run, tmp_path):
    run(STOCK, CASH, WRONG)
    with editing(tmp_path) as sheet:
        sheet.insert_cols(1, 2)
        sheet["A1"], sheet["B1"] = "Beleg", "Noch leer"
        cell(sheet, WRONG, "Beleg").value = 17
        cell(sheet, WRONG, "Betrag").comment = Comment("Gutachten fehlt", "AB")
        sheet["Z2"] = "am Rand"
        sheet.move_range("A2:Z2", rows=3)
        sheet.insert_rows(1, 2)
        sheet.title = "Meine Liste"
    run(CASH, WRONG, STOCK)
    run(WRONG, STOCK)
    assert entries(tmp_path, "Beleg") == [(WRONG, 17)]
    assert entries(tmp_path, "Spalte Z") == [(WRONG, "am Rand")]
    assert entries(tmp_path, "Zellnotizen") == [(WRONG, "Gutachten fehlt")]
    assert entries(tmp_path, "Noch leer") == []


def test_entries_of_a_changed_finding_are_kept_and_return_with_it(run, tmp_path):
    run(STOCK, WRONG)
    comment(tmp_path, WRONG, "korrigieren")
    comment(tmp_path, STOCK, "gesehen")
    for _ in range(3):
        run(RIGHT)
    assert entries(tmp_path) == []
    assert entries(tmp_path, sheet=EARLIER) == [(WRONG, "korrigieren"), (STOCK, "gesehen")]
    assert entries(tmp_path, "Betrag", EARLIER) == [(WRONG, 781000), (STOCK, 334000)]
    run(RIGHT, STOCK)
    assert entries(tmp_path) == [(STOCK, "gesehen")]
    assert entries(tmp_path, sheet=EARLIER) == [(WRONG, "korrigieren")]


def test_a_sign_off_does_not_survive_a_changed_figure(run, make_review, tmp_path):
    run(WRONG)
    comment(tmp_path, WRONG, "unwesentlich")
    review = make_review([WRONG])
    changed = replace(review.findings[0], reference=Decimal(900_000))
    write_workpaper(replace(review, findings=(changed,)), tmp_path)
    assert (entries(tmp_path), entries(tmp_path, sheet=EARLIER)) == ([], [(WRONG, "unwesentlich")])


@pytest.mark.parametrize("other", [{"year": 2025}, {"company": "Andere AG"}])
def test_a_sign_off_stays_with_its_company_and_year(run, tmp_path, other):
    run(STOCK)
    comment(tmp_path, STOCK, "gesehen")
    run(STOCK, **other)
    assert (entries(tmp_path), entries(tmp_path, sheet=EARLIER)) == ([], [(STOCK, "gesehen")])


def test_a_sentence_printed_twice_keeps_its_entries_apart(run, tmp_path):
    run(("Anhang", STOCK), ("Lagebericht", STOCK))
    comment(tmp_path, "Anhang, ¶ 1", "nur Anhang")
    run(("Lagebericht", STOCK), ("Anhang", STOCK))
    assert entries(tmp_path, by="Fundstelle") == [("Anhang, ¶ 2", "nur Anhang")]
    for _ in range(2):
        run(("Lagebericht", STOCK))
    assert (entries(tmp_path), entries(tmp_path, sheet=EARLIER)) == ([], [(STOCK, "nur Anhang")])


def test_previous_is_merged_and_a_contradiction_set_aside_once(run, tmp_path):
    theirs = tmp_path / "theirs"
    run(STOCK, CASH, folder=theirs)
    comment(theirs, STOCK, "dort")
    comment(theirs, CASH, "gezählt")
    run(STOCK, CASH)
    comment(tmp_path, STOCK, "hier")
    run(STOCK, CASH, previous=theirs / "workpaper.xlsx")
    run(STOCK, CASH, previous=theirs)
    assert entries(tmp_path) == [(STOCK, "hier"), (CASH, "gezählt")]
    assert entries(tmp_path, sheet=EARLIER) == [(STOCK, "dort")]


def test_the_reviewers_own_row_is_kept(run, tmp_path):
    run(STOCK)
    with editing(tmp_path) as sheet:
        sheet["I9"], sheet["M9"] = "Im Bild steht TEUR 4.", "nachfragen"
    run(STOCK)
    run(STOCK)
    assert entries(tmp_path, sheet=EARLIER) == [("Im Bild steht TEUR 4.", "nachfragen")]


def test_an_added_column_may_repeat_a_header(run, tmp_path):
    run(STOCK)
    with editing(tmp_path) as sheet:
        sheet.insert_cols(1)
        sheet["A1"], sheet["A2"] = "Betrag", 5
    run(STOCK)
    assert entries(tmp_path, "Betrag*") == [(STOCK, 5)]
    assert entries(tmp_path, "Betrag") == [(STOCK, 334000)]


def test_entries_carry_over_to_another_language(run, tmp_path):
    run(STOCK)
    comment(tmp_path, STOCK, "gesehen")
    run(STOCK, language="en")
    assert entries(tmp_path, "Comment", "Findings", "Wording") == [(STOCK, "gesehen")]


def test_a_formula_without_a_result_becomes_text(run, tmp_path):
    run(STOCK)
    comment(tmp_path, STOCK, "=D2*2")
    run(WRONG, STOCK)
    with editing(tmp_path) as sheet:
        carried = cell(sheet, STOCK, "Kommentar")
        assert (carried.value, carried.data_type) == ("=D2*2", "s")


def test_only_a_workbook_that_somebody_saved_is_copied(run, tmp_path, caplog):
    run(STOCK)
    run(STOCK)
    assert copies(tmp_path) == []
    with editing(tmp_path) as sheet:
        sheet["D2"].fill = PatternFill("solid", fgColor="FFFF00")
    coloured = (tmp_path / "workpaper.xlsx").read_bytes()
    run(STOCK)
    run(STOCK)
    assert copies(tmp_path) == [coloured]
    with editing(tmp_path) as sheet:
        sheet.parent.create_sheet("Nebenrechnung")["A1"] = 1
    run(STOCK)
    assert len(copies(tmp_path)) == 2
    assert "added sheets (Nebenrechnung) are kept only in" in caplog.text


@pytest.mark.parametrize(
    ("id_header", "cause"),
    [(None, "is no work paper"), ("finspan-ID v2", "format version 2"), (b"PK", "is damaged")],
)
def test_an_unusable_workbook_is_kept_or_refused(run, tmp_path, caplog, id_header, cause):
    path = tmp_path / "workpaper.xlsx"
    run(STOCK)
    if isinstance(id_header, bytes):
        path.write_bytes(id_header)
    else:
        with editing(tmp_path) as sheet:
            sheet["T1"] = id_header
    content = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        run(STOCK, folder=tmp_path / "next", previous=path)
    assert not (tmp_path / "next").exists()
    run(STOCK)
    assert copies(tmp_path) == [content]
    assert cause in caplog.text
