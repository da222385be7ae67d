"""How one company writes its amounts, prior years and dates."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from random import Random

from finspan.corpora.sample.company import Company
from finspan.lang.de.dates import MONTHS
from finspan.lang.de.spelling import STYLES, AmountStyle

_PRIOR_CUES = {
    "Vorjahr: ": 24,
    "Vorjahr ": 14,
    "Vj. ": 10,
    "Vj.: ": 4,
    "i. Vj. ": 7,
    "i.Vj. ": 2,
    "i.V. ": 2,
    "im Vorjahr ": 6,
    "im Vorjahr: ": 2,
    "VJ ": 3,
    "VJ: ": 3,
    "Vorj. ": 1,
    "{year}: ": 9,
    "{date}: ": 5,
    "": 8,
}


@dataclass(frozen=True, slots=True)
class HouseStyle:
    units: tuple[AmountStyle, ...]
    """The usual unit, then ever finer ones for amounts that it would round away."""
    prior_cue: str
    """What opens the prior-year bracket."""
    bracket_rate: float
    bare_prior: bool
    unit_after_bracket: bool
    """As in "33,4 (31,3) Mio. Euro"."""
    percent: str
    long_dates: bool

    def unit_for(self, amounts: Collection[Decimal]) -> AmountStyle:
        """The first unit that leaves two digits of every amount."""
        least = min((abs(amount) for amount in amounts if amount), default=Decimal("Infinity"))
        return next((unit for unit in self.units if least >= 5 * unit.precision), self.units[-1])

    def date(self, day: date) -> str:
        if self.long_dates:
            return f"{day.day}. {MONTHS[day.month - 1]} {day.year}"
        return f"{day:%d.%m.%Y}"


def draw_house_style(company: Company, rng: Random) -> HouseStyle:
    sales = company.sales / 100
    units = [_draw_unit([u for u in STYLES if _suits(u, sales)], rng)]
    while units[-1].power:
        finer = [unit for unit in STYLES if unit.power == units[-1].power - 3]
        alike = [unit for unit in finer if ("€" in unit.pattern) == ("€" in units[0].pattern)]
        units.append(_draw_unit(alike, rng))
    [cue] = rng.choices(list(_PRIOR_CUES), list(_PRIOR_CUES.values()))
    prior = company.year.shifted(-1)
    return HouseStyle(
        units=tuple(units),
        prior_cue=cue.format(year=prior, date=f"{prior.end:%d.%m.%Y}"),
        bracket_rate=rng.uniform(0.45, 0.95),
        bare_prior=rng.random() < 0.1,
        unit_after_bracket=rng.random() < (0.08 if cue else 0.5),
        percent=rng.choice((" %", " %", " %", "%", " Prozent")),
        long_dates=rng.random() < 0.65,
    )


def _suits(unit: AmountStyle, sales: float) -> bool:
    return sales < 3e8 if unit.power == 0 else sales >= 300 * unit.precision or unit.power == 3


def _draw_unit(units: list[AmountStyle], rng: Random) -> AmountStyle:
    return rng.choices(units, [unit.weight for unit in units])[0]
