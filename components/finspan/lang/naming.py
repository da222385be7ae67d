"""What the name of an item means, whichever way it is put together."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

Meaning = tuple[str, frozenset[str]]
"""The stem of the noun that is measured, and the stems that say which one."""
Stems = Callable[[str], tuple[str, ...]]

_SHORTEST_MODIFIER = 2
_aside = re.compile(r"\([^()]*\)")


@dataclass(frozen=True, slots=True, kw_only=True)
class Words:
    """The words inside a language's item names. A plain text is a list, parted by spaces."""

    total: str
    conjunction: str
    complement_openers: str
    joiners: str
    idle: str
    """These judge, compare or attach, and leave the item what it is."""
    idle_pattern: str
    wrappers: str
    """Nouns that measure what follows them."""
    synonyms: Sequence[str]
    near_synonyms: Sequence[str]
    often_omitted: str
    short_forms: Mapping[str, str]
    """What a bare word most often stands for."""
    undefined_terms: Sequence[str]
    """Each company defines these in its own way."""
    part_name: str
    """How a line is named after its {whole} and its {item}."""
    list_break: str
    continuation: str
    """What may follow a part of a name, before the rest of it."""
    earlier_word: str
    """A word that may open a name."""
    last_word: str
    """A word that may end one."""
    narrowing: str
    """After a name, this makes it that of something less."""
    distant_opener: str = r"(?!)"
    """Opens a complement that may stand apart from its noun."""
    vague: str = r"(?!)"
    """Alone, these name no line, although a row may have no other caption."""
    compound_heads: str = ""
    sides: Mapping[str, str] = field(default_factory=dict)
    """In a heading, these tell the two sides of the balance sheet apart."""
    formulas: Mapping[tuple[str, ...], Mapping[str, int]] = field(default_factory=dict)
    """Subtotals by their names: the lines that make them up, of which the first must be printed."""


class Naming:
    def __init__(self, stems: Stems, words: Words) -> None:
        self.stems, self.words = stems, words
        self._heads = sorted(stems(words.compound_heads), key=len, reverse=True)
        self._skipped = frozenset(stems(words.joiners) + stems(words.idle))
        self._wrappers = frozenset(stems(words.wrappers))
        self._often_omitted = frozenset(stems(words.often_omitted))
        self._synonyms, self._near_synonyms = (
            {stem: group[0] for group in map(stems, groups) for stem in group}
            for groups in (words.synonyms, words.near_synonyms)
        )
        self._idle = re.compile(words.idle_pattern, re.IGNORECASE)
        openers = "|".join(words.complement_openers.split())
        self._complement = re.compile(rf"\s(?:{openers})\s", re.IGNORECASE)
        (self._and,) = stems(words.conjunction)
        self.meaning = lru_cache(maxsize=1 << 16)(self._meaning)
        self.near_meaning = lru_cache(maxsize=1 << 16)(self._near_meaning)

    def _meaning(self, text: str) -> Meaning | None:
        """The same for "Transferforderungen" and "die gesamten Forderungen aus Transfers"."""
        parts = self._complement.split(self._idle.sub("", text))
        phrases = [atoms for part in parts if (atoms := self._atoms(part))]
        # "Bestand an Vorräten" and "Vorratsbestand" measure the Vorräte.
        while phrases and phrases[0][-1] in self._wrappers and sum(map(len, phrases)) > 1:
            phrases[0].pop()
            phrases = [atoms for atoms in phrases if atoms]
        if not phrases:
            return None
        all_atoms = frozenset(atom for phrase in phrases for atom in phrase)
        return "" if self._and in self.stems(parts[0]) else phrases[0][-1], all_atoms

    def _near_meaning(self, text: str) -> Meaning | None:
        """Also the same for words that often, but not always, name the same thing."""
        exact = self.meaning(_aside.sub(" ", text))
        if exact is None:
            return None
        head, atoms = exact
        near = frozenset(self._near_synonyms.get(atom, atom) for atom in atoms)
        return self._near_synonyms.get(head, head), near - self._often_omitted

    def _atoms(self, phrase: str) -> list[str]:
        return [
            self._synonyms.get(atom, atom)
            for stem in self.stems(phrase)
            if stem not in self._skipped
            for atom in self._split_compound(stem)
        ]

    def _split_compound(self, stem: str) -> tuple[str, ...]:
        for head in self._heads:
            if stem.endswith(head) and len(stem) >= len(head) + _SHORTEST_MODIFIER:
                modifiers = self.stems(stem.removesuffix(head))
                return (*(atom for part in modifiers for atom in self._split_compound(part)), head)
        return (stem,)
