"""German spellings of dates, date ranges and years in titles and column headers."""

import re
from dataclasses import dataclass
from datetime import date

MONTHS = tuple(
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
)
_STEMS = [name[:3].lower().replace("ä", "(?:ä|ae?)?") for name in MONTHS]
_DAY = r"(\d\d?)\s?\.\s?(?:(\d\d?)\s?\.|(" + "|".join(_STEMS) + r")[a-z]*\.?)"
_YEAR = r"(?:19|20)\d\d"
_ITS_YEAR = rf"(?:\s?({_YEAR})|(?<=\d\.)(\d\d))(?!\d)"
_UNTIL = r"\s*(?:[-–—−]|bis(?: zum| einschließlich)?)\s*"

DATES = re.compile(rf"(?<![\d.,])(?:{_DAY}(?:{_ITS_YEAR})?{_UNTIL})?{_DAY}{_ITS_YEAR}", re.I)
YEARS = re.compile(rf"(?<![\d.,])({_YEAR})(?:\s?[/–-]\s?({_YEAR}|\d\d))?(?![.,]?\d)")
CURRENT_YEAR = re.compile(
    r"\b(?:(?:lfd\.|laufendes|aktuelles) ?(?:Geschäfts)?jahr|Berichts(?:jahr|periode|zeitraum)"
    r"|(?:Rumpf)?(?:geschäfts|wirtschafts)jahr|GJ)\b",
    re.I,
)
PRIOR_YEAR = re.compile(r"\b(?:i\. ?|im )?(?:Vorjahr\w*|Vorperiode|Vorsaison|Vorj\b|Vj\b)", re.I)
REPORTED_ON = re.compile(
    r"abschluss|geschäftsjahr|geschäftsbericht|lagebericht|anhang"
    r"|gewinn- ?und|(?<!eröffnungs)bilanz\b",
    re.I,
)
"""Marks the headings whose date is that of the report."""


@dataclass(frozen=True, slots=True)
class Year:
    ends_in: int
    split: bool
    """Written as two years, such as "2023/24"."""


def find_dates(text: str) -> tuple[date | None, date] | None:
    """The first range in the text as start and end, or its first date as an end alone."""
    match = DATES.search(text)
    if match is None:
        return None
    first, last = match.groups()[:5], match.groups()[5:]
    try:
        end = _date(last, 0)
        if first[0] is None:
            return None, end
        start = _date(first, end.year)
        return (start if start <= end else _date(first, end.year - 1)), end
    except ValueError:
        return None


def find_year(text: str) -> Year | None:
    match = YEARS.search(text)
    if match is None:
        return None
    first = int(match[1])
    if match[2] is None:
        return Year(first, split=False)
    return Year(first + 1, split=True) if int(match[2]) % 100 == (first + 1) % 100 else None


def _date(groups: tuple[str, ...], default_year: int) -> date:
    day, month, name, year, short_year = groups
    number = month or next(n for n, stem in enumerate(_STEMS, 1) if re.match(stem, name, re.I))
    return date(
        2000 + int(short_year) if short_year else int(year or default_year), int(number), int(day)
    )
