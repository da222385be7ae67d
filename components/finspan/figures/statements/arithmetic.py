"""Try whether rows add up, allowing for signs that reports print either way."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import combinations

from finspan.figures.periods import When
from finspan.figures.statements.row import Row, Value
from finspan.lang.amount import Interval

Term = tuple[Value, int]
"""A value, and the direction of its row."""

MAX_RUN = 40
"""How far up a subtotal's rows are looked for, which keeps long tables linear."""

_ZERO = Interval(Decimal(0), Decimal(0))
_MAX_TURNS = 3
_MAX_DOUBTFUL = 10
_NEAR = Decimal("0.1")


def terms(parts: list[Row], when: When) -> list[Term]:
    rows = (row for part in parts for row in part.stated(when))
    return [(row.values[when], row.direction) for row in rows if when in row.values]


def is_filled(parts: list[Row], when: When) -> bool:
    return all(when in row.values for part in parts for row in part.stated(when))


def add(summands: list[Term]) -> Interval:
    return sum((_counted(term) for term in summands), _ZERO)


def turns(total: Term, summands: list[Term]) -> list[Value] | None:
    """The fewest doubtful values whose sign must turn for the sum to hold; None if none do."""
    if not summands:
        return None
    readings = _readings(total, summands, lambda value: value.doubtful)
    return next((turned for turned, rest in readings if rest.agrees(_ZERO)), None)


def nearest_turns(total: Term, summands: list[Term]) -> list[Value]:
    """For a sum that fails anyway: the open signs to turn, so that it is off by the least."""
    readings = _readings(total, summands, lambda value: value.doubtful and not value.settled)
    return min(readings, key=lambda reading: abs(reading[1].value))[0]


def _readings(
    total: Term, summands: list[Term], may_turn: Callable[[Value], bool]
) -> Iterator[tuple[list[Value], Interval]]:
    """Each choice of values to turn, the fewest first, with what the sum is then off by."""
    equation = [(total[0], -total[1]), *summands]
    rest = add(equation)
    doubtful = [term for term in equation if may_turn(term[0]) and term[0].number][:_MAX_DOUBTFUL]
    for size in range(_MAX_TURNS + 1):
        for chosen in combinations(doubtful, size):
            turned = 2 * sum(_counted(term).value for term in chosen)
            yield [value for value, _ in chosen], rest - Interval(Decimal(turned), Decimal(0))


def fits(total: Row, parts: list[Row]) -> int:
    """In how many years the printed amounts add up, before their signs are known."""
    return sum(_fits(value, parts, when) for when, value in total.values.items())


def is_near(total: Row, parts: list[Row]) -> bool:
    """Off by a little, or by a mistyped digit."""
    for when, value in total.values.items():
        stated, summed = abs(value.number), abs(add(terms(parts, when)).value)
        digits = [f"{number / value.precision:.0f}" for number in (stated, summed)]
        mistyped = len(digits[0]) == len(digits[1]) > 3 and (
            sum(a != b for a, b in zip(*digits, strict=True)) == 1
            or sorted(digits[0]) == sorted(digits[1])
        )
        if mistyped or abs(stated - summed) < _NEAR * stated:
            return True
    return False


def _fits(total: Value, parts: list[Row], when: When) -> bool:
    summands = terms(parts, when)
    if not total.number and not any(value.number for value, _ in summands):
        return False
    return any(turns((total, side), summands) is not None for side in (1, -1))


def _counted(term: Term) -> Interval:
    value, direction = term
    return value.interval if value.sign * direction > 0 else -value.interval
