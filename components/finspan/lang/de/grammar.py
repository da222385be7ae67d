"""A line item's name as a German noun phrase: which of its words inflect, and how."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Gender = Literal["m", "f", "n", "p"]
"""The three genders of the singular, and the plural."""
Case = Literal["nom", "acc", "dat", "gen"]
Declension = Literal["weak", "mixed", "strong"]
"""Weak after "der", mixed after "ein" or "unser", strong without a determiner."""

ARTICLE = r"d(?:e[mnrs]|ie|as)|ein(?:e[mnrs]?)?"
CASES: tuple[Case, ...] = ("nom", "acc", "dat", "gen")
STRONG_ENDINGS: dict[Gender, tuple[str, ...]] = {
    "m": ("er", "en", "em", "en"),
    "f": ("e", "e", "er", "er"),
    "n": ("es", "es", "em", "en"),
    "p": ("e", "e", "en", "er"),
}
_WEAK_ENDINGS: dict[Gender, tuple[str, ...]] = {
    "m": ("e", "en", "en", "en"),
    "f": ("e", "e", "en", "en"),
    "n": ("e", "e", "en", "en"),
    "p": ("en", "en", "en", "en"),
}
_GOVERNED: dict[tuple[Case, ...], str] = {
    ("acc",): "durch für gegen ohne um betreffend",
    ("dat",): "aus außer bei entsprechend gegenüber gemäß mit nach nebst samt seit von zu",
    ("acc", "dat"): "an auf in neben unter vor zwischen über je pro",
    ("gen", "dat"): "abzüglich aufgrund bezüglich einschließlich exklusive hinsichtlich infolge "
    "inkl. inklusive innerhalb mangels statt trotz wegen zuzüglich zzgl. abzgl. einschl.",
    CASES: "als wie",
}
PREPOSITIONS = {word: cases for cases, words in _GOVERNED.items() for word in words.split()}
CONTRACTIONS = {
    "am": "dem",
    "beim": "dem",
    "im": "dem",
    "vom": "dem",
    "zum": "dem",
    "zur": "der",
    "ans": "das",
    "aufs": "das",
    "ins": "das",
}
CONJUNCTIONS = frozenset({"und", "oder", "sowie", "bzw.", "/", ","})
_OPENS_COMPLEMENT = PREPOSITIONS.keys() | CONTRACTIONS.keys()

_article = re.compile(ARTICLE)
_uninflected = re.compile(rf"{ARTICLE}|offen|.*-")
_token = re.compile(r"[^\s,]+|,")
_capitalised_adjective = re.compile(
    r"(?:Nicht|Selbst|Noch|Entgeltlich|(?:Ander|Eigen|Liquid|Still|Fremd|Neu|Frei|Hoh|Höher"
    r"|\w+(?:ig|lich|isch|ell|iv|al|bar|end|en|et|ert|ent|ein|är|zt|lt|hrt))e[mnrs]?) (?=[^\W\d])"
)
_clause = re.compile(r", (?:\w+ )?(?:denen|die|der|das|dem|soweit) ")
_adjective_ending = re.compile(r"e[mnrs]?$")


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    text: str
    is_noun: bool

    @property
    def ending(self) -> str:
        """An adjective's case ending."""
        match = _adjective_ending.search(self.text)
        return match[0] if match else ""


@dataclass(frozen=True, slots=True)
class Wording:
    """One name of a line item, in the nominative and without an article."""

    text: str
    gender: Gender | None = None
    """None where nobody has said, and the head noun does not tell."""
    sign: int = 1
    """-1 where the word names the concept's negative: Jahresfehlbetrag."""
    neutral: bool = False
    """The word says nothing of the sign: Jahresergebnis."""

    @property
    def ends_in_clause(self) -> bool:
        """A comma must follow "Forderungen gegen Unternehmen, mit denen … besteht"."""
        return bool(_clause.search(self.text))

    def inflect(self, case: Case, declension: Declension) -> str:
        if self.gender is None:
            return self.text
        ending = adjective_ending(self.gender, case, declension)
        text = self.text
        for word in reversed(inflecting_words(text)):
            if word.is_noun:
                form = inflect_noun(word.text, self.gender, case)
            else:
                form = word.text.removesuffix(word.ending) + ending
            text = text[: word.start] + form + text[word.end :]
        return text


def adjective_ending(gender: Gender, case: Case, declension: Declension) -> str:
    strong = declension == "strong" or (
        declension == "mixed" and gender != "p" and case in ("nom", "acc")
    )
    return (STRONG_ENDINGS if strong else _WEAK_ENDINGS)[gender][CASES.index(case)]


def inflect_noun(noun: str, gender: Gender, case: Case) -> str:
    if gender == "p" and case == "dat" and noun.endswith(("e", "er", "el")):
        return noun + "n"
    if gender in ("m", "n") and case == "gen" and noun[-1].islower():
        if noun.endswith("nis"):
            return noun + "ses"
        if noun.endswith(("us", "onds")):
            return noun
        return noun + ("es" if noun.endswith(("s", "ß", "z", "x", "sch", "st", "nd")) else "s")
    return noun


@lru_cache(maxsize=1 << 14)
def inflecting_words(phrase: str) -> tuple[Word, ...]:
    """The adjectives and nouns that take the phrase's case: all before its first complement.

    A preposition before the noun opens an attribute, which ends at its participle:
    "nicht durch Eigenkapital gedeckter Fehlbetrag".
    """
    words: list[Word] = []
    after_noun = in_attribute = False
    previous = ""
    for match in _token.finditer(phrase):
        token = match[0]
        if token in CONJUNCTIONS:
            after_noun = False
        elif after_noun or (token in _OPENS_COMPLEMENT and any(word.is_noun for word in words)):
            break
        elif token in _OPENS_COMPLEMENT:
            in_attribute = True
        elif _uninflected.fullmatch(token):
            pass
        elif token.islower() or (not previous and _starts_with_adjective(phrase)):
            in_attribute = in_attribute and not previous[:1].isupper()
            if not in_attribute and _adjective_ending.search(token):
                words.append(Word(*match.span(), token, is_noun=False))
        elif not in_attribute:
            words.append(Word(*match.span(), token, is_noun=True))
            after_noun = True
        previous = token
    while words and not words[-1].is_noun:
        words.pop()
    return tuple(words)


def _starts_with_adjective(phrase: str) -> bool:
    """Captions capitalise their first word: "Sonstige Erträge", but "Zinsen aus Darlehen"."""
    match = _capitalised_adjective.match(phrase)
    if not match:
        return False
    following = phrase[match.end() :].split()[0]
    return not _adjective_ending.search(match[0].rstrip()) or not (
        following in _OPENS_COMPLEMENT or following in CONJUNCTIONS or _article.fullmatch(following)
    )


def head_noun(phrase: str) -> Word | None:
    return next((word for word in inflecting_words(phrase) if word.is_noun), None)
