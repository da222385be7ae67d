"""Turn what a reader found into a Report."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from finspan.errors import InputError
from finspan.lang.layout import Layout
from finspan.lang.rules import rules_for
from finspan.reports.furniture import without_furniture
from finspan.reports.grid import check_table_size
from finspan.reports.headings import Heading, as_heading, nest
from finspan.reports.language import language_of
from finspan.reports.note import Note
from finspan.reports.pieces import Grid, Image, Line, Piece
from finspan.reports.report import Paragraph, Report, Table
from finspan.reports.wrapping import join_lines

_HEAD_LINES = 8
_LOCATION_WIDTH = 48

_bullet = re.compile(r"[•▪■●◦·] ?|[*–-] (?![\d.,]+$)")


def assemble(
    path: Path,
    pieces: Sequence[Piece],
    *,
    company: str | None = None,
    title: str | None = None,
    page_title: str | None = None,
    paged: bool = True,
    front: Sequence[Line] = (),
) -> Report:
    """Company and title are looked for in `front`, and then in the first lines."""
    language = language_of(piece.text for piece in pieces if isinstance(piece, Line))
    outline = _Outline(language)
    outline.read(join_lines(without_furniture(pieces, language), paged=paged, language=language))
    if not outline.blocks:
        raise InputError(path, "holds only images" if outline.unread else "holds no text")
    first = (*front, *pieces[:_HEAD_LINES])
    layout = rules_for(language).layout
    head = [piece for piece in first if isinstance(piece, Line) and _is_label(piece, layout)]
    texts = [line.text for line in head] + ([page_title] if page_title else [])
    company = company or next(
        (match[1] for match in map(layout.company.match, texts) if match), None
    )
    title = title or next(
        (match[0] for match in map(layout.title.search, texts) if match), page_title
    )
    return Report(path, tuple(outline.blocks), company, title, language, tuple(outline.unread))


def _is_label(line: Line, layout: Layout) -> bool:
    """A line of a title page, as opposed to a sentence."""
    return bool(line.level) or (len(line.text) < 200 and not layout.sentence_end.search(line.text))


class _Outline:
    def __init__(self, language: str) -> None:
        self.language = language
        self.blocks: list[Paragraph | Table] = []
        self.unread: list[Note] = []
        self.above: list[Heading] = []
        self.unused = 0
        """How many of the headings above have nothing under them yet."""
        self.given_up: Heading | None = None
        """The last heading that became prose. It may stay above the next all the same."""
        self.enumeration: str | None = None
        self.paragraphs = 0
        self.tables = 0
        self.page: int | None = None

    def read(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self.page = None if isinstance(piece, Image) else piece.page
            if isinstance(piece, Image):
                self.unread.append(piece.note(self.locate("", self.above)))
            elif isinstance(piece, Grid):
                self.add_table(piece)
            elif (heading := as_heading(piece, self.language)) and not self.enumerates(
                heading, piece
            ):
                self.change_to(nest(self.above, heading, follows_heading=self.unused > 0))
                self.enumeration = None
                continue
            else:
                self.add_line(piece, heading)
            self.unused = 0
        self.change_to([])

    def enumerates(self, heading: Heading, line: Line) -> bool:
        """True for "2. Milch" right after "1. Ackerbau": a list, of which no item is a heading."""
        if heading.is_marked or heading.series is None or line.emphasis == "bold":
            return False
        last = self.above[-1] if self.unused else None
        return heading.series == (last.series if last and not last.is_marked else self.enumeration)

    def add_line(self, line: Line, item: Heading | None) -> None:
        if item and self.unused:
            self.add_paragraph(self.above.pop().text, self.above)
        self.enumeration = item.series if item else None
        bullet = _bullet.match(line.text)
        if text := line.text[bullet.end() if bullet else 0 :]:
            self.add_paragraph(text, self.above)

    def change_to(self, headings: list[Heading]) -> None:
        # What looked like a heading but heads nothing is prose, such as a signature.
        kept, first_unused = max(len(headings) - 1, 0), len(self.above) - self.unused
        dropped = range(max(kept, first_unused), len(self.above))
        for depth in dropped:
            heading = self.above[depth]
            if not heading.is_marked and heading is not self.given_up:
                self.add_paragraph(heading.text, self.above[:depth])
                self.given_up = heading
        self.above, self.unused = headings, self.unused - len(dropped) + 1

    def add_paragraph(self, text: str, above: Sequence[Heading]) -> None:
        self.paragraphs += 1
        location = self.locate(f"¶ {self.paragraphs}", above)
        self.blocks.append(Paragraph(text, location, tuple(heading.text for heading in above)))

    def add_table(self, grid: Grid) -> None:
        self.tables += 1
        self.enumeration = None
        width = max(map(len, grid.rows))
        check_table_size(len(grid.rows), width)
        rows = tuple((*row, *[""] * (width - len(row))) for row in grid.rows if any(row))
        location = self.locate(f"table {self.tables}", self.above)
        self.blocks.append(Table(rows, location, tuple(heading.text for heading in self.above)))

    def locate(self, what: str, above: Sequence[Heading]) -> str:
        """The part of the report and the nearest heading are enough to find a place."""
        names = [heading.text for heading in above]
        if len(names) > 1 and rules_for(self.language).layout.title.search(names[0]):
            del names[0]
        trail = " > ".join(map(_shorten, names[:1] + names[1:][-1:]))
        return ", ".join(filter(None, (f"page {self.page}" if self.page else "", trail, what)))


def _shorten(text: str) -> str:
    if len(text) <= _LOCATION_WIDTH:
        return text
    return text[:_LOCATION_WIDTH].rsplit(" ", 1)[0] + " …"
