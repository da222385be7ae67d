"""Put another line item in the place of one that a sentence names, so that the grammar holds."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import get_args

from finspan.lang.de.grammar import (
    CASES,
    CONJUNCTIONS,
    CONTRACTIONS,
    PREPOSITIONS,
    STRONG_ENDINGS,
    Case,
    Declension,
    Gender,
    Wording,
    adjective_ending,
    head_noun,
    inflect_noun,
    inflecting_words,
)
from finspan.lang.lexicon import Lexicon, load_lexicon

_Reading = tuple[Gender, Case, Declension]

_ALL: frozenset[_Reading] = frozenset(product(get_args(Gender), CASES, get_args(Declension)))
_BARE = frozenset(reading for reading in _ALL if reading[2] == "strong")
_SUFFIXES: dict[Gender, str] = {
    "f": "ung heit keit schaft tion sion tät",
    "p": "ungen heiten keiten schaften tionen sionen täten",
}
_SHORTEST_HEAD = 3
_LOOK_BACK = 80

_token = re.compile(r"[^\s,(„“”\"»«‚‘']+|[,(]")
_quoted = re.compile(r"(?:[„“\"»«‚']|\b(?:\w*[Pp]osten|\w*[Pp]osition|Konto) )$")
_sentence_start = re.compile(r"^\W*$|(?:[a-zäöüß]{6}|\))[.!?]\s+$")
_attribute = re.compile(r"[a-zäöüß]{2,}?(e[mnrs]?)")
_verb_or_adverb = re.compile(
    r"w[eu]rden?|waren|haben|hatten?|[a-z]*(?:stehen|standen|halten|hielten|fallen|fielen)"
    r"|betr[aue]f?[fg]en|umfass(?:t?en|te)|beinhalte(?:ten?|n)|betrafen|ergaben|ergeben|erfolg(?:t?en|te)"
    r"|kommen|kamen|zählen|gehören|insbesondere|ferner|außerdem|zudem|daneben|hierunter|darunter"
    r"|wesentlichen|anderem|wieder|weiter|aber"
)
# In reports, these take one case unless the article or the verb says otherwise.
_USUAL_CASE: dict[str, Case] = {"auf": "acc", "über": "acc", "unter": "dat", "neben": "dat"}
_rests_on = re.compile(r"beruh|basier")
_no_noun_phrase = re.compile(r"/|^davon |^Summe [A-ZÄÖÜ]| gesamt$")


@dataclass(frozen=True, slots=True)
class Slot:
    """The place of an item in a sentence."""

    gender: Gender
    forms: frozenset[tuple[Case, Declension]]
    """Every case and declension that the sentence allows."""
    capitalised: bool

    def fill(self, wording: Wording) -> str | None:
        """The wording as it must stand here; None if it does not fit or its form is in doubt."""
        if wording.gender != self.gender or not fits_in_prose(wording):
            return None
        text, *others = {wording.inflect(case, declension) for case, declension in self.forms}
        if others:
            return None
        return text[0].upper() + text[1:] if self.capitalised else text


def read_slot(before: str, mention: str, lexicon: Lexicon | None = None) -> Slot | None:
    """The slot that `mention` fills after the text `before`.

    None for a pronoun, an unknown noun, and wherever gender or number is in doubt.
    """
    readings = _mention_readings(mention, lexicon or load_lexicon())
    is_quoted = bool(_quoted.search(before[-_LOOK_BACK:]))
    starts_sentence = bool(_sentence_start.search(before))
    quotes_caption = is_quoted and not _follows_determiner(before)
    if quotes_caption or starts_sentence:
        readings &= _in_cases(_BARE, ("nom",))
    else:
        readings &= _context_readings(before, mention)
    genders = {gender for gender, _, _ in readings}
    if len(genders) != 1:
        return None
    gender = genders.pop()
    if not fits_in_prose(Wording(mention, gender)):
        return None
    forms = frozenset((case, declension) for _, case, declension in readings)
    return Slot(gender, forms, capitalised=is_quoted or starts_sentence)


def fits_in_prose(wording: Wording) -> bool:
    """Not so "Summe Aktiva", or "Kasse und Bank", whose verb and article differ in number."""
    nouns = sum(word.is_noun for word in inflecting_words(wording.text))
    is_one_phrase = nouns == 1 or (nouns > 1 and wording.gender == "p")
    return is_one_phrase and not _no_noun_phrase.search(wording.text)


def _mention_readings(mention: str, lexicon: Lexicon) -> frozenset[_Reading]:
    head = head_noun(mention)
    if head is None:
        return frozenset()
    # A compound has the gender of its last noun, so the longest known ending decides.
    noun, known = head.text.lower(), _noun_forms(lexicon)
    endings = (noun[start:] for start in range(len(noun) - _SHORTEST_HEAD + 1))
    readings = next((known[ending] for ending in endings if ending in known), frozenset())
    for word in inflecting_words(mention):
        if not word.is_noun:
            readings &= _with_ending(word.ending)
    return readings


@lru_cache(maxsize=8)
def _noun_forms(lexicon: Lexicon) -> dict[str, frozenset[_Reading]]:
    wordings = [wording for entry in lexicon.entries.values() for wording in entry.wordings]
    wordings += [wording for group in lexicon.free_wordings.values() for wording in group]
    nouns = {(noun, gender) for gender, nouns in _SUFFIXES.items() for noun in nouns.split()}
    for wording in wordings:
        if wording.gender and (head := head_noun(wording.text)):
            nouns.add((head.text, wording.gender))
    forms: dict[str, frozenset[_Reading]] = {}
    for (noun, gender), case in product(nouns, CASES):
        readings = frozenset((gender, case, declension) for declension in get_args(Declension))
        spellings = {inflect_noun(noun, gender, case)}
        if case == "gen" and gender in ("m", "n"):
            spellings |= {noun + "es"} if noun.endswith("s") else {noun + "s", noun + "es"}
        for form in map(str.lower, spellings):
            forms[form] = forms.get(form, frozenset()) | readings
    return forms


def _context_readings(before: str, mention: str) -> frozenset[_Reading]:
    words = _words(before)
    # Words such as "gestiegenen" may stand between the determiner and the item.
    allowed = _ALL
    while words and not _is_function_word(words[-1]) and words[-1].islower():
        attribute = _attribute.fullmatch(words[-1])
        if not attribute or _verb_or_adverb.fullmatch(words[-1]):
            break
        allowed &= _with_ending(attribute[1])
        words.pop()
    last = words[-1].lower() if words else ""
    if readings := _determiner_readings(last):
        governed = PREPOSITIONS.get(words[-2].lower(), CASES) if len(words) > 1 else CASES
        return allowed & (_in_cases(readings, governed) or readings)
    if last in PREPOSITIONS:
        readings = allowed & _in_cases(_BARE, PREPOSITIONS[last])
        if last in _USUAL_CASE and not _rests_on.search(before):
            return _in_cases(readings, (_USUAL_CASE[last],))
        return readings
    if last in CONJUNCTIONS:
        # An earlier conjunct may lend its case and its article.
        return allowed
    has_adjective = any(not word.is_noun for word in inflecting_words(mention))
    bare = _in_cases(_BARE, ("nom", "acc", "gen") if has_adjective else ("nom", "acc"))
    # What looked like an adjective is a verb, or ends an attribute whose article is out of sight.
    return bare if allowed is _ALL else bare | allowed


def _words(before: str) -> list[str]:
    return _token.findall(before[-_LOOK_BACK:])


def _follows_determiner(before: str) -> bool:
    return any(_determiner_readings(word.lower()) for word in _words(before)[-1:])


def _is_function_word(word: str) -> bool:
    return word in PREPOSITIONS or word in CONJUNCTIONS or bool(_determiner_readings(word))


def _determiner_readings(word: str) -> frozenset[_Reading]:
    return _determiners().get(CONTRACTIONS.get(word, word), frozenset())


@lru_cache(maxsize=1)
def _determiners() -> dict[str, frozenset[_Reading]]:
    found: dict[str, set[_Reading]] = {"deren": set(_BARE), "dessen": set(_BARE)}
    for gender, endings in STRONG_ENDINGS.items():
        for case, ending in zip(CASES, endings, strict=True):
            singular_genitive = case == "gen" and gender in ("m", "n")
            ending = "es" if singular_genitive else ending
            article = {"e": "die", "es": "des" if singular_genitive else "das"}.get(ending)
            for word in (article or "d" + ending, *(s + ending for s in ("dies", "all", "jed"))):
                found.setdefault(word, set()).add((gender, case, "weak"))
            if (gender, case) in (("m", "nom"), ("n", "nom"), ("n", "acc")):
                ending = ""
            for stem in ("kein", "unser", "ihr", "sein", *(["ein"] if gender != "p" else [])):
                found.setdefault(stem + ending, set()).add((gender, case, "mixed"))
    return {word: frozenset(readings) for word, readings in found.items()}


@lru_cache(maxsize=8)
def _with_ending(ending: str) -> frozenset[_Reading]:
    return frozenset(reading for reading in _ALL if adjective_ending(*reading) == ending)


def _in_cases(readings: frozenset[_Reading], cases: tuple[Case, ...]) -> frozenset[_Reading]:
    return frozenset(reading for reading in readings if reading[1] in cases)
