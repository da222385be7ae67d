"""The slips that commonly turn a right amount into a wrong one."""

from decimal import ROUND_HALF_UP, Decimal

from finspan.audit.finding import Cause
from finspan.lang.amount import Amount, Interval

_WRONG_UNITS = tuple(Decimal(10) ** power for power in (3, -3, 6, -6))
_SHIFTED_COMMAS = tuple(Decimal(10) ** power for power in (1, -1, 2, -2))


def likely_cause(
    stated: Interval, reference: Interval, other_period: Interval | None = None
) -> Cause | None:
    if stated.value and stated.agrees(-reference):
        return "sign"
    size, right = abs(stated), abs(reference)
    if other_period is not None and size.agrees(abs(other_period)):
        return "swapped_periods"
    # One digit fits some power of ten too easily.
    factors = _WRONG_UNITS + (_SHIFTED_COMMAS if digits(stated) > 1 else ())
    if stated.value and any(
        Interval(size.value * f, size.radius * f).agrees(right) for f in factors
    ):
        return "scale"
    return "transposed_digits" if _transposed(size, right) else None


def digits(stated: Interval) -> int:
    """How many digits are stated: the fewer, the more easily they fit by chance."""
    return len(_digit_string(stated.value, 2 * stated.radius))


def slipped_digits(stated: Interval, reference: Interval) -> int:
    """How many digits the two have, if just one differs or two are transposed; else 0.

    Trailing zeros do not count, since round amounts resemble each other by chance.
    """
    one, other = _digit_strings(stated, reference)
    one_differs = len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1
    return len(other.rstrip("0")) if one_differs or _transposed(stated, reference) else 0


def is_roughly_right(amount: Amount, reference: Interval) -> bool:
    """Both "rund TEUR 500" and "over $4 million" vouch only for their leading digits."""
    size = abs(amount.value)
    last_digit = Decimal(10) ** int(size.normalize().as_tuple().exponent)
    return abs(size - abs(reference.value)) < max(last_digit, amount.precision)


def rounded_to(value: Decimal, precision: Decimal) -> Decimal:
    if not precision:
        return value
    return (value / precision).to_integral_value(ROUND_HALF_UP) * precision


def _transposed(stated: Interval, reference: Interval) -> bool:
    one, other = _digit_strings(stated, reference)
    return any(
        one[:i] + one[i + 1] + one[i] + one[i + 2 :] == other != one for i in range(len(one) - 1)
    )


def _digit_strings(stated: Interval, reference: Interval) -> tuple[str, str]:
    precision = 2 * stated.radius
    return _digit_string(stated.value, precision), _digit_string(reference.value, precision)


def _digit_string(value: Decimal, precision: Decimal) -> str:
    precision = precision or Decimal("0.01")
    return f"{abs(rounded_to(value, precision) / precision):.0f}"
