"""Which period a report is about, and which period a column or a fact belongs to."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from finspan.figures.figure import Figure, Period
from finspan.lang.de.captions import BALANCE_SHEET, INCOME_STATEMENT
from finspan.lang.de.dates import CURRENT_YEAR, PRIOR_YEAR, REPORTED_ON, find_dates, find_year
from finspan.reports.report import Report

When = Literal["current", "prior"]
WHENS: tuple[When, ...] = ("current", "prior")
# A year of 52 or 53 weeks ends up to a week away from the same date a year before.
DRIFT = timedelta(days=7)
DAY = timedelta(days=1)
YEAR = timedelta(days=366)
_REAL_YEARS = range(1900, 2200)
_HEADER_ROWS = 3
_TITLE_PAGE = 6
_TITLE_LENGTH = 160


def is_real(period: Period) -> bool:
    """Some tools write 0001-01-01 or 9999-12-31 for no date."""
    return all(day.year in _REAL_YEARS for day in (period.start or period.end, period.end))


def stated_period(text: str) -> Period | None:
    dates = find_dates(text)
    return Period(end=dates[1], start=dates[0]) if dates else None


def stated_fiscal_year(report: Report) -> Period | None:
    """From the title or a statement's heading, else the tables' headers, else any heading."""
    titles = {text: period for text in _titles(report) if (period := stated_period(text))}
    headers = [[p for cell in row if (p := stated_period(cell))] for row in _headers(report)]
    compared = Counter(max(p.end for p in row) for row in headers if _compares_years(row))
    ends = (
        *(period.end for text, period in titles.items() if _is_binding(text, report)),
        *(end for end, _ in compared.most_common(1)),
        *(period.end for period in titles.values()),
    )
    if not ends:
        return None
    end = ends[0]
    stated = [*titles.values(), *(period for row in headers for period in row)]
    # A year that starts on no stated date has no start: it may be a short one.
    ranges = (p for p in stated if p.start and p.end == end and p.start > year_before(end) - DRIFT)
    return next(ranges, Period(end))


def named_calendar_year(report: Report) -> Period | None:
    """The last resort for a report without any date: the year in its title."""
    years = (year for text in _titles(report) if (year := find_year(text)))
    year = next(years, None)
    return Period(date(year.ends_in, 12, 31)) if year and not year.split else None


def tagged_fiscal_year(figures: Sequence[Figure]) -> Period | None:
    """For an instance that does not declare its year: the latest date that many facts share."""
    figures = [figure for figure in figures if is_real(figure.period)]
    counts = Counter(figure.period.end for figure in figures)
    end = max((end for end, n in counts.items() if 4 * n >= max(counts.values())), default=None)
    if end is None:
        return None
    starts = Counter(f.period.start for f in figures if f.period.end == end and f.period.start)
    return Period(end, starts.most_common(1)[0][0] if starts else None)


def prior_year(fiscal_year: Period) -> Period:
    start = fiscal_year.start
    return Period(start - DAY if start else year_before(fiscal_year.end))


def same_year(one: Period, other: Period) -> bool:
    return abs(one.end - other.end) <= DRIFT


def when(period: Period, fiscal_year: Period) -> When | None:
    """None for any other period, and for a part of the year such as its last quarter."""
    if same_year(period, fiscal_year):
        starts = period.start, fiscal_year.start
        return None if starts[0] and starts[1] and abs(starts[0] - starts[1]) > DRIFT else "current"
    return "prior" if same_year(period, prior_year(fiscal_year)) else None


def fits_year_named(fiscal_year: Period, named: Period) -> bool:
    """A fiscal year is named after a calendar year that it falls in."""
    first_day = prior_year(fiscal_year).end + DRIFT + DAY
    return named.end.year in (first_day.year, _year_of(fiscal_year))


def names_period(header: str) -> bool:
    return bool(find_dates(header) or find_year(header)) or any(
        words.search(header) for words in (CURRENT_YEAR, PRIOR_YEAR)
    )


def column_periods(
    headers: list[str], fiscal_year: Period, *, statutory: bool
) -> list[tuple[When, Period] | None]:
    """The period that each header names. A Bilanz or GuV is known to compare two fiscal years."""
    found = [_column_period(header, fiscal_year, statutory) for header in headers]
    if not statutory:
        return found
    # After a short year, or a change of year end, the comparative column is simply the earlier one.
    stated = [stated_period(header) or _year_ending(header, fiscal_year) for header in headers]
    ends = sorted({period.end for period in stated if period}, reverse=True)
    if len(ends) == 2 and not same_year(Period(ends[0]), prior_year(fiscal_year)):
        near = abs(ends[0] - fiscal_year.end) <= YEAR
        for index, period in enumerate(stated):
            if period and near and (role := WHENS[ends.index(period.end)]) != _role(found[index]):
                found[index] = role, period
    return found


def _role(found: tuple[When, Period] | None) -> When | None:
    return found[0] if found else None


def _column_period(header: str, fiscal_year: Period, statutory: bool) -> tuple[When, Period] | None:
    if period := stated_period(header):
        role = when(period, fiscal_year)
        return (role, period) if role else None
    prior = prior_year(fiscal_year)
    if year := find_year(header):
        # Outside the statements, "2023" beside a year that ends in June may be the calendar year.
        calendar = same_year(fiscal_year, Period(date(_year_of(fiscal_year), 12, 31)))
        if year.split == calendar and not statutory:
            return None
        if year.ends_in == _year_of(fiscal_year):
            return "current", fiscal_year
        return ("prior", prior) if year.ends_in == _year_of(prior) else None
    if PRIOR_YEAR.search(header):
        return "prior", prior
    return ("current", fiscal_year) if CURRENT_YEAR.search(header) else None


def _year_ending(header: str, fiscal_year: Period) -> Period | None:
    year = find_year(header)
    return Period(_shift(fiscal_year.end, year.ends_in - _year_of(fiscal_year))) if year else None


def _year_of(period: Period) -> int:
    return (period.end - DRIFT).year


def year_before(day: date) -> date:
    return _shift(day, -1)


def _shift(day: date, years: int) -> date:
    # Counting from the next day keeps the end of February at the end of February.
    after = day + DAY
    return date(after.year + years, after.month, 1) + timedelta(days=after.day - 2)


def _compares_years(row: list[Period]) -> bool:
    latest = max(row, key=lambda period: period.end, default=None)
    return latest is not None and any(when(period, latest) == "prior" for period in row)


def _is_binding(title: str, report: Report) -> bool:
    statements = BALANCE_SHEET, INCOME_STATEMENT
    return title == report.title or any(words.match(title) for words in statements)


def _titles(report: Report) -> list[str]:
    opening = [p.text for p in report.paragraphs[:_TITLE_PAGE] if len(p.text) <= _TITLE_LENGTH]
    headings = dict.fromkeys(heading for block in report.blocks for heading in block.headings)
    titles = (
        text
        for text in (*headings, *opening)
        if REPORTED_ON.search(text) and not text.endswith(".")
    )
    return [report.title or "", *titles]


def _headers(report: Report) -> list[tuple[str, ...]]:
    return [row for table in report.tables for row in table.rows[:_HEADER_ROWS]]
