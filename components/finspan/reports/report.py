"""What every reader yields."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from finspan.reports.inline.filing import Filing
from finspan.reports.note import Note

TABLE_PLACE = re.compile(
    r"\btable (?P<table>\d+)(?:, row (?P<row>\d+))?(?:, column (?P<column>\d+))?"
    r"(?P<computed>, added up from its rows)?(?=$| … (?!>))"
)
"""How a location in a table ends, alone or as either end of a range "first … last"."""


@dataclass(frozen=True, slots=True)
class Tag:
    """A number that the filer has tagged, by its offsets in the paragraph's text."""

    start: int
    end: int
    fact_id: str
    """Equal to `Figure.fact_id` where the fact is an amount of money."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    location: str
    """Where a person finds it, such as "Anhang > Vorräte, ¶ 12". Unique within the report."""
    headings: tuple[str, ...] = ()
    """The headings above it, outermost first."""
    tags: tuple[Tag, ...] = ()
    """The numeric facts of an inline XBRL report, in order. One number may carry several."""


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple[str, ...], ...]
    """A rectangular grid, header rows included. A merged cell's text is in its first position."""
    location: str
    headings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Report:
    path: Path
    blocks: tuple[Paragraph | Table, ...]
    """In reading order."""
    company: str | None = None
    title: str | None = None
    language: str = "de"
    unread: tuple[Note, ...] = ()
    """What the file holds that could not be read, such as images."""
    filing: Filing | None = field(default=None, repr=False, compare=False)
    """The tags of an inline XBRL report."""

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [block for block in self.blocks if isinstance(block, Paragraph)]

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks if isinstance(block, Table)]
