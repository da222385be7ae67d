import pytest

from finspan.audit.review import Review
from finspan.batch.jobs import Job
from finspan.batch.summary import summary_row
from finspan.errors import InputError
from finspan.figures.figures import Figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report

LEFT = [
    "Die Vorräte stiegen im Berichts-",
    "jahr auf TEUR 334, weil die Roh-",
    "und Hilfsstoffe teurer wurden als",
    "geplant. Auch die bebauten Silo-",
]
RIGHT = [
    "Flächen wuchsen, und zwar um rund",
    "TEUR 12 gegenüber dem Stand vom",
    "Vorjahr, wie es die Planung des",
    "Vorstands vorsah.",
]
JOINED = (
    "Die Vorräte stiegen im Berichtsjahr auf TEUR 334, weil die Roh- und Hilfsstoffe teurer wurden"
    " als geplant. Auch die bebauten Silo-Flächen wuchsen, und zwar um rund TEUR 12 gegenüber dem"
    " Stand vom Vorjahr, wie es die Planung des Vorstands vorsah."
)
HEAD = ("", "31.12.2023", "31.12.2022")
ASSETS = [
    ("A. Anlagevermögen", "", ""),
    ("I. Sachanlagen", "1.200,00", "900,00"),
    ("II. Finanzanlagen", "50,00", "-"),
    ("", "1.250,00", "900,00"),
    ("B. Umlaufvermögen", "", "300,00"),
]


def prose(report):
    return [paragraph.text for paragraph in report.paragraphs]


@pytest.mark.parametrize("across", [False, True])
def test_two_columns_in_either_order_of_drawing(pdf, across):
    left, right = pdf.lines(60, 130, *LEFT), pdf.lines(300, 130, *RIGHT)
    drawn = [one for pair in zip(left, right, strict=True) for one in pair]
    report = pdf.read([pdf.text(60, 100, "Vorräte", 16), *(drawn if across else left + right)])
    assert [(p.text, p.location) for p in report.paragraphs] == [(JOINED, "page 1, Vorräte, ¶ 1")]


def test_paragraph_crosses_a_page_past_its_footnote_and_running_lines(pdf):
    def page(number, *content):
        head = pdf.text(60, 40, "Muster GmbH | Anhang 2023", 8)
        return [head, *content, pdf.text(300, 810, str(number + 6), 8)]

    report = pdf.read(
        page(1, *pdf.lines(60, 700, *LEFT), pdf.text(60, 775, "* Ohne Saatgut.", 7)),
        page(2, *pdf.lines(60, 80, *RIGHT), pdf.text(60, 150, "Das war alles.")),
    )
    assert prose(report) == [JOINED, "Ohne Saatgut.", "Das war alles."]
    assert report.paragraphs[-1].location == "page 2, ¶ 3"


def test_pages_of_one_template_keep_their_first_line(pdf):
    same = pdf.text(60, 80, "Der Fonds legt weltweit an.")
    pages = [[same, pdf.text(60, 100, f"Er heißt {name}.")] for name in ("Nord", "Süd")]
    other = pdf.lines(60, 80, "Hier beginnt der Text.", "Er endet hier.")
    assert prose(pdf.read(other, *pages)).count("Der Fonds legt weltweit an.") == 2


def test_hyphen_stays_in_a_word_that_is_spelled_with_one(pdf):
    page = pdf.lines(
        60, 80, "The long-term debt and the long-", "term part of the invest-", "ments."
    )
    assert prose(pdf.read(page)) == [
        "The long-term debt and the long-term part of the investments."
    ]


def test_raised_mark_does_not_extend_a_number(pdf):
    page = [pdf.text(60, 80, "Sie betragen TEUR 35"), pdf.text(180, 76, "1", 6)]
    assert prose(pdf.read(page)) == ["Sie betragen TEUR 35 ¹"]


def test_table_without_rules_keeps_its_empty_cells(pdf):
    page = [pdf.text(60, 80, "Aktiva", bold=True), *pdf.table(110, HEAD, *ASSETS)]
    report = pdf.read([*page, pdf.text(60, 220, "Die Bilanz ist damit vollständig.")])
    assert report.tables[0].rows == (HEAD, *ASSETS)
    assert report.tables[0].location == "page 1, Aktiva, table 1"
    assert prose(report) == ["Die Bilanz ist damit vollständig."]


@pytest.mark.parametrize("repeated", [[], [HEAD]])
def test_table_crosses_a_page_with_another_margin(pdf, repeated):
    rest = pdf.table(80, *repeated, *ASSETS[2:], x=40, edges=(410, 510))
    [table] = pdf.read(pdf.table(700, HEAD, *ASSETS[:2]), rest).tables
    assert table.rows == (HEAD, *ASSETS)


def test_total_alone_on_the_next_page(pdf):
    total = ("", "", "1.200,00")
    [table] = pdf.read(pdf.table(700, HEAD, *ASSETS), pdf.table(80, total)).tables
    assert table.rows[-1] == total


def test_crowded_cells_and_a_header_that_keeps_left(pdf):
    heads = [pdf.text(290, 95, "1.1.2023-31.12.2023"), pdf.text(435, 95, "Vorjahr")]
    rows = [("Umsatzerlöse", "12.468.000,00", "1.111.250.000,00"), ("Zinsen", "1,00", "2,00")]
    [table] = pdf.read(heads + pdf.table(110, *rows, edges=(430, 533))).tables
    assert table.rows == (("", "1.1.2023-31.12.2023", "Vorjahr"), *rows)


def test_caption_that_wraps_is_one_row(pdf):
    wrapped = [
        *pdf.lines(60, 200, "C. Nicht durch Eigenkapital gedeck-", "ter Fehlbetrag"),
        *pdf.table(206, ("", "7,00", "8,00")),
    ]
    [table] = pdf.read([*pdf.table(110, HEAD, *ASSETS), *wrapped]).tables
    assert table.rows[-1] == ("C. Nicht durch Eigenkapital gedeckter Fehlbetrag", "7,00", "8,00")


def test_sides_of_the_balance_sheet_beside_each_other(pdf):
    assets = [("Aktiva", "EUR"), ("Sachanlagen", "70,00"), ("Vorräte", "30,00")]
    claims = [("Passiva", "EUR"), ("Eigenkapital", "60,00"), ("Rückstellungen", "25,00")]
    claims.append(("Verbindlichkeiten", "15,00"))
    page = pdf.table(90, *assets, edges=[280]) + pdf.table(90, *claims, x=310, edges=[530])
    assert [list(table.rows) for table in pdf.read(page).tables] == [assets, claims]


def test_turned_text_is_read_and_a_watermark_is_not(pdf):
    turned = pdf.text(100, 700, "Dieser Satz steht quer.", turn="0 1 -1 0")
    mark = pdf.text(200, 600, "ENTWURF", 60, turn="0.7 0.7 -0.7 0.7")
    assert prose(pdf.read([turned, mark])) == ["Dieser Satz steht quer."]


def test_scan_needs_ocr_even_with_a_stamp(pdf):
    with pytest.raises(InputError, match=r"scanned.*2 of 2 pages.*needs OCR"):
        pdf.read(*[[pdf.picture(595, 842), pdf.text(60, 40, "Kopie")]] * 2)


def test_scanned_page_and_picture_among_text_are_noted(pdf):
    pages = pdf.lines(60, 80, *LEFT), [pdf.picture(595, 842)], pdf.lines(60, 80, *RIGHT)
    report = pdf.read(pages[0], pages[1], [*pages[2], pdf.picture(300, 200)])
    notes = [(note.key, note.location) for note in report.unread]
    assert notes == [("scanned_page", "page 2"), ("unnamed_image", "page 3")]


def test_the_cover_of_a_long_report_is_a_picture_and_no_scan(pdf):
    pages = (pdf.lines(60, 200 + 40 * number, *LEFT) for number in range(9))
    report = pdf.read([pdf.picture(595, 842)], *pages)
    assert [(note.key, note.location) for note in report.unread] == [("unnamed_image", "page 1")]


def test_a_scanned_page_does_not_pass_as_nothing_differs(pdf):
    pages = pdf.lines(60, 80, *LEFT), [pdf.picture(595, 842)], pdf.lines(60, 80, *RIGHT)
    report = pdf.read(*pages)
    review = Review(report, Figures(), (), {}, {}, load_lexicon())
    row = summary_row(Job(report.path, None, "a.pdf", "a.pdf", ""), review)
    assert row["status"] == "not checked"
    assert row["reason"].startswith("a.pdf: needs OCR, as it has only a picture on page 2")


def test_only_a_password_for_opening_locks_the_file(pdf):
    page = [pdf.text(60, 80, "Das ist vertraulich.")]
    assert prose(pdf.read(page, password="")) == ["Das ist vertraulich."]
    with pytest.raises(InputError, match="is encrypted"):
        pdf.read(page, password="geheim")


def test_damaged_and_blank_files(pdf):
    with pytest.raises(InputError, match="holds no text"):
        pdf.read([])
    (path := pdf.write([])).write_text("<html>")
    with pytest.raises(InputError, match="no PDF"):
        read_report(path)
