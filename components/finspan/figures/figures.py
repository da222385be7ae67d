"""Everything that a report's statements say, from its XBRL and its own tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from finspan.errors import InputError
from finspan.figures import periods
from finspan.figures.calculations import summations
from finspan.figures.figure import Figure, Period, Summation
from finspan.figures.filing_periods import FilingPeriods
from finspan.figures.inline import from_instance, read_inline, read_inline_file, with_instance
from finspan.figures.instance import Conflict, Instance
from finspan.figures.spreadsheet.read import Spreadsheet, read_spreadsheet
from finspan.figures.statements.line import Line, Scope
from finspan.figures.statements.merge import merge_lines
from finspan.figures.statements.publish import publish
from finspan.figures.statements.tables import read_tables
from finspan.figures.tagged_lines import tagged_lines
from finspan.figures.taxonomy import Taxonomy
from finspan.figures.xbrl import read_xbrl
from finspan.lang.lexicon import Lexicon
from finspan.reports.note import Note
from finspan.reports.package import PACKAGE_SUFFIXES, PAGE_SUFFIXES
from finspan.reports.report import Report
from finspan.tabular import SPREADSHEETS

__all__ = ["Figures", "Line", "Scope", "load_figures"]


@dataclass(frozen=True, slots=True)
class Figures:
    figures: tuple[Figure, ...] = ()
    lines: tuple[Line, ...] = ()
    summations: tuple[Summation, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    """XBRL facts that are stated more than once, with values that disagree."""
    fiscal_year: Period | None = None
    company: str | None = None
    unread: tuple[Note, ...] = ()
    """Each table, cell or calculation that could not be used, and each assumption made."""
    subtotals: tuple[Line, ...] = ()
    """The subtotals of the GuV that have neither caption nor concept."""
    periods: FilingPeriods | None = None
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """Each concept's names in the filing's own label linkbase, the standard label first."""
    from_spreadsheet: bool = False
    """The figures of the origin "xbrl" are those of a CSV file or a workbook."""


def load_figures(
    report: Report, lexicon: Lexicon, xbrl: Path | None = None, taxonomy: Taxonomy | None = None
) -> Figures:
    """The facts are those of `xbrl`, or else the report's own; an instance adds to them.

    `xbrl` is an instance, an inline report, or a spreadsheet with statements or a trial balance.
    """
    if xbrl and xbrl.suffix.lower() in SPREADSHEETS:
        return _with_spreadsheet(report, lexicon, xbrl)
    if xbrl and xbrl.suffix.lower() not in (*PAGE_SUFFIXES, *PACKAGE_SUFFIXES):
        instance = read_xbrl(xbrl)
        tagged = (
            with_instance(read_inline(report), instance)
            if report.filing
            else from_instance(instance)
        )
    elif xbrl and xbrl.resolve() != report.path.resolve():
        tagged = read_inline_file(xbrl)
    elif report.filing or xbrl:
        tagged = read_inline(report)
    else:
        tagged = from_instance(Instance(report.path, ()))
    figures = Figures(
        figures=tagged.figures,
        summations=tagged.summations,
        conflicts=tagged.instance.conflicts,
        fiscal_year=tagged.periods.reported if tagged.periods else None,
        company=report.company or tagged.instance.company,
        unread=tagged.unread,
        periods=tagged.periods,
        labels=tagged.labels,
    )
    if report.language == "de":
        figures = _with_tables(figures, report, lexicon, tagged.instance)
    elif tagged.periods:
        lines = tagged_lines(tagged.figures, tagged.periods, tagged.labels, lexicon)
        figures = replace(figures, lines=lines)
    if taxonomy:
        sums, notes = summations(tagged.instance, taxonomy.calculations)
        figures = replace(
            figures, summations=(*figures.summations, *sums), unread=(*figures.unread, *notes)
        )
    return figures


def _with_spreadsheet(report: Report, lexicon: Lexicon, path: Path) -> Figures:
    if report.language != "de":
        raise InputError(path, f"is read as HGB figures, but {report.path.name} is not German")
    sheet = read_spreadsheet(path, lexicon, periods.stated_fiscal_year(report))
    figures = Figures(
        figures=sheet.figures,
        summations=sheet.summations,
        company=report.company,
        unread=sheet.unread,
        from_spreadsheet=True,
    )
    instance = Instance(path, (), fiscal_year=sheet.fiscal_year)
    return _with_tables(figures, report, lexicon, instance, sheet)


def _with_tables(
    tagged: Figures,
    report: Report,
    lexicon: Lexicon,
    instance: Instance,
    spreadsheet: Spreadsheet | None = None,
) -> Figures:
    """A German report's printed statements, merged with the facts."""
    fiscal_year, unread = _fiscal_year(report, instance)
    sheets, notes = read_tables(report, lexicon, fiscal_year)
    printed = [publish(sheet) for sheet in sheets]
    lines = [line for sheet in printed for line in sheet.lines]
    given = spreadsheet.lines_beside(lines) if spreadsheet else []
    sums = [summation for sheet in printed for summation in sheet.summations]
    return replace(
        tagged,
        figures=(*tagged.figures, *(figure for sheet in printed for figure in sheet.figures)),
        lines=merge_lines(lines, instance.figures, lexicon, fiscal_year, given),
        summations=(*sums, *tagged.summations),
        fiscal_year=fiscal_year,
        unread=(*unread, *notes, *tagged.unread),
        subtotals=tuple(line for sheet in printed for line in sheet.subtotals),
    )


def _fiscal_year(report: Report, instance: Instance) -> tuple[Period | None, list[Note]]:
    stated = periods.stated_fiscal_year(report)
    named = None if stated else periods.named_calendar_year(report)
    tagged = instance.fiscal_year or periods.tagged_fiscal_year(instance.figures)
    if tagged is None:
        note = Note("calendar_year", report.path.name)
        return stated or named, [note] if named and report.tables else []
    if instance.path == report.path:
        return tagged, []
    if stated and not periods.same_year(stated, tagged):
        cause = (
            f"is for the year to {tagged.end}, but {report.path.name} is for that to {stated.end}"
        )
        raise InputError(instance.path, cause)
    if named and not periods.fits_year_named(tagged, named):
        cause = f"is for the year to {tagged.end}, but {report.path.name} is for {named.end.year}"
        raise InputError(instance.path, cause)
    return stated if stated and stated.start else tagged, []
