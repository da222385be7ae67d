from decimal import Decimal

import pytest

ASSETS = """Bilanz
    Aktiva | 31.12.2023 EUR | 31.12.2022 TEUR
    A. Anlagevermögen |
    I. Sachanlagen |
    1. Technische Anlagen und Maschinen | 400.000,00 | 300
    2. Geleistete Anzahlungen und Anlagen im Bau | 50.000,00 | 20
    | 450.000,00 | 320
    II. Finanzanlagen |
    Beteiligungen | 25.000,00 | 25
    | 475.000,00 | 345
    B. Umlaufvermögen |
    I. Vorräte |
    1. Waren | 70.000,00 | 61
    2. Geleistete Anzahlungen | 5.000,00 | 2
    II. Kassenbestand | 10.000,00 | 7
    C. Rechnungsabgrenzungsposten | 1.000,00 | -
    | 561.000,00 | 415"""
LIABILITIES = """Bilanz
    Passiva | 31.12.2023 EUR | 31.12.2022 TEUR
    A. Eigenkapital | 61.000,00 | 95
    I. Gezeichnetes Kapital | 100.000,00 | 100
    II. Verlustvortrag | 5.000,00 | -9
    III. Jahresfehlbetrag | 34.000,00 | 14
    B. Verbindlichkeiten |
    1. gegenüber Kreditinstituten | 400.000,00 | 250
    2. Sonstige Verbindlichkeiten | 97.000,00 | 68
    - davon aus Steuern EUR 8.100,50 (Vj. TEUR 6) - |
    Summe Verbindlichkeiten | 497.000,00 | 318
    C. Rechnungsabgrenzungsposten | 3.000,00 | 2
    Summe Passiva | 561.000,00 | 415"""


def test_subtotals_belong_to_their_headings_and_each_column_has_its_unit(read):
    sheet = read(ASSETS, LIABILITIES)
    assert sheet.values("bs.ass.fixAss.tan") == (450_000, 320_000)
    assert sheet.values("bs.ass.fixAss") == (475_000, 345_000)
    assert sheet.values("bs.eqLiab.liab") == (497_000, 318_000)
    assert sheet.values("bs.ass") == (561_000, 415_000)
    assert sheet.line("Sachanlagen").parent_key == "de-gaap-ci:bs.ass.fixAss"
    assert (len(sheet.totals(holding=True)), sheet.totals(holding=False)) == (12, [])
    assert sheet.unread == ""


def test_an_unprinted_subtotal_is_computed_with_the_precisions_added_up(read):
    (prior,) = read(ASSETS).line("Umlaufvermögen").prior
    assert (prior.value, prior.precision, prior.computed) == (70_000, 3_000, True)


def test_no_subtotal_is_computed_where_a_row_is_missing(read):
    sheet = read(ASSETS.replace("2. Geleistete Anzahlungen |", "3. Geleistete Anzahlungen |"))
    assert not [line for line in sheet.figures.lines if "Vorräte" in line.captions]


def test_the_position_tells_equal_captions_apart(read):
    sheet = read(ASSETS, LIABILITIES)
    assert sheet.values("bs.ass.prepaidExp") == (1_000, 0)
    assert sheet.values("bs.eqLiab.defIncome") == (3_000, 2_000)
    assert sheet.values("bs.ass.currAss.inventory.advPaymPaid") == (5_000, 2_000)
    assert sheet.values("bs.eqLiab.liab.bank") == (400_000, 250_000)


def test_a_davon_row_gives_its_amounts_and_stays_out_of_the_sum(read):
    sheet = read(LIABILITIES)
    assert sheet.values("davon aus Steuern") == (Decimal("8100.50"), 6_000)
    assert sheet.line("davon aus Steuern").parent_key == "de-gaap-ci:bs.eqLiab.liab.other"
    assert 497_000 in sheet.totals(holding=True)


def test_losses_printed_without_a_minus_are_negative(read):
    sheet = read(LIABILITIES)
    assert sheet.values("Jahresfehlbetrag") == (-34_000, -14_000)
    assert sheet.values("Verlustvortrag") == (-5_000, 9_000)
    assert sheet.line("Jahresfehlbetrag").change().value == -20_000


@pytest.mark.parametrize("wrong", ["| 750.000,00 | 320", "| 750.000,00 | 820"])
def test_a_wrong_subtotal_keeps_its_heading_and_fails(read, wrong):
    sheet = read(ASSETS.replace("| 450.000,00 | 320", wrong))
    assert sheet.values("Sachanlagen")[0] == 750_000
    assert 750_000 in sheet.totals(holding=False)


def test_a_garbled_cell_is_listed_and_fails_no_sum(read):
    sheet = read(ASSETS.replace("400.000,00", "4.0000.0,00"))
    assert 'table 1, row 4, column 2: "4.0000.0,00" is no amount' in sheet.unread
    assert sheet.values("Technische Anlagen und Maschinen") == (None, 300_000)
    assert sheet.totals(holding=False) == []


def test_a_partial_breakdown_is_no_sum(read):
    sheet = read("""Bilanz
        Aktiva | 31.12.2023 EUR | 31.12.2022 EUR
        A. Umlaufvermögen | 900,00 | 800,00
        I. Vorräte | 900,00 | 800,00
        1. Waren | 200,00 | 100,00""")
    assert (sheet.totals(holding=True), sheet.totals(holding=False)) == ([900, 800], [])
    assert '"Vorräte" was not added up' in sheet.unread


def test_inner_and_outer_columns_with_numbering_and_notes_apart(read):
    sheet = read("""Bilanz > Aktiva
        | | Anhang | | 31.12.2023 | Vorjahr
        | | | € | € | T€
        A. | Anlagevermögen | (1) |
        I. | Sachanlagen |
        1. | Andere Anlagen, Betriebs- und | 2 |
        | Geschäftsausstattung | | 1.500,00 | | 2
        2. | Technische Anlagen und Ma- |
        | schinen | | 2.500,00 | 4.000,00 | 3
        B. | Umlaufvermögen |
        I. | Vorräte | 3 | | 6.000,00 | 5
        | | | | 10.000,00 | 10""")
    assert sheet.values("bs.ass.fixAss.tan.otherEquipm") == (1_500, 2_000)
    assert sheet.values("bs.ass.fixAss.tan.machinery") == (2_500, 3_000)
    assert sheet.values("Sachanlagen") == (4_000, 5_000)
    assert sheet.totals(holding=True) == [4_000, 10_000, 10_000]


SIDE_BY_SIDE = """Bilanz
    Aktiva | 2022 T€ | 2023 T€ | Passiva | 2022 T€ | 2023 T€
    A. Anlagevermögen | 10 | 30 | A. Eigenkapital | 25 | 45
    B. Umlaufvermögen | 40 | 50 | B. Verbindlichkeiten | 25 | 35
    | 50 | 80 | | 50 | 80"""
STACKED = """Bilanz (in TEUR)
    | 31.12.2022 | 31.12.2023
    Anlagevermögen | 10 | 30
    Umlaufvermögen | 40 | 50
    Bilanzsumme | 50 | 80
    Eigenkapital | 25 | 45
    Verbindlichkeiten | 25 | 35
    Bilanzsumme | 50 | 80"""


@pytest.mark.parametrize("table", [SIDE_BY_SIDE, STACKED])
def test_both_sides_in_one_table_with_the_prior_year_first(read, table):
    sheet = read(table)
    assert sheet.values("bs.ass.fixAss") == (30_000, 10_000)
    assert sheet.values("bs.eqLiab.equity") == (45_000, 25_000)
    assert sheet.totals(holding=True) == [80_000, 50_000] * 2


def test_a_subtotal_that_slipped_left_is_not_read_as_the_other_year(read):
    sheet = read("""Bilanz
        Aktiva, in TEUR | Anhang | 2023 | 2022
        A. Anlagevermögen |
        I. Sachanlagen | 1 | 700 | 600
        II. Finanzanlagen | 2 | 200 | 100
        | 900 | 700 |""")
    assert sheet.values("Anlagevermögen") == (900_000, 700_000)
    assert "row 5: its amounts are not below their headers" in sheet.unread


def test_a_typing_error_keeps_the_concept_and_another_word_does_not(read):
    sheet = read("""Bilanz
        Aktiva | 2023 EUR
        I. Forderungen und sonstige Vermögensgegenstände |
        1. Forderungen aus Lieferungen und Leistugen | 10,00
        2. Forderungen gegen befreundete Unternehmen | 20,00""")
    assert sheet.values("bs.ass.currAss.receiv.trade") == (10, None)
    other = sheet.line("Forderungen gegen befreundete Unternehmen")
    assert (other.concept, other.kind) == (None, "asset")


def test_a_partial_breakdown_does_not_fill_a_blank_total(read):
    sheet = read("""Bilanz
        Aktiva | 31.12.2023 EUR | 31.12.2022 EUR
        I. Vorräte | 900,00 |
        1. Waren | 200,00 | 100,00""")
    assert sheet.values("Vorräte") == (900, None)


@pytest.mark.parametrize(("printed", "added_up"), [("650", 600), ("1.250", 1200)])
def test_a_sum_that_fails_takes_an_open_sign_the_nearer_way(read, printed, added_up):
    sheet = read(f"""Bilanz
        Passiva | 31.12.2023 EUR | 31.12.2022 EUR
        A. Eigenkapital | |
        I. Gezeichnetes Kapital | 1.000 | 1.000
        II. Verlustvortrag | -400 | 300
        III. Jahresfehlbetrag | -50 | -100
        | 550 | {printed}
        B. Rückstellungen | 70 | 80""")
    (prior,) = (s for s in sheet.figures.summations if s.total.period.end.year == 2022)
    assert sum(figure.value * weight for figure, weight in prior.parts) == added_up
