"""Gather a page's words into rows, and cut each row into phrases at its wide gaps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import TypeVar

from finspan.reports.markup import footnote_mark
from finspan.reports.pdf.cells import is_month
from finspan.reports.pdf.pages import Word
from finspan.reports.pieces import Emphasis

# Distances are in font sizes.
_SAME_ROW = 0.3
_TOUCHING = 0.1
_NUMBER_GAP = 0.4
_WORD_GAP = 0.8
_MARKER_GAP = 4
_RAISED_SIZE = 0.85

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
    # Some programs, such as TeX, draw no spaces at all, so that a gap without one means nothing.
    if 4 * sum(word.spaced for word in words) < len(words):
        words = [word._replace(spaced=True) for word in words]
    phrases = [phrase for line in _lines(_with_marks(words)) for phrase in _phrases(line)]
    return rows_of(page, phrases)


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


def _phrases(line: Sequence[Word]) -> Iterator[Phrase]:
    gaps = [
        (after.left - word.right) / max(word.size, after.size) for word, after in pairwise(line)
    ]
    start = 0
    for index in range(len(gaps)):
        if _parts(line, gaps, index, opens=index == start):
            yield _phrase(line[start : index + 1])
            start = index + 1
    yield _phrase(line[start:])


def _parts(line: Sequence[Word], gaps: Sequence[float], index: int, *, opens: bool) -> bool:
    gap, word, after = gaps[index], line[index], line[index + 1]
    if gap <= _TOUCHING or after.text[0] == " " or (word.spaced and gap <= _NUMBER_GAP):
        return False
    if opens and gap < _MARKER_GAP and MARKER.fullmatch(word.text):
        # A dash between two cells is a zero.
        return not _letters.search(after.text) and (gap > _WORD_GAP or index > 0)
    if gap <= _WORD_GAP:
        is_cell = _whole_number.fullmatch(word.text) and _number_start.match(after.text)
        if not word.spaced and (is_cell or not (after.text[0].islower() or word.text[0] == " ")):
            return True
        return bool(is_cell) and not _is_justified(line, gaps, index)
    return not _is_justified(line, gaps, index)


def _is_justified(line: Sequence[Word], gaps: Sequence[float], index: int) -> bool:
    """Justification widens all the gaps of a line alike."""
    low = high = index
    while low and abs(gaps[low - 1] - gaps[index]) < 0.06:
        low -= 1
    while high + 1 < len(gaps) and abs(gaps[high + 1] - gaps[index]) < 0.06:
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
