"""A fictional company: its name, its seat and its fiscal year."""

import tomllib
from dataclasses import dataclass
from datetime import date, timedelta
from importlib.resources import files
from random import Random

_NAMES = tomllib.loads(files(__package__).joinpath("names.toml").read_text(encoding="utf-8"))
_LEGAL_FORMS = {"GmbH": 10, "AG": 5, "SE": 1, "GmbH & Co. KG": 3, "eG": 1}
_FIRST_MONTHS = {1: 14, 7: 3, 10: 2, 4: 1}


@dataclass(frozen=True, slots=True)
class FiscalYear:
    start: date

    @property
    def end(self) -> date:
        return self.shifted(1).start - timedelta(days=1)

    def shifted(self, years: int) -> "FiscalYear":
        return FiscalYear(self.start.replace(year=self.start.year + years))

    def calendar_year_of(self, month: int) -> int:
        return self.start.year + (month < self.start.month)

    @property
    def before_bilrug(self) -> bool:
        """The BilRUG changed the lines of the GuV for years that begin after 2015."""
        return self.start.year < 2016

    def __str__(self) -> str:
        first, last = self.start.year, self.end.year
        return str(last) if first == last else f"{first}/{last}"


@dataclass(frozen=True, slots=True)
class Company:
    name: str
    seat: str
    year: FiscalYear
    sales: int
    """Roughly, in cents."""


def draw_company(rng: Random, *, before_bilrug: bool) -> Company:
    name = draw_name(rng)
    year = rng.randint(2011, 2015) if before_bilrug else rng.randint(2016, 2024)
    [month] = rng.choices(list(_FIRST_MONTHS), list(_FIRST_MONTHS.values()))
    digits = rng.uniform(7.3, 10.3) if name.endswith((" AG", " SE")) else rng.uniform(6, 8.7)
    return Company(name, draw_place(rng), FiscalYear(date(year, month, 1)), round(100 * 10**digits))


def draw_name(rng: Random) -> str:
    name = rng.choice(_NAMES["name_shapes"]).format(
        brand=rng.choice(_NAMES["onsets"]) + rng.choice(_NAMES["brand_ends"]),
        family=rng.choice(_NAMES["onsets"]) + rng.choice(_NAMES["family_ends"]),
        # No run of these letters spells a currency.
        acronym="".join(rng.sample("AFGHLNQVWXZ", rng.randint(3, 4))),
        trade=rng.choice(_NAMES["trades"]),
        place=draw_place(rng),
    )
    [form] = rng.choices(list(_LEGAL_FORMS), list(_LEGAL_FORMS.values()))
    return f"{name} {form}"


def draw_place(rng: Random) -> str:
    return rng.choice(_NAMES["place_shapes"]).format(
        rng.choice(_NAMES["onsets"]) + rng.choice(_NAMES["place_ends"])
    )
