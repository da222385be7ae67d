"""Find the tables in text whose columns are aligned with tabs or spaces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from finspan.lang.de.numbers import UNIT
from finspan.reports.grid import is_figure
from finspan.reports.pieces import Grid, Line, Piece, clean

_MAX_CAPTIONS = 6
"""How many lines with no second column may stand between two rows of one table."""

_cell = re.compile(r"\S+(?:[^\S\t]\S+)*")
_rule = re.compile(r"\s*(?:[-=_─═]{3,}\s*)+")
_numbering = re.compile(r"(?:\d{1,2}|[A-Za-z]|[IVX]+)[.)]|[-–•*]")
_column_head = re.compile(rf"(?:in )?{UNIT}|(?:\d\d?\.\d\d?\.)?\d{{4}}|Vorjahr|Geschäftsjahr")
_side = re.compile(
    r"(?i)(?:aktiva|passiva|aktivseite|passivseite)|(?:konzern-?)?(?:bilanz|gewinn- ?und)\b.*"
)
_leader = re.compile(r"(?: ?\.){4,}")


@dataclass(frozen=True, slots=True)
class _Cell:
    text: str
    start: int
    end: int


def aligned_pieces(text: str) -> list[Piece]:
    raw = [line for line in text.replace("\f", "\n\n").split("\n") if not _rule.fullmatch(line)]
    raw = [_leader.sub(lambda dots: " " * len(dots[0]), line) for line in raw]
    rows = [_cells(line) for line in raw]
    pieces: list[Piece] = []
    position = 0
    for start, end in _tables(rows):
        pieces += _lines(raw[position:start])
        pieces.append(Grid(_grid(raw[start:end], rows[start:end])))
        position = end
    return pieces + _lines(raw[position:])


def _lines(raw: Sequence[str]) -> list[Line]:
    texts = ["", *map(clean, raw), ""]
    return [
        Line(text, emphasis=None if before else "plain", opens_block=not before)
        for before, text in zip(texts, texts[1:], strict=False)
        if text
    ]


def _cells(line: str) -> list[_Cell]:
    cells = [_Cell(clean(match[0]), *match.span()) for match in _cell.finditer(line)]
    if len(cells) > 1 and _numbering.fullmatch(cells[0].text) and not is_figure(cells[1].text):
        cells[:2] = [_Cell(f"{cells[0].text} {cells[1].text}", cells[0].start, cells[1].end)]
    return cells


def _is_row(cells: Sequence[_Cell]) -> bool:
    if not cells or (len(cells) == 1 and not cells[0].start):
        return False
    return any(is_figure(cell.text) or _column_head.fullmatch(cell.text) for cell in cells[-2:])


def _is_caption(cells: Sequence[_Cell]) -> bool:
    text = " ".join(cell.text for cell in cells)
    return len(text) < 160 and not text.endswith(".") and not _side.fullmatch(text)


def _tables(rows: Sequence[Sequence[_Cell]]) -> Iterator[tuple[int, int]]:
    """The line ranges that hold at least two rows with figures."""
    runs: list[list[int]] = []
    for index, cells in enumerate(rows):
        if not _is_row(cells):
            continue
        between = [row for row in rows[runs[-1][-1] + 1 : index] if row] if runs else None
        if between is None or len(between) > _MAX_CAPTIONS or not all(map(_is_caption, between)):
            runs.append([])
        runs[-1].append(index)
    floor = 0
    for run in runs:
        if len(run) > 1 and any(len(rows[index]) > 1 for index in run):
            start = run[0]
            while start > floor and len(rows[start - 1]) > 1 and _is_caption(rows[start - 1]):
                start -= 1
            floor = run[-1] + 1
            yield start, floor


def _grid(raw: Sequence[str], rows: Sequence[Sequence[_Cell]]) -> list[list[str]]:
    filled = [(line, cells) for line, cells in zip(raw, rows, strict=True) if cells]
    tabs = {line.count("\t") for line, cells in filled if len(cells) > 1}
    if 0 not in tabs:
        # A spreadsheet writes one tab for each column; a typist, as many as reach the column.
        by_tab = [[clean(cell) for cell in line.split("\t")] for line, _ in filled]
        if len(tabs) == 1 or not any("\t\t" in line.strip() for line, _ in filled):
            return by_tab
    return _by_position([_cells(line.expandtabs()) for line, _ in filled])


def _by_position(rows: Sequence[Sequence[_Cell]]) -> list[list[str]]:
    """Figures that overlap horizontally share a column; other cells take the nearest one."""
    columns: list[tuple[int, int]] = []
    figures = ((cell.start, cell.end) for row in rows for cell in row if is_figure(cell.text))
    for start, end in sorted(figures):
        if columns and start < columns[-1][1]:
            columns[-1] = (columns[-1][0], max(end, columns[-1][1]))
        else:
            columns.append((start, end))
    margin = columns[0][0] if columns else 0
    split = [_caption_and_values(row, margin) for row in rows]
    counts = {len(values) for _, values in split if values}
    if len(counts) == 1 and len(columns) != min(counts) or not columns:
        return [[caption, *(cell.text for cell in values)] for caption, values in split]
    grid = []
    for caption, values in split:
        texts = [""] * len(columns)
        for cell in values:
            nearest = max(
                range(len(columns)),
                key=lambda at: min(cell.end, columns[at][1]) - max(cell.start, columns[at][0]),
            )
            texts[nearest] = f"{texts[nearest]} {cell.text}".strip()
        grid.append([caption, *texts])
    return grid


def _caption_and_values(row: Sequence[_Cell], margin: int) -> tuple[str, Sequence[_Cell]]:
    first = row[0]
    is_value = is_figure(first.text) or _column_head.fullmatch(first.text)
    if first.start and (is_value or first.start >= margin):
        return "", row
    return first.text, row[1:]
