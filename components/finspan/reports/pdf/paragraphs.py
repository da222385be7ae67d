"""Join the lines outside the tables into paragraphs and headings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import mode

from finspan.reports.pdf.cells import is_figure, names_part
from finspan.reports.pdf.rows import MARKER, Phrase, Row
from finspan.reports.pieces import Emphasis

_LARGER = 1.08
_LOOSEST = 2.2
"""Double spacing, in font sizes."""
_LONG_LINE = 30
_HEADING_LENGTH = 200
_LEVELS = 6

_closed = re.compile(r"[.!?:;][\"“”»«)]?(?: [^\w\s]*[⁰¹²³⁴-⁹]+\W?)?$")
_raised = re.compile(r"(?<=.)[⁰¹²³⁴-⁹⁾]")
_bullet = re.compile(r"[•▪■●◦·○□➢►*] |[⁰¹²³⁴-⁹⁽]")


@dataclass(frozen=True, slots=True)
class Passage:
    """The lines of one paragraph or heading."""

    page: int
    lines: tuple[Phrase, ...]

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def emphasis(self) -> Emphasis | None:
        emphases = {line.emphasis for line in self.lines}
        return emphases.pop() if len(emphases) == 1 else None

    @property
    def listed(self) -> bool:
        first = self.lines[0]
        is_item = first.hang > first.left and first.text.partition(" ")[2][:1].islower()
        return bool(_bullet.match(first.text)) or (is_item and not self.emphasis)


def body_size(rows: Sequence[Row]) -> float:
    """The font size of the prose."""
    sizes: Counter[float] = Counter()
    for row in rows:
        for phrase in row.phrases:
            is_prose = len(row.phrases) == 1 and len(phrase.text) > _LONG_LINE
            sizes[phrase.size] += len(phrase.text) * (5 if is_prose and not phrase.emphasis else 1)
    return max(sizes, key=sizes.__getitem__, default=1)


class Typography:
    """The font sizes and line spacings that a document uses."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.body = body_size(rows)
        found: dict[tuple[int, float], list[float]] = defaultdict(list)
        for row, below in pairwise(rows):
            pitch = row.pitch(below)
            if pitch and pitch < _LOOSEST and row.size == below.size and _runs_on(row, below):
                for key in ((row.page, row.size), (0, row.size), (0, 0)):
                    found[key].append(round(pitch, 1))
        self.spacings = {key: mode(pitches) for key, pitches in found.items() if len(pitches) > 1}
        self.columns: dict[int, set[tuple[int, float]]] = defaultdict(set)
        """By page, the left and right edge of each block that shows the width of its column."""
        for block in self.blocks(rows):
            left, right = _extent(block)
            full = sum(row.phrases[0].right > right - (right - left) / 6 for row in block[:-1])
            if full >= max(2, 0.6 * len(block)):
                self.columns[block[0].page].add((round(left), right))

    def edge(self, block: Sequence[Row]) -> float:
        """The right edge of a block's column, which a list of short lines never reaches."""
        left, right = _extent(block)
        page, size = block[0].page, block[0].size
        for pages in ([page], [page - 1, page + 1]):
            columns = (column for one in pages for column in self.columns.get(one, ()))
            edges = [end for start, end in columns if -size < left - start < 5 * size]
            if edges := [end for end in edges if end > right - 3 * size]:
                return max(right, min(edges))
        return right

    def spacing(self, row: Row) -> float:
        keys = ((row.page, row.size), (0, row.size), (0, 0))
        return next((self.spacings[key] for key in keys if key in self.spacings), 1.3)

    def is_large(self, size: float) -> bool:
        return size > _LARGER * self.body

    def passages(self, rows: Sequence[Row]) -> list[Passage]:
        found: list[Passage] = []
        for block in self.blocks(rows):
            first, *rest = _paragraphs(block, self.edge(block), large=self.is_large(block[0].size))
            # Footnotes may stand between the two halves of a paragraph.
            at = len(found) - 1
            while at > 0 and found[at].size < first.size / _LARGER and found[at].page < first.page:
                at -= 1
            if found and _is_carried_over(found[at], first) and not self.is_large(first.size):
                found[at] = replace(found[at], lines=found[at].lines + first.lines)
            else:
                found.append(first)
            found += rest
        return found

    def blocks(self, rows: Sequence[Row]) -> Iterator[list[Row]]:
        """Lines of one size that follow each other without extra space."""
        block: list[Row] = []
        for row in chain.from_iterable(map(_lines, rows, [None, *rows])):
            pitch = block[-1].pitch(row) if block else None
            # A raised mark pushes its line down.
            slack = 0.45 if _raised.search(row.text) else 0.2
            close = pitch is not None and pitch < self.spacing(row) + slack
            if block and not (close and _in_line(block[-1], row)):
                yield block
                block = []
            block.append(row)
        if block:
            yield block

    def levels(self, passages: Sequence[Passage]) -> list[int | None]:
        """Of headings, by font size. A size used once, as on a cover, ranks with the next."""
        sizes = [round(2 * p.size) / 2 if self.is_heading(p) else None for p in passages]
        counts = Counter(filter(None, sizes))
        ranks = sorted((size for size, count in counts.items() if count > 1), reverse=True)
        return [min(1 + sum(r > size for r in ranks), _LEVELS) if size else None for size in sizes]

    def is_heading(self, passage: Passage) -> bool:
        texts = [line.text for line in passage.lines]
        is_short = sum(map(len, texts)) <= _HEADING_LENGTH and texts[-1][-1] not in ".,;"
        has_words = any(map(str.isalpha, texts[0]))
        # A long name in capitals has brackets and dashes, by which its text alone is no heading.
        in_capitals = texts[0].isupper() and len(texts[0]) > _LONG_LINE and passage.emphasis
        stands_out = self.is_large(passage.size) or (
            bool(in_capitals) and passage.size >= self.body
        )
        return stands_out and is_short and has_words and not passage.listed


def _runs_on(row: Row, below: Row) -> bool:
    first = row.phrases[0]
    is_line = len(row.phrases) == len(below.phrases) == 1 and len(first.text) > _LONG_LINE
    return is_line and not first.emphasis and not _closed.search(first.text[-12:])


def _lines(row: Row, above: Row | None) -> list[Row]:
    """Cells of text are read one by one; a number or figure stays with its words."""
    first, last = row.phrases[0], row.phrases[-1]
    if len(row.phrases) == 1:
        return [row]
    apart = any(after.left - one.right > one.size for one, after in pairwise(row.phrases))
    # A justified line of few words has wide gaps too, but the edges of the line above.
    if above and len(above.phrases) == 1 and len(above.text) > _LONG_LINE:
        line = above.phrases[0]
        apart = apart and abs(line.left - first.left) + abs(line.right - last.right) > 1
    if apart and not (MARKER.fullmatch(first.text) or any(is_figure(p.text) for p in row.phrases)):
        return [Row(row.page, (phrase,), row.depth) for phrase in row.phrases]
    hang = row.phrases[1].left if apart and len(first.text) < 10 else first.hang
    line = replace(last if hang > first.hang else first, text=row.text, lead=first.lead)
    return [replace(row, phrases=(replace(line, left=first.left, right=last.right, hang=hang),))]


def _in_line(row: Row, below: Row) -> bool:
    one, other = row.phrases[0], below.phrases[0]
    same_size = max(one.size, other.size) < _LARGER * min(one.size, other.size)
    return same_size and other.left < one.right and one.left < other.right


def _extent(block: Sequence[Row]) -> tuple[float, float]:
    return min(row.phrases[0].left for row in block), max(row.phrases[0].right for row in block)


def _paragraphs(block: Sequence[Row], edge: float, *, large: bool) -> list[Passage]:
    lines = [row.phrases[0] for row in block]
    groups = [[lines[0]]]
    for line, below in pairwise(lines):
        if _wraps(line, below, edge, large=large, opens=len(groups[-1]) == 1):
            groups[-1].append(below)
        else:
            groups.append([below])
    return [Passage(block[0].page, tuple(group)) for group in groups]


def _wraps(line: Phrase, below: Phrase, edge: float, *, large: bool, opens: bool) -> bool:
    closed = _closed.search(line.text[-12:])
    numbered = below.hang > below.left
    if _bullet.match(below.text) or (numbered and (closed or below.left < line.hang - 1)):
        return False
    if large and not closed and (below.text[0].islower() or below.text[0].isdigit()):
        return not numbered
    if not _is_full(line, below, edge - line.left):
        return False
    if below.text[0].islower() and not numbered:
        return True
    if (line.emphasis == "bold") != (below.emphasis == "bold"):
        # Either a heading, or bold words that fill a line of a paragraph.
        fills = _width(line) > 0.9 * (edge - line.left) and len(line.text) > 2 * _LONG_LINE
        return fills and not closed and not line.emphasis
    indented = below.left > line.hang + 0.5 * line.size and not opens
    if (closed and indented) or (line.emphasis and names_part(below.text)):
        return False
    unfinished = line.text[-1] in "-/," or not (opens or closed)
    return len(line.text) >= _LONG_LINE or unfinished or (large and not numbered)


def _is_full(line: Phrase, below: Phrase, width: float) -> bool:
    """The next word would not have fitted, give or take a ragged margin."""
    return _width(line) + below.lead + 1.5 * line.size > width


def _width(line: Phrase) -> float:
    return line.right - line.left


def _is_carried_over(passage: Passage, following: Passage) -> bool:
    """True where a column or page ends in the middle of a paragraph."""
    line, below = passage.lines[-1], following.lines[0]
    if following.page == passage.page and below.baseline > line.baseline:
        return False
    if following.listed or below.hang > below.left or abs(line.size - below.size) > 0.3:
        return False
    widest = max(map(_width, (*passage.lines[-3:], *following.lines[:3])))
    is_prose = len(line.text) >= _LONG_LINE and not passage.emphasis and not following.emphasis
    if _closed.search(line.text[-12:]):
        wrapped = len(passage.lines) > 1 and len(following.lines) > 1
        return is_prose and wrapped and _width(line) + below.lead > widest
    full = _is_full(line, below, widest - 1.5 * line.size)
    return full and (below.text[0].islower() or is_prose)
