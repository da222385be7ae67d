"""Where a sentence speaks of a line: by one of its names, in other words, or by a pronoun."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from finspan.figures.figures import Line
from finspan.lang.de.meaning import NAMING
from finspan.lang.de.stems import stems
from finspan.lang.lexicon import Lexicon
from finspan.supervision import german
from finspan.supervision.options import AnnotatorOptions
from finspan.supervision.phrases import Phrases
from finspan.supervision.similarity import build_similarity

NEAR_EXACT = 0.95
_CLOSE = 0.9
# The less the words say about the line, the more digits must fit it.
_DIGITS_IF_REFERRED_TO = 2
_DIGITS_IF_NAMED_NEARBY = 3
_DIGITS_IF_SAME_SORT = 4
_DIGITS_ALONE = 6


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    line: Line
    score: float
    loose: bool = False
    """The words are no name of the line, and `score` only ranks such mentions."""

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end

    def restates(self, other: "Mention") -> bool:
        """The same words, for a line that the report prints in more than one table."""
        same_words = (self.start, self.end) == (other.start, other.end)
        return same_words and other.line.concept in (None, self.line.concept)


class MentionFinder:
    def __init__(self, lexicon: Lexicon, options: AnnotatorOptions) -> None:
        self._lexicon = lexicon
        self._options = options
        self._similarity = build_similarity(options)

    def mentions(self, phrases: Phrases, line: Line) -> list[Mention]:
        """Where the sentence names the line, in order: of overlapping n-grams, the closest."""
        names, found = self._names(line), []
        for start, end in phrases.ngrams(whole=self._options.whole_item):
            mention = Mention(start, end, line, self._score(phrases, start, end, names))
            if mention.score >= self._options.threshold and not (
                self._options.drop_doubtful and _is_stray_row(phrases, mention)
            ):
                found.append(mention)
        kept: list[Mention] = []
        for mention in sorted(found, key=lambda m: (-m.score, m.start - m.end)):
            if not any(map(mention.overlaps, kept)):
                kept.append(mention)
        return sorted(kept, key=lambda mention: mention.start)

    def paraphrases(
        self, phrases: Phrases, line: Line, digits: int, around: Sequence[Phrases]
    ) -> list[Mention]:
        """The items and pronouns that may stand for the line, given how many digits fit it."""
        if digits < _DIGITS_IF_REFERRED_TO or (line.statement == "other" and not line.concept):
            return []
        names, found = self._names(line), []
        sorts = {sort for name in names for sort in _sorts(name)}
        nearby = any(self.mentions(text, line) for text in around)
        for start, end in sorted([*phrases.items, *phrases.pronouns]):
            text = phrases.text[start:end]
            pronoun = (start, end) in phrases.pronouns
            fits = pronoun or not sorts.isdisjoint(_sorts(text)[:1])
            needed = _DIGITS_IF_SAME_SORT if fits else _DIGITS_ALONE
            if fits and (nearby or _abridges(text, names)):
                needed = _DIGITS_IF_REFERRED_TO if pronoun else _DIGITS_IF_NAMED_NEARBY
            if digits >= needed:
                rank = nearby + fits + self._similarity(text, names)
                found.append(Mention(start, end, line, rank, loose=True))
        return found

    def _score(self, phrases: Phrases, start: int, end: int, names: Sequence[str]) -> float:
        text = phrases.text[start:end]
        score = self._similarity(text, names)
        if self._options.whole_item and (noun := phrases.without_adjective(start)):
            # The adjective may make it another item, so this is never near-exact.
            bare = self._similarity(phrases.text[noun:end], names)
            score = max(score, _CLOSE * (bare >= NEAR_EXACT))
        if self._options.paraphrases and score < NEAR_EXACT and (start, end) in phrases.items:
            for key, worth in ((NAMING.meaning, NEAR_EXACT), (NAMING.near_meaning, _CLOSE)):
                if key(text) and key(text) in map(key, names):
                    return max(score, worth)
        return score

    def _names(self, line: Line) -> list[str]:
        entry = self._lexicon.entry(line.concept) if line.concept else None
        names = [wording.text for wording in entry.wordings] if entry else []
        for caption in line.captions if self._options.tables else ():
            # A row such as "auf Sachanlagen" continues its heading.
            continues = line.parents and caption.split(" ")[0] in german.SPECIFYING
            names.append(f"{line.parents[-1]} {caption}" if continues else caption)
        return names


def _abridges(text: str, names: Sequence[str]) -> bool:
    """As "Abschreibungen" does "Abschreibungen auf Sachanlagen"."""
    words = stems(text)
    return any(stems(name)[: len(words)] == words for name in names)


@lru_cache(maxsize=1 << 14)
def _sorts(name: str) -> tuple[str, ...]:
    """What its nouns measure: a "Lohnsteuer" is a "Steuer", and "Mietkosten" are an "Aufwand"."""
    nouns = (german.MONEY_NOUN.search(word) for word in name.split() if word[0].isupper())
    return tuple(sort[0] for noun in nouns if noun and (sort := NAMING.near_meaning(noun[0])))


def _is_stray_row(phrases: Phrases, mention: Mention) -> bool:
    """Outside the statements a row may as well be a segment, a person or a share price."""
    if mention.line.concept or mention.line.statement != "other":
        return False
    tokens = phrases.between(mention.start, mention.end)
    return mention.score < NEAR_EXACT or all(token.kind != "money_noun" for token in tokens)
