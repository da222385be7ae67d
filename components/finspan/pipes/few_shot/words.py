"""Find a model's wording in a text, after Deußer et al. (2024)."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product, takewhile
from types import ModuleType

from rapidfuzz.distance import Prefix
from spacy.tokens import Span

from finspan.lang.amount import Interval
from finspan.lang.de import numbers as german
from finspan.lang.en import numbers as english
from finspan.lang.numbers import scaled

_word = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+|\S")
_SAME, _OTHER_CASE, _EQUAL_VALUE, _SIMILAR, _OTHER = range(5)


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: int
    values: tuple[Interval, ...]
    """What a number may stand for: itself, and itself with the scale that follows it."""


def find_wording(wording: str, sentence: Span) -> tuple[list[Span], float]:
    """The places that fit best, and the share of the wording's words that stand there.

    A window over those words shrinks until it fits somewhere, which gives their longest run.
    """
    notation = german if sentence.doc.lang_ == "de" else english
    # A model may write English numbers whatever the text's language.
    wanted, words = _words(wording, {notation, english}), _words(sentence.text, {notation})
    fits = defaultdict(set)
    for first, at in product(range(len(wanted)), range(len(words))):
        distances = map(_distance, wanted[first:], words[at:])
        run = list(takewhile(lambda distance: distance < _OTHER, distances))
        window = wanted[first : first + len(run)]
        if window == wanted or any(_is_telling(word, sentence, notation) for word in window):
            fits[len(run), -sum(run)].add(at)
    if not fits:
        return [], 0.0
    length, _ = best = max(fits)
    spans = [_span(words[at : at + length], sentence) for at in sorted(fits[best])]
    return spans, length / len(wanted)


def _span(words: Sequence[Word], sentence: Span) -> Span:
    start, end = words[0].start, words[-1].start + len(words[-1].text)
    offset = sentence.start_char
    span = sentence.doc.char_span(offset + start, offset + end, alignment_mode="expand")
    assert span is not None
    return span


def _is_telling(word: Word, sentence: Span, notation: ModuleType) -> bool:
    """An invented "of $ 9 million" is not found by its "of", its "$" or its "million"."""
    if not word.text.isalpha():
        return word.text[0].isdigit()
    is_unit = re.fullmatch(f"{notation.SCALE}|{notation.CURRENCY}", word.text)
    return not (is_unit or sentence.vocab[word.text].is_stop)


def _distance(ours: Word, theirs: Word) -> int:
    if ours.text == theirs.text:
        return _SAME
    if ours.values or theirs.values:
        pairs = list(product(ours.values, theirs.values))
        if any(first.value == second.value for first, second in pairs):
            return _EQUAL_VALUE
        return _SIMILAR if any(first.agrees(second) for first, second in pairs) else _OTHER
    shorter, longer = sorted((ours.text.casefold(), theirs.text.casefold()), key=len)
    if shorter == longer:
        return _OTHER_CASE
    stem = Prefix.similarity(shorter, longer)
    is_inflected = longer.isalpha() and stem >= max(4, len(shorter) - 2, len(longer) - 3)
    return _SIMILAR if is_inflected else _OTHER


def _words(text: str, notations: set[ModuleType]) -> list[Word]:
    words = []
    for match in _word.finditer(text):
        values = []
        for notation in notations:
            if re.fullmatch(notation.NUMBER, match[0]):
                scale = re.compile(rf"\s*{notation.SCALE}").match(text, match.end())
                powers = {0, notation.parse_unit(scale[0])[1] if scale else 0}
                number = notation.parse_number(match[0])
                values += [Interval.rounded(*scaled(number, power)) for power in powers]
        words.append(Word(match[0], match.start(), tuple(values)))
    return words
