"""Put the parts of an English filing under their headings, and note where each fact stands."""

from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import shorten

from finspan.reports.inline import patterns
from finspan.reports.inline.captions import Sides, cell_positions, title_within
from finspan.reports.inline.filing import Position
from finspan.reports.inline.headings import Heading, Rank, as_heading, nest
from finspan.reports.inline.pages import unpaged
from finspan.reports.inline.parts import Part, Rows, Text
from finspan.reports.inline.style import Font
from finspan.reports.note import Note
from finspan.reports.pieces import Image
from finspan.reports.report import Paragraph, Table

_LOCATION_WIDTH = 50


class Outline:
    def __init__(self, parts: Sequence[Part]) -> None:
        self.blocks: list[Paragraph | Table] = []
        self.unread: list[Note] = []
        self.positions: dict[str, Position] = {}
        self._above: list[Heading] = []
        self._unused: list[Heading] = []
        """The headings above that have nothing under them yet."""
        self._counts: Counter[str] = Counter()
        self._sides = Sides("")
        body_size = _body_size(parts)
        for part in unpaged(parts):
            if isinstance(part, Image):
                self.unread.append(part.note(_trail(self._above)))
            elif isinstance(part, Rows):
                self._add_table(part)
                self._unused = []
            elif isinstance(part, Text):
                self._sides.read(part.text)
                if heading := as_heading(part, self._above, body_size):
                    self._change_to(nest(self._above, heading))
                else:
                    self._add_paragraph(part, self._above)
                    self._unused = []
        self._change_to([])

    def _change_to(self, headings: list[Heading]) -> None:
        # What looked like a heading but heads nothing is prose, such as a signature.
        kept = headings[:-1]
        for heading in self._unused:
            if heading not in kept:
                self._add_paragraph(Text(heading.text), self._above[: self._above.index(heading)])
        self._unused = [heading for heading in self._unused if heading in kept] + headings[-1:]
        if (title := _section(headings)) is not _section(self._above):
            self._sides = Sides(title.text if title else "")
        self._above = headings

    def _add_paragraph(self, line: Text, above: Sequence[Heading]) -> None:
        location = self._locate("¶", above)
        self.blocks.append(Paragraph(line.text, location, _texts(above), line.tags))
        self.positions |= {tag.fact_id: Position("prose", location) for tag in line.tags}

    def _add_table(self, table: Rows) -> None:
        if title := title_within(table.rows):
            self._open_statement(title)
        location = self._locate("table", self._above)
        rows = tuple(tuple(cell.text for cell in row) for row in table.rows)
        self.blocks.append(Table(rows, location, _texts(self._above)))
        self.positions.update(cell_positions(table.rows, location, self._sides))

    def _open_statement(self, title: str) -> None:
        heading = as_heading(Text(title, font=Font(bold=True)), self._above, 0.0)
        if heading and heading.rank == Rank.SECTION:
            self._change_to(nest(self._above, heading))

    def _locate(self, what: str, above: Sequence[Heading]) -> str:
        self._counts[what] += 1
        return ", ".join(filter(None, (_trail(above), f"{what} {self._counts[what]}")))


def _section(above: Sequence[Heading]) -> Heading | None:
    named = [heading for heading in above if heading.rank < Rank.STYLED]
    return named[-1] if named and named[-1].rank == Rank.SECTION else None


def _trail(above: Sequence[Heading]) -> str:
    """The note, statement or item, and the nearest heading, are enough to find a place."""
    named = [heading for heading in above if Rank.PART < heading.rank < Rank.STYLED]
    first = named[-1:] or above[:1]
    if not first or first[0] is above[-1]:
        return _short(first[0].text) if first else ""
    item = patterns.ITEM.fullmatch(first[0].text)
    return f"{item[1].title() if item else _short(first[0].text)} > {_short(above[-1].text)}"


def _short(text: str) -> str:
    return shorten(text, _LOCATION_WIDTH, placeholder=" …", break_on_hyphens=False)


def _texts(headings: Iterable[Heading]) -> tuple[str, ...]:
    return tuple(heading.text for heading in headings)


def _body_size(parts: Sequence[Part]) -> float:
    sizes: Counter[float] = Counter()
    for part in parts:
        if isinstance(part, Text):
            sizes[part.font.size] += len(part.text)
    return max(sizes, key=sizes.__getitem__, default=0.0)
