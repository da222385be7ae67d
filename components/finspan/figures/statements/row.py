"""A row of a statement while it is being understood."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from finspan.figures.figure import Period
from finspan.figures.periods import When
from finspan.lang.amount import Interval
from finspan.lang.lexicon import Kind, Match

UPPER, ROMAN, ARABIC, LOWER, DOUBLE = range(5)
"""The levels of the statutory outline: A. I. 1. a) aa)"""


@dataclass(slots=True)
class Value:
    number: Decimal
    """In whole currency units, with the sign as printed."""
    precision: Decimal
    currency: str
    period: Period
    source: str
    bracketed: bool = False
    computed: bool = False
    sign: int = 1
    """What turns the printed sign into the normal one."""
    doubtful: bool = False
    """Reports print such a value with either sign, so the arithmetic may overrule `sign`."""
    settled: bool = True

    @property
    def interval(self) -> Interval:
        return Interval.rounded(self.number, self.precision)


@dataclass(eq=False, slots=True)
class Row:
    caption: str
    location: str
    values: dict[When, Value] = field(default_factory=dict)
    printed: bool = False
    """It has amounts, even if none could be used."""
    level: int | None = None
    ordinal: int | None = None
    memo: bool = False
    """A "davon" row, which is no part of any sum."""
    parent: "Row | None" = None
    children: list["Row"] = field(default_factory=list)
    parts: list["Row"] = field(default_factory=list)
    """The rows that add up to it: its children, or for a result the rows above."""
    certain: bool = False
    """The layout leaves no doubt about the parts, so a sum that fails is the report's fault."""
    match: Match | None = None
    kind: Kind | None = None
    direction: int = 1
    """-1 where the normal value counts against the total, as an expense does."""

    def adopt(self, child: "Row") -> None:
        child.parent = self
        self.children.append(child)
        if not child.memo:
            self.parts.append(child)

    def ancestors(self) -> Iterator["Row"]:
        """Nearest first."""
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> Iterator["Row"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def stated(self, when: When) -> list["Row"]:
        """Itself, or where its amount is not printed, the rows that make it up."""
        value = self.values.get(when)
        if (value and not value.computed) or not self.parts:
            return [self]
        return [row for part in self.parts for row in part.stated(when)]


def is_consecutive(rows: list[Row]) -> bool:
    """No number is skipped, so no row was lost on the way into the file."""
    ordinals = [row.ordinal for row in rows if row.ordinal]
    return list(dict.fromkeys(ordinals)) == list(range(1, max(ordinals, default=0) + 1))
