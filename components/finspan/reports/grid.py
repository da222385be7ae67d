"""Lay table cells out on a grid, and tell tables of data from tables that only arrange prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from finspan.errors import LimitError
from finspan.lang.rules import rules_for

MAX_COLUMNS = 2000
MAX_CELLS = 1_000_000

_marker = re.compile(r"\W{1,3}|\(?(?:\d{1,2}|[a-zA-Z]|[IVX]+)[.)]|[⁰¹²³⁴-⁹⁽⁾ᵃ-ᶠ]+|\d|o")


@dataclass(frozen=True, slots=True, kw_only=True)
class Spanning:
    columns: int = 1
    rows: int = 1


@dataclass(frozen=True, slots=True)
class Cell(Spanning):
    text: str


_C = TypeVar("_C", bound=Spanning)


def is_figure(text: str, language: str = "de") -> bool:
    return bool(rules_for(language).layout.figure.fullmatch(text))


def check_table_size(rows: int, columns: int) -> None:
    """Before rows are filled up to the widest, which can multiply a small file."""
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        limit = f"{MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
        raise LimitError(f"has a table of more than {limit}")


def placed(rows: Sequence[Sequence[_C]]) -> Iterator[list[tuple[int, _C]]]:
    """Each row's cells with their first columns, past those that a merged cell above covers."""
    covered_until: dict[int, int] = {}
    for index, cells in enumerate(rows):
        row, column = [], 0
        for cell in cells:
            while covered_until.get(column, 0) > index:
                column += 1
            row.append((column, cell))
            end = column + cell.columns
            check_table_size(len(rows), end)
            if cell.rows > 1:
                covered_until |= dict.fromkeys(range(column, end), index + cell.rows)
            column = end
        yield row


def spread(rows: Sequence[Sequence[Cell]]) -> list[list[str]]:
    """Put each cell's text in its first position, and leave the others that it covers empty."""
    grid = []
    for cells in placed(rows):
        row: list[str] = []
        for column, cell in cells:
            row += [""] * (column - len(row)) + [cell.text] + [""] * (cell.columns - 1)
        grid.append(row)
    return grid


def overlapping(extents: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """The stretches of a line that the extents cover, from left to right."""
    stretches: list[tuple[float, float]] = []
    for left, right in sorted(extents):
        if stretches and left < stretches[-1][1]:
            stretches[-1] = (stretches[-1][0], max(right, stretches[-1][1]))
        else:
            stretches.append((left, right))
    return stretches


def is_layout(grid: Sequence[Sequence[str]], language: str = "de") -> bool:
    """True for a list or a single column set as a table, and for sentences with no figure."""
    rows = [[cell for cell in row if cell] for row in grid]
    rows = [row[1:] if len(row) > 1 and _marker.fullmatch(row[0]) else row for row in rows]
    cells = [cell for row in rows for cell in row]
    if any(is_figure(cell, language) for cell in cells):
        return all(len(row) <= 1 for row in grid)
    return all(len(row) <= 1 for row in rows) or any(map(_is_sentence, cells))


def take_notes(grid: list[list[str]]) -> list[str]:
    """Remove the last rows where they are sentences below the figures, and return those."""
    notes: list[str] = []
    while (
        grid and len(cells := list(filter(None, grid[-1]))) <= 1 and all(map(_is_sentence, cells))
    ):
        notes[:0] = cells
        grid.pop()
    return notes


def _is_sentence(text: str) -> bool:
    return text.endswith(".") and text.count(" ") >= 4
