"""What the text above a column says."""

import re

from finspan.figures.periods import names_period
from finspan.lang.de import captions, dates
from finspan.lang.de.numbers import UNIT, parse_unit

Unit = tuple[str, int]
"""A currency code and a power of ten."""

_unit = re.compile(UNIT)
_word = re.compile(r"[^\W\d_¹²³⁴]{2}")
_EXPECTED = (dates.DATES, _unit, dates.CURRENT_YEAR, dates.PRIOR_YEAR, captions.HEADER_FILLER)


def unit_in(text: str) -> Unit | None:
    match = _unit.search(text)
    currency, power = parse_unit(match[0]) if match else (None, None)
    return (currency, power or 0) if currency else None


def is_plain(header: str) -> bool:
    """Names nothing but a period and a unit, unlike "Zugänge 2023" or "Plan 2024"."""
    for words in _EXPECTED:
        header = words.sub(" ", header)
    return not _word.search(header) and "%" not in header


def names_column(text: str) -> bool:
    return is_plain(text) and (names_period(text) or unit_in(text) is not None)
