"""Rows with the ratings that experts gave them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from finspan.errors import InputError
from finspan.tabular import SUFFIXES
from finspan.tasks.roles.table import FILING, ID, Mention, RoleTable, read_table

LEVELS = ("irrelevant", "neutral", "relevant", "highly relevant")
GAINS = (0, 0, 1, 2)

_FINAL = "FINAL_RATING"
_LEVEL_OF = {name: at for at, level in enumerate(LEVELS) for name in (level, level[0])}


@dataclass(frozen=True, slots=True)
class Rated:
    mention: Mention
    filing: str
    levels: tuple[int, ...]
    """One for each expert, as an index of LEVELS."""

    @property
    def gain(self) -> float:
        return fmean(GAINS[level] for level in self.levels)

    @property
    def level(self) -> int:
        """The one nearest to the experts' mean; the higher of two."""
        return int(fmean(self.levels) + 0.5)


def read_rated(paths: Iterable[Path], labels: Path | None = None) -> tuple[list[Rated], int]:
    """The rated rows of files and folders, and the number of rows without rating or snippet.

    Ratings stand in columns whose names begin with RATING, or as the Final Rating of the same
    UNIQUE_ID in the file `labels`.
    """
    paths, rated, rows = list(paths), [], 0
    for path in (file for given in paths for file in _tables(given)):
        table = read_table(path)
        ratings = _final_ratings(table, labels) if labels else _own_ratings(table, path)
        filings = zip(*map(table.column, FILING), strict=True)
        for number, (mention, filing, cells) in enumerate(
            zip(table.mentions, filings, ratings, strict=True), start=1
        ):
            levels = tuple(_level(cell, labels or path, number) for cell in cells if cell.strip())
            if levels and mention.snippet:
                rated.append(Rated(mention, " ".join(filing).strip() or str(path), levels))
        rows += len(table.rows)
    if not rated:
        raise InputError(labels or ", ".join(map(str, paths)), "holds no rated row")
    return rated, rows - len(rated)


def _tables(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in path.iterdir() if not file.name.startswith((".", "~$")))
    return sorted(file for file in files if file.suffix.lower() in SUFFIXES)


def _own_ratings(table: RoleTable, path: Path) -> list[list[str]]:
    # By position, since some of the challenge's files name two columns alike.
    columns = [at for at, name in enumerate(table.names) if name.startswith("RATING")]
    if not columns:
        raise InputError(path, "has no column whose name begins with RATING")
    return [[row[at] for at in columns] for row in table.rows]


def _final_ratings(table: RoleTable, labels: Path) -> list[list[str]]:
    given = read_table(labels, (ID, _FINAL))
    ratings = dict(zip(given.column(ID), given.column(_FINAL), strict=True))
    if len(ratings) < len(given.rows):
        raise InputError(labels, f"gives one {ID} to several rows")
    return [[ratings.get(identifier, "")] for identifier in table.column(ID)]


def _level(cell: str, path: Path, number: int) -> int:
    level = _LEVEL_OF.get(" ".join(cell.lower().split()))
    if level is None:
        known = f"ratings are {', '.join(LEVELS)}, or their first letters"
        raise InputError(path, f"row {number} below the header: {cell!r} is unknown; {known}")
    return level
