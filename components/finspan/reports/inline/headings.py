"""Recognise the headings of a filing by their wording and their type, and nest them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from finspan.reports.inline import patterns
from finspan.reports.inline.parts import Text
from finspan.reports.inline.style import Font

_MAX_LENGTH = 200
_MAX_STYLED_LENGTH = 130
_MIN_CAPITALS = 6


class Rank(IntEnum):
    PART = 1
    ITEM = 2
    SECTION = 3
    """A primary statement, the notes as a whole, or an auditor's report."""
    NOTE = 4
    STYLED = 5


_NAMED = (
    (patterns.PART, Rank.PART),
    (patterns.ITEM, Rank.ITEM),
    (patterns.NOTE, Rank.NOTE),
    (patterns.NOTES, Rank.SECTION),
    (patterns.STATEMENT, Rank.SECTION),
    (patterns.AFTER_NOTES, Rank.SECTION),
)


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    rank: Rank
    prominence: tuple[float, bool, bool, Font]


def is_set_off(line: Text) -> bool:
    font = line.font
    in_capitals = len(line.text) >= _MIN_CAPITALS and line.text.isupper()
    return font.bold or font.italic or font.underlined or in_capitals


def named_rank(line: Text) -> Rank | None:
    if len(line.text) > _MAX_LENGTH:
        return None
    return next((rank for words, rank in _NAMED if words.fullmatch(line.text)), None)


def as_heading(line: Text, above: Sequence[Heading], body_size: float) -> Heading | None:
    text, font = line.text, line.font
    if line.tags or len(text) > _MAX_LENGTH or patterns.MONEY.search(text):
        return None
    stands_out = is_set_off(line) or font.size > body_size + 1 > 1
    is_sentence = text.endswith((".", ",", ";")) and not text.isupper()
    rank = named_rank(line)
    is_item = rank == Rank.ITEM and len(text) <= _MAX_STYLED_LENGTH
    if not (stands_out or is_item or (rank in (Rank.PART, Rank.NOTE) and not is_sentence)):
        return None
    in_notes = any(patterns.NOTES.fullmatch(heading.text) for heading in above)
    in_note = any(heading.rank == Rank.NOTE for heading in above)
    if rank is None and in_notes and _is_next_note(text, above):
        rank = Rank.NOTE
    elif rank is None or (in_note and patterns.STATEMENT.fullmatch(text)):
        rank = Rank.STYLED
        is_label = len(text) <= _MAX_STYLED_LENGTH and any(map(str.isalpha, text))
        if not line.marked and (is_sentence or not is_label or patterns.SUBTITLE.match(text)):
            return None
    return Heading(text.rstrip(": "), rank, (font.size, font.bold, text.isupper(), font))


def _is_next_note(text: str, above: Sequence[Heading]) -> bool:
    """A line "4. Debt" opens a note, unless notes are called "Note 4" or have got further."""
    if not (numbered := patterns.NUMBERED.fullmatch(text)):
        return False
    last = next((heading.text for heading in above if heading.rank == Rank.NOTE), None)
    before = patterns.NUMBERED.fullmatch(last or "")
    return last is None or (before is not None and int(before[1]) <= int(numbered[1]))


def nest(above: Sequence[Heading], heading: Heading) -> list[Heading]:
    """The headings in force once `heading` is read."""

    def holds(other: Heading) -> bool:
        if other.rank == heading.rank == Rank.STYLED:
            return other.prominence > heading.prominence
        # A statement has no subheading more prominent than its title, but for its sides.
        if heading.rank == Rank.STYLED and patterns.STATEMENT.fullmatch(other.text):
            sides = patterns.ASSETS_SIDE, patterns.OTHER_SIDE
            is_side = any(words.match(heading.text) for words in sides)
            return is_side or other.prominence >= heading.prominence
        return other.rank < heading.rank

    return [*filter(holds, above), heading]
