import pytest

from finspan.lang.de.stems import stems


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("sonstige betriebliche Erträge", "den Sonstigen betrieblichen Ertraegen"),
        ("Umsatz", "des „Umsatzes“"),
        ("Jahresüberschuss", "JAHRESÜBERSCHUSSES"),
        ("Jahresüberschuss", "Jahresu\u0308berschuß"),
        ("Jahresergebnis", "Jahresergebnisses"),
        ("Löhne und Gehälter", "Löhnen u. Gehältern"),
        ("Ertragsteuern", "Ertragssteuer"),
        ("Konzernumsatz", "Konzern-Umsatz"),
        ("Rückstellungen", "Rück\u00adstellungen"),
        ("Forderungen aus Lieferungen und Leistungen", "Ford. a. L+L"),
        ("Forderungen aus Lieferungen und Leistungen", "Forderungen aus L. u. L."),
        ("Verbindlichkeiten gegenüber verbundenen Unternehmen", "Verb. ggü. verb. Untern."),
        ("Forderungen gegen Gesellschafter", "Forderungen gegenüber Gesellschaftern"),
        ("Restlaufzeit bis zu einem Jahr", "Restlaufzeit bis zu 1 Jahr"),
    ],
)
def test_variants_share_their_stems(text, variant):
    assert stems(text) == stems(variant) != ()


@pytest.mark.parametrize(
    ("one", "other"),
    [("Gesellschaft", "Gesellschafter"), ("fertige", "unfertige"), ("Rücklage", "Rückstellung")],
)
def test_different_words_stay_apart(one, other):
    assert stems(one) != stems(other)
