"""Cut a report's tables into sections: a header, and the rows of one statement or one side."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from finspan.figures.statements.bracketed import with_prior_columns
from finspan.figures.statements.cells import Cell, parse_cell
from finspan.figures.statements.headers import names_column
from finspan.lang.de import captions
from finspan.lang.de.dates import YEARS
from finspan.reports.report import Report, Table

_TITLE_LINES = 3


@dataclass(frozen=True, slots=True)
class GridRow:
    number: int
    """Counted from 1 in the table, header rows included."""
    texts: tuple[str, ...]
    cells: tuple[Cell | None, ...]


@dataclass(slots=True)
class Section:
    table: Table
    above: tuple[str, ...]
    """The paragraphs between the table and the table or heading before it, nearest first."""
    column_numbers: tuple[int, ...]
    """As printed, counted from 1. A column that holds both years has its number twice."""
    header: list[tuple[str, ...]] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    """Rows such as "Passiva" that name what follows."""
    body: list[GridRow] = field(default_factory=list)

    @property
    def has_numbers(self) -> bool:
        return any(any(row.cells[1:]) for row in self.body)


def find_sections(report: Report) -> Iterator[Section]:
    above: list[str] = []
    headings: tuple[str, ...] = ()
    for block in report.blocks:
        if block.headings != headings:
            above, headings = [], block.headings
        if not isinstance(block, Table):
            above.append(block.text)
            continue
        texts = [tuple(" ".join(text.split()) for text in row) for row in block.rows]
        texts, numbers = with_prior_columns(texts)
        rows = [GridRow(n, row, tuple(map(parse_cell, row))) for n, row in enumerate(texts, 1)]
        for side in _sides(rows):
            header: list[tuple[str, ...]] = []
            width = len(side[0].texts) if side else 0
            own, numbers = numbers[:width], numbers[width:]
            for section in _stacked(block, tuple(above[::-1][:_TITLE_LINES]), own, side):
                # A header holds until the table states another.
                header = section.header = section.header or header
                if section.has_numbers:
                    yield section
        above = []


def unnumbered(text: str) -> str:
    numbering = captions.NUMBERING.match(text)
    return text[numbering.end() :] if numbering else text


def _sides(rows: list[GridRow]) -> list[list[GridRow]]:
    """Aktiva and Passiva that stand side by side become two grids."""
    for row in rows:
        for index, text in enumerate(row.texts[2:], 2):
            if captions.EQUITY.match(unnumbered(text)) and _follows_amounts(rows, index):
                if any(captions.NUMBERING.fullmatch(r.texts[index - 1]) for r in rows):
                    index -= 1
                return [
                    [GridRow(r.number, r.texts[part], r.cells[part]) for r in rows]
                    for part in (slice(index), slice(index, None))
                ]
    return [rows]


def _follows_amounts(rows: list[GridRow], index: int) -> bool:
    return any(any(row.cells[1:index]) for row in rows) and any(
        captions.ASSET_LANDMARKS.match(unnumbered(text))
        for row in rows
        for text in row.texts[:index]
    )


def _stacked(
    table: Table, above: tuple[str, ...], numbers: tuple[int, ...], rows: list[GridRow]
) -> Iterator[Section]:
    section, started, assets = Section(table, above, numbers), False, False
    numeric = {index for row in rows for index, cell in enumerate(row.cells) if cell and index}
    for row in rows:
        filled = [text for text in row.texts if text]
        if not filled:
            continue
        header = _is_header(row, numeric, started)
        title = (header or not any(row.cells)) and is_title(filled[0])
        equity = assets and any(captions.EQUITY.match(unnumbered(text)) for text in filled[:2])
        if started and (header or title or equity):
            yield section
            section, started, assets = Section(table, above, numbers), False, False
        if title:
            section.titles.append(filled[0])
        if header:
            section.header.append(row.texts)
        elif not title:
            section.body.append(row)
            started = started or any(row.cells[1:])
            assets = assets or any(captions.ASSETS_END.match(unnumbered(t)) for t in filled[:2])
    yield section


def is_title(text: str) -> bool:
    sides = captions.ASSETS, captions.EQUITY_AND_LIABILITIES
    return any(
        title.match(text) for title in (*sides, captions.BALANCE_SHEET, captions.INCOME_STATEMENT)
    )


def _is_header(row: GridRow, numeric: set[int], started: bool) -> bool:
    if any(cell and not cell.dash for cell in row.cells):
        labelled = bool(row.texts[0]) and not is_title(row.texts[0])
        return _are_years(row) and not (started and labelled)
    if started:
        return any(map(names_column, row.texts[1:]))
    if any(row.cells):
        return False
    above_numbers = any(row.texts[index] for index in numeric)
    return above_numbers or bool(
        captions.STATED_UNIT.search(row.texts[0]) and names_column(row.texts[0])
    )


def _are_years(row: GridRow) -> bool:
    """Years are numbers too: "2023 | 2022" is a header, and "2023 | 1987" is two amounts."""
    texts = (
        text for text, cell in zip(row.texts, row.cells, strict=True) if cell and not cell.dash
    )
    matches = [YEARS.match(text) for text in texts]
    years = sorted({int(match[1]) for match in matches if match})
    return all(matches) and years[-1] - years[0] == len(years) - 1
