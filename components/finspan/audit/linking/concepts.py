"""Link the name of an item to the lexicon's concepts, by meaning and never by value."""

from functools import lru_cache

from finspan.lang.lexicon import Lexicon, Match
from finspan.lang.naming import Meaning


@lru_cache(maxsize=1 << 14)
def link_concept(item: str, lexicon: Lexicon) -> str | None:
    """The one concept that the words name; None where they name none, or several."""
    entries = [match.entry for match in matches(item, lexicon)]
    # A taxonomy repeats its labels in notes and variants; the statement's own line is meant.
    entries = [entry for entry in entries if entry.kind != "other"] or entries
    if entries and all(entry.concept in entries[0].equivalents for entry in entries[1:]):
        return entries[0].concept
    return None


def matches(item: str, lexicon: Lexicon) -> tuple[Match, ...]:
    """Every entry with a wording that means the same."""
    meaning = lexicon.naming.meaning(item)
    return lexicon.lookup(item) or tuple(_index(lexicon, False).get(meaning, {}).values())


def near_matches(item: str, lexicon: Lexicon) -> tuple[Match, ...]:
    """Every entry with a wording that may mean the same."""
    return tuple(_index(lexicon, True).get(lexicon.naming.near_meaning(item), {}).values())


@lru_cache(maxsize=8)
def _index(lexicon: Lexicon, near: bool) -> dict[Meaning | None, dict[str, Match]]:
    index: dict[Meaning | None, dict[str, Match]] = {}
    meaning = lexicon.naming.near_meaning if near else lexicon.naming.meaning
    for concept, entry in lexicon.entries.items():
        for wording in entry.wordings:
            if key := meaning(wording.text):
                index.setdefault(key, {}).setdefault(concept, Match(entry, wording))
    return index
