import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Der [Auftragsbestand] stieg von TEUR 400 um TEUR 50 auf TEUR 450.", "agrees"),
        ("Der [Auftragsbestand] stieg von TEUR 400 um TEUR 51 auf TEUR 450.", "agrees"),
        ("Der [Auftragsbestand] stieg von TEUR 400 um TEUR 60 auf TEUR 450.", "differs"),
        ("Das [EBIT] stieg von TEUR -100 um TEUR 150 auf TEUR 50.", "agrees"),
        ("Der [Auftragsbestand] stieg um 12,5 % auf TEUR 450 (Vj. TEUR 400).", "agrees"),
        ("Der [Auftragsbestand] stieg um 15,2 % auf TEUR 450 (Vj. TEUR 400).", "differs"),
        ("Der [Auftragsbestand] sank um TEUR 50 (11,1 %) auf TEUR 400.", "agrees"),
        ("Der [Auftragsbestand] sank um TEUR 50 (12,5 %) auf TEUR 400.", "differs"),
        ("Der [Auftragsbestand] stieg von TEUR 400 auf TEUR 450 (-12,5 %).", "differs"),
        ("Der [Auftragsbestand] stieg um 14 % auf 0,5 Mio. EUR (Vj. 0,4 Mio. EUR).", "agrees"),
        ("Der [Auftragsbestand] sank von TEUR 400 auf TEUR 450.", "differs"),
        ("Der [Auftragsbestand] sank trotz gestiegener Preise von TEUR 450 auf TEUR 400.", ""),
        ("Der [Fehlbetrag] stieg von TEUR 400 auf TEUR 450.", ""),
        ("Der [Auftragsbestand] stieg von TEUR 400 auf TEUR 450 (31 % des Umsatzes).", ""),
        ("Die [Miete] stieg um TEUR 5 und die [Pacht] von TEUR 40 auf TEUR 70.", ""),
    ],
)
def test_a_movement_against_itself(verdicts, text, expected):
    assert verdicts(text, kind="arithmetic") == expected


@pytest.mark.parametrize(
    ("verb", "rent", "expected"),
    [
        ("verteilen sich", "60", "agrees"),
        ("verteilen sich", "50", "differs"),
        ("verteilen sich im Wesentlichen", "50", ""),
        ("verteilen sich im Wesentlichen", "80", "uncertain"),
    ],
)
def test_parts_against_their_total(verdicts, verb, rent, expected):
    text = f"Die {{Lasten}} von TEUR 90 {verb} auf [Mieten] (TEUR {rent}) und [Pachten] (TEUR 30)."
    assert verdicts(text, kind="arithmetic") == expected
