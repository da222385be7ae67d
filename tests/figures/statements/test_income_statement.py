import pytest

TEMPLATE = """Gewinn- und Verlustrechnung
    | Geschäftsjahr | Vorjahr
    | TEUR | TEUR
    1. Rohergebnis | 900 | 1.200
    2. Personalaufwand |
    a) Löhne und Gehälter | {600} | {500}
    b) soziale Abgaben | {130} | {110}
    3. Abschreibungen |
    auf immaterielle Vermögensgegenstände des Anlagevermögens und Sachanlagen | {90} | {80}
    4. Sonstige betriebliche Aufwendungen | {300} | {250}
    5. Sonstige Zinsen und ähnliche Erträge | 15 | 10
    6. Zinsen und ähnliche Aufwendungen | {45} | {50}
    7. Finanzergebnis | -30 | -40
    8. Steuern vom Einkommen und vom Ertrag | refund | {70}
    9. Ergebnis nach Steuern | -210 | 150
    10. Sonstige Steuern | {20} | {10}
    11. Jahresfehlbetrag (Vj. Jahresüberschuss) | loss | 140"""


def statement(before="", after="", refund="-40", loss="-230"):
    text = TEMPLATE.replace("{", before).replace("}", after)
    return text.replace("refund", refund).replace("loss", loss)


@pytest.mark.parametrize(
    "table",
    [
        statement(),
        statement(loss="230"),
        statement(refund="40"),
        statement("-", refund="40"),
        statement("", "-", refund="+40"),
        statement("(", ")", refund="40", loss="(230)"),
        statement("./. ", refund="40"),
    ],
)
def test_every_print_style_gives_the_same_normal_values(read, table):
    sheet = read(table)
    assert sheet.values("Personalaufwand") == (730_000, 610_000)
    assert sheet.values("Abschreibungen") == (90_000, 80_000)
    assert sheet.values("is.netIncome.tax") == (-40_000, 70_000)
    assert sheet.values("is.netIncome") == (-230_000, 140_000)
    assert (len(sheet.totals(holding=True)), sheet.totals(holding=False)) == (6, [])
    assert not any(line.unsettled for line in sheet.figures.lines)


def test_a_wrong_item_fails_the_result_of_its_year_only(read):
    sheet = read(statement().replace("| 300 |", "| 380 |"))
    assert sheet.totals(holding=False) == [-210_000]
    tax = sheet.line("is.netIncome.tax")
    assert (tax.sign_known(tax.current[0]), tax.change()) == (False, None)


def test_a_wrong_result_fails_without_a_second_year(read):
    one_year = "\n".join(row.rpartition("|")[0] + "|" for row in statement().splitlines()[1:])
    sheet = read("Gewinn- und Verlustrechnung\n" + one_year.replace("-230", "-280"))
    assert sheet.totals(holding=False) == [-280_000]


def test_a_statement_with_lost_rows_fails_no_sum(read):
    rows = [row for row in statement().splitlines() if "4. Sonstige" not in row]
    sheet = read("\n".join(rows))
    assert sheet.totals(holding=False) == []
    assert '"Ergebnis nach Steuern" was not added up' in sheet.unread


def test_unlabelled_running_subtotals_are_no_line_items(read):
    sheet = read("""Gewinn- und Verlustrechnung
        | 2023 T€ | % | 2022 T€ | %
        1. Umsatzerlöse | 1.000 | 100,0 | 800 | 100,0
        2. Materialaufwand |
        a) Aufwendungen für bezogene Waren | 200 | 20,0 | 100 | 12,5
        b) Aufwendungen für bezogene Leistungen | 100 | 10,0 | 50 | 6,3
        | 700 | 70,0 | 650 | 81,2
        3. Personalaufwand | 500 | 50,0 | 400 | 50,0
        4. Jahresüberschuss | 200 | 20,0 | 250 | 31,2""")
    assert sheet.values("Materialaufwand") == (300_000, 150_000)
    assert sheet.totals(holding=True) == [700_000, 650_000, 200_000, 250_000]


def test_the_statement_goes_on_in_the_next_table(read):
    sheet = read(
        statement(),
        """Ergebnisverwendung
        12. Verlustvortrag aus dem Vorjahr | -60 | -200
        13. Bilanzverlust | -290 | -60""",
    )
    assert sheet.values("incomeUse.gainLoss.accumLossPrevYear") == (60_000, 200_000)
    assert sheet.values("Bilanzverlust") == (-290_000, -60_000)
    assert sheet.totals(holding=True)[-2:] == [-290_000, -60_000]
