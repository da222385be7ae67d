"""Find the rows of tables that are no tables, as in a report that was converted from PDF."""

import re
from collections.abc import Sequence

from finspan.reports.inline import patterns
from finspan.reports.inline.parts import EMPTY, Part, Rows, Text, shifted
from finspan.reports.inline.tables import is_figure

_MAX_LENGTH = 300
_token = re.compile(r"\S+")


def with_loose_rows(parts: Sequence[Part]) -> list[Part]:
    """A row is a line that ends in two tagged numbers, or a caption with numbers in own boxes."""
    found: list[Part] = []
    rows: list[list[Text]] = []
    for index, part in enumerate(parts):
        cells = _cells(part) if isinstance(part, Text) and (part.tags or rows) else []
        if cells and not cells[0].text and rows:
            rows[-1] += cells[1:]
        elif cells and sum(bool(cell.tags) for cell in cells[1:]) > bool(cells[0].text):
            rows.append(cells)
        elif isinstance(part, Text) and _heads_numbers(part, parts[index + 1 : index + 3]):
            rows.append([part])
        else:
            found += [_aligned(rows), part] if rows else [part]
            rows = []
    return [*found, _aligned(rows)] if rows else found


def _heads_numbers(line: Text, following: Sequence[Part]) -> bool:
    """The number of a note may stand between a caption and its first amount."""
    for part in following:
        cells = _cells(part) if isinstance(part, Text) and len(part.text) < _MAX_LENGTH else []
        if not cells or cells[0].text:
            break
        if any(cell.tags for cell in cells):
            return not line.tags and not line.text.endswith(".")
    return False


def _cells(line: Text) -> list[Text]:
    """The caption, which may be empty, and the numbers after it. None for a sentence."""
    if len(line.text) > _MAX_LENGTH or line.text.endswith((".", ",")):
        return []
    starts = [match.start() for match in _token.finditer(line.text)]
    cells: list[Text] = []
    end = len(line.text)
    for start in reversed(starts):
        if any(tag.start < start < tag.end for tag in line.tags):
            continue
        cell = _slice(line, start, end)
        if not (is_figure(cell) or patterns.BEFORE_FIGURE.fullmatch(cell.text)):
            break
        cells.insert(0, cell)
        end = max(start - 1, 0)
    return [_slice(line, 0, end), *cells] if cells else []


def _slice(line: Text, start: int, end: int) -> Text:
    tags = [tag for tag in line.tags if start <= tag.start < end]
    return Text(line.text[start:end], shifted(tags, -start), line.font, line.indent)


def _aligned(rows: Sequence[Sequence[Text]]) -> Rows:
    """Amounts stand at the right, so a row without a note has its gap at the left."""
    width = max(map(len, rows))
    return Rows([[row[0], *[EMPTY] * (width - len(row)), *row[1:]] for row in rows])
