"""The stretches of a sentence that could be an item, found without a parser."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from finspan.lang.amount import Amount
from finspan.supervision import german

Kind = Literal["function", "outside", "plain_noun", "money_noun", "noun", "word", "comma", "stop"]

_MAX_TOKENS = 24
_LETTERS = {"money_noun": "M", "noun": "N", "plain_noun": "p", "outside": "o", "comma": ","}
# Further letters: adjective, determiner, genitive article, link, and half a word, as in "Lohn-".
_item_shape = re.compile(
    r"a{0,2}(?:h[,l]){0,3}M(?:l[dg]?[oa]{0,2}(?:h[,l]){0,3}[MN]|ga{0,2}M){0,4}"
)
_token = re.compile(r"[^\W\d]\w*(?:[-/]\w+)*(?:-|(?<=\b\w)\.|(?<=\bsonst)\.)?|\d+|[^\s\"„“”‚‘’»«']")


@dataclass(frozen=True, slots=True)
class Token:
    start: int
    end: int
    text: str
    kind: Kind

    @property
    def word(self) -> str:
        return self.text.lower().rstrip(".")

    @property
    def may_name_item(self) -> bool:
        return self.kind in ("noun", "money_noun")


@lru_cache(maxsize=50_000)
def _kind(text: str) -> Kind:
    word = text.lower().rstrip(".")
    if not text[0].isalpha():
        return "comma" if text == "," else "stop"
    if german.PLAIN_NOUN.fullmatch(text.rstrip(".")):
        return "plain_noun"
    if text[0].isupper() and german.MONEY_NOUN.search(text):
        return "money_noun"
    if word in german.FUNCTION_WORDS:
        return "function"
    if german.OUTSIDE_ADJECTIVE.fullmatch(word):
        return "outside"
    return "noun" if text[0].isupper() else "word"


@lru_cache(maxsize=50_000)
def _letter(text: str, kind: Kind) -> str:
    word = text.lower()
    if kind == "function":
        if word in ("der", "des"):
            return "g"
        return "d" if word in german.DETERMINERS else "l" if word in german.SPECIFYING else "."
    if text.endswith("-") and kind != "stop":
        return "h"
    if kind == "word":
        return "a" if german.INFLECTED.fullmatch(text) and not german.VERB.fullmatch(text) else "."
    if kind == "noun" and german.SPECIFYING_ADJECTIVE.fullmatch(word):
        return "a"
    return _LETTERS.get(kind, ".")


def _shape(token: Token) -> str:
    """One letter for `_item_shape`."""
    return _letter(token.text, token.kind)


class Phrases:
    def __init__(self, text: str, amounts: Sequence[Amount]) -> None:
        """Each amount becomes one token that no item can cross."""
        self.text = text
        self.tokens: list[Token] = []
        self._known_ngrams: dict[bool, list[tuple[int, int]]] = {}
        position = 0
        for amount in amounts:
            self._add_words(position, amount.phrase_start)
            self.tokens.append(Token(amount.phrase_start, amount.phrase_end, "0", "stop"))
            position = amount.phrase_end
        self._add_words(position, len(text))

    def _add_words(self, start: int, end: int) -> None:
        for match in _token.finditer(self.text, start, end):
            self.tokens.append(Token(*match.span(), match[0], _kind(match[0])))

    def between(self, start: int, end: int) -> list[Token]:
        return self.tokens[self._index(start) : self._index(end)]

    def _index(self, position: int) -> int:
        return bisect_left(self.tokens, position, key=lambda token: token.start)

    def ngrams(self, *, whole: bool) -> Iterator[tuple[int, int]]:
        """Offsets of the word sequences that end in a noun; `whole` skips parts of longer items."""
        if whole not in self._known_ngrams:
            self._known_ngrams[whole] = list(self._ngrams(whole))
        return iter(self._known_ngrams[whole])

    def _ngrams(self, whole: bool) -> Iterator[tuple[int, int]]:
        for first, opening in enumerate(self.tokens):
            if opening.kind in ("function", "comma", "stop"):
                continue
            if whole and (opening.kind == "outside" or self._continues_left(first)):
                continue
            for last, token in enumerate(self.tokens[first : first + _MAX_TOKENS], first):
                if token.kind == "stop":
                    break
                can_end = token.text[0].isupper() or token.text == german.CAPTION_VERB
                if can_end and not (whole and self._continues_right(last)):
                    yield opening.start, token.end

    @cached_property
    def items(self) -> list[tuple[int, int]]:
        """The whole noun phrases whose head is measured in money."""
        shapes = "".join(map(_shape, self.tokens))
        return [
            (self.tokens[match.start()].start, self.tokens[match.end() - 1].end)
            for match in _item_shape.finditer(shapes)
            if not (self._continues_left(match.start()) or self._continues_right(match.end() - 1))
            # In "zur Veräußerung gehaltene Anteile" the adjective has words of its own.
            and shapes[match.start() - 1 : match.start() + 1] not in ("Na", "Ma")
        ]

    @cached_property
    def pronouns(self) -> list[tuple[int, int]]:
        """Those that stand alone: "Diese stiegen", but not "Diese hohen Kosten"."""
        return [
            (token.start, token.end)
            for index, token in enumerate(self.tokens)
            if token.word in german.ITEM_PRONOUNS and not self._opens_noun_phrase(index + 1)
        ]

    def is_governed(self, start: int) -> bool:
        """Whether the phrase hangs on a preposition, as a cause or a place does."""
        before = reversed(self.tokens[: self._index(start)][-_MAX_TOKENS:])
        for token in before:
            if token.word in german.PREPOSITIONS:
                return True
            if _shape(token) not in "dgoap":
                break
        return False

    def _opens_noun_phrase(self, index: int) -> bool:
        shapes = "".join(map(_shape, self.tokens[index : index + 4]))
        return shapes.lstrip("oa")[:1] in ("M", "N", "p")

    def follows_its_noun(self, amount: Amount) -> bool:
        """Whether it hangs on a noun before it, as in "ein Überschuss von TEUR 5"."""
        index = self._index(amount.phrase_start)
        before = reversed(self.tokens[max(0, index - _MAX_TOKENS) : index])
        nearest = next((token for token in before if token.word not in german.TIES), None)
        return nearest is not None and nearest.kind == "money_noun"

    def without_adjective(self, start: int) -> int | None:
        """Where the noun starts in "das [buchmäßige Eigenkapital]", an item with an adjective."""
        index = self._index(start)
        if (
            index
            and self.tokens[index - 1].word in german.ARTICLES
            and german.SPECIFYING_ADJECTIVE.fullmatch(self.tokens[index].text)
        ):
            return self.tokens[index + 1].start
        return None

    def _continues_left(self, first: int) -> bool:
        before = self.tokens[max(0, first - 6) : first]
        while before and before[-1].kind == "outside":
            before.pop()
        if not before:
            return False
        nearest = before[-1]
        if nearest.kind == "word":
            return _shape(nearest) == "a" or nearest.text[-1] in "-."
        if nearest.kind == "money_noun" and len(before) > 1 and before[-2].word in german.PLACING:
            # "sind im Eigenkapital Einlagen ausgewiesen"
            return False
        if nearest.may_name_item:
            # Only at the start of a sentence or a quotation is an adjective capitalised.
            return nearest.kind == "money_noun" or bool(german.INFLECTED.fullmatch(nearest.text))
        if nearest.word == german.PURPOSE:
            return True
        if nearest.kind == "comma":
            return len(before) > 1 and before[-2].may_name_item
        if nearest.word in german.DETERMINERS and len(before) > 1 and _links(before[-2]):
            before.pop()
        return _links(before.pop()) and bool(before) and before[-1].may_name_item

    def _continues_right(self, last: int) -> bool:
        link, *rest = [*self.tokens[last + 1 : last + 7], Token(0, 0, ".", "stop")]
        if self.tokens[last].text.endswith("-") or link.kind == "money_noun":
            return True
        if link.kind == "comma":
            return rest[0].may_name_item or [t.word for t in rest[:2]] == ["mit", "denen"]
        if not _links(link):
            return False
        head = next(
            t
            for t in rest
            if t.kind not in ("word", "outside") and t.word not in german.DETERMINERS
        )
        return head.kind == "money_noun" or (head.kind == "noun" and link.word in german.SPECIFYING)


def _links(token: Token) -> bool:
    return token.word in german.SPECIFYING or token.word in german.ATTACHING
