"""What the walk through a filing finds, before pages are joined and headings are nested."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from finspan.reports.inline.style import Font
from finspan.reports.pieces import Grid, Image, Line, Piece
from finspan.reports.report import Tag


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    tags: tuple[Tag, ...] = ()
    font: Font = field(default_factory=Font)
    """What all of its words have in common."""
    indent: float = 0.0
    marked: bool = False
    """In an element h1 to h6."""
    listed: bool = False
    wrapped: bool = False
    """After a mere line break, or set at fixed coordinates."""
    aside: bool = False
    """At the foot of a page, and so maybe in the middle of a paragraph."""


@dataclass(frozen=True, slots=True)
class Rows:
    """A table of data, as a rectangular grid."""

    rows: Sequence[Sequence[Text]]


class PageBreak:
    pass


Part = Text | Rows | Image | PageBreak
EMPTY = Text("")


def as_part(piece: Piece) -> Part:
    if isinstance(piece, Grid):
        width = max(map(len, piece.rows))
        return Rows([[*map(Text, row), *[EMPTY] * (width - len(row))] for row in piece.rows])
    return Text(piece.text, wrapped=not piece.opens_block) if isinstance(piece, Line) else piece


def joined(texts: Sequence[Text], separator: str = " ") -> Text:
    """One text in the manner of the first, with every tag at its new offset."""
    if len(texts) <= 1:
        return texts[0] if texts else EMPTY
    tags: list[Tag] = []
    offset = 0
    for text in texts:
        tags += shifted(text.tags, offset)
        offset += len(text.text) + len(separator)
    return replace(texts[0], text=separator.join(text.text for text in texts), tags=tuple(tags))


def shifted(tags: Sequence[Tag], by: int) -> tuple[Tag, ...]:
    return tuple(Tag(max(tag.start + by, 0), max(tag.end + by, 0), tag.fact_id) for tag in tags)
