"""Leave out page numbers and running heads."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from finspan.lang.de.amounts import find_amounts
from finspan.reports.pieces import Line, Piece

_REACH = 2
"""How many lines a running head may stand from its page number."""
_MIN_PAGES = 3
_MAX_LENGTH = 120

_page_label = re.compile(
    r"[-–] ?(?:Seite )?(\d{1,3}) ?[-–]|Seite:? (\d{1,3})(?: ?(?:von|/) ?\d{1,3})?"
)
_bare_number = re.compile(r"[1-9]\d{0,2}")


def without_furniture(pieces: Sequence[Piece]) -> list[Piece]:
    texts = [piece.text if isinstance(piece, Line) and not piece.level else "" for piece in pieces]
    furniture = set()
    beside_number: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for index, text in enumerate(texts):
        if label := _page_label.fullmatch(text):
            furniture.add(index)
        elif not _bare_number.fullmatch(text):
            continue
        page = int(label[1] or label[2]) if label else int(text)
        for near in range(max(index - _REACH, 0), min(index + _REACH + 1, len(texts))):
            if near != index and 3 < len(texts[near]) <= _MAX_LENGTH:
                beside_number[texts[near]].append((page, index, near))
    for text, places in beside_number.items():
        if _counts_pages([page for page, _, _ in places]) and _can_be_head(text):
            furniture.update(index for _, *indexes in places for index in indexes)
    return [piece for index, piece in enumerate(pieces) if index not in furniture]


def _counts_pages(numbers: Sequence[int]) -> bool:
    """A caption in a table that lost its grid also stands beside numbers, but they do not count."""
    steps = sum(0 < after - before <= 2 for before, after in pairwise(numbers))
    return steps >= max(_MIN_PAGES - 1, 0.6 * len(numbers))


def _can_be_head(text: str) -> bool:
    return any(map(str.isalpha, text)) and not find_amounts(text)
