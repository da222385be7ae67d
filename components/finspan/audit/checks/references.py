"""The figures that an amount is compared with: stated ones, and those computed from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from operator import add

from finspan.audit.causes import rounded_to
from finspan.figures.figure import Figure
from finspan.figures.figures import Line
from finspan.lang.amount import Interval, Role


@dataclass(frozen=True, slots=True)
class Reference:
    terms: tuple[Interval, ...]
    """In the normal sign. Several for a change or a sum."""
    figures: tuple[Figure, ...]
    source: str
    sign_known: bool

    @property
    def interval(self) -> Interval:
        return reduce(add, self.terms)

    def from_rounded(self, precision: Decimal) -> Decimal:
        """What an author gets who rounds first and works it out afterwards."""
        return sum((rounded_to(term.value, precision) for term in self.terms), Decimal(0))


def references(lines: tuple[Line, ...], role: Role, currency: str) -> list[Reference]:
    """One for each place that states the figure, XBRL first."""
    if role == "change":
        current, prior = (references(lines, when, currency) for when in ("current", "prior"))
        earlier = _first_per_value(prior)
        return [_joined(one, other, -1) for one in _first_per_value(current) for other in earlier]
    total = _stated(lines[0], role, currency)
    for line in lines[1:]:
        terms = _first_per_value(_stated(line, role, currency))
        total = [_joined(one, other, 1) for one in _first_per_value(total) for other in terms]
    return total


def _stated(line: Line, role: Role, currency: str) -> list[Reference]:
    figures = [
        f for f in (line.prior if role == "prior" else line.current) if f.currency == currency
    ]
    return [
        Reference((line.normal(figure),), (figure,), figure.source, line.sign_known(figure))
        for figure in [figure for figure in figures if not figure.computed] or figures
    ]


def _first_per_value(found: list[Reference]) -> list[Reference]:
    kept: list[Reference] = []
    for reference in found:
        if not any(abs(reference.interval).agrees(abs(other.interval)) for other in kept):
            kept.append(reference)
    return kept


def _joined(one: Reference, other: Reference, sign: int) -> Reference:
    return Reference(
        terms=(*one.terms, *(term if sign > 0 else -term for term in other.terms)),
        figures=(*one.figures, *other.figures),
        source=f"{one.source} {'+' if sign > 0 else '−'} {other.source}",
        sign_known=one.sign_known and other.sign_known,
    )


def weighted_sum(parts: Iterable[tuple[Figure, int]]) -> Interval:
    terms = (Interval(part.value * weight, part.interval.radius) for part, weight in parts)
    return sum(terms, Interval(Decimal(0), Decimal(0)))
