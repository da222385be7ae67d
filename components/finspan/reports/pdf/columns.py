"""Put the rows of a page into reading order: column by column, but a table row by row.

Geometry alone cannot tell two columns from a table of two. The order in which the page is drawn
nearly always can: a column is finished before the next begins, and so is a table's row.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from finspan.reports.grid import overlapping
from finspan.reports.pdf.cells import is_figure
from finspan.reports.pdf.hyphens import Joiner
from finspan.reports.pdf.rows import MARKER, Phrase, Row, rows_of

_CANDIDATES = 6
_APART = 1.8
"""In font sizes."""
_DEPTH = 12
_MIN_LINES = 3
_PROSE_LENGTH = 28
_TABLE_ROW_LINES = 8

Side = list[list[Phrase]]
"""The phrases on one side of a gutter, row by row."""


def in_reading_order(rows: Sequence[Row], join: Joiner, depth: int = _DEPTH) -> list[Row]:
    if not depth:
        return list(rows)
    ordered: list[Row] = []
    stretch: list[Row] = []
    pending = list(_bands(rows))[::-1]
    while pending:
        band = pending.pop()
        if len(band) > 1 and (row := _as_table_row(band, join)):
            stretch.append(row)
        elif len(band) > 1 and (parts := _split(band, _drawn_as_columns)):
            ordered += _by_geometry(stretch, join, depth)
            ordered += [row for part in parts for row in in_reading_order(part, join, depth - 1)]
            stretch = []
        elif cut := _widest_gap(band):
            # Something is drawn out of turn, which says nothing about the rows on either side.
            pending += [*_bands(band[:cut]), *_bands(band[cut:])][::-1]
        else:
            stretch += band
    return ordered + _by_geometry(stretch, join, depth)


def _by_geometry(rows: Sequence[Row], join: Joiner, depth: int) -> list[Row]:
    parts = _split(rows, _look_like_columns)
    if parts is None:
        return list(rows)
    return [row for part in parts for row in in_reading_order(part, join, depth - 1)]


def _bands(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Cut wherever all that is above is drawn before all that is below."""
    firsts = [min(phrase.order for phrase in row.phrases) for row in rows]
    below = list(accumulate(reversed(firsts), min))[::-1]
    start, latest = 0, -1
    for index, row in enumerate(rows):
        latest = max(latest, *(phrase.order for phrase in row.phrases))
        is_last = index + 1 == len(rows)
        # The cells of a row may be centred, so that they overlap in height without being level.
        if is_last or (latest < below[index + 1] and not _overlap(row, rows[index + 1])):
            yield list(rows[start : index + 1])
            start = index + 1


def _widest_gap(band: Sequence[Row]) -> int:
    """The index of the row below it; 0 where all stand as close as lines do."""
    pitches = [row.pitch(below) or 0 for row, below in pairwise(band)]
    return pitches.index(max(pitches)) + 1 if pitches and max(pitches) > _APART else 0


def _overlap(row: Row, below: Row) -> bool:
    return below.baseline - row.baseline < 0.75 * min(row.size, below.size)


def _as_table_row(band: Sequence[Row], join: Joiner) -> Row | None:
    """One row of cells that wrap, unless they are prose."""
    phrases = [phrase for row in band for phrase in row.phrases]
    stretches = overlapping([(phrase.left, phrase.right) for phrase in phrases])
    if len(stretches) < 2 or len(band) > 2 * _TABLE_ROW_LINES:
        return None
    cells = [[p for p in phrases if left <= p.left <= right] for left, right in stretches]
    figures = [sum(is_figure(phrase.text) for phrase in cell) for cell in cells]
    if max(figures) > 1 or max(map(len, cells)) > _TABLE_ROW_LINES:
        return None
    pitches = ((b.baseline - a.baseline) / b.size for cell in cells for a, b in pairwise(cell))
    if not all(0.5 < pitch < _APART for pitch in pitches):
        return None
    prose = sum(any(len(phrase.text) >= _PROSE_LENGTH for phrase in cell) for cell in cells)
    if not any(figures[1:]) and prose > max(len(cells) - 3, 0):
        return None
    merged = (
        replace(cell[0], text=join([phrase.text for phrase in cell]), left=left, right=right)
        for cell, (left, right) in zip(cells, stretches, strict=True)
        if cell
    )
    return Row(band[0].page, tuple(merged), band[-1].baseline - band[0].baseline)


def _split(
    rows: Sequence[Row], are_columns: Callable[[Side, Side], bool]
) -> list[list[Row]] | None:
    """What is above the tallest gutter, left of it, right of it, and below it."""
    starts = Counter(round(p.left) for row in rows for p in row.phrases if not is_figure(p.text))
    margin = min(starts, default=0)
    candidates = [x for x, _ in starts.most_common(2 * _CANDIDATES) if x > margin + 20]
    runs = [(x - 1, run) for x in candidates[:_CANDIDATES] for run in _clear_runs(rows, x - 1)]
    for x, run in sorted(runs, key=lambda found: (-len(found[1]), found[0])):
        left = [[p for p in rows[index].phrases if p.left < x] for index in run]
        right = [[p for p in rows[index].phrases if p.left >= x] for index in run]
        if any(left) and any(right) and are_columns(left, right):
            page = rows[0].page
            sides = (rows_of(page, [p for row in side for p in row]) for side in (left, right))
            return [list(rows[: run[0]]), *sides, list(rows[run[-1] + 1 :])]
    return None


def _clear_runs(rows: Sequence[Row], x: float) -> Iterator[list[int]]:
    def is_clear(index: int) -> bool:
        return not any(phrase.left < x < phrase.right for phrase in rows[index].phrases)

    for clear, indices in groupby(range(len(rows)), is_clear):
        if clear and len(run := list(indices)) > 1:
            yield run


def _drawn_as_columns(left: Side, right: Side) -> bool:
    firsts = [row[0].text for row in right if row]
    worded = sum(any(map(str.isalpha, text)) and not is_figure(text) for text in firsts)
    if 2 * worded < len(firsts):
        return False
    if all(MARKER.fullmatch(phrase.text) for row in left for phrase in row):
        return False
    drawn = sorted((p.order, side is left) for side in (left, right) for row in side for p in row)
    changes = sum(one[1] != other[1] for one, other in pairwise(drawn))
    if changes > max(1, len(left) // 6):
        return _look_like_columns(left, right)
    # Some programs draw a table column by column, too.
    return not _figure_rows(right) or _captioned(right) or _is_prose(left) or _is_prose(right)


def _look_like_columns(left: Side, right: Side) -> bool:
    if _is_prose(left) and _is_prose(right):
        return True
    # Aktiva beside Passiva, as opposed to one table with a column of text in its middle.
    widths = sorted(map(_width, (left, right)))
    return (
        widths[0] > 0.7 * widths[1]
        and all(_figure_rows(side) >= _MIN_LINES - 1 and _captioned(side) for side in (left, right))
        and any(bool(one) != bool(other) for one, other in zip(left, right, strict=True))
    )


def _is_prose(side: Side) -> bool:
    rows = [row for row in side if row]
    width = _width(side)
    full = sum(
        len(row) == 1 and len(row[0].text) >= _PROSE_LENGTH and _width([row]) > 0.75 * width
        for row in rows
    )
    return full >= max(_MIN_LINES - 1, len(rows) / 2)


def _figure_rows(side: Side) -> int:
    return sum(len(row) > 1 and is_figure(row[-1].text) for row in side)


def _captioned(side: Side) -> bool:
    """Most of its rows of figures open with words."""
    rows = [row for row in side if len(row) > 1 and is_figure(row[-1].text)]
    return 2 * sum(sum(map(str.islower, row[0].text)) > 3 for row in rows) > len(rows)


def _width(side: Side) -> float:
    rows = [row for row in side if row]
    return max(row[-1].right for row in rows) - min(row[0].left for row in rows)
