"""Find all of an item's name in its sentence, where the pipeline marked only a part of it."""

import re
from collections.abc import Iterator

from finspan.audit.linking.lines import LineIndex, Link
from finspan.lang.outline import Span

_LONGEST_NAME = 14
_REACH = 160

_next_word = re.compile(r",? ?[^\W\d][\w-]*")


def full_span(sentence: str, span: Span, index: LineIndex) -> Span:
    """The longest name of a line that holds the span; else the span itself."""
    start, end = span
    if re.compile(index.words.continuation).match(sentence, end):
        ends = _ends(sentence, end, index)
        end = next((e for e in ends if index.named(sentence[start:e])), end)
    earlier_word = re.compile(index.words.earlier_word)
    earlier = list(earlier_word.finditer(sentence, max(0, start - 40), start))[-2:]
    named = index.named(sentence[start:end])
    for word in earlier:
        longer = index.named(sentence[word.start() : end])
        if longer and (not named or longer[0].lines != named[0].lines):
            return word.start(), end
    return start, end


def distant_complement(sentence: str, span: Span, index: LineIndex) -> Span | None:
    """The "gegenüber Banken" of "Verbindlichkeiten bestehen gegenüber Banken in Höhe von …"."""
    item = sentence[span[0] : span[1]]
    openers = re.compile(index.words.distant_opener)
    for opener in openers.finditer(sentence, max(0, span[0] - _REACH), span[1] + _REACH):
        between = sentence[min(opener.start(), span[1]) : max(opener.start(), span[0])]
        if span[0] <= opener.start() < span[1] or any(mark in between for mark in ",;"):
            continue
        for end in _ends(sentence, opener.end(), index):
            apart = end <= span[0] or opener.start() >= span[1]
            if apart and index.named(f"{item} {sentence[opener.start() : end]}"):
                return opener.start(), end
    return None


def name_at(sentence: str, start: int, index: LineIndex) -> tuple[Link, ...]:
    """The line whose name starts here, unless the words after it narrow it down."""
    for end in _ends(sentence, start, index):
        if links := index.named(sentence[start:end]):
            return () if re.match(index.words.narrowing, sentence[end : end + 20]) else links
    return ()


def _ends(sentence: str, position: int, index: LineIndex) -> Iterator[int]:
    """Where a name may end, the furthest first."""
    ends = []
    for _ in range(_LONGEST_NAME):
        word = _next_word.match(sentence, position)
        if word is None:
            break
        position = word.end()
        if re.search(index.words.last_word, word[0]):
            ends.append(position)
    return reversed(ends)
