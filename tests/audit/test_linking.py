import pytest

from finspan.audit.linking.concepts import link_concept
from finspan.lang.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("item", "concept"),
    [
        ("sonstigen Rückstellungen", "bs.eqLiab.accruals.other"),
        ("Verbindlichkeiten bei Banken", "bs.eqLiab.liab.bank"),
        ("gesamten Verbindlichkeiten", "bs.eqLiab.liab"),
        ("Konzernpersonalaufwand", "is.netIncome.regular.operatingTC.staff"),
        ("Kosten für Personal", "is.netIncome.regular.operatingTC.staff"),
        ("Jahresfehlbetrags", "is.netIncome"),
    ],
)
def test_links_by_meaning(item, concept):
    assert link_concept(item, load_lexicon()) == f"de-gaap-ci:{concept}"


@pytest.mark.parametrize(
    "item",
    ["", "Kapital", "Ergebnis", "Rechnungsabgrenzungsposten", "Steuern auf Rückstellungen"],
)
def test_abstains(item):
    assert link_concept(item, load_lexicon()) is None


def test_a_taxonomy_label_extends_it():
    lexicon = load_lexicon().with_labels({"club:transfers": ["Forderungen aus Spielertransfers"]})
    assert link_concept("Spielertransferforderungen", lexicon) == "club:transfers"
