from decimal import Decimal

import pytest

from finspan.lang.en.amounts import find_amounts


def read(text, power=0):
    return [f"{a.currency} {a.value:f}" + "/" * a.per_unit for a in find_amounts(text, power)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sales were $1,234.5 million.", ["USD 1234500000"]),
        ("The result was $(1.2) million.", ["USD -1200000"]),
        ("The result was $(1.2 million).", ["USD -1200000"]),
        ("The result was ($1.2) million.", ["USD -1200000"]),
        ("Taxes were $187 and ($1,317) in all.", ["USD 187", "USD -1317"]),
        ("It was -$5m, $-6m or negative $7m.", ["USD -5000000", "USD -6000000", "USD -7000000"]),
        ("The largest loan ($5 million) is due.", ["USD 5000000"]),
        ("It paid US$5bn, £3m and €40k.", ["USD 5000000000", "GBP 3000000", "EUR 40000"]),
        ("It issued €5 million of U.S. dollar notes.", ["EUR 5000000"]),
        ("It paid $5 million Canadian dollars.", ["CAD 5000000"]),
        ("It paid C$2 million and HK$9.", ["CAD 2000000", "HKD 9"]),
        ("It paid EUR 4.1 million in 2020.", ["EUR 4100000"]),
        ("It paid EUR 4,1 million and SEK 1 234 million.", ["EUR 4100000", "SEK 1234000000"]),
        ("It paid MEUR 12, or 130 MSEK.", ["EUR 12000000", "SEK 130000000"]),
        ("It paid 4.1 million euros.", ["EUR 4100000"]),
        ("In 2020 EUR 5 million was paid.", ["EUR 5000000"]),
        ("A $5-million loan.", ["USD 5000000"]),
        ("We expect $3.5 to $4.0 billion.", ["USD 3500000000", "USD 4000000000"]),
        ("We expect $3.5-4.0 billion.", ["USD 3500000000", "USD 4000000000"]),
        ("We expect $3.5-$4.0 billion.", ["USD 3500000000", "USD 4000000000"]),
        ("It was between 3 and 4 million euros.", ["EUR 3000000", "EUR 4000000"]),
        ("It was $1.2 and $1.5 billion.", ["USD 1200000000", "USD 1500000000"]),
        ("It was $1.25, $2.50 and $3.75 million.", ["USD 1250000", "USD 2500000", "USD 3750000"]),
        ("It rose from $900,000 to $1.2 million.", ["USD 900000", "USD 1200000"]),
        ("It was EUR 4.1 (3.9) million.", ["EUR 4100000", "EUR 3900000"]),
        ("It was EUR 4.1 million (-3.9).", ["EUR 4100000", "EUR -3900000"]),
        ("Debts are £nil (2019: £2,500).", ["GBP 0", "GBP 2500"]),
        ("It paid $0.25 per share and $1.20 billion.", ["USD 0.25/", "USD 1200000000"]),
        ("It rose from $24 to $25 per share.", ["USD 24/", "USD 25/"]),
        ("Oil cost $70/bbl, rent $2 million per year.", ["USD 70/", "USD 2000000"]),
        ("A dividend of 45 cents, or 3.5p.", ["USD 0.45/", "GBP 0.035/"]),
        ("It paid $5 million to 3 million customers.", ["USD 5000000"]),
        ("It sold 5 million shares and 3 million pounds of copper, up 8.2% in 2024.", []),
        ("Form 10-K shows £'000 and $000s, in constant 2020 dollars.", []),
    ],
)
def test_values(text, expected):
    assert read(text) == expected


def test_the_value_is_the_bare_number():
    text = "A loss of $(1.25) million, or $-3."
    loss, other = find_amounts(text)
    assert (loss.text, text[loss.phrase_start : loss.phrase_end]) == ("1.25", "$(1.25) million")
    assert loss.precision == Decimal(10000)
    assert other.text == "-3"


def test_a_noted_scale_applies_to_totals_that_state_none():
    text = "Costs were $659 and $1.1 billion, or $6.51 and $55 per share, of $2,628,553,000."
    expected = ["USD 659000000", "USD 1100000000", "USD 6.51/", "USD 55/", "USD 2628553000"]
    assert read(text, power=6) == expected
