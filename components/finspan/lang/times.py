"""What the words around an amount say of its period."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from finspan.lang.amount import Amount

When = Literal["current", "prior", "other", "unclear"]
"""Enough for statements that show one year beside the year before."""

YEAR_TO_DATE = 0


@dataclass(frozen=True, slots=True)
class Time:
    """A period as the words name it. What they leave out is None."""

    year: int | None = None
    """A calendar year where there is a day, else the name of a fiscal year."""
    years_back: int | None = None
    day: tuple[int, int] | None = None
    """The month and day on which it ends."""
    months: int | None = None
    """Its length, or YEAR_TO_DATE."""
    quarter: int | None = None
    is_odd: bool = False
    """No period that statements show, such as one month; or one of several, untold which."""
    is_inferred: bool = False
    """An earlier sentence or a heading gives its year."""
    against: "Time | None" = None
    """What the sentence compares it with."""


@dataclass(frozen=True, slots=True)
class Setting:
    """An amount in its place."""

    sentence: str
    amounts: tuple[Amount, ...]
    position: int
    above: Sequence[str]
    """The paragraph's earlier text, then its headings, the nearest first."""
    year_end: date | None

    @property
    def amount(self) -> Amount:
        return self.amounts[self.position]

    @property
    def previous_end(self) -> int:
        return self.amounts[self.position - 1].phrase_end if self.position else 0
