import pytest

from finspan.audit.tie_out import tie_out
from finspan.errors import InputError
from finspan.figures.figures import load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report

REPORT = """# Jahresabschluss zum 31.12.2023

## Gewinn- und Verlustrechnung

| | 2023 EUR |
|---|---|
| 1. Umsatzerlöse | 1.000,00 |
| 2. {} | 600,00 |
| 3. Sonstige betriebliche Aufwendungen | 100,00 |
"""
LEDGER = """Konto;Bezeichnung;Saldo
1600;Kasse;150,00
4400;Erlöse;-1.000,00
6020;Gehälter;600,00
6300;Sonstiges;250,00
"""


@pytest.fixture
def compared(tmp_path):
    def compare(text):
        (tmp_path / "a.md").write_text(text, "utf-8")
        (ledger := tmp_path / "Salden.CSV").write_text(LEDGER, "cp1252")
        report, lexicon = read_report(tmp_path / "a.md"), load_lexicon()
        findings = tie_out(report, [], load_figures(report, lexicon, ledger), lexicon)
        return [(one.fact.location, one.verdict, one.difference) for one in findings]

    return compare


def test_printed_lines_are_compared_with_the_accounts(compared):
    assert compared(REPORT.format("Personalaufwand")) == [
        ("Salden.CSV: 4400", "agrees", 0),
        ("Salden.CSV: 6020", "agrees", 0),
        ("Salden.CSV: 6300", "differs", 150),
    ]


def test_costs_by_function_are_not_compared_with_costs_by_kind(compared):
    assert compared(REPORT.format("Vertriebskosten")) == [("Salden.CSV: 4400", "agrees", 0)]


def test_english_report_is_refused(compared):
    with pytest.raises(InputError, match="is not German"):
        compared("The revenue of the group rose to $5 million for the year.")
