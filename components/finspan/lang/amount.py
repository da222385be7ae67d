"""Money amounts in prose, and the one way in which stated numbers are compared."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

Role = Literal["current", "prior", "change", "other"]


@dataclass(frozen=True, slots=True)
class Interval:
    """The exact values that round to a stated number."""

    value: Decimal
    radius: Decimal

    @classmethod
    def rounded(cls, value: Decimal, precision: Decimal) -> "Interval":
        return cls(value, precision / 2)

    def __add__(self, other: "Interval") -> "Interval":
        return Interval(self.value + other.value, self.radius + other.radius)

    def __neg__(self) -> "Interval":
        return Interval(-self.value, self.radius)

    def __sub__(self, other: "Interval") -> "Interval":
        return self + -other

    def __abs__(self) -> "Interval":
        return Interval(abs(self.value), self.radius)

    def tolerance(self, other: "Interval") -> Decimal:
        return self.radius + other.radius

    def agrees(self, other: "Interval") -> bool:
        distance = abs(self.value - other.value)
        if self.radius and other.radius:
            # Intervals that only touch, such as TEUR 5 and TEUR 6, are different numbers.
            return distance < self.tolerance(other)
        return distance <= self.tolerance(other)


@dataclass(frozen=True, slots=True)
class Amount:
    start: int
    end: int
    """Offsets of the bare number with its attached sign: the VALUE."""
    text: str
    value: Decimal
    """With scale and sign applied."""
    precision: Decimal
    """What the last stated digit is worth: 10000 for "2,92 Mio. EUR"."""
    currency: str
    phrase_start: int
    phrase_end: int
    """Offsets of the number together with its own unit and sign words."""
    per_unit: bool = False
    """A price or rate, such as "je EUR 1,00", which is never a total."""

    @property
    def interval(self) -> Interval:
        return Interval.rounded(self.value, self.precision)
