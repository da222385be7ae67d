import re

import pytest

from finspan.lang.de.grammar import Wording
from finspan.lang.de.inflection import read_slot

WORDINGS = {
    "m": "freier Betrag",
    "f": "freie Rücklage",
    "n": "freies Kapital",
    "p": "freie Beträge",
}


def swapped(marked):
    before, mention, _ = re.split(r"[\[\]]", marked)
    slot = read_slot(before, mention)
    return slot and slot.fill(Wording(WORDINGS[slot.gender], slot.gender))


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("Der [Umsatz]", "freie Betrag"),
        ("Der Anstieg des [Umsatzes]", "freien Betrags"),
        ("Wir erzielten einen erfreulichen [Jahresüberschuss]", "freien Betrag"),
        ("Es blieb ein [Jahresfehlbetrag]", "freier Betrag"),
        ("Im [Eigenkapital]", "freien Kapital"),
        ("Es besteht ein [Darlehen]", "freies Kapital"),
        ("Es bestehen [Darlehen an Mitarbeiter]", None),
        ("Die [Darlehen]", "freien Beträge"),
        ("Die Zuführung zur [Kapitalrücklage]", "freien Rücklage"),
        ("In den [Sonstigen Rückstellungen]", "freien Beträgen"),
        ("Der Rückgang der [Vorräte]", "freien Beträge"),
        ("Die Auflösung [sonstiger Rückstellungen]", "freier Beträge"),
        ("Es bestehen [Bürgschaften]", "freie Beträge"),
        ("Sie stammen aus [Lizenzgebühren]", "freien Beträgen"),
        ("TEUR 4 entfallen auf [Mieten]", "freie Beträge"),
        ("Das beruht auf [Mieten]", None),
        ("[Rückstellungen]", "Freie Beträge"),
        ("Im Posten „[Vorräte]", "Freie Beträge"),
        ("In den „[Vorräten]", "Freien Beträgen"),
        ("Der [Fischfangerlös]", "freie Betrag"),
        ("Die [Eingliederung]", "freie Rücklage"),
        ("Sie stammen aus Pachten und [Mieten]", None),
        ("Die im Vorjahr gebildeten [Rückstellungen]", None),
        ("[Diese]", None),
        ("Der [Kabeljau]", None),
        ("Die [Umsatz]", None),
        ("[Umsatz und Ergebnis]", None),
    ],
)
def test_swap(marked, expected):
    assert swapped(marked) == expected


def test_an_open_case_takes_only_wordings_that_do_not_show_it():
    slot = read_slot("Sie stammen aus Pachten und ", "Mieten")
    assert slot.fill(Wording("Spenden", "p")) == "Spenden"
    assert slot.fill(Wording("Zuschüsse", "p")) is None


@pytest.mark.parametrize(
    "wording",
    [Wording("Agio", "n"), Wording("Gewinn/Verlust", "m"), Wording("davon Gewinnvortrag", "m")],
)
def test_other_genders_and_table_captions_do_not_fit(wording):
    assert read_slot("Der ", "Umsatz").fill(wording) is None
