from decimal import Decimal

import pytest

from finspan.lang.de.numbers import parse_number, parse_unit
from finspan.lang.numbers import scaled


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1.234.567,80", "1234567.80"),
        ("7.000,--", "7000"),
        ("98 765,40", "98765.40"),
        ("1.250", "1250"),
        ("1.25", "1.25"),
    ],
)
def test_number_keeps_its_stated_decimals(text, number):
    assert str(parse_number(text)) == number


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("EUR", ("EUR", None)),
        ("in TEUR", ("EUR", 3)),
        ("Tsd. €", ("EUR", 3)),
        ("Mio. USD", ("USD", 6)),
        ("TCHF", ("CHF", 3)),
        ("TRY", ("TRY", None)),
        ("Mrd.", (None, 9)),
        ("ct", ("EUR", -2)),
        ("Anzahl", (None, None)),
    ],
)
def test_unit(text, unit):
    assert parse_unit(text) == unit


def test_precision_is_the_worth_of_the_last_digit():
    assert scaled(Decimal("3.40"), 6) == (3_400_000, 10_000)
    assert scaled(Decimal("3.40"), 0) == (Decimal("3.40"), Decimal("0.01"))
