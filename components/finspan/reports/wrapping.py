"""Join the lines that a page's width or its end has broken."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from finspan.lang.de.numbers import UNIT
from finspan.reports.headings import as_heading
from finspan.reports.pieces import Line, Piece, mend_hyphens

_WRAP_WIDTHS = range(30, 141)
_LONG_LINE = 70

_marker = re.compile(r"(?:[•▪■●◦·>*–-]|\(?(?:\d\d?|[a-z]{1,2})\)|[a-z]\.(?! \w\.)) (?!\d)")
_lone_marker = re.compile(r"[•▪■●◦·*–-]|\(?(?:\d\d?|[a-z])[.)]|[⁰¹²³⁴-⁹⁽⁾ᵃ-ᶠ]+")
_numbered = re.compile(r"\d\d?\. ")
_closed = re.compile(r"[.!?:;][\"“”»«)]?$")
_abbreviation = re.compile(
    r"\b(?:Vj|VJ|Vorj|bzw|ca|rd|Abs|Nr|vgl|gem|inkl|zzgl|(?:zum|am|vom|dem|den) \d\d?)[.:]$"
)
_scale = re.compile(r"\b(?:Mio|Mrd|Tsd)\.$")
_goes_on = re.compile(r"(?:(?:^|[ (])[a-zäöüß]{2,}|,|[^\W\d]-|[(§])$")
_unit_first = re.compile(rf"{UNIT}|\(")
_unit_last = re.compile(rf"(?<![\d.] )(?<!\d){UNIT}$")


def join_lines(pieces: Sequence[Piece]) -> Iterator[Piece]:
    group: list[Line] = []
    for piece, width in zip(pieces, _widths(pieces), strict=True):
        if group and not (isinstance(piece, Line) and _continues(group[-1], piece, width)):
            yield _joined(group)
            group = []
        if isinstance(piece, Line):
            group.append(piece)
        else:
            yield piece
    if group:
        yield _joined(group)


def _widths(pieces: Sequence[Piece]) -> list[int]:
    """For each piece, the length of the longest line in its block."""
    blocks: list[list[int]] = []
    for piece in pieces:
        if not blocks or not isinstance(piece, Line) or piece.opens_block:
            blocks.append([])
        blocks[-1].append(len(piece.text) if isinstance(piece, Line) else 0)
    return [width for block in blocks for width in [max(block)] * len(block)]


def _continues(previous: Line, line: Line, width: int) -> bool:
    before, text = previous.text, line.text
    if previous.level or line.level or line.listed:
        return False
    if _lone_marker.fullmatch(before):
        return text[0].isalpha()
    tail = before[-30:]
    if _abbreviation.search(tail) or (_scale.search(tail) and _unit_first.match(text)):
        return True
    if _marker.match(text) or _lone_marker.fullmatch(text):
        return False
    if previous.emphasis == "bold" and line.emphasis != "bold" and not text[0].islower():
        return False
    # The next word would not have fitted on the line before.
    full = len(before) + len(text.partition(" ")[0]) >= 0.85 * width
    wrapped = not line.opens_block and width in _WRAP_WIDTHS and full
    if _closed.search(tail) and not _scale.search(tail):
        return wrapped and not _numbered.match(text) and not as_heading(line)
    if text[0].islower():
        return not (previous.listed and line.opens_block and len(before) < _LONG_LINE)
    open_ended = bool(_goes_on.search(tail) or (text[0].isdigit() and _unit_last.search(tail)))
    is_prose = len(before) >= _LONG_LINE
    if line.opens_block:
        return open_ended and is_prose and not as_heading(line)
    if line.emphasis == "bold" and previous.emphasis != "bold":
        return False
    if open_ended and " " in before and (wrapped or is_prose or not as_heading(line)):
        return wrapped or len(before) >= _WRAP_WIDTHS.start or len(text) >= _WRAP_WIDTHS.start
    if before[-1].isdigit() and _unit_first.match(text) and _closed.search(text):
        return True
    return (
        (wrapped or is_prose)
        and not as_heading(replace(previous, emphasis=None))
        and not as_heading(line)
    )


def _joined(lines: Sequence[Line]) -> Line:
    first = lines[0]
    if len(lines) == 1:
        return first
    parts = [first.text]
    for line in lines[1:]:
        compound = parts[-1][-1] == "-" and parts[-1][-2:-1].isalpha() and line.text[0].isupper()
        parts.append(line.text if compound else f" {line.text}")
    emphasis = first.emphasis if first.emphasis == lines[-1].emphasis else None
    return replace(first, text=mend_hyphens("".join(parts)), emphasis=emphasis)
