"""Lay table cells out on a grid, and tell tables of data from tables that only arrange prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from finspan.errors import LimitError
from finspan.lang.rules import rules_for

MAX_COLUMNS = 2000
MAX_CELLS = 1_000_000

_marker = re.compile(r"\W{1,3}|\(?(?:\d{1,2}|[a-zA-Z]|[IVX]+)[.)]|[⁰¹²³⁴-⁹⁽⁾ᵃ-ᶠ]+|\d|o")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    columns: int = 1
    rows: int = 1


def is_figure(text: str, language: str = "de") -> bool:
    return bool(rules_for(language).layout.figure.fullmatch(text))


def check_table_size(rows: int, columns: int) -> None:
    """Before rows are filled up to the widest, which can multiply a small file."""
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        limit = f"{MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
        raise LimitError(f"has a table of more than {limit}")


def spread(rows: Sequence[Sequence[Cell]]) -> list[list[str]]:
    """Put each cell's text in its first position, and leave the others that it covers empty."""
    grid = []
    covered_until: dict[int, int] = {}
    for index, cells in enumerate(rows):
        row: list[str] = []
        for cell in cells:
            while covered_until.get(len(row), 0) > index:
                row.append("")
            if cell.rows > 1:
                columns = range(len(row), len(row) + cell.columns)
                covered_until |= dict.fromkeys(columns, index + cell.rows)
            row += [cell.text] + [""] * (cell.columns - 1)
            check_table_size(len(rows), len(row))
        grid.append(row)
    return grid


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
