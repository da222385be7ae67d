"""Leave out running headers and footers: what repeats on several pages, outside the text area."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from finspan.reports.pdf.cells import holds_amount, is_column_head, names_part
from finspan.reports.pdf.rows import Row

_MARGIN = 0.16
"""Of the page's height."""
_ROWS = 4
_TOLERANCE = 2
"""In points."""
_APART = 1.4
"""In font sizes."""

_number = re.compile(r"(?<![\d.,])\d{1,4}(?![.,]?\d)")
_page_label = re.compile(r"(?i)[-–] ?\d{1,4} ?[-–]|(?:seite|page) \d+(?: ?(?:von|of|/) ?\d+)?")

Edge = list[tuple[Row, float]]
"""A page's outermost rows, each with its distance from the edge."""


def without_margins(
    pages: Sequence[list[Row]], heights: Sequence[float], body_size: float
) -> list[list[Row]]:
    tops = [[(row, row.baseline) for row in rows[: _ROWS + 1]] for rows in pages]
    headers = _running(tops, heights, body_size)
    pages = [rows[count:] for rows, count in zip(pages, headers, strict=True)]
    bottoms = [
        [(row, height - row.baseline) for row in rows[::-1][: _ROWS + 1]]
        for rows, height in zip(pages, heights, strict=True)
    ]
    footers = _running(bottoms, heights, body_size)
    return [rows[: len(rows) - count] for rows, count in zip(pages, footers, strict=True)]


def _running(edges: Sequence[Edge], heights: Sequence[float], body_size: float) -> list[int]:
    """For each page, how many of the rows at its edge are not its own."""
    places: dict[Hashable, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for edge in edges:
        for row, depth in edge:
            for key in _keys(row):
                places[key][round(depth)].add(row.page)

    def repeats(row: Row, depth: float) -> bool:
        near = range(round(depth) - _TOLERANCE, round(depth) + _TOLERANCE + 1)
        pages = [places[key][at] for key in _keys(row) for at in near]
        # A title that is repeated on the following pages still counts on its first.
        if _is_title(row, body_size):
            return any(row.page - 1 in found for found in pages)
        others = (page for found in pages for page in found if page != row.page)
        return bool(_page_label.fullmatch(row.text) or next(others, None))

    counts = [
        next((at for at, place in enumerate(edge) if not repeats(*place)), len(edge))
        for edge in edges
    ]
    # Pages made from one template repeat their first lines too, but only where others have text.
    own = sorted(
        depth
        for edge, count in zip(edges, counts, strict=True)
        for row, depth in edge[count : count + 1]
        if not _is_title(row, body_size) and not _is_alone(edge, count)
    )
    text_area = own[len(own) // 8] - _TOLERANCE if own else float("inf")
    return [
        _in_margin(edge, count, min(text_area, _MARGIN * height))
        for edge, count, height in zip(edges, counts, heights, strict=True)
    ]


def _is_alone(edge: Edge, index: int) -> bool:
    """Stands well apart from the next row, as does the running head of a chapter of one page."""
    row, depth = edge[index]
    return index + 1 == len(edge) or edge[index + 1][1] - depth > 2.5 * row.size


def _in_margin(edge: Edge, repeated: int, margin: float) -> int:
    for count in range(min(repeated, _ROWS), 0, -1):
        row, depth = edge[count - 1]
        apart = count == len(edge) or edge[count][1] - depth > _APART * row.size
        if apart and (depth < margin or _page_label.fullmatch(row.text)):
            return count
    return 0


def _keys(row: Row) -> Iterator[Hashable]:
    """Its text, and its text but for a number that rises with the pages."""
    if any(holds_amount(phrase.text) for phrase in row.phrases):
        return
    if all(is_column_head(phrase.text) for phrase in row.phrases[1:] or row.phrases):
        return
    text = row.text
    yield text
    for number in _number.finditer(text):
        rest = f"{text[: number.start()]} {text[number.end() :]}"
        yield frozenset(rest.split()), int(number[0]) - row.page


def _is_title(row: Row, body_size: float) -> bool:
    first = row.phrases[0]
    set_off = len(row.phrases) == 1 and first.emphasis == "bold" and row.size >= body_size
    return set_off or row.size > 1.15 * body_size or names_part(first.text)
