import pytest

ROWS = (("Umsatz", "1.200", "900"), ("Sonstige Erträge", "", "35"), ("", "1.200", "935"))


@pytest.mark.parametrize(
    "text",
    [
        "Umsatz\t1.200\t900\nSonstige Erträge\t\t35\n\t1.200\t935",
        "Umsatz\t\t\t1.200\t900\nSonstige Erträge\t\t35\n\t\t\t1.200\t935",
        "Umsatz .........  1.200   900\nSonstige Erträge           35\n\n"
        "                  1.200   935",
    ],
)
def test_empty_cells_keep_their_column(read, text):
    assert [table.rows for table in read("a.txt", text).blocks] == [ROWS]


def test_sides_are_separate_tables_and_a_page_number_is_no_row(read):
    side = "A. Posten\nI. Eins              10,00\nII. Zwei             20,00\n"
    report = read("a.txt", f"AKTIVA\n{side}\nPASSIVA\n{side}\n           4\n")
    rows = (("A. Posten", ""), ("I. Eins", "10,00"), ("II. Zwei", "20,00"))
    assert [(table.headings, table.rows) for table in report.tables] == [
        (("AKTIVA",), rows),
        (("PASSIVA",), rows),
    ]


def test_justified_prose_is_no_table(prose):
    text = "Der  Umsatz  stieg  deutlich  auf  TEUR 350\n"
    text += "und  der  Gewinn  sank  leicht  auf  TEUR 20\nab."
    assert prose("a.txt", text) == [" ".join(text.split())]
