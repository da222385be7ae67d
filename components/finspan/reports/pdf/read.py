"""Read a PDF that has a text layer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from finspan.reports.assemble import assemble
from finspan.reports.pdf.columns import in_reading_order
from finspan.reports.pdf.grid import table_grid
from finspan.reports.pdf.hyphens import Joiner
from finspan.reports.pdf.margins import without_margins
from finspan.reports.pdf.pages import Page, read_pages
from finspan.reports.pdf.paragraphs import Passage, Typography, body_size
from finspan.reports.pdf.rows import Row, page_rows
from finspan.reports.pdf.scans import unread_pages
from finspan.reports.pdf.tables import find_tables
from finspan.reports.pieces import Grid, Line, Piece, clean
from finspan.reports.report import Report

_FRONT_LINES = 30


def read_pdf(path: Path) -> Report:
    pages = list(read_pages(path))
    unread = unread_pages(path, pages)
    join = Joiner(word.text for page in pages for words in page.directions for word in words)
    rows = list(_rows(pages, join))
    pieces = _pieces(rows, join)
    # A printed web page opens with the site's own lines, but the title is set off.
    opening = takewhile(lambda piece: isinstance(piece, Line), pieces[:_FRONT_LINES])
    front = [line for line in opening if isinstance(line, Line) and (line.level or line.emphasis)]
    report = assemble(path, pieces, front=sorted(front, key=lambda line: line.emphasis != "bold"))
    return replace(report, unread=(*unread, *report.unread))


def _rows(pages: Sequence[Page], join: Joiner) -> Iterator[Row]:
    sheets = [
        [page_rows(page.number, words) for words in page.directions] or [[]] for page in pages
    ]
    upright = [directions[0] for directions in sheets]
    size = body_size([row for rows in upright for row in rows])
    upright = without_margins(upright, [page.height for page in pages], size)
    for rows, (_, *turned) in zip(upright, sheets, strict=True):
        for direction in (rows, *turned):
            yield from in_reading_order(direction, join)


def _pieces(rows: Sequence[Row], join: Joiner) -> list[Piece]:
    typography = Typography(rows)
    parts: list[Passage | Grid] = []
    position = 0
    for start, end, table in find_tables(rows):
        parts += typography.passages(rows[position:start])
        parts.append(Grid(table_grid(table, join), page=table[0].page))
        position = end
    parts += typography.passages(rows[position:])
    levels = iter(typography.levels([part for part in parts if isinstance(part, Passage)]))
    pieces = [part if isinstance(part, Grid) else _line(part, next(levels), join) for part in parts]
    return [piece for piece in pieces if isinstance(piece, Grid) or piece.text]


def _line(passage: Passage, level: int | None, join: Joiner) -> Line:
    text = clean(join([line.text for line in passage.lines]))
    return Line(text, level, passage.emphasis, listed=passage.listed, page=passage.page)
