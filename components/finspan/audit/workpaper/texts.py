"""The work paper's own words, and its spelling of numbers and dates, by language."""

import re
import tomllib
from datetime import date
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from finspan.figures.figure import Period
from finspan.reports.note import Note
from finspan.reports.report import TABLE_PLACE

_PAGE = re.compile(r"^page (?P<page>\d+)")
_SHEET_PLACE = re.compile(r"(?<=, )row (?P<row>\d+)(?:, column (?P<column>\d+))?$")

LANGUAGES = ("de", "en")

Texts = dict[str, Any]


@cache
def load_texts(language: str) -> Texts:
    """English for a language that has no texts."""
    name = language if language in LANGUAGES else "en"
    return tomllib.loads((Path(__file__).with_name("wording") / f"{name}.toml").read_text("utf-8"))


def format_number(number: Decimal | int, texts: Texts) -> str:
    """Never rounded; with cents at least, where there is a fraction or cents were stated."""
    whole, _, fraction = f"{abs(Decimal(number)):,f}".partition(".")
    digits = whole.replace(",", texts["thousands"])
    if fraction:
        digits += texts["point"] + fraction.rstrip("0").ljust(2, "0")
    return f"−{digits}" if number < 0 else digits


def format_location(location: str | None, texts: Texts) -> str | None:
    """Records name tables, rows and columns in English, whatever the report's language."""

    def worded(place: re.Match[str]) -> str:
        parts = ((name, number) for name, number in place.groupdict().items() if number)
        return ", ".join(texts["location"][name].format(number=number) for name, number in parts)

    for place in (TABLE_PLACE, _PAGE, _SHEET_PLACE):
        location = location and place.sub(worded, location)
    return location


def format_note(note: Note, texts: Texts) -> str:
    values = {
        name: format_date(value, texts) if isinstance(value, date) else value
        for name, value in note.values.items()
    }
    if "role" in values:
        values["role"] = texts["role"][values["role"]]
    wording = texts["note"][note.key].format(**values)
    return ": ".join(filter(None, (format_location(note.location, texts), wording)))


def format_date(day: date, texts: Texts) -> str:
    return day.strftime(texts["date"])


def format_period(period: Period | None, texts: Texts) -> str:
    if period is None:
        return texts["unknown"]
    return " – ".join(format_date(day, texts) for day in (period.start, period.end) if day)
