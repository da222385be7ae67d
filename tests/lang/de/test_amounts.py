from decimal import Decimal

import pytest

from finspan.lang.de.amounts import find_amounts


def values(text):
    return [amount.value for amount in find_amounts(text)]


@pytest.mark.parametrize(
    ("phrase", "number", "value"),
    [
        ("T€2.300", "2.300", 2_300_000),
        ("480T€", "480", 480_000),
        ("TEUR480", "480", 480_000),
        ("3,4Mio.€", "3,4", 3_400_000),
        ("T€-21.070", "-21.070", -21_070_000),
        ("Euro 17.200,00", "17.200,00", 17_200),
        ("7.000,-- €", "7.000,--", 7_000),
        ("7.000,– €", "7.000,–", 7_000),
        ("TEuro 12", "12", 12_000),
        ("12 Tsd. €", "12", 12_000),
        ("€ 6.120 Tsd.", "6.120", 6_120_000),
        ("9 Mio €", "9", 9_000_000),
        ("Mio. EUR 742", "742", 742_000_000),
        ("1,3 Mrd. EUR", "1,3", 1_300_000_000),
        ("14 Millionen Euro", "14", 14_000_000),
        ("EUR 208 310,00", "208 310,00", 208_310),
        ("EUR 208\u2009310,00", "208\u2009310,00", 208_310),
        ("208\u00a0310,00\u00a0€", "208\u00a0310,00", 208_310),
        ("TEUR -312", "-312", -312_000),
        ("(- 41 TEUR)", "41", -41_000),
        ("minus TEUR 640", "640", -640_000),
        ("TEUR ./. 275", "275", -275_000),
        ("./. 275 TEUR", "275", -275_000),
        ("−0,27 €", "−0,27", Decimal("-0.27")),
        ("insgesamt – 18 Mio. €", "18", -18_000_000),
        ("TEUR +90", "+90", 90_000),
        ("2021 TEUR 640", "640", 640_000),
    ],
)
def test_spellings(phrase, number, value):
    text = f"Der Saldo ergab {phrase}."
    [amount] = find_amounts(text)
    assert (amount.text, text[amount.start : amount.end], amount.value) == (number, number, value)


@pytest.mark.parametrize(
    ("text", "thousands"),
    [
        ("Er wuchs von 40,5 auf 44,1 Mio. Euro.", [40_500, 44_100]),
        ("Er sank von – 1,5 auf – 2,5 Mio. Euro.", [-1_500, -2_500]),
        ("Er betrug 21,7 (19,2) Mio. Euro.", [21_700, 19_200]),
        ("Er betrug 21 (2020: Verlust von 19) Mio. Euro.", [21_000, 19_000]),
        ("Er betrug TEUR 630 (Vj. 580).", [630, 580]),
        ("Er betrug TEUR 630 (i. V. 580).", [630, 580]),
        ("Er betrug TEUR 630 (Vj. 3. Quartal TEUR 580).", [630, 580]),
        ("Er liegt zwischen 3 und 4 Mio. €.", [3_000, 4_000]),
    ],
)
def test_bare_number_takes_its_neighbours_unit(text, thousands):
    assert values(text) == [1000 * value for value in thousands]


@pytest.mark.parametrize(
    "phrase",
    [
        "38,5 Mio. Tonnen",
        "6,4 %",
        "§ 285 Nr. 9",
        "$ 285 Abs. 2 HGB",
        "30.06.2021",
        "2.400.000 Stückaktien",
        "die EURO 2028",
        "die Euro-6-Norm",
    ],
)
def test_not_money(phrase):
    assert values(f"Neben TEUR 5 nennt der Bericht {phrase}.") == [5000]


@pytest.mark.parametrize(
    "text",
    ["- 75 TEUR aus Mieten", "Die Mieten – 75 TEUR – stiegen.", "Es blieb ein Minus von 75 TEUR."],
)
def test_dash_that_is_no_sign(text):
    assert values(text) == [75_000]


def test_other_currencies_and_rates_are_told_apart():
    amounts = find_amounts("Wir zahlten USD 8 Mio., 31,20 ct/kg, je EUR 2,00 (EUR 1,50) und 9 €.")
    assert [(amount.currency, amount.per_unit) for amount in amounts] == [
        ("USD", False),
        ("EUR", True),
        ("EUR", True),
        ("EUR", True),
        ("EUR", False),
    ]


def test_phrase_holds_unit_and_sign():
    text = "Es blieben minus 2,50 Mio. EUR übrig."
    [amount] = find_amounts(text)
    assert text[amount.phrase_start : amount.phrase_end] == "minus 2,50 Mio. EUR"
    assert amount.precision == 10_000


def test_sentence_with_500_amounts():
    text = ", ".join(f"Werk Nord TEUR {number}" for number in range(1, 501))
    assert values(text) == [1000 * number for number in range(1, 501)]


def test_count_after_a_trailing_unit_is_no_amount():
    assert values("Mit über 50 Mio. € 7 der 9 Werke zu sanieren, ist teuer.") == [50_000_000]
