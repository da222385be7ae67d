"""What the spellings of numbers have in common in all languages."""

from decimal import Decimal

MINUS = "-−–‑"
GAP = "[ \u00a0\u2009\u202f]"
"""A space that may group digits."""


def scaled(number: Decimal, power: int) -> tuple[Decimal, Decimal]:
    """A stated number in whole currency units, and what its last digit is worth."""
    factor = Decimal(10) ** power
    last_digit = Decimal(10) ** int(number.as_tuple().exponent)
    value, precision = number * factor, last_digit * factor
    if precision >= 1:
        return value.to_integral_value(), precision.to_integral_value()
    return value, precision


def is_year(number: str) -> bool:
    return len(number) == 4 and number.isdigit() and number[:2] in ("19", "20")
