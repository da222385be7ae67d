import pytest

BALANCE_SHEET = """Bilanz
    Aktiva | 31.12.2023 EUR | 31.12.2022 EUR
    A. Anlagevermögen |
    I. Sachanlagen |
    1. Technische Anlagen und Maschinen | 70.000,00 | 60.000,00
    2. Geleistete Anzahlungen | 5.000,00 | 4.000,00
    B. Umlaufvermögen |
    I. Forderungen und sonstige Vermögensgegenstände | 940.200,00 | 811.900,00"""


def receivables(header="Gesamt T€", total="940 (812)"):
    return f"""Anhang > Forderungen
        | {header} | bis 1 Jahr T€
        Forderungen aus Lieferungen und Leistungen | 900 (790) | 880 (790)
        Sonstige Vermögensgegenstände | 40 (22) | 40 (22)
        Summe | {total} | 920 (812)"""


@pytest.mark.parametrize("header", ["Gesamt T€", "2023 (2022) T€", "31.12.2023 T€"])
def test_two_years_in_one_cell(read, header):
    found = read(receivables(header))
    assert found.values("Sonstige Vermögensgegenstände") == (40_000, 22_000)
    assert found.line("Sonstige Vermögensgegenstände").prior[0].source.endswith("column 2")
    assert "read as the prior year's" in found.unread


def test_brackets_that_the_header_explains_otherwise(read):
    assert not read(receivables("Gesamt (davon besichert) T€")).figures.lines


def test_breakdown_of_an_abridged_line_gets_concepts(read):
    found = read(BALANCE_SHEET, receivables())
    assert found.values("bs.ass.currAss.receiv.trade") == (900_000, 790_000)
    other_total = read(BALANCE_SHEET.replace("940.200", "990.200"), receivables())
    assert other_total.line("Sonstige Vermögensgegenstände").concept is None


def test_advance_payments_belong_to_their_heading(read):
    line = read(BALANCE_SHEET).line("Geleistete Anzahlungen")
    assert line.concept == "de-gaap-ci:bs.ass.fixAss.tan.inConstrAdvPaym.advPaym"


def test_subtotals_without_a_caption(read):
    found = read(
        """Gewinn- und Verlustrechnung
        | 2023 EUR | 2022 EUR
        1. Umsatzerlöse | 900,00 | 800,00
        2. Sonstige betriebliche Erträge | 50,00 | 30,00
        | 950,00 | 830,00
        3. Materialaufwand | 400,00 | 350,00
        4. Sonstige Zinsen und ähnliche Erträge | 7,00 | 5,00
        5. Zinsen und ähnliche Aufwendungen | 27,00 | 19,00
        | -20,00 | -14,00
        6. Jahresüberschuss | 530,00 | 466,00"""
    )
    assert found.values("is.netIncome.regular.fin") == (-20, -14)
    assert [line.current[0].value for line in found.figures.subtotals] == [950]


def test_cost_of_sales_format_has_its_own_ids(read):
    found = read(
        """Gewinn- und Verlustrechnung
        | 2023 EUR | 2022 EUR
        1. Umsatzerlöse | 900,00 | 800,00
        2. Umsatzkosten | 500,00 | 450,00
        3. Bruttoergebnis vom Umsatz | 400,00 | 350,00
        4. Sonstige betriebliche Aufwendungen | 90,00 | 80,00
        5. Jahresüberschuss | 310,00 | 270,00"""
    )
    assert found.values("is.netIncome.regular.operatingCOGS.grossOpProfit.netSales") == (900, 800)
    assert found.values("is.netIncome.regular.operatingCOGS.otherCost") == (90, 80)
