"""Undo the pagination: leave out what each page repeats, and join what its end has cut."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from finspan.reports.inline import patterns
from finspan.reports.inline.headings import is_set_off, named_rank
from finspan.reports.inline.parts import PageBreak, Part, Text, joined, shifted
from finspan.reports.pieces import Image

_EDGE = 6
"""How many lines a running head or foot may have."""
_MAX_LENGTH = 160
_MIN_PAGES = 3
_FULL_LINE = 60
_digits = re.compile(r"\d+")


def unpaged(parts: Sequence[Part]) -> Iterator[Part]:
    group: list[Text] = []
    held: list[Part] = []
    for page in _without_furniture(_pages(parts)):
        turned = True
        for part in map(_without_bullet, _with_footnotes_aside(_with_markers(page))):
            if isinstance(part, Image) or (isinstance(part, Text) and part.aside):
                held.append(part)
                continue
            if not (group and isinstance(part, Text) and _continues(group[-1], part, turned)):
                yield from [joined(group), *held] if group else held
                group, held = [], []
            if isinstance(part, Text):
                group.append(part)
            else:
                yield part
            turned = False
    yield from [joined(group), *held] if group else held


def _pages(parts: Sequence[Part]) -> list[list[Part]]:
    pages: list[list[Part]] = [[]]
    for part in parts:
        if not isinstance(part, PageBreak):
            pages[-1].append(part)
        elif pages[-1]:
            pages.append([])
    return pages


def _without_furniture(pages: Sequence[Sequence[Part]]) -> Iterator[list[Part]]:
    edges = [(_edge(page, 1), _edge(page, -1)) for page in pages]
    seen: dict[tuple[int, str], set[int]] = defaultdict(set)
    for number, both in enumerate(edges):
        for side, edge in enumerate(both):
            for text in edge.values():
                seen[side, _key(text)].add(number)
    for number, page in enumerate(pages):
        kept = dict(enumerate(page))
        for side, edge in enumerate(edges[number] if len(pages) > 1 else ()):
            for index, text in edge.items():
                # Left and right pages may differ, and so repeat on every other one.
                near = seen[side, _key(text)].intersection(range(number - 4, number + 5))
                if _is_page_label(text):
                    kept.pop(index, None)
                elif len(near) < _MIN_PAGES and not patterns.CONTINUED.search(text.text):
                    break
                elif not _is_needed(text, first=number == min(near) and not side):
                    kept.pop(index, None)
                elif side:
                    kept[index] = replace(text, aside=True)
        yield [kept[index] for index in sorted(kept)]


def _edge(page: Sequence[Part], step: int) -> dict[int, Text]:
    """The short lines at the top or the bottom, from the edge inwards."""
    found: dict[int, Text] = {}
    for index in range(len(page))[::step]:
        if isinstance(part := page[index], Image):
            continue
        if not isinstance(part, Text) or len(found) == _EDGE or len(part.text) > _MAX_LENGTH:
            break
        if part.tags or patterns.MONEY.search(part.text):
            break
        found[index] = part
    return found


def _key(text: Text) -> str:
    words = patterns.CONTINUED.sub("", text.text).lower()
    is_numbered = named_rank(text) is not None or patterns.NUMBERED.fullmatch(text.text)
    return words if is_numbered and is_set_off(text) else _digits.sub("#", words)


def _is_page_label(text: Text) -> bool:
    return bool(
        patterns.PAGE_NUMBER.fullmatch(text.text) or patterns.BACK_LINK.fullmatch(text.text)
    )


def _is_needed(text: Text, *, first: bool) -> bool:
    """A running head may be the only title of its section, or state the unit of its tables."""
    is_title = first and named_rank(text) is not None and not patterns.CONTINUED.search(text.text)
    return is_title or bool(patterns.SCALE.search(text.text))


def _with_markers(page: Sequence[Part]) -> list[Part]:
    """A bullet or number in a box of its own goes in front of its text."""
    parts: list[Part] = []
    for part in page:
        last = parts[-1] if parts else None
        if isinstance(last, Text) and isinstance(part, Text) and _is_marker(last):
            parts[-1] = replace(joined([last, part]), font=part.font, listed=True)
        else:
            parts.append(part)
    return parts


def _with_footnotes_aside(page: Sequence[Part]) -> list[Part]:
    notes: list[Part] = []
    for part in reversed(page):
        if not (isinstance(part, Text) and (part.aside or patterns.FOOTNOTE.match(part.text))):
            break
        notes.insert(0, replace(part, aside=True))
    return [*page[: len(page) - len(notes)], *notes]


def _is_marker(text: Text) -> bool:
    return not text.tags and bool(patterns.MARKER.fullmatch(text.text))


def _without_bullet(part: Part) -> Part:
    if not isinstance(part, Text) or not (bullet := patterns.BULLET.match(part.text)):
        return part
    if bullet.end() == len(part.text) or any(tag.start < bullet.end() for tag in part.tags):
        return part
    tags = shifted(part.tags, -bullet.end())
    return replace(part, text=part.text[bullet.end() :], tags=tags, listed=True)


def _continues(before: Text, after: Text, turned: bool) -> bool:
    first_word = after.text.partition(" ")[0]
    if after.listed or before.marked or after.marked or patterns.MARKER.fullmatch(first_word):
        return False
    if is_set_off(before) != is_set_off(after) or (named_rank(after) and is_set_off(after)):
        return False
    is_open = not patterns.SENTENCE_END.search(before.text[-12:])
    if first_word.islower() and first_word[0].isalpha():
        return turned or after.wrapped or (is_open and not before.listed)
    is_full = len(before.text) >= _FULL_LINE and not is_set_off(before)
    return is_open and is_full and (turned or after.wrapped)
