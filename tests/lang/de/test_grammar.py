import pytest

from finspan.lang.de.grammar import Wording


@pytest.mark.parametrize(
    ("text", "form", "expected"),
    [
        ("Löhne und Gehälter", "p dat strong", "Löhnen und Gehältern"),
        ("Zinsen und ähnliche Erträge", "p nom weak", "Zinsen und ähnlichen Erträge"),
        ("Erträge für fremde Rechte", "p dat weak", "Erträgen für fremde Rechte"),
        ("Anteile anderer Gesellschafter", "p dat weak", "Anteilen anderer Gesellschafter"),
        ("Roh-, Hilfs- und Betriebsstoffe", "p dat weak", "Roh-, Hilfs- und Betriebsstoffen"),
        ("Sonstige Erlöse", "p gen strong", "Sonstiger Erlöse"),
        ("gezeichnetes Kapital", "n nom weak", "gezeichnete Kapital"),
        ("gezeichnetes Kapital", "n acc mixed", "gezeichnetes Kapital"),
        ("operatives Ergebnis", "n gen weak", "operativen Ergebnisses"),
        ("bereinigtes EBITDA", "n gen weak", "bereinigten EBITDA"),
        ("gesetzliche Rücklage", "f dat strong", "gesetzlicher Rücklage"),
        ("Geschäfts- oder Firmenwert", "m gen weak", "Geschäfts- oder Firmenwerts"),
        (
            "auf andere Gesellschafter entfallender Gewinn",
            "m dat strong",
            "auf andere Gesellschafter entfallendem Gewinn",
        ),
    ],
)
def test_inflect(text, form, expected):
    gender, case, declension = form.split()
    assert Wording(text, gender).inflect(case, declension) == expected
