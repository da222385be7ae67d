from datetime import date

import pytest

from finspan.errors import InputError


def balance(
    headings="Bilanz", fixed="300,00", header="31.12.2023 EUR | 31.12.2022 EUR", prior="200,00"
):
    return f"""{headings}
        Aktiva | {header}
        A. Anlagevermögen | {fixed} | {prior}
        B. Umlaufvermögen | 70.000,00 | {prior}"""


@pytest.fixture
def instance(tmp_path):
    def write(end, value):
        path = tmp_path / "report.xbrl"
        path.write_text(
            f"""<xbrl xmlns="http://www.xbrl.org/2003/instance"
            xmlns:iso4217="http://www.xbrl.org/2003/iso4217"
            xmlns:de-gaap-ci="http://www.xbrl.de/taxonomies/de-gaap-ci-2022-05-02">
            <context id="c"><entity><identifier scheme="s">1</identifier></entity>
            <period><instant>{end}</instant></period></context>
            <unit id="u"><measure>iso4217:EUR</measure></unit>
            <de-gaap-ci:bs.ass.fixAss contextRef="c" unitRef="u" decimals="2"
            >{value}</de-gaap-ci:bs.ass.fixAss></xbrl>"""
        )
        return path

    return write


def test_a_line_has_the_xbrl_first_and_the_prior_year_from_the_table(read, instance):
    line = read(balance(), xbrl=instance("2023-12-31", "310.00")).line("Anlagevermögen")
    assert [(f.origin, f.value) for f in line.current] == [("xbrl", 310), ("table", 300)]
    assert line.change().value == 110


@pytest.mark.parametrize("title", ["Jahresabschluss zum 31.12.2023", "Jahresabschluss 2023"])
def test_xbrl_of_another_year_is_refused(read, instance, title):
    with pytest.raises(InputError, match=r"report\.xbrl: is for the year to 2022-12-31.*2023"):
        read(balance(header="2023 EUR | 2022 EUR"), title=title, xbrl=instance("2022-12-31", "1"))


def test_the_group_and_the_company_are_never_mixed(read, instance):
    sheet = read(balance("Konzernbilanz", "900,00"), balance(), xbrl=instance("2023-12-31", "900"))
    group, single = (sheet.line("Anlagevermögen", scope=scope) for scope in ("group", "single"))
    assert [figure.value for figure in group.current] == [900, 900]
    assert [figure.value for figure in single.current] == [300]


def test_a_summary_in_the_lagebericht_is_no_statement(read):
    sheet = read(balance("Lagebericht > Vermögenslage", "555,00"), balance())
    assert sheet.values("bs.ass.fixAss") == (300, 200)
    assert sheet.line("Anlagevermögen", statement="other").concept is None


def test_key_figures_keep_their_row_units_and_leave_out_what_is_no_money(read):
    sheet = read("""Lagebericht
        Die Kennzahlen (in TEUR):
        | 2023 | 2022 | Veränderung
        Auftragseingang | 4.100 | 3.900 | 200
        EBITDA in Mio. EUR | 1,2 | 0,9 | 0,3
        Eigenkapitalquote | 41 | 40 | 1
        Mitarbeiter | 85 | 80 | 5""")
    assert [line.captions for line in sheet.figures.lines] == [("Auftragseingang",), ("EBITDA",)]
    assert sheet.values("Auftragseingang") == (4_100_000, 3_900_000)
    assert sheet.values("EBITDA") == (1_200_000, 900_000)


def test_a_schedule_gives_only_its_carrying_amounts(read):
    sheet = read("""Anhang
        | Anschaffungskosten | | | Buchwerte |
        in EUR | 01.01.2023 | Zugänge | 31.12.2023 | 31.12.2023 | 31.12.2022
        Maschinen | 500 | 100 | 600 | 240 | 190""")
    assert sheet.values("Maschinen") == (240, 190)


@pytest.mark.parametrize(
    ("table", "note", "values"),
    [
        (balance(header="2023 | 2022", fixed="300", prior="200"), "no currency or unit", None),
        (balance(header="2023 | 2022"), "read as euros", (300, 200)),
        (balance(fixed="30.000,00", prior="20"), "do not fit the unit", (30_000, None)),
        (balance(header="EUR | EUR"), "no column is clearly", None),
    ],
)
def test_nothing_is_guessed_silently(read, table, note, values):
    sheet = read(table)
    assert note in sheet.unread
    assert (sheet.values("Anlagevermögen") if sheet.figures.lines else None) == values


@pytest.mark.parametrize(
    ("title", "header", "end"),
    [
        ("Geschäftsjahr vom 1. Juli 2023 bis 30. Juni 2024", "2023/24 € | 2022/23 €", "2024-06-30"),
        ("Jahresabschluss zum 30.06.2024", "€ | Vorjahr €", "2024-06-30"),
        (None, "30.09.23 € | 01.10.22 €", "2023-09-30"),
        ("Jahresabschluss zum 30.06.2023", "30.06.2023 € | 31.12.2022 €", "2023-06-30"),
        ("Jahresabschluss 2023", "2023 € | 2022 €", "2023-12-31"),
    ],
)
def test_columns_are_placed_in_the_fiscal_year(read, title, header, end):
    sheet = read(balance(header=header), title=title)
    assert sheet.figures.fiscal_year.end == date.fromisoformat(end)
    assert sheet.values("Anlagevermögen") == (300, 200)


def test_a_report_without_a_date_says_so(read):
    sheet = read(balance(header="Geschäftsjahr € | Vorjahr €"), title=None)
    assert sheet.unread == "table 1: the report names no balance sheet date"
