"""Gather a page's words into rows, and cut each row into phrases at its wide gaps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, starmap
from operator import attrgetter
from typing import TypeVar

from finspan.reports.markup import footnote_mark
from finspan.reports.pdf.cells import is_column_head, is_month
from finspan.reports.pdf.pages import Word
from finspan.reports.pieces import Emphasis

# Distances are in font sizes.
_SAME_ROW = 0.3
_TOUCHING = 0.1
_NUMBER_GAP = 0.4
_WORD_GAP = 0.8
_MARKER_GAP = 4
_RAISED_SIZE = 0.85

_HEADER_LINES = 8
_LINE_WORDS = 40
"""More than a line of prose has."""
_IN_TURN = 10
"""In characters."""

MARKER = re.compile(
    r"[•▪■●◦·○□➢►*–-]|\(?(?:\d\d?|[a-z]{1,2}|[ivx]+|[A-Z])\)"
    r"|(?:\d\d?|[A-Za-z]|[IVX]+|[ivx]+)\.(?:\d\d?\.)*"
)
_symbol = re.compile("[\ue000-\uf8ff]")
_leader = re.compile(r"[._…]{4,}|^[=─-]{4,}$")
_whole_number = re.compile(r".*\d[.,]\d+\)?")
_number_start = re.compile(r"[-–−(]?\d")
_letters = re.compile(r"[^\W\d_]{2}")


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words that belong together: a line of a column, or a table cell."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    emphasis: Emphasis | None
    order: int
    lead: float
    """The width of its first word, which tells whether that would have fitted the line before."""
    hang: float
    """Where its text starts, after a bullet or number."""


@dataclass(frozen=True, slots=True)
class Row:
    page: int
    phrases: tuple[Phrase, ...]
    """From left to right."""
    depth: float = 0
    """From its first baseline to its last, where its cells wrap."""

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)

    @property
    def baseline(self) -> float:
        return min(phrase.baseline for phrase in self.phrases)

    def pitch(self, below: "Row") -> float | None:
        """How far down a row is, in font sizes. None in another column or on another page."""
        distance = below.baseline - self.baseline - self.depth
        return distance / below.size if below.page == self.page and distance > 0 else None

    @property
    def size(self) -> float:
        return max(self.phrases, key=lambda phrase: len(phrase.text)).size


T = TypeVar("T", Word, Phrase)


def page_rows(page: int, words: Sequence[Word]) -> list[Row]:
    lines = _lines(_with_marks(words))
    # In a crowded table only a missing space shows where a cell ends. TeX draws none at all.
    has_spaces = 4 * sum(word.spaced for word in words) > len(words)
    if not has_spaces:
        lines = [[word._replace(spaced=True) for word in line] for line in lines]
    crowded = {
        near
        for index, line in enumerate(lines)
        if _is_crowded(line)
        for near in range(index - _HEADER_LINES, index + 2)
        if 0 <= near < len(lines) and lines[near][-1].size == line[-1].size
    }
    phrases = (_phrases(line, crowded=index in crowded) for index, line in enumerate(lines))
    return rows_of(page, chain.from_iterable(phrases))


def rows_of(page: int, phrases: Iterable[Phrase]) -> list[Row]:
    return [Row(page, tuple(line)) for line in _lines(phrases)]


def _lines(items: Iterable[T]) -> list[list[T]]:
    lines: list[list[T]] = []
    for item in sorted(items, key=attrgetter("baseline")):
        first = lines[-1][0] if lines else None
        if first and item.baseline - first.baseline <= _SAME_ROW * min(item.size, first.size):
            lines[-1].append(item)
        else:
            lines.append([item])
    return [sorted(line, key=attrgetter("left")) for line in lines]


def _with_marks(words: Iterable[Word]) -> Iterator[Word]:
    """Without leaders and typed rules, and with raised and lowered text on its neighbour's line."""
    kept = [word for word in map(_without_leader, words) if word.text]
    kept = kept[:1] + [word for before, word in pairwise(kept) if not _is_copy(word, before)]
    for index, word in enumerate(kept):
        for other in (kept[index - 1], kept[(index + 1) % len(kept)]):
            if word.size > _RAISED_SIZE * other.size:
                continue
            rise = (other.baseline - word.baseline) / other.size
            near = max(word.left - other.right, other.left - word.right) < other.size
            if near and -0.4 < rise < 0.7 and abs(rise) > 0.08:
                before = other.text if other.left < word.left else ""
                text = (rise > 0 and footnote_mark(word.text, before, in_cell=False)) or word.text
                word = word._replace(text=text, baseline=other.baseline, size=other.size)
                break
        yield word


def _is_copy(word: Word, before: Word) -> bool:
    """Workiva draws some figures a second time, in another size and clipped away."""
    beside = abs(word.left - before.right) < word.size > abs(word.baseline - before.baseline)
    return word.text == before.text and word.size != before.size and beside


def _without_leader(word: Word) -> Word:
    if _symbol.fullmatch(word.text):
        return word._replace(text="•")
    leader = _leader.search(word.text)
    if leader is None:
        return word
    before, after = word.text[: leader.start()], word.text[leader.end() :]
    if before and after:
        return word._replace(text=f"{before} {after}")
    width = min(0.5 * word.size * len(before or after), word.right - word.left)
    if before:
        return word._replace(text=before, right=word.left + width)
    return word._replace(text=after, left=word.right - width)


def _is_crowded(line: Sequence[Word]) -> bool:
    return any(
        _TOUCHING < _gap(word, after) <= _WORD_GAP and not word.spaced and _are_cells(word, after)
        for word, after in pairwise(line)
    )


def _are_cells(word: Word, after: Word) -> bool:
    return bool(_number_start.match(after.text) and _whole_number.fullmatch(word.text))


def _is_value(word: Word) -> bool:
    return is_column_head(word.text) or bool(_whole_number.fullmatch(word.text))


def _gap(word: Word, after: Word) -> float:
    return (after.left - word.right) / max(word.size, after.size)


def _phrases(line: Sequence[Word], *, crowded: bool) -> Iterator[Phrase]:
    gaps = list(starmap(_gap, pairwise(line)))
    start = 0
    for index, gap in enumerate(gaps):
        if gap > _TOUCHING and _parts(line, gaps, index, opens=index == start, crowded=crowded):
            yield _phrase(line[start : index + 1])
            start = index + 1
    yield _phrase(line[start:])


def _parts(
    line: Sequence[Word], gaps: Sequence[float], index: int, *, opens: bool, crowded: bool
) -> bool:
    gap, word, after = gaps[index], line[index], line[index + 1]
    if after.text[0] == " " or (gap <= _NUMBER_GAP and (word.spaced or not crowded)):
        return False
    # Neighbours that are not drawn in turn are of two columns or cells.
    if not 0 < after.order - word.order < len(word.text) + _IN_TURN and gap > _NUMBER_GAP:
        return True
    if opens and gap < _MARKER_GAP and MARKER.fullmatch(word.text):
        # A dash between two cells is a zero.
        return not _letters.search(after.text) and (gap > _WORD_GAP or index > 0)
    if gap <= _WORD_GAP:
        if not word.spaced and gap > _NUMBER_GAP and (_is_value(word) or _is_value(after)):
            return not _is_justified(line, gaps, index)
        if crowded and not word.spaced:
            return not (after.text[0].islower() or word.text[0] == " ")
        if not _are_cells(word, after):
            return False
    return not _is_justified(line, gaps, index)


def _is_justified(line: Sequence[Word], gaps: Sequence[float], index: int) -> bool:
    """Justification widens all the gaps of a line alike."""
    low = high = index
    first, last = max(index - _LINE_WORDS, 0), min(index + _LINE_WORDS, len(gaps) - 1)
    while low > first and abs(gaps[low - 1] - gaps[index]) < 0.06:
        low -= 1
    while high < last and abs(gaps[high + 1] - gaps[index]) < 0.06:
        high += 1
    words = line[low : high + 2]
    return high > low and any(word.text.isalpha() and word.text.islower() for word in words)


def _phrase(words: Sequence[Word]) -> Phrase:
    first, main = words[0], words[len(words) // 2]
    parts = [first.text]
    for word, after in pairwise(words):
        touches = after.left - word.right < _TOUCHING * word.size and after.text[0] != " "
        spaced = after.order - word.order > len(word.text) and after.text[0].isalpha()
        parts.append(after.text if touches and not spaced else f" {after.text.lstrip()}")
    emphases = {w.emphasis for w in words if _letters.search(w.text)} or {main.emphasis}
    marked = len(words) > 1 and MARKER.fullmatch(first.text) and not is_month(words[1].text)
    return Phrase(
        text="".join(parts).strip(),
        left=first.left,
        right=words[-1].right,
        baseline=main.baseline,
        size=main.size,
        emphasis=emphases.pop() if len(emphases) == 1 else None,
        order=main.order,
        lead=first.right - first.left,
        hang=words[1].left if marked else first.left,
    )
