"""What the name of an item means, whichever way it is put together."""

import re
from functools import lru_cache

from finspan.lang.de import qualifiers_words as words
from finspan.lang.de.stems import stems

Meaning = tuple[str, frozenset[str]]
"""The stem of the noun that is measured, and the stems that say which one."""

_SHORTEST_MODIFIER = 2

_heads = sorted(stems(words.COMPOUND_HEADS), key=len, reverse=True)
_joiners = frozenset(stems(words.JOINERS))
_idle = frozenset(stems(words.IDLE))
_wrappers = frozenset(stems(words.WRAPPERS))
_synonyms = {stem: group[0] for group in map(stems, words.SYNONYMS) for stem in group}
_near_synonyms = {stem: group[0] for group in map(stems, words.NEAR_SYNONYMS) for stem in group}
_prefix = re.compile(words.IDLE_PREFIX, re.IGNORECASE)
_complement = re.compile(rf"\s(?:{'|'.join(words.COMPLEMENT_OPENERS.split())})\s", re.IGNORECASE)
_aside = re.compile(r"\([^()]*\)")
(_AND,) = stems("und")


@lru_cache(maxsize=1 << 16)
def meaning(text: str) -> Meaning | None:
    """The same for "Transferforderungen" and "die gesamten Forderungen aus Transfers"."""
    phrases = [atoms for part in _complement.split(text) if (atoms := _atoms(part))]
    # "Bestand an Vorräten" and "Vorratsbestand" measure the Vorräte.
    while phrases and phrases[0][-1] in _wrappers and sum(map(len, phrases)) > 1:
        phrases[0].pop()
        phrases = [atoms for atoms in phrases if atoms]
    if not phrases:
        return None
    all_atoms = frozenset(atom for phrase in phrases for atom in phrase)
    is_list = _AND in stems(_complement.split(text)[0])
    return "" if is_list else phrases[0][-1], all_atoms


@lru_cache(maxsize=1 << 16)
def near_meaning(text: str) -> Meaning | None:
    """Also the same for words that often, but not always, name the same thing."""
    exact = meaning(_aside.sub(" ", text))
    if exact is None:
        return None
    head, atoms = exact
    near = frozenset(_near_synonyms.get(atom, atom) for atom in atoms)
    return _near_synonyms.get(head, head), near - frozenset(stems(words.OFTEN_OMITTED))


def _atoms(phrase: str) -> list[str]:
    return [
        _synonyms.get(atom, atom)
        for stem in stems(_prefix.sub("", phrase))
        if stem not in _joiners and stem not in _idle
        for atom in _split_compound(stem)
    ]


def _split_compound(stem: str) -> tuple[str, ...]:
    for head in _heads:
        if stem.endswith(head) and len(stem) >= len(head) + _SHORTEST_MODIFIER:
            modifiers = stems(stem.removesuffix(head))
            return (*(atom for part in modifiers for atom in _split_compound(part)), head)
    return (stem,)
