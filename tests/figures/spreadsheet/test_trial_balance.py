import pytest

from finspan.errors import InputError

# The number in SKR 03 and in SKR 04, the name, and the balance with debits positive.
ACCOUNTS = [
    (210, 440, "Maschinen", 5000.5),
    (800, 2900, "Gezeichnetes Kapital", -2500),
    (1000, 1600, "Kasse", 100),
    (1200, 1800, "Bank", 900),
    (1210, 1810, "Bank Süd", -400),
    (1400, 1200, "Forderungen aus Lieferungen", 700),
    (4120, 6020, "Gehälter", 6000),
    (4130, 6110, "Gesetzliche soziale Aufwendungen", 1200),
    (8400, 4400, "Erlöse 19 % USt", -11200.5),
    (8736, 4736, "Gewährte Skonti", 200),
]
LINES = {
    "fixAss.tan": 5000.5,
    "equity.subscribed": 2500,
    "currAss.cashEquiv": 1000,
    "liab.bank": 400,
    "operatingTC.staff": 7200,
    "totalOutput.netSales": 11000.5,
    "is.netIncome": 3800.5,
}
ASSIGNED = """Konto;Bezeichnung;Posten;Saldo;Saldo Vorjahr
10;Halle;Sachanlagen;800,00;700,00
20;Weizen;Roh-, Hilfs- und Betriebsstoffe;150,00;100,00
21;Mehl;1. Fertige Erzeugnisse und Waren;50,00;
30;Miete im Voraus;Rechnungsabgrenzungsposten;-100,00;-800,00
50;Verkauf;Umsatzerlöse;-1.000,00;
60;Strom;{};100,00;
;Summe;;0,00;0,00
"""


def german(number):
    return f"{number:,.2f}".translate(str.maketrans(",.", ".,"))


def debit_and_credit(balance):
    return f"{german(balance)};" if balance > 0 else f";{german(-balance)}"


LAYOUTS = {
    "Saldo": german,
    "Saldo EUR": lambda balance: german(-balance),
    "Endsaldo": lambda balance: german(abs(balance)) + (" S" if balance > 0 else " H"),
    "Saldo;S/H": lambda balance: german(abs(balance)) + (";S" if balance > 0 else ";H"),
    "EB-Wert;S;H;Saldo;S;H;Soll;Haben": lambda balance: (
        f"1,00;S;;{german(abs(balance))};{'S;' if balance > 0 else ';H'};7,00;8,00"
    ),
    "Saldo Soll;Saldo Haben": debit_and_credit,
    "Monat;;Saldo;\n;;Soll;Haben;Soll;Haben": lambda b: f"1,00;2,00;{debit_and_credit(b)}",
    "Anfangsbestand;Soll;Haben": lambda balance: f"10,00;{debit_and_credit(balance - 10)}",
}


def listing(header="Saldo", chart=0, title="Summen und Salden Dezember 2023", zeros="", more=()):
    rows = (f"{a[chart]}{zeros};{a[2]};{LAYOUTS[header](a[3])}" for a in (*ACCOUNTS, *more))
    return "\n".join((title, "", f"Konto;Beschriftung;{header}", *rows))


@pytest.mark.parametrize("header", LAYOUTS)
def test_every_way_to_state_a_side(read, amounts, header):
    assert LINES.items() <= amounts(read(listing(header))).items()


@pytest.mark.parametrize(("chart", "zeros"), [(0, "00"), (1, ""), (1, "0")])
def test_standard_charts_with_accounts_of_any_length(read, amounts, chart, zeros):
    sheet = read(listing(chart=chart, zeros=zeros))
    assert LINES.items() <= amounts(sheet).items()
    assert sheet.unread[0].values == {"chart": ("SKR03", "SKR04")[chart]}
    # Receivables may be shown net or under other lines, and equity takes in the result.
    assert {"currAss.receiv", "ass.currAss", "eqLiab.equity"}.isdisjoint(amounts(sheet))


def test_day_of_printing_and_formatted_account_numbers(read, amounts):
    text = (
        listing(title="Gedruckt am;15.02.2024").replace("8400", "8.400").replace("4120", "4120,0")
    )
    assert LINES.items() <= amounts(read(text)).items()


def test_debtors_beside_their_collective_account_do_not_unbalance_it(read, amounts):
    assert LINES.items() <= amounts(read(listing(more=[(10001, 10001, "Kunde", 700)]))).items()


def test_account_of_two_possible_lines_withholds_both_but_not_their_total(read, amounts):
    rent = [(2750, 4860, "Grundstückserträge", -50), (1001, 1601, "Nebenkasse", 50)]
    found = amounts(read(listing(more=rent)))
    assert "totalOutput.netSales" not in found
    assert found["operatingTC.grossTradingProfit"] == 11050.5


def test_lines_by_their_column(read, amounts):
    sheet = read(ASSIGNED.format("Materialaufwand"))
    found = amounts(sheet)
    assert (found["currAss.inventory"], found["eqLiab.defIncome"]) == (200, 100)
    assert found["is.netIncome"] == 900
    assert amounts(sheet, "prior")["fixAss.tan"] == 700
    inventory = next(figure for figure in sheet.figures if figure.concept.endswith(".inventory"))
    assert inventory.source == "Zahlen.csv: 20, 21"
    assert [note.key for note in sheet.unread] == ["undated_balances"]


def test_unknown_line_withholds_every_line_that_it_may_be_part_of(read, amounts):
    sheet = read(ASSIGNED.format("Hallenkosten"))
    assert "totalOutput.netSales" not in amounts(sheet)
    assert (amounts(sheet)["fixAss.tan"], amounts(sheet)["is.netIncome"]) == (800, 900)
    assert sheet.unread[-1].values == {"text": "60"}


def test_extract_gives_no_totals(read, amounts):
    sheet = read("\n".join(ASSIGNED.split("\n")[:3]))
    assert amounts(sheet) == {"fixAss.tan": 800, "inventory.material": 150}
    assert "unbalanced" in [note.key for note in sheet.unread]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (listing(title="Summen und Salden September 2023"), "is for 2023-09-30"),
        (listing().replace("900,00", "#BEZUG!"), "row 7: “#BEZUG!” is no amount"),
        (listing().replace(";-", ";"), "do not show their side"),
        (listing(title="SKR 49"), "column “Posten”"),
        ("Konto;Saldo Werk 1;Saldo Werk 2\n1000;1,00;2,00", "unclear which"),
    ],
)
def test_what_is_unclear_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("name", ["Stadtwerke Augsburg", "Werk Mainz", "Novatec", "Junior"])
def test_a_name_that_starts_like_a_month_is_no_date(read, amounts, name):
    assert LINES.items() <= amounts(read(listing(title=f"Salden {name} 2023"))).items()


@pytest.mark.parametrize(
    ("month", "end"),
    [("Aug.", "08-31"), ("Mrz", "03-31"), ("Sept.", "09-30"), ("JUNI", "06-30"), ("July", "07-31")],
)
def test_balances_of_another_month_are_refused(read, month, end):
    with pytest.raises(InputError, match=f"is for 2023-{end}"):
        read(listing(title=f"Summen und Salden {month} 2023"))
