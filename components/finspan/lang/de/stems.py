"""The one normaliser of German words: what is left when spelling and inflection are ignored."""

import re
import unicodedata
from functools import lru_cache

from finspan.lang.de.grammar import ARTICLE

_LONG_FORMS = {
    "abschr": "abschreibungen",
    "afa": "abschreibungen",
    "aehnl": "aehnliche",
    "akt": "aktive",
    "alul": "aus lieferungen und leistungen",
    "am": "an",
    "anz": "anzahlungen",
    "ao": "ausserordentliche",
    "arap": "aktive rechnungsabgrenzungsposten",
    "aufgrund": "auf grund",
    "aufw": "aufwendungen",
    "betr": "betriebliche",
    "betriebl": "betriebliche",
    "bez": "bezogene",
    "bga": "betriebs und geschaeftsausstattung",
    "bzw": "und",
    "einschl": "einschliesslich",
    "erh": "erhaltene",
    "ford": "forderungen",
    "geg": "gegen",
    "gegenueber": "gegen",
    "gel": "geleistete",
    "gew": "gewoehnliche",
    "gewoehnl": "gewoehnliche",
    "gez": "gezeichnetes",
    "gg": "gegen",
    "ggue": "gegen",
    "im": "in",
    "immat": "immaterielle",
    "lief": "lieferungen",
    "leist": "leistungen",
    "lul": "lieferungen und leistungen",
    "oder": "und",
    "pass": "passive",
    "prap": "passive rechnungsabgrenzungsposten",
    "rap": "rechnungsabgrenzungsposten",
    "rhb": "roh hilfs und betriebsstoffe",
    "rueckst": "rueckstellungen",
    "sonst": "sonstige",
    "sowie": "und",
    "soz": "soziale",
    "techn": "technische",
    "u": "und",
    "untern": "unternehmen",
    "verb": "verbindlichkeiten",
    "verbindl": "verbindlichkeiten",
    "vg": "vermoegensgegenstaende",
    "vom": "von",
    "zum": "zu",
    "zur": "zu",
    "&": "und",
    "1": "ein",
    "5": "fuenf",
}
# Abbreviations that only their neighbours explain.
_PHRASES = {
    "lul": r"l\.? ?(?:u\.?|\+|&|und) ?l\b",
    "verbundene": r"verb(?:und)?\.(?= ?unt)",
    "ao": r"a\. ?o\.",
    "aus": r"a\.(?= ?l)",
}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

_phrase = re.compile(rf"\b(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _PHRASES.items())})")
_article = re.compile(ARTICLE)
_word = re.compile(r"[^\W_]+(?:[-‐‑\u00ad][^\W_]+)*|&")
_spelling = re.compile(r"[-‐‑\u00ad]|(?<=[aou])e|(?<=s)s")
# A Gesellschafter is no inflected Gesellschaft.
_endings = re.compile(r"(?<=...)(?:e[mns]?|(?<!schaft)er|[ns]){1,8}$")


def stems(text: str) -> tuple[str, ...]:
    """The stems of the words, without articles and punctuation, abbreviations written out."""
    text = unicodedata.normalize("NFC", text).casefold()
    text = _phrase.sub(lambda match: f"{match.lastgroup} ", text)
    return tuple([stem for word in _word.findall(text) for stem in _word_stems(word)])


@lru_cache(maxsize=1 << 16)
def _word_stems(word: str) -> tuple[str, ...]:
    word = word.translate(_UMLAUTS)
    return tuple(
        _spelling.sub("", _endings.sub("", part))
        for part in _LONG_FORMS.get(word, word).split()
        if not _article.fullmatch(part)
    )
