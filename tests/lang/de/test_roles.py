import pytest

from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.roles import cued_role


@pytest.mark.parametrize(
    ("sentence", "roles"),
    [
        ("Sie stiegen um TEUR 5 auf TEUR 45.", ["change", None]),
        ("Sie stiegen von TEUR 40 um TEUR 5 auf TEUR 45.", ["prior", "change", None]),
        ("Sie stiegen von TEUR 40 zum 31.12.2020 auf TEUR 45.", ["prior", None]),
        ("Sie sanken von 4 Mio. € auf – 2 Mio. €.", ["prior", None]),
        ("Sie betragen TEUR 45 (Vorjahr: TEUR 40).", [None, "prior"]),
        ("Sie betragen TEUR 45 (i. V. TEUR 40).", [None, "prior"]),
        ("Die Mieten (TEUR 45 i.Vj. TEUR 40) stiegen.", [None, "prior"]),
        ("Sie betragen 4,5 (4,0) Mio. €.", [None, "prior"]),
        ("Sie betragen 45 Mio. € (40 Mio. €).", [None, "prior"]),
        ("Sie betragen TEUR 45 nach TEUR 40 im Vorjahr.", [None, "prior"]),
        ("Sie übertreffen die 4 Mio. € des Vorjahres.", ["prior"]),
        ("Die Mieten (2021: TEUR 45; 2020: TEUR 40) stiegen.", [None, "prior"]),
        ("Sie stiegen um TEUR 5 zum Vorjahr.", ["change"]),
        ("Sie stiegen gegenüber dem Vorjahr (TEUR +5).", ["change"]),
        ("Das sind TEUR 5 mehr als geplant.", ["change"]),
        ("Das ist ein Rückgang von rund TEUR 5.", ["change"]),
        ("Sie lagen damit TEUR 5 unter dem Vorjahreswert.", ["change"]),
        ("Sie lagen mit TEUR 45 unter dem Vorjahreswert.", [None]),
        ("Sie lagen mit TEUR 45 höher als zuvor.", [None]),
        ("Dabei handelt es sich um TEUR 45 aus Mieten.", [None]),
        ("Wir zahlten USD 3 Mio. (EUR 2,7 Mio.).", [None, None]),
        ("Die Mieten 2021 (TEUR 45) stiegen.", [None]),
        ("Bei Kosten von TEUR 9 belief sich der Gewinn auf TEUR 2.", [None, None]),
    ],
)
def test_cued_roles(sentence, roles):
    assert [cued_role(sentence, amount) for amount in find_amounts(sentence)] == roles
