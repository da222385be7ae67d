"""Value matching: the lines of the statements whose figures an amount could state."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from finspan.figures.figures import Line
from finspan.lang.amount import Amount, Interval, Role
from finspan.supervision.options import AnnotatorOptions

# Reports also cut a figure off, or round it to fit a sum. With this many digits that is no chance.
_UNMISTAKABLE_DIGITS = 5


@dataclass(frozen=True, slots=True)
class Candidate:
    line: Line
    role: Role
    size: Interval
    """Without its sign, since prose states expenses and losses either way."""
    currency: str


class ValueIndex:
    def __init__(self, lines: Iterable[Line], options: AnnotatorOptions) -> None:
        self._options = options
        self._candidates = sorted(
            (candidate for line in lines for candidate in _candidates(line, options)), key=_value
        )
        self._widest = max((c.size.radius for c in self._candidates), default=Decimal(0))

    def matching(self, amount: Amount) -> list[Candidate]:
        if len(digits(amount)) < self._options.min_digits:
            return []
        if self._options.by_rounding:
            return self._by_rounding(amount)
        return self._by_leading_digits(amount)

    def _by_rounding(self, amount: Amount) -> list[Candidate]:
        if amount.per_unit:
            return []
        size = abs(amount.interval)
        # A change is often worked out from two rounded amounts.
        wide = Interval(size.value, amount.precision) if len(digits(amount)) > 1 else size
        if len(digits(amount)) >= _UNMISTAKABLE_DIGITS:
            size = wide
        reach = wide.radius + self._widest
        first = bisect_left(self._candidates, size.value - reach, key=_value)
        last = bisect_right(self._candidates, size.value + reach, key=_value)
        return [
            candidate
            for candidate in self._candidates[first:last]
            if candidate.currency == amount.currency
            and candidate.size.agrees(wide if candidate.role == "change" else size)
        ]

    def _by_leading_digits(self, amount: Amount) -> list[Candidate]:
        """The thesis's rule: the figure starts with these digits, or with one less if rounded."""
        stated = int(digits(amount))
        prefixes = (str(stated), str(stated - 1))
        return [c for c in self._candidates if str(int(_value(c) * 100)).startswith(prefixes)]


def digits(amount: Amount) -> str:
    """The stated digits, from the first that is no zero."""
    return re.sub(r"\D", "", amount.text).lstrip("0") or "0"


def _value(candidate: Candidate) -> Decimal:
    return candidate.size.value


def _candidates(line: Line, options: AnnotatorOptions) -> Iterator[Candidate]:
    usable = line
    if not options.tables:
        usable = replace(
            line,
            current=tuple(figure for figure in line.current if figure.origin == "xbrl"),
            prior=tuple(figure for figure in line.prior if figure.origin == "xbrl"),
        )
    for figure in usable.current:
        yield Candidate(line, "current", abs(figure.interval), figure.currency)
    if options.prior_and_change:
        for figure in usable.prior:
            yield Candidate(line, "prior", abs(figure.interval), figure.currency)
        if change := usable.change():
            yield Candidate(line, "change", abs(change), usable.current[0].currency)
