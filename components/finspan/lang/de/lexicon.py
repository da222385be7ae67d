"""The line items of German statements, and the words that reports use for them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from finspan.lang.de.grammar import Wording
from finspan.lang.de.lexicon_file import DATA, Entry, Kind, read_entries, read_free_wordings
from finspan.lang.de.stems import stems

__all__ = ["Entry", "Kind", "Lexicon", "Match", "Wording", "load_lexicon"]

_BUILT_IN = [DATA / f"{name}.toml" for name in ("income", "assets", "liabilities", "appropriation")]
_TOTAL = stems("Summe")


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    wording: Wording


@dataclass(frozen=True, eq=False)
class Lexicon:
    entries: Mapping[str, Entry]

    def entry(self, concept: str) -> Entry | None:
        """Ignores letter case, as some instances do."""
        return self.entries.get(concept) or self._by_lower_case.get(concept.lower())

    def lookup(self, text: str) -> tuple[Match, ...]:
        """Every entry that has this wording, however it is inflected, spelled or abbreviated."""
        key = stems(text)
        if key[:1] == _TOTAL and key not in self._by_stems:
            key = key[1:]
        return tuple(self._by_stems.get(key, {}).values())

    def with_labels(self, labels: Mapping[str, Iterable[str]]) -> "Lexicon":
        """A lexicon that also knows a taxonomy's labels. New concepts are of the kind "other"."""
        entries = dict(self.entries)
        for concept, texts in labels.items():
            entry = self.entry(concept) or Entry(concept)
            known = {stems(wording.text) for wording in entry.wordings} | {()}
            neutral = not entry.wordings or entry.wordings[0].neutral
            for text in texts:
                if (key := stems(text)) not in known:
                    known.add(key)
                    wording = Wording(text, neutral=neutral)
                    entry = replace(entry, wordings=(*entry.wordings, wording))
            if entry.wordings:
                entries[entry.concept] = entry
        return Lexicon(entries)

    @cached_property
    def free_wordings(self) -> Mapping[Kind, tuple[Wording, ...]]:
        """Items that no taxonomy names. They serve augmentation; `lookup` never finds them."""
        return read_free_wordings(DATA / "free.toml")

    @cached_property
    def _by_lower_case(self) -> dict[str, Entry]:
        return {concept.lower(): entry for concept, entry in self.entries.items()}

    @cached_property
    def _by_stems(self) -> dict[tuple[str, ...], dict[str, Match]]:
        index: dict[tuple[str, ...], dict[str, Match]] = {}
        for concept, entry in self.entries.items():
            for wording in entry.wordings:
                index.setdefault(stems(wording.text), {}).setdefault(concept, Match(entry, wording))
        return index


def load_lexicon(extra: Sequence[Path] = ()) -> Lexicon:
    """The built-in lexicon, extended by the user's files as they are now."""
    return Lexicon(read_entries([*_BUILT_IN, *extra])) if extra else _built_in()


@cache
def _built_in() -> Lexicon:
    return Lexicon(read_entries(_BUILT_IN))
