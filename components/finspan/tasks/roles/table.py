"""Tables in the format of the FEIII challenge: a row for each mention of an entity in a role."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from finspan.errors import InputError
from finspan.tabular import read_rows
from finspan.tasks.roles.patterns import role_of

ENTITY, ROLE, SNIPPET, SCORE = "MENTIONED_FINANCIAL_ENTITY", "ROLE", "THREE_SENTENCES", "SCORE"
ID, FILER = "UNIQUE_ID", "FILER_NAME"
FILING = ("DOCUMENT_TYPE", FILER, "FILER_CIK", "FILING_INTERVAL", "FILING_DATE")


@dataclass(frozen=True, slots=True)
class Mention:
    """What is ranked. White space is single blanks, so that line breaks never move a score."""

    entity: str
    role_word: str
    snippet: str

    @property
    def role(self) -> str:
        return role_of(self.role_word)


@dataclass(frozen=True, slots=True)
class RoleTable:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """The cells as they were typed."""
    notes: tuple[str, ...] = ()
    """What the user should know of the rows, a line each."""

    @property
    def names(self) -> list[str]:
        """The header in FEIII's spelling."""
        return [_column_name(cell) for cell in self.header]

    def column(self, name: str) -> list[str]:
        """With white space made single blanks. All empty if the table has no such column."""
        if name not in self.names:
            return [""] * len(self.rows)
        index = self.names.index(name)
        return [" ".join(row[index].split()) for row in self.rows]

    @property
    def mentions(self) -> list[Mention]:
        return list(map(Mention, self.column(ENTITY), self.column(ROLE), self.column(SNIPPET)))

    def with_scores(self, scores: Sequence[float | None]) -> "RoleTable":
        """In the column SCORE, which is added if there is none."""
        index = [*self.names, SCORE].index(SCORE)
        cells = ("" if score is None else f"{score:z.4f}" for score in scores)
        return replace(
            self,
            header=self.header if SCORE in self.names else (*self.header, SCORE),
            rows=tuple(
                (*row[:index], cell, *row[index + 1 :])
                for row, cell in zip(self.rows, cells, strict=True)
            ),
        )

    def by_rank(self) -> "RoleTable":
        """Role by role, the highest score first."""
        places = [
            (not score, mention.role, -float(score or 0))
            for mention, score in zip(self.mentions, self.column(SCORE), strict=True)
        ]
        order = sorted(range(len(places)), key=places.__getitem__)
        return replace(self, rows=tuple(self.rows[index] for index in order))

    def sheet_rows(self) -> list[list[str | float | None]]:
        """With the scores as numbers, and None for an empty cell."""
        scores = self.names.index(SCORE)
        return [
            [float(cell) if cell and at == scores else cell or None for at, cell in enumerate(row)]
            for row in self.rows
        ]

    def to_csv(self) -> str:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([self.header, *self.rows])
        return text.getvalue()


def read_table(path: Path, needed: Sequence[str] = (ENTITY, ROLE, SNIPPET)) -> RoleTable:
    """A CSV file or workbook, from its header on: the row that names the needed columns."""
    rows = [tuple(row) for row in read_rows(path)]
    start = max(range(len(rows)), key=lambda at: len({*needed} & {*map(_column_name, rows[at])}))
    table = RoleTable(rows[start], tuple(rows[start + 1 :]))
    if missing := [name for name in needed if name not in table.names]:
        raise InputError(path, f"has no column {', '.join(missing)}")
    if repeated := [name for name in (*needed, SCORE) if table.names.count(name) > 1]:
        raise InputError(path, f"has more than one column {', '.join(repeated)}")

    notes = [f"{path}: left out the {start} row(s) above the header"] if start else []
    width = max(index for index, name in enumerate(table.names, start=1) if name)
    if long := [at for at, row in enumerate(table.rows, 1) if any(map(str.strip, row[width:]))]:
        notes.append(
            f"{path}: {len(long)} row(s) have more cells than the header names, first row "
            f"{long[0]} below it; a cell that holds the separator needs quotation marks"
        )
    return replace(table, notes=tuple(notes))


def _column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip()).upper()
