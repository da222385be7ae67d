"""Write a money amount the way German reports do."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from finspan.lang.numbers import MINUS

_GERMAN_MARKS = str.maketrans(",.", ".,")


@dataclass(frozen=True, slots=True)
class Spelled:
    text: str
    start: int
    end: int
    """Offsets in the text of the bare number with its attached sign: the VALUE."""


@dataclass(frozen=True, slots=True)
class AmountStyle:
    """A house style for amounts in euros."""

    pattern: str
    """The unit around the number, such as "TEUR {}"."""
    power: int
    """The power of ten that the unit states."""
    decimals: int
    weight: float = 1
    """How common the style is, relative to the others."""
    minus: str = "-"
    """What stands before a negative number."""

    @property
    def precision(self) -> Decimal:
        """What the last written digit is worth."""
        return Decimal(1).scaleb(self.power - self.decimals)

    def round(self, value: Decimal) -> Decimal:
        """The value as a reader of this style gets it."""
        return value.quantize(self.precision, ROUND_HALF_UP) + 0  # 1000, not 1E+3

    def spell(self, value: Decimal, *, bare: bool = False) -> Spelled:
        """With `bare`, the number is written without its unit."""
        stated = self.round(value).scaleb(-self.power)
        number = f"{abs(stated):,.{self.decimals}f}".translate(_GERMAN_MARKS)
        before, after = ("", "") if bare else self.pattern.split("{}")
        if stated < 0 and self.minus in MINUS:
            number = self.minus + number
        elif stated < 0:
            before = self.minus + before if self.minus == "minus " else before + self.minus
        return Spelled(before + number + after, len(before), len(before) + len(number))


STYLES = (
    AmountStyle("TEUR {}", 3, 0, 18),
    AmountStyle("TEUR {}", 3, 0, 1, "./. "),
    AmountStyle("TEUR {}", 3, 0, 1, "minus "),
    AmountStyle("TEUR {}", 3, 1, 2),
    AmountStyle("{} TEUR", 3, 0, 7),
    AmountStyle("{} TEUR", 3, 1, 1),
    AmountStyle("T€ {}", 3, 0, 9),
    AmountStyle("T€ {}", 3, 1, 1),
    AmountStyle("T€{}", 3, 0, 0.5),
    AmountStyle("{} T€", 3, 0, 6),
    AmountStyle("{} T€", 3, 1, 1, "–"),
    AmountStyle("TEuro {}", 3, 0, 1.5),
    AmountStyle("{} TEuro", 3, 0, 0.5),
    AmountStyle("Tsd. € {}", 3, 0, 0.5),
    AmountStyle("{} Tsd. €", 3, 0, 2),
    AmountStyle("{} Tsd. EUR", 3, 0, 1),
    AmountStyle("{} Tsd. Euro", 3, 0, 1.5),
    AmountStyle("€ {} Tsd.", 3, 0, 0.5),
    AmountStyle("EUR {}", 0, 2, 7),
    AmountStyle("EUR {}", 0, 0, 1),
    AmountStyle("{} EUR", 0, 2, 3),
    AmountStyle("Euro {}", 0, 2, 3),
    AmountStyle("{} Euro", 0, 2, 2),
    AmountStyle("{} Euro", 0, 0, 1),
    AmountStyle("€ {}", 0, 2, 3),
    AmountStyle("{} €", 0, 2, 3),
    AmountStyle("{} €", 0, 0, 1),
    AmountStyle("{} Mio. EUR", 6, 1, 5),
    AmountStyle("{} Mio. EUR", 6, 2, 2),
    AmountStyle("{} Mio. €", 6, 1, 7),
    AmountStyle("{} Mio. €", 6, 0, 1, "−"),
    AmountStyle("{} Mio €", 6, 1, 1, "–"),
    AmountStyle("{} Mio. Euro", 6, 1, 4),
    AmountStyle("{} Mio. Euro", 6, 2, 1, "minus "),
    AmountStyle("Mio. € {}", 6, 1, 1.5),
    AmountStyle("Mio. EUR {}", 6, 1, 1.5),
    AmountStyle("EUR {} Mio.", 6, 1, 3),
    AmountStyle("€ {} Mio.", 6, 1, 1.5),
    AmountStyle("{} MEUR", 6, 1, 0.5),
    AmountStyle("{} Millionen Euro", 6, 1, 2, "minus "),
    AmountStyle("{} Millionen €", 6, 1, 0.5),
    AmountStyle("{} Mrd. €", 9, 1, 0.5),
    AmountStyle("{} Mrd. EUR", 9, 2, 0.5),
    AmountStyle("{} Milliarden Euro", 9, 1, 0.3, "minus "),
)
