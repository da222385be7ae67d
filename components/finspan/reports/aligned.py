"""Find the tables in text whose columns are aligned with tabs or spaces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from finspan.lang.rules import rules_for
from finspan.reports.grid import check_table_size, is_figure, overlapping
from finspan.reports.headings import opens_statement
from finspan.reports.language import language_of
from finspan.reports.pieces import Grid, Line, Piece, clean

_TABBED = 8
_MAX_CAPTIONS = 6
"""How many lines with no second column may stand between two rows of one table."""

_cell = re.compile(r"\S+(?:[^\S\t]\S+)*")
_rule = re.compile(r"\s*[-=_─═]{3}[-=_─═\s]*")
_numbering = re.compile(r"(?:\d{1,2}|[A-Za-z]|[IVX]+)[.)]|[-–•*]")
_leader = re.compile(r"(?: ?\.){4,}")


@dataclass(frozen=True, slots=True)
class _Cell:
    text: str
    start: int
    end: int
    is_figure: bool
    is_column_head: bool


def aligned_pieces(text: str) -> list[Piece]:
    raw = [line for line in text.replace("\f", "\n\n").split("\n") if not _rule.fullmatch(line)]
    raw = [_leader.sub(lambda dots: " " * len(dots[0]), line) for line in raw]
    language = language_of([text])
    rows = [_cells(line, language) for line in raw]
    pieces: list[Piece] = []
    position = 0
    for start, end in _tables(rows, language):
        pieces += _lines(raw[position:start])
        pieces.append(Grid(_grid(raw[start:end], rows[start:end], language)))
        position = end
    return pieces + _lines(raw[position:])


def _lines(raw: Sequence[str]) -> list[Line]:
    texts = ["", *map(clean, raw), ""]
    lines = []
    for before, text, after in zip(texts, texts[1:], texts[2:], strict=False):
        stands_alone = not before and (not after or len(text) < len(after) / 2)
        if text:
            lines.append(
                Line(text, None, "plain" if stands_alone else None, opens_block=not before)
            )
    return lines


def _new_cell(text: str, start: int, end: int, language: str) -> _Cell:
    is_head = bool(rules_for(language).layout.column_head.fullmatch(text))
    return _Cell(text, start, end, is_figure(text, language), is_head)


def _cells(line: str, language: str) -> list[_Cell]:
    cells = [_new_cell(clean(match[0]), *match.span(), language) for match in _cell.finditer(line)]
    if len(cells) > 1 and _numbering.fullmatch(cells[0].text) and not cells[1].is_figure:
        text = f"{cells[0].text} {cells[1].text}"
        cells[:2] = [_new_cell(text, cells[0].start, cells[1].end, language)]
    return cells


def _is_value(cell: _Cell) -> bool:
    return cell.is_figure or cell.is_column_head


def _is_row(cells: Sequence[_Cell], above: Sequence[_Cell]) -> bool:
    if len(cells) == 1:
        # A subtotal stands under a column or is tabbed in; a centred page number is neither.
        cell = cells[0]
        in_column = cell.start < _TABBED or any(abs(cell.end - other.end) < 2 for other in above)
        return cell.start > 0 and _is_value(cell) and (in_column or not cell.text.isdigit())
    # Justified prose has wide gaps too, but words follow them.
    words = sum(not _is_value(cell) and any(map(str.islower, cell.text)) for cell in cells[1:])
    return any(map(_is_value, cells[-2:])) and words <= 1 and not _is_sentence_end(cells[-1])


def _is_sentence_end(cell: _Cell) -> bool:
    return cell.text.endswith(".") and not cell.is_column_head


def _is_caption(cells: Sequence[_Cell], language: str) -> bool:
    text = " ".join(cell.text for cell in cells)
    return len(text) < 160 and not text.endswith(".") and not opens_statement(text, language)


def _heads_table(cells: Sequence[_Cell], below: Sequence[_Cell], language: str) -> bool:
    """Column heads, and numbered captions right above a first row that is numbered too."""
    if len(cells) != 1:
        return bool(cells) and _is_caption(cells, language)
    numbered = (_numbering.fullmatch(row[0].text.partition(" ")[0]) for row in (cells, below))
    return all(numbered) and _is_caption(cells, language)


def _tables(rows: Sequence[Sequence[_Cell]], language: str) -> Iterator[tuple[int, int]]:
    """The line ranges that hold at least two rows with figures."""
    runs: list[list[int]] = []
    for index, cells in enumerate(rows):
        if not _is_row(cells, rows[runs[-1][-1]] if runs else ()):
            continue
        between = [row for row in rows[runs[-1][-1] + 1 : index] if row] if runs else None
        if (
            between is None
            or len(between) > _MAX_CAPTIONS
            or not all(_is_caption(row, language) for row in between)
        ):
            runs.append([])
        runs[-1].append(index)
    floor = 0
    for run in runs:
        if len(run) > 1 and any(len(rows[index]) > 1 for index in run):
            start = run[0]
            while start > floor and _heads_table(rows[start - 1], rows[start], language):
                start -= 1
            floor = run[-1] + 1
            yield start, floor


def _grid(raw: Sequence[str], rows: Sequence[Sequence[_Cell]], language: str) -> list[list[str]]:
    filled = [(line, cells) for line, cells in zip(raw, rows, strict=True) if cells]
    tabs = {line.count("\t") for line, cells in filled if len(cells) > 1}
    if 0 not in tabs:
        # A spreadsheet writes one tab for each column; a typist, as many as reach the column.
        by_tab = [_split_at_tabs(line, language) for line, _ in filled]
        if len(tabs) == 1 or not any("\t\t" in line.strip() for line, _ in filled):
            return by_tab
    return _by_position([_cells(line.expandtabs(), language) for line, _ in filled])


def _split_at_tabs(line: str, language: str) -> list[str]:
    cells = [clean(cell) for cell in line.split("\t")]
    if len(cells) > 1 and _numbering.fullmatch(cells[0]) and not is_figure(cells[1], language):
        cells[:2] = [f"{cells[0]} {cells[1]}".strip()]
    return cells


def _by_position(rows: Sequence[Sequence[_Cell]]) -> list[list[str]]:
    """Figures that overlap horizontally share a column; other cells take the nearest one."""
    columns = overlapping((cell.start, cell.end) for row in rows for cell in row if cell.is_figure)
    check_table_size(len(rows), len(columns))
    margin = columns[0][0] if columns else 0
    split = [_caption_and_values(row, margin) for row in rows]
    counts = {len(values) for _, values in split if values}
    # Rows that are ragged but all equally long need no positions.
    if not columns or (len(counts) == 1 and len(columns) != min(counts)):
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


def _caption_and_values(row: Sequence[_Cell], margin: float) -> tuple[str, Sequence[_Cell]]:
    first = row[0]
    if first.start and (_is_value(first) or first.start >= margin):
        return "", row
    return first.text, row[1:]
