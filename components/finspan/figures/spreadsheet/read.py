"""Take figures from a CSV file or a workbook: statements, or a trial balance."""

import calendar
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from pathlib import Path

from finspan.errors import InputError
from finspan.figures import periods
from finspan.figures.figure import Figure, Period, Summation
from finspan.figures.spreadsheet.ledger_words import (
    BALANCE,
    MONTH_AND_YEAR,
    MONTHS,
    OPENING,
    PRINTED,
)
from finspan.figures.spreadsheet.numbers import text_of
from finspan.figures.spreadsheet.posting import ledger_figures
from finspan.figures.spreadsheet.statement import statement_tables
from finspan.figures.spreadsheet.trial_balance import header_row, read_trial_balance
from finspan.figures.statements.concepts import COST_OF_SALES
from finspan.figures.statements.headers import is_plain
from finspan.figures.statements.line import Line
from finspan.figures.statements.merge import fact_lines
from finspan.figures.statements.publish import publish
from finspan.figures.statements.tables import read_tables
from finspan.lang.de.dates import find_year
from finspan.lang.lexicon import Lexicon
from finspan.reports.note import Note
from finspan.reports.report import Report, Table
from finspan.tabular import Sheet, read_sheets

_CAUSES = {
    "no_unit": "states no unit; write EUR or TEUR into the header of each column of amounts",
    "no_year_column": "has no column that is clearly for the year to {end}",
}
_NEITHER = (
    "is neither a Bilanz or GuV (captions, and columns headed by a year or date) "
    "nor a trial balance (columns “Konto” and “Saldo”)"
)


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    fiscal_year: Period
    figures: tuple[Figure, ...]
    lines: tuple[Line, ...]
    summations: tuple[Summation, ...]
    unread: tuple[Note, ...]

    def lines_beside(self, printed: Sequence[Line]) -> list[Line]:
        """Accounts are kept by kind of cost, so a GuV by function has other "sonstige" lines."""
        if not any(COST_OF_SALES in (line.concept or "") for line in printed):
            return list(self.lines)
        return [
            line
            for line in self.lines
            if line.captions or ".operatingTC." not in line.key or line.key.endswith(".netSales")
        ]


def read_spreadsheet(path: Path, lexicon: Lexicon, fiscal_year: Period | None) -> Spreadsheet:
    """For the report's fiscal year, if that names one. Statements go before a trial balance."""
    notes: list[Note] = []
    tables: list[Table] = []
    ledgers: list[tuple[Sheet, int, str]] = []
    for sheet in read_sheets(path):
        place = ", ".join(filter(None, (path.name, sheet.name)))
        if (header := header_row(sheet)) is not None:
            ledgers.append((sheet, header, place))
        elif found := list(statement_tables(sheet, path, place, notes)):
            tables += found
        else:
            notes.append(Note("sheet_not_used", place))
    if tables:
        notes += [Note("sheet_not_used", place) for _, _, place in ledgers]
        return _statements(path, tables, lexicon, fiscal_year, notes)
    if not ledgers:
        raise InputError(path, _NEITHER)
    return _ledger(path, ledgers, lexicon, fiscal_year, notes)


def _statements(
    path: Path, tables: list[Table], lexicon: Lexicon, year: Period | None, notes: list[Note]
) -> Spreadsheet:
    heads = [text for table in tables for text in next(filter(any, table.rows))]
    stated = [period for text in heads if (period := _period(text, year))]
    latest = max(stated, key=lambda period: period.end, default=None)
    titles = list(dict.fromkeys(title for table in tables for title in table.headings))
    year = _fiscal_year(path, year, [latest] if latest else list(_periods(titles, year)))
    sheets, unread = read_tables(Report(path, tuple(tables)), lexicon, year)
    read = [publish(sheet, "xbrl") for sheet in sheets if sheet.statement != "other"]
    if not read:
        cause = next((_CAUSES[note.key] for note in unread if note.key in _CAUSES), _NEITHER)
        raise InputError(path, cause.format(end=year.end))
    notes += [Note("sheet_not_used", s.root.location) for s in sheets if s.statement == "other"]
    return Spreadsheet(
        year,
        figures=tuple(figure for sheet in read for figure in sheet.figures),
        lines=tuple(line for sheet in read for line in sheet.lines),
        summations=tuple(summation for sheet in read for summation in sheet.summations),
        unread=tuple(dict.fromkeys((*notes, *unread))),
    )


def _ledger(
    path: Path,
    ledgers: Sequence[tuple[Sheet, int, str]],
    lexicon: Lexicon,
    year: Period | None,
    notes: list[Note],
) -> Spreadsheet:
    dates = [list(_periods(_titles(sheet, header), year)) for sheet, header, _ in ledgers]
    year = _fiscal_year(path, year, [period for found in dates for period in found])
    own = [at for at, found in enumerate(dates) if any(periods.same_year(p, year) for p in found)]
    chosen = own or [at for at, found in enumerate(dates) if not found]
    if len(chosen) != 1:
        names = ", ".join(ledgers[at][0].name for at in chosen)
        raise InputError(path, f"has several trial balances ({names}); keep only one")
    notes += [Note("sheet_not_used", one[2]) for at, one in enumerate(ledgers) if at != chosen[0]]
    sheet, header, place = ledgers[chosen[0]]
    if not own:
        notes.append(Note("undated_balances", place, {"end": year.end}))
    ledger = read_trial_balance(sheet, header, year, path, place, notes)
    figures = ledger_figures(ledger, lexicon, year, path, notes)
    lines = fact_lines(figures, lexicon, year)
    return Spreadsheet(year, tuple(figures), tuple(lines), (), tuple(dict.fromkeys(notes)))


def _titles(sheet: Sheet, header: int) -> list[str]:
    """What may date a trial balance. Opening balances are dated a year earlier."""
    heads = [text for text in map(text_of, sheet.rows[header]) if not OPENING.search(text)]
    titles = [list(map(text_of, row)) for row in sheet.rows[:header]]
    # The day of printing follows its label, in the same cell or the next.
    above = [text for row in titles for text in takewhile(lambda t: not PRINTED.search(t), row)]
    return [*above, *filter(BALANCE.search, heads), *filter(is_plain, heads), sheet.name]


def _fiscal_year(path: Path, reported: Period | None, stated: Sequence[Period]) -> Period:
    """A title may also give the day of printing, so one date that fits will do."""
    if reported is None:
        if not stated:
            raise InputError(path, "names no balance sheet date, nor does the report")
        return stated[0]
    if stated and not any(periods.same_year(period, reported) for period in stated):
        cause = f"is for {stated[0].end}, but the report is for the year to {reported.end}"
        raise InputError(path, cause)
    return reported


def _periods(texts: Sequence[str], reported: Period | None) -> Iterator[Period]:
    return (period for text in texts if (period := _period(text, reported)))


def _period(text: str, reported: Period | None) -> Period | None:
    if period := periods.stated_period(text):
        return period
    if matches := list(MONTH_AND_YEAR.finditer(text)):
        match = matches[-1]
        names = (at for at, name in enumerate(match.groups()[: len(MONTHS)], 1) if name)
        year, month = int(match["year"] or match["after"]), int(match["month"] or next(names))
        return Period(date(year, month, calendar.monthrange(year, month)[1]))
    if named := find_year(text):
        calendar_year = Period(date(named.ends_in, 12, 31))
        fits = reported and periods.fits_year_named(reported, calendar_year)
        return reported if fits else calendar_year
    return None
