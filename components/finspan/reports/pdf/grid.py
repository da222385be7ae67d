"""Sort the phrases of a table into columns."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from finspan.reports.grid import check_table_size, overlapping
from finspan.reports.pdf.cells import is_column_head, is_figure, without_marks
from finspan.reports.pdf.hyphens import Joiner
from finspan.reports.pdf.rows import MARKER, Phrase, Row
from finspan.reports.pdf.tables import has_figures
from finspan.reports.pieces import clean

_INDENT = 6
"""In font sizes. No caption starts further in."""

Extent = tuple[float, float]


def table_grid(rows: Sequence[Row], join: Joiner) -> list[list[str]]:
    margin = min(row.phrases[0].left for row in rows)
    columns = overlapping([(p.left, p.right) for row in rows for p in _values(row, margin)])
    check_table_size(len(rows), len(columns))
    first = next(index for index, row in enumerate(rows) if has_figures(row))
    for row in rows[:first]:
        columns = _with_empty_columns(
            columns, _caption_and_cells(row, margin, columns, heads=True)[1]
        )
    grid = []
    for number, row in enumerate(rows):
        caption, cells = _caption_and_cells(row, margin, columns, heads=number < first)
        texts = [""] * len(columns)
        spans = _span_starts(cells, columns) if number < first else None
        for cell, index in zip(cells, spans or [_column(c, columns) for c in cells], strict=True):
            texts[index] = f"{texts[index]} {cell.text}"
        grid.append([caption, *texts])
    return [[clean(without_marks(text)) for text in row] for row in _unwrapped(rows, grid, join)]


def _values(row: Row, margin: float) -> Sequence[Phrase]:
    first, *rest = row.phrases
    if is_figure(first.text) and first.left > margin + _INDENT * first.size:
        return row.phrases
    if not has_figures(row):
        return []
    if MARKER.fullmatch(first.text) and rest and not is_figure(rest[0].text):
        return rest[1:]
    return rest


def _caption_and_cells(
    row: Row, margin: float, columns: Sequence[Extent], *, heads: bool
) -> tuple[str, Sequence[Phrase]]:
    first, figures = row.phrases[0], columns[0][0]
    is_head = is_column_head(first.text) and first.left > margin + _INDENT * first.size
    # A caption may be indented far, but it ends before the figures begin.
    is_cell = first.right > figures or (heads and not MARKER.match(first.text))
    if is_head or (is_cell and first.left > (margin + figures) / 2):
        return "", row.phrases
    count = 2 if MARKER.fullmatch(first.text) and row.phrases[1:] else 1
    count -= count == 2 and is_figure(row.phrases[1].text)
    return " ".join(phrase.text for phrase in row.phrases[:count]), row.phrases[count:]


def _with_empty_columns(columns: list[Extent], heads: Sequence[Phrase]) -> list[Extent]:
    """A header with nothing under it must not join its neighbour's."""
    for head in heads:
        if any(_shared(head, column) > 0 for column in columns):
            continue
        index = _column(head, columns)
        others = (other for other in heads if other is not head)
        if any(_column(other, columns) == index for other in others):
            columns = sorted([*columns, (head.left, head.right)])
    return columns


def _shared(cell: Phrase, column: Extent) -> float:
    return min(cell.right, column[1]) - max(cell.left, column[0])


def _column(cell: Phrase, columns: Sequence[Extent]) -> int:
    """The first that it covers. Figures keep right, so a header in a gap belongs to the next."""
    shares = [_shared(cell, column) for column in columns]
    best = max(shares)
    if best > 0:
        return next(index for index, share in enumerate(shares) if share > best / 2)
    return next((i for i, (left, _) in enumerate(columns) if left >= cell.right), len(columns) - 1)


def _span_starts(heads: Sequence[Phrase], columns: Sequence[Extent]) -> list[int] | None:
    """Each head's first column, if they share out all the columns: one or several to each."""

    def off_centre(head: Phrase, start: int, end: int) -> float:
        return abs(columns[start][0] + columns[end - 1][1] - head.left - head.right) / 2

    if len(heads) == len(columns):
        return list(range(len(columns)))
    if not 2 <= len(heads) <= len(columns) // 2:
        return None
    ends = [
        min(range(len(columns)), key=lambda at: abs(columns[at][1] - h.right)) + 1 for h in heads
    ]
    if not all(abs(columns[e - 1][1] - h.right) < 2 for h, e in zip(heads, ends, strict=True)):
        ends = [len(columns)]
        for head in heads[:0:-1]:
            starts = range(ends[0] or 1)
            ends.insert(0, min(starts, key=lambda at: off_centre(head, at, ends[0])))
        if not ends[0] or off_centre(heads[0], 0, ends[0]) > 3 * heads[0].size:
            return None
    shared_out = ends[-1] == len(columns) and all(b - a > 1 for a, b in pairwise([0, *ends]))
    return [0, *ends[:-1]] if shared_out else None


def _unwrapped(rows: Sequence[Row], grid: list[list[str]], join: Joiner) -> list[list[str]]:
    """The lines of one caption stand closer together than the table's rows."""
    pitches = [row.pitch(below) for row, below in pairwise(rows)]
    between_rows = [
        pitch
        for pitch, (row, below) in zip(pitches, pairwise(rows), strict=True)
        if pitch and has_figures(row) and has_figures(below)
    ]
    tight = min(median(between_rows) - 0.08, 1.45) if between_rows else 0
    merged = [grid[0]]
    for pitch, (row, below), texts in zip(pitches, pairwise(rows), grid[1:], strict=True):
        above = merged[-1]
        one_is_bare = not any(above[1:]) or not any(texts[1:])
        alike = row.phrases[0].emphasis == below.phrases[0].emphasis
        opens = MARKER.fullmatch(texts[0].partition(" ")[0])
        if (
            above[0]
            and texts[0]
            and one_is_bare
            and pitch
            and pitch < tight
            and alike
            and not opens
        ):
            values = texts[1:] if any(texts[1:]) else above[1:]
            merged[-1] = [join([above[0], texts[0]]), *values]
        else:
            merged.append(texts)
    return merged
