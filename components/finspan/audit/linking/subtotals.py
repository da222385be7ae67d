"""Subtotals that the prose speaks of and the GuV does not print, worked out from its lines."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from finspan.figures.figure import Figure
from finspan.figures.figures import Line
from finspan.lang.amount import Interval


def worked_out(
    name: str, formula: Mapping[str, int], find: Callable[[str], Line | None]
) -> Line | None:
    found = [(find(term), weight) for term, weight in formula.items()]
    terms = [(line, weight) for line, weight in found if line]
    if found[0][0] is None or len(terms) < 2:
        return None
    current = _total(name, [(line, line.current, weight) for line, weight in terms])
    prior = _total(name, [(line, line.prior, weight) for line, weight in terms])
    return Line(name, None, (name,), kind="result", current=current, prior=prior)


def _total(name: str, terms: Sequence[tuple[Line, Sequence[Figure], int]]) -> tuple[Figure, ...]:
    total, source = Interval(Decimal(0), Decimal(0)), ""
    for line, figures, weight in terms:
        if not figures or figures[0].currency != terms[0][1][0].currency:
            return ()
        total += line.normal(figures[0]) if weight > 0 else -line.normal(figures[0])
        source += f" {'+' if weight > 0 else '−'} {figures[0].source}"
    figure = replace(terms[0][1][0], concept=None, caption=name, computed=True)
    source = source.removeprefix(" +").strip()
    return (replace(figure, value=total.value, precision=2 * total.radius, source=source),)
