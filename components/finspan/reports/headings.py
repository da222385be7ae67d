"""Recognise headings, and keep track of those that stand above the current line."""

import re
from dataclasses import dataclass
from functools import cache

from finspan.lang.layout import Layout
from finspan.lang.rules import rules_for
from finspan.reports.pieces import Line

# The six levels that formats mark come first.
_PART, _NUMBERED, _BOLD, _ITALIC = range(7, 11)
_MAX_LENGTH = 120
_MAX_PLAIN_WORDS = 7

_capitals = re.compile(r"[A-ZÄÖÜ][A-ZÄÖÜß ,&/-]*[A-ZÄÖÜ]{5}[A-ZÄÖÜß ,&/-]*")


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    rank: int
    series: str | None = None
    """The kind of numbering. Headings of one rank nest in the order in which their kinds appear."""

    @property
    def is_marked(self) -> bool:
        return self.rank < _PART


def as_heading(line: Line, language: str = "de") -> Heading | None:
    text, rules = line.text, rules_for(language)
    if line.level is None and (line.listed or len(text) > _MAX_LENGTH):
        return None
    series = _series(text, rules.layout)
    rank = line.level or _rank(line, series, rules.layout)
    if rank is None or rules.find_amounts(text):
        return None
    if rank == _NUMBERED and series is None:
        series = "side" if rules.layout.side.fullmatch(text) else "capitals"
    return Heading(text.rstrip(": "), rank, series)


def opens_statement(text: str, language: str = "de") -> bool:
    """True for the name of a part of the report or of a side of the balance sheet."""
    layout = rules_for(language).layout
    return bool(layout.part.fullmatch(text) or layout.side.fullmatch(text))


@cache
def _numbering(month: str) -> re.Pattern[str]:
    return re.compile(
        r"(?:(?P<roman>[IVX]+\.)|(?P<letter>[A-H][.)])|(?P<small>\(?[a-z]{1,2}\)|[a-h]\.)"
        r"|(?P<decimal>(?:[A-H]|[IVX]+|\d\d?)(?:\.\d\d?)+\.?)|(?P<arabic>\d\d?[.)])"
        rf"|(?P<bracket>[(\[]\d\d?[)\]])) (?!{month})(?=[^\W\d_])"
    )


def _series(text: str, layout: Layout) -> str | None:
    match = _numbering(layout.month).match(text)
    if match and match["decimal"]:
        return f"decimal {match['decimal'].rstrip('.').count('.')}"
    return match.lastgroup if match else None


def _rank(line: Line, series: str | None, layout: Layout) -> int | None:
    text = line.text
    set_off = line.emphasis in ("bold", "italic")
    if layout.unfinished.search(text[-40:]) and not (set_off and text[-1] not in ".,;-"):
        return None
    if layout.part.fullmatch(text):
        return _PART
    if series and (set_off or not text.split(" ", 2)[1].islower()):
        return _NUMBERED
    if layout.side.fullmatch(text) or _capitals.fullmatch(text):
        return _NUMBERED
    if not any(map(str.isalpha, text)):
        return None
    if set_off:
        return _BOLD if line.emphasis == "bold" else _ITALIC
    is_short = text[0].isupper() and text.count(" ") < _MAX_PLAIN_WORDS
    return _BOLD if line.emphasis == "plain" and is_short else None


def nest(above: list[Heading], heading: Heading, *, follows_heading: bool) -> list[Heading]:
    """The headings in force once `heading` is read."""
    kept = [other for other in above if other.rank < heading.rank]
    peers = [other for other in above if other.rank == heading.rank]
    if heading.series:
        for peer in peers:
            if peer.series in (None, heading.series):
                break
            kept.append(peer)
    elif follows_heading and heading.rank >= _BOLD:
        kept += peers[-1:]
    return [*kept, heading]
