"""Join the lines that a page's width or its end has broken."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from finspan.lang.rules import Rules, rules_for
from finspan.reports.grid import is_figure
from finspan.reports.headings import as_heading
from finspan.reports.pieces import Line, Piece, mend_hyphens

_WRAP_WIDTHS = range(30, 141)
_LONG_LINE = 70
_TAIL = 30

_marker = re.compile(r"(?:[•▪■●◦·>*–-]|\(?(?:\d\d?|[a-z]{1,2})\)|[a-z]\.(?! \w\.)) (?!\d)")
_lone_marker = re.compile(r"[•▪■●◦·*–-]|\(?(?:\d\d?|[a-z])[.)]|[⁰¹²³⁴-⁹⁽⁾ᵃ-ᶠ]+")
_closed = re.compile(r"[.!?:;][\"“”»«)]?$")


def join_lines(
    pieces: Sequence[Piece], *, paged: bool = True, language: str = "de"
) -> Iterator[Piece]:
    """Unless the text may be cut into pages, a block that ends in a full stop is complete."""
    rules = rules_for(language)
    group: list[Line] = []
    for piece, width in zip(pieces, _widths(pieces), strict=True):
        if group and not (
            isinstance(piece, Line) and _continues(group[-1], piece, width, paged, rules)
        ):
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


def _continues(previous: Line, line: Line, width: int, paged: bool, rules: Rules) -> bool:
    before, text = previous.text, line.text
    if previous.level or line.level or line.listed:
        return False
    if _lone_marker.fullmatch(before):
        return text[0].isalpha() or (not before[0].isdigit() and " " in text)
    if _marker.match(text) or _lone_marker.fullmatch(text) or _emphasis_parts(previous, line):
        return False
    if line.opens_block and before.endswith(".") and not paged:
        return False
    tail = before[-_TAIL:]
    if _splits_amount(tail, text, rules) and (
        not line.opens_block or len(before) >= _WRAP_WIDTHS.start
    ):
        return True
    # The next word would not have fitted on the line before.
    full = len(before) + len(text.partition(" ")[0]) >= 0.85 * width
    wrapped = not line.opens_block and width in _WRAP_WIDTHS and full
    is_prose = wrapped or len(before) >= _LONG_LINE
    if rules.layout.goes_on.search(tail) or _ends_in_abbreviation(tail, text, rules):
        same_block = not line.opens_block and not is_figure(text, rules.code)
        return (
            text[0].islower()
            or wrapped
            or ((is_prose or same_block) and not as_heading(line, rules.code))
        )
    if _closed.search(tail):
        return wrapped and not _starts_afresh(line, rules)
    if text[0].islower():
        return is_prose or not (
            line.opens_block and (previous.listed or as_heading(previous, rules.code))
        )
    if not is_prose or line.opens_block or (is_figure(text, rules.code) and not wrapped):
        return False
    return not (as_heading(previous, rules.code) or _starts_afresh(line, rules))


def _emphasis_parts(previous: Line, line: Line) -> bool:
    one_is_bold = (previous.emphasis == "bold") != (line.emphasis == "bold")
    return one_is_bold and not line.text[0].islower()


def _splits_amount(tail: str, text: str, rules: Rules) -> bool:
    if text[0].isdigit():
        unit = re.search(rf"{rules.layout.unit}$", tail)
        is_taken = unit and any(
            amount.phrase_end == len(tail) for amount in rules.find_amounts(tail)
        )
        return bool(unit) and not is_taken and not _is_numbered(text, rules)
    return tail[-1].isdigit() and " " in tail and bool(re.match(rules.layout.unit, text))


def _ends_in_abbreviation(tail: str, text: str, rules: Rules) -> bool:
    """True if the full stop at the end of a line ends no sentence."""
    if not tail.endswith("."):
        return False
    # Only a word in capitals or a number can open a sentence, so stand one in for anything else.
    following = text[:_TAIL] if text[0].isupper() else "Wort"
    return all(start <= len(tail) for start, _ in rules.split_sentences(f"{tail} {following}"))


def _starts_afresh(line: Line, rules: Rules) -> bool:
    return bool(_is_numbered(line.text, rules) or as_heading(line, rules.code))


def _is_numbered(text: str, rules: Rules) -> bool:
    return bool(re.match(rf"\d\d?\. (?!{rules.layout.month})", text))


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
