"""Find the tables among the rows, by the alignment of their figures. Rules are not needed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from finspan.reports.pdf.cells import is_column_head, is_figure, names_part
from finspan.reports.pdf.rows import MARKER, Row

_MAX_CAPTIONS = 8
"""How many lines without a figure may stand between two rows of one table."""
_HEADER_ROWS = 6
_LONG_HEAD = 35
_MAX_PITCH = 5
_ALIGNED = 4
"""In points."""

_carries_on = re.compile(r"[-–( ]*[a-zäöü]")


def find_tables(rows: Sequence[Row]) -> Iterator[tuple[int, int, list[Row]]]:
    """Where each starts and ends, and its rows without the headers that a new page repeats."""
    floor = 0
    parts: list[tuple[int, int]] = []
    for run in _runs(rows):
        start, end = _start(rows, run, floor), _end(rows, run)
        if (
            len(run) > 1
            or any(map(is_header, rows[start : run[0]]))
            or _is_rest(rows, parts, start)
        ):
            parts.append((start, end))
            floor = end
    tables: list[tuple[int, int, list[Row]]] = []
    for start, end in parts:
        part = list(rows[start:end])
        follows = tables and tables[-1][1] == start and rows[start - 1].page < rows[start].page
        if follows and (rest := _continuation(tables[-1][2], part)):
            tables[-1] = (tables[-1][0], end, tables[-1][2] + rest)
        elif any(map(has_figures, part)):
            tables.append((start, end, part))
    return iter(tables)


def has_figures(row: Row) -> bool:
    return any(is_figure(phrase.text) for phrase in row.phrases[1:])


def is_header(row: Row) -> bool:
    if has_figures(row):
        return False
    texts = [phrase.text for phrase in row.phrases]
    return (len(texts) > 1 and not MARKER.fullmatch(texts[0])) or is_column_head(texts[-1])


def _is_rest(rows: Sequence[Row], parts: Sequence[tuple[int, int]], start: int) -> bool:
    return bool(parts) and parts[-1][1] == start and rows[start - 1].page < rows[start].page


def _runs(rows: Sequence[Row]) -> Iterator[list[int]]:
    """The rows with figures, grouped by table and page."""
    run: list[int] = []
    for index, row in enumerate(rows):
        if not (has_figures(row) or (run and _is_subtotal(row, [rows[at] for at in run[-8:]]))):
            continue
        if run and not _goes_on(rows[run[-1] : index + 1], rows[run[0]]):
            yield run
            run = []
        run.append(index)
    if run:
        yield run


def _is_subtotal(row: Row, above: Sequence[Row]) -> bool:
    cell = row.phrases[0]
    edges = (phrase.right for other in above for phrase in other.phrases[1:])
    alone = len(row.phrases) == 1 and is_figure(cell.text)
    return alone and any(abs(cell.right - edge) < _ALIGNED for edge in edges)


def _goes_on(stretch: Sequence[Row], first: Row) -> bool:
    last, *between, row = stretch
    if len(between) > _MAX_CAPTIONS or not all(map(_is_near, stretch, stretch[1:])):
        return False
    if any(is_header(one) and any(is_column_head(p.text) for p in one.phrases) for one in between):
        return False
    return all(len(one.phrases) > 1 or _is_caption(one, [first, last, row]) for one in between)


def _is_near(row: Row, below: Row) -> bool:
    pitch = row.pitch(below)
    return pitch is not None and pitch < _MAX_PITCH


def _is_caption(row: Row, body: Sequence[Row]) -> bool:
    """A line that keeps left of the figures, and is neither a sentence nor a title."""
    text = row.text
    limit = min(
        (p.right for one in body for p in one.phrases[1:] if is_figure(p.text)),
        default=body[0].phrases[-1].right,
    )
    is_sentence = text[-1] in ".:" and text.count(" ") >= 3 and text[0].isupper()
    is_title = names_part(text) or _is_larger(row, body)
    return row.phrases[-1].right < limit and not is_sentence and not is_title


def _is_larger(row: Row, body: Sequence[Row]) -> bool:
    return row.size > 1.15 * max(one.size for one in body)


def _start(rows: Sequence[Row], run: Sequence[int], floor: int) -> int:
    """Takes in the captions above the first figure, and the header above those."""
    body = [rows[index] for index in run]
    start = run[0]
    while (
        start > max(floor, run[0] - _MAX_CAPTIONS)
        and _is_near(rows[start - 1], rows[start])
        and not _heads(rows[start - 1], body)
        and _is_caption(rows[start - 1], body)
    ):
        start -= 1
    captions = start
    while (
        start > max(floor, captions - _HEADER_ROWS)
        and _is_near(rows[start - 1], rows[start])
        and _heads(rows[start - 1], body)
    ):
        start -= 1
    opens_page = start == floor > 0 and rows[start - 1].page < rows[start].page
    if start < captions or opens_page:
        return start
    # Without a header, only the numbering shows which lines are the table's.
    start = run[0]
    while start > captions and _is_numbered(rows[start - 1]) and _is_numbered(rows[start]):
        start -= 1
    return start


def _heads(row: Row, body: Sequence[Row]) -> bool:
    if has_figures(row) or _is_larger(row, body):
        return False
    captions_end = min(one.phrases[0].right for one in body)
    left, right = min(one.phrases[0].left for one in body), body[0].phrases[-1].right
    above_figures = row.phrases[0].left > max(captions_end, (left + right) / 2)
    is_prose = len(row.text) >= _LONG_HEAD or row.text[-1] in ".:" or names_part(row.text)
    return is_header(row) or (above_figures and not is_prose)


def _is_numbered(row: Row) -> bool:
    return bool(MARKER.fullmatch(row.text.partition(" ")[0]))


def _end(rows: Sequence[Row], run: Sequence[int]) -> int:
    """Takes in the rest of the last caption, and those at the foot of a page if it goes on."""
    body = [rows[index] for index in run]
    end = limit = run[-1] + 1
    while (
        limit < min(len(rows), end + _MAX_CAPTIONS)
        and len(rows[limit].phrases) == 1
        and _is_near(rows[limit - 1], rows[limit])
        and _is_caption(rows[limit], body)
    ):
        limit += 1
    if limit < len(rows) and rows[limit].page > rows[end - 1].page:
        overleaf = rows[limit]
        if has_figures(overleaf) or is_header(overleaf) or _is_numbered(overleaf):
            return limit
    while end < limit and _carries_on.match(rows[end].text) and not _is_numbered(rows[end]):
        end += 1
    return end


def _continuation(table: Sequence[Row], part: Sequence[Row]) -> list[Row] | None:
    """The rows that carry a table on, moved to its place: facing pages have other margins."""
    header = {row.text for row in table[:_HEADER_ROWS] if not has_figures(row)}
    first = next(index for index, row in enumerate(part) if _edges([row]))
    if any(is_header(row) and row.text not in header for row in part[:first]):
        return None
    heads = max((at + 1 for at in range(first) if is_header(part[at])), default=0)
    rest = part[heads:]
    edges, new = _edges(table), _edges(rest)
    for shift in (0, edges[-1] - new[-1]):
        if all(any(abs(edge + shift - other) < _ALIGNED for other in edges) for edge in new):
            return [_moved(row, shift) for row in rest]
    return None


def _edges(rows: Sequence[Row]) -> list[int]:
    cells = (phrase for row in rows for phrase in row.phrases[1:] or row.phrases)
    figures = (phrase for phrase in cells if is_figure(phrase.text))
    return sorted({round(phrase.right) for phrase in figures})


def _moved(row: Row, shift: float) -> Row:
    phrases = (replace(p, left=p.left + shift, right=p.right + shift) for p in row.phrases)
    return replace(row, phrases=tuple(phrases))
