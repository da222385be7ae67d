"""Leave out page numbers and running heads."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from finspan.lang.rules import rules_for
from finspan.reports.pieces import Line, Piece

_REACH = 2
"""How many lines a running head may stand from its page number."""
_MIN_PAGES = 3
_MAX_LENGTH = 120

_ends_as_prose = re.compile(r"(?: [a-zäöüß]+|[a-zäöüß]{4}[.,])$")
_bare_number = re.compile(r"[1-9]\d{0,2}")


def without_furniture(pieces: Sequence[Piece], language: str = "de") -> list[Piece]:
    texts = [piece.text if isinstance(piece, Line) and not piece.level else "" for piece in pieces]
    page_label = rules_for(language).layout.page_label
    furniture = set()
    pages: dict[int, int] = {}
    for index, text in enumerate(texts):
        if label := page_label.fullmatch(text):
            furniture.add(index)
            pages[index] = int(label[1] or label[2])
        elif _bare_number.fullmatch(text):
            pages[index] = int(text)
    beside: dict[str, dict[int, None]] = defaultdict(dict)
    for index in pages:
        for near in _around(index, texts):
            if near != index and 3 < len(texts[near]) <= _MAX_LENGTH:
                beside[texts[near]][index] = None
    for text, places in beside.items():
        if _counts_pages([pages[index] for index in places]) and _can_be_head(text, language):
            furniture.update(places)
            furniture.update(
                near for index in places for near in _around(index, texts) if texts[near] == text
            )
    return [piece for index, piece in enumerate(pieces) if index not in furniture]


def _around(index: int, texts: Sequence[str]) -> range:
    return range(max(index - _REACH, 0), min(index + _REACH + 1, len(texts)))


def _counts_pages(numbers: Sequence[int]) -> bool:
    """A caption in a table that lost its grid also stands beside numbers, but they do not count."""
    steps = sum(0 < after - before <= 2 for before, after in pairwise(numbers))
    return steps >= max(_MIN_PAGES - 1, 0.6 * len(numbers))


def _can_be_head(text: str, language: str) -> bool:
    is_prose = _ends_as_prose.search(text) or rules_for(language).find_amounts(text)
    return any(map(str.isalpha, text)) and not is_prose
