"""Find the phrase of an English sentence that names a concept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from finspan.lang.amount import Amount
from finspan.lang.en.meaning import stems
from finspan.lang.outline import Span
from finspan.supervision import english

Name = frozenset[str]

_MOST_PIECES = 5
# What the syntax adds to a phrase's likeness to a name, which lies between 0 and 1.
_NEXT_TO_AMOUNT = 0.4
_SUBJECT = 0.3
_DETACHED = -0.2


@dataclass(frozen=True, slots=True)
class Found:
    item: Span
    likeness: float
    syntax: float

    @property
    def score(self) -> float:
        return self.likeness + self.syntax


@dataclass(frozen=True, slots=True)
class _Phrase:
    start: int
    end: int
    pieces: tuple[Name, ...]
    head_start: int
    """Where it starts together with the pieces that it completes, as in "fair value of …"."""


def name_of(text: str) -> Name:
    return frozenset(stems(text)) - english.JOINERS - {"total"}


class Items:
    """A sentence's runs of content words, alone and as joined by "of", "and" and the like."""

    def __init__(self, sentence: str, amounts: Sequence[Amount]) -> None:
        self.sentence = sentence
        self.amounts = amounts
        self.phrases = [phrase for chain in self._chains() for phrase in self._phrases(chain)]

    def best(self, series: Sequence[Amount], names: Iterable[Name]) -> Found | None:
        """The likeliest item of amounts that are listed together, given what it may be called."""
        names = list(names)
        known = frozenset().union(*names)
        found = [
            self._found(phrase, series, _likeness(words, names))
            for phrase in self.phrases
            if phrase.pieces[0] & known and phrase.pieces[-1] & known
            for words in [frozenset().union(*phrase.pieces)]
        ]
        return max(found, key=lambda each: each.score, default=None)

    def _chains(self) -> list[list[Span]]:
        chains: list[list[Span]] = [[]]
        is_open = False
        for match in english.WORD.finditer(self.sentence):
            word, (start, end) = match[0].lower(), match.span()
            in_amount = any(a.phrase_start < end and start < a.phrase_end for a in self.amounts)
            if word in english.JOINERS or word in english.DETERMINERS:
                is_open = False
            elif in_amount or word in english.OUTSIDE or not any(map(str.isalpha, word)):
                chains.append([])
                is_open = False
            elif is_open:
                chains[-1][-1] = (chains[-1][-1][0], end)
            elif word[0] != "(":
                chains[-1].append((start, end))
                is_open = True
        return chains

    def _phrases(self, chain: Sequence[Span]) -> list[_Phrase]:
        pieces = tuple(name_of(self.sentence[start:end]) for start, end in chain)
        heads = [start for start, _ in chain]
        for i in range(1, len(chain)):
            if english.COMPLETES.fullmatch(self.sentence, chain[i - 1][1], chain[i][0]):
                heads[i] = heads[i - 1]
        return [
            _Phrase(chain[first][0], chain[last][1], pieces[first : last + 1], heads[first])
            for first in range(len(chain))
            for last in range(first, min(first + _MOST_PIECES, len(chain)))
        ]

    def _found(self, phrase: _Phrase, series: Sequence[Amount], likeness: float) -> Found:
        start = phrase.head_start if phrase.end <= series[0].start else phrase.start
        return Found((start, phrase.end), likeness, self._syntax(phrase, series))

    def _syntax(self, phrase: _Phrase, series: Sequence[Amount]) -> float:
        if phrase.end <= series[0].phrase_start:
            start, end = phrase.end, series[0].phrase_start
            if english.LEADS_TO_AMOUNT.fullmatch(self.sentence, start, end):
                return _NEXT_TO_AMOUNT
            if english.SUBJECT_OF_AMOUNT.fullmatch(self.sentence, start, end):
                return _SUBJECT
        else:
            start, end = series[-1].phrase_end, phrase.start
            if english.LEADS_TO_ITEM.fullmatch(self.sentence, start, end):
                return _NEXT_TO_AMOUNT
        return _DETACHED


def _likeness(words: Name, names: Sequence[Name]) -> float:
    """The Dice coefficient with the nearest name."""
    return max(2 * len(words & name) / (len(words) + len(name)) for name in names)
