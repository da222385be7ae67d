from datetime import date
from decimal import Decimal

import pytest

from finspan.errors import InputError

GERMAN = """Muster GmbH;;
Alle Beträge in EUR;;

Posten;31.12.2023;31.12.2022
Sachanlagen;1.200,5;900
Vorräte;334,25;310
;;
Eigenkapital;1.534,75;1.210
Umsatzerlöse;12.468;11.250
Personalaufwand;-7.694;-5.981
"""
ENGLISH = """Posten,2023-12-31 EUR,2022-12-31 EUR
Sachanlagen,"1,200.50",900
Vorräte,334.25,310
Eigenkapital,1534.75,1210
Umsatzerlöse,"12,468.00",11250
Personalaufwand,(7694),(5981)
"""
CURRENT = {
    "fixAss.tan": 1200.5,
    "currAss.inventory": 334.25,
    "eqLiab.equity": 1534.75,
    "totalOutput.netSales": 12468,
    "operatingTC.staff": 7694,
}


@pytest.mark.parametrize("text", [GERMAN, ENGLISH])
def test_list_runs_through_both_statements_with_either_decimal_mark(read, amounts, text):
    sheet = read(text)
    assert amounts(sheet) == CURRENT
    assert amounts(sheet, "prior")["totalOutput.netSales"] == 11250
    assert sheet.unread == ()


def test_source_names_the_row_as_the_user_sees_it(read):
    figure = read(GERMAN).lines[1].current[0]
    assert (figure.source, figure.precision) == ("Zahlen.csv, row 6, column 2", Decimal("0.01"))


def test_workbook_with_a_sheet_for_each_statement(read, amounts):
    sheet = read(
        Hinweise=[["Stand der Arbeiten"]],
        Bilanz=[
            [None, date(2023, 12, 31), date(2022, 12, 31)],
            ["A. Anlagevermögen", 0.1 + 0.2, 2],
            ["B. Umlaufvermögen", 5, 6],
            ["Summe Aktiva", 5.31, 8],
        ],
        GuV=[
            ["in TEUR", 2023, 2022],
            ["1. Umsatzerlöse", 2023, 1987],
            ["2. Personalaufwand", 2030, 1900],
            ["3. Jahresfehlbetrag", 7, -87],
        ],
    )
    assert amounts(sheet) == {
        "bs.ass": 5.31,
        "ass.fixAss": 0.3,
        "ass.currAss": 5,
        "totalOutput.netSales": 2_023_000,
        "operatingTC.staff": 2_030_000,
        "is.netIncome": -7000,
    }
    assert ("sheet_not_used", "Zahlen.xlsx, Hinweise") in [
        (n.key, n.location) for n in sheet.unread
    ]


def test_three_digits_beside_whole_numbers_are_thousands_and_that_is_said(read, amounts):
    sheet = read("TEUR;2023\nUmsatzerlöse;1.234\nPersonalaufwand;850\n")
    assert amounts(sheet)["totalOutput.netSales"] == 1_234_000
    assert [note.key for note in sheet.unread] == ["thousands_separator"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("TEUR;2023\nUmsatzerlöse;1.234\nPersonalaufwand;1.100", "1.234 may have a decimal mark"),
        (";2023\nUmsatzerlöse;1234\nPersonalaufwand;1100", "states no unit"),
        (GERMAN.replace("2022", "2021").replace("2023", "2022"), "is for 2022-12-31, but"),
        ("Name;Ort\nMuster;Ulm", "neither a Bilanz or GuV"),
    ],
)
def test_what_is_unclear_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
