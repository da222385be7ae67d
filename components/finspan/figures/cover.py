"""The period of an English report that has no tags, from the dates in its text."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from finspan.figures.figure import Period
from finspan.figures.filing_periods import FilingPeriods
from finspan.figures.periods import DAY
from finspan.lang.en.dates import mentions
from finspan.reports.report import Paragraph, Report

_YEAR_TO_DATE = (timedelta(days=80), timedelta(days=290))

_ended = re.compile(r"(?i)\b(?:(?P<year>year)|quarter(?:ly period)?|months|period) ended\b.{0,25}")


def cover_periods(report: Report) -> FilingPeriods | None:
    """By the first "for the year ended …". An interim period starts after the last year end."""
    texts = list(dict.fromkeys(_texts(report)))
    for match in (match for text in texts for match in _ended.finditer(text)):
        for end in _dates(match[0]):
            if match["year"]:
                return FilingPeriods(Period(end))
            shortest, longest = _YEAR_TO_DATE
            earlier = (day for text in texts for day in _dates(text))
            counts = Counter(day for day in earlier if shortest <= end - day <= longest)
            start = next((day + DAY for day, _ in counts.most_common(1)), None)
            return FilingPeriods(Period(end, start), interim=bool(start))
    return None


def _texts(report: Report) -> Iterator[str]:
    for block in report.blocks:
        yield from block.headings
        yield from [block.text] if isinstance(block, Paragraph) else map(" ".join, block.rows)


def _dates(text: str) -> Iterator[date]:
    for time in (time for mention in mentions(text) for time in mention.times):
        if time.year and time.day:
            with suppress(ValueError):
                yield date(time.year, *time.day)
