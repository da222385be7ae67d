"""Ways through a text that the rules of all languages take."""

import re
from collections.abc import Callable, Sequence

_LOOK_BACK = 40


def ends_with(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str] | None:
    """Try a pattern that ends in "$" on the words just before a position."""
    return pattern.search(text, max(0, position - _LOOK_BACK), position)


def split_at(
    text: str, stops: re.Pattern[str], ends_sentence: Callable[[str, int, re.Match[str]], bool]
) -> list[tuple[int, int]]:
    """The sentences, without the white space around them.

    A stop with no group `next` always ends one. Any other does if `ends_sentence` says so,
    given the text and the start of the sentence.
    """
    starts = [0]
    for stop in stops.finditer(text):
        if stop["next"] is None or ends_sentence(text, starts[-1], stop):
            starts.append(stop.end())
    sentences = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        piece = text[start:end]
        if piece.strip():
            sentences.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return sentences


def replace_word(word: str, stand_ins: Sequence[tuple[re.Pattern[str], str | None]]) -> str:
    """The stand-in of the first pattern that matches the word; None keeps it."""
    for pattern, replacement in stand_ins:
        if pattern.fullmatch(word):
            return replacement or word
    return word
