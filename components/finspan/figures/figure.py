"""A number that the statements state, wherever it was read."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

from finspan.lang.amount import Interval
from finspan.reports.inline.filing import Place, Statement

__all__ = ["Figure", "Origin", "Period", "Place", "Statement", "Summation"]

Origin = Literal["xbrl", "table"]


@dataclass(frozen=True, slots=True)
class Period:
    end: date
    start: date | None = None
    """None for an instant, and for a table column that gives only its end."""


@dataclass(frozen=True, slots=True)
class Figure:
    concept: str | None
    """Prefixed id, such as "de-gaap-ci:bs.ass"; None for a caption that the lexicon lacks."""
    caption: str | None
    """As printed, without its numbering; None for an XBRL fact outside a table."""
    period: Period
    value: Decimal
    """In whole currency units, with the sign as tagged or printed."""
    precision: Decimal
    """What the last stated digit is worth; 0 for an exact value."""
    currency: str
    origin: Origin
    source: str
    """Where a person finds it."""
    statement: Statement = "other"
    parents: tuple[str, ...] = ()
    """The captions under which a table row stands, outermost first."""
    dimensions: tuple[tuple[str, str], ...] = ()
    """Axis and member, tuple and position, or a table column that is no total."""
    computed: bool = False
    """A subtotal that is not printed, added up from its rows."""
    fact_id: str | None = None
    """Of an inline XBRL fact: unique in the report, and equal to `Tag.fact_id`."""
    place: Place | None = None
    """Where an inline XBRL fact is printed."""
    per: str | None = None
    """What the amount is divided by, such as "shares" for earnings per share; None for a total."""

    @property
    def interval(self) -> Interval:
        return Interval.rounded(self.value, self.precision)


@dataclass(frozen=True, slots=True)
class Summation:
    """A stated total and the stated figures that should add up to it, each with its weight."""

    total: Figure
    parts: tuple[tuple[Figure, int], ...]
