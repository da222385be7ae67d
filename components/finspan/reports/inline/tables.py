"""Tell a table's data from the prose that it only arranges, and give each number one cell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from finspan.reports.grid import Spanning, placed
from finspan.reports.inline import patterns
from finspan.reports.inline.parts import EMPTY, PageBreak, Part, Rows, Text, joined
from finspan.reports.pieces import Image

_SENTENCE_WORDS = 6
_COLUMN_INDENT = 100.0
"""A caption that starts in a later column is indented further than by any margin."""


@dataclass(frozen=True, slots=True)
class Box(Spanning):
    """A cell as it is written."""

    parts: Sequence[Part]


@dataclass(frozen=True, slots=True)
class _Cell:
    """A cell that holds text, and the columns that it covers."""

    lines: Sequence[Text]
    text: Text
    start: int
    end: int


_Row = list[_Cell]


def table_parts(boxes: Sequence[Sequence[Box]]) -> list[Part]:
    parts = [part for row in boxes for box in row for part in box.parts]
    if any(isinstance(part, Rows | PageBreak) for part in parts):
        return parts
    rows = [_with_affixes(row) for row in map(_with_text, placed(boxes)) if row]
    found: list[Part] = [part for part in parts if isinstance(part, Image)]
    has_figures = any(map(_has_figure, rows))
    for is_prose, group in groupby(rows, lambda row: _is_prose(row, has_figures)):
        run = list(group)
        if is_prose or _is_layout(run):
            found += (line for row in run for line in _lines(row))
        else:
            found.append(_grid(run))
    return found


def is_figure(text: Text) -> bool:
    # Whatever the filer tags as a number is one, in words or with a unit.
    tagged = max((tag.end - tag.start for tag in text.tags), default=0)
    return 2 * tagged >= len(text.text) > 0 or bool(patterns.FIGURE.fullmatch(text.text))


def _with_text(boxes: Sequence[tuple[int, Box]]) -> _Row:
    return [
        _Cell(lines, joined(lines), start, start + box.columns)
        for start, box in boxes
        if (lines := [part for part in box.parts if isinstance(part, Text)])
    ]


def _with_affixes(row: _Row) -> _Row:
    """A currency sign, a bracket and a percent sign join the cell of their number."""
    cells = row[:1]
    for cell in row[1:]:
        last = cells[-1]
        opens = patterns.BEFORE_FIGURE.fullmatch(last.text.text) and is_figure(cell.text)
        if opens or (patterns.AFTER_FIGURE.fullmatch(cell.text.text) and is_figure(last.text)):
            text = joined([last.text, cell.text], "")
            cells[-1] = _Cell([text], text, last.start, cell.end if opens else last.end)
        else:
            cells.append(cell)
    return cells


def _content(row: _Row) -> _Row:
    """Without the bullet or number in front of its words."""
    first = row[0].text
    is_label = patterns.MARKER.fullmatch(first.text) or patterns.LABEL.fullmatch(first.text)
    labelled = is_label and len(row) > 1 and not first.tags and not is_figure(row[1].text)
    return row[1:] if labelled else row


def _has_figure(row: _Row) -> bool:
    return any(is_figure(cell.text) for cell in _content(row))


def _is_sentence(cell: _Cell) -> bool:
    text = cell.text.text
    return text.count(" ") >= _SENTENCE_WORDS and text.rstrip('"”’)').endswith(".")


def _is_prose(row: _Row, among_figures: bool) -> bool:
    """A sentence or a heading that has a row to itself."""
    if len(content := _content(row)) > 1 or not among_figures:
        return False
    if _is_sentence(content[0]):
        return True
    text = " ".join(cell.text.text for cell in row)
    is_note = patterns.NOTE.fullmatch(text) or patterns.NUMBERED.fullmatch(text)
    return bool(is_note and len(content) < len(row) and all(c.text.font.bold for c in row))


def _is_layout(rows: Sequence[_Row]) -> bool:
    if any(cell.text.tags and is_figure(cell.text) for row in rows for cell in row):
        return False
    if len(rows) == 1:
        return sum(is_figure(cell.text) for cell in _content(rows[0])) < 2
    if all(len(_content(row)) == 1 for row in rows):
        return True
    return not any(map(_has_figure, rows)) and any(_is_sentence(c) for row in rows for c in row)


def _lines(row: _Row) -> list[Text]:
    content = _content(row)
    if len(row) > 1 and all(len(cell.lines) == 1 and not _is_sentence(cell) for cell in row):
        line = joined([cell.text for cell in row])
        return [replace(line, font=content[0].text.font, listed=len(content) < len(row))]
    lines = [line for cell in content for line in cell.lines]
    if len(content) < len(row):
        lines[0] = replace(joined([row[0].text, lines[0]]), font=lines[0].font, listed=True)
    return lines


def _grid(rows: Sequence[_Row]) -> Rows:
    columns = _columns(rows)
    grid = []
    for row in rows:
        texts = [EMPTY] * (max(columns.values()) + 1)
        for cell in row:
            texts[columns[cell.start]] = cell.text
        if (first := row[0]).start:
            indent = first.text.indent + _COLUMN_INDENT * first.start
            texts[columns[first.start]] = replace(first.text, indent=indent)
        grid.append(texts)
    return Rows(grid)


def _columns(rows: Sequence[_Row]) -> dict[int, int]:
    """The printed column of each start. Spacers go, and "$ 5" stands in one column with "7"."""
    used: dict[int, set[int]] = defaultdict(set)
    ends: dict[int, int] = defaultdict(int)
    for index, row in enumerate(rows):
        for cell in row:
            used[cell.start].add(index)
            ends[cell.start] = max(ends[cell.start], cell.end)
    columns: dict[int, int] = {}
    taken: set[int] = set()
    column, reach = -1, 0
    for start in sorted(used):
        if start >= reach or not taken.isdisjoint(used[start]):
            column, taken, reach = column + 1, set(), 0
        columns[start] = column
        taken |= used[start]
        reach = max(reach, ends[start])
    return columns
