"""The line items of statements, and the words that reports use for them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

from finspan.lang.de import meaning as german
from finspan.lang.de.grammar import Wording
from finspan.lang.en import meaning as english
from finspan.lang.lexicon_file import Entry, Kind, read_entries, read_free_wordings
from finspan.lang.naming import Naming

__all__ = ["BuiltIn", "Entry", "Kind", "Lexicon", "Match", "Wording", "load_lexicon"]

_NAMINGS = {"de": german.NAMING, "en": english.NAMING}


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    wording: Wording


@dataclass(frozen=True, eq=False)
class Lexicon:
    entries: Mapping[str, Entry]
    language: str = "de"

    @property
    def naming(self) -> Naming:
        return _NAMINGS[self.language]

    def entry(self, concept: str) -> Entry | None:
        """Ignores letter case, as some instances do."""
        return self.entries.get(concept) or self._by_lower_case.get(concept.lower())

    def entry_or_equivalent(self, concept: str) -> Entry | None:
        """Also for an id that the files name only among another's equivalents."""
        return self.entry(concept) or self._by_equivalent.get(concept)

    def ids(self, concept: str) -> tuple[str, ...]:
        """The concept, then the other ids of the same line."""
        entry = self.entry_or_equivalent(concept)
        return tuple(
            dict.fromkeys((concept, *((entry.concept, *entry.equivalents) if entry else ())))
        )

    def lookup(self, text: str) -> tuple[Match, ...]:
        """Every entry that has this wording, however it is inflected, spelled or abbreviated."""
        key = self.naming.stems(text)
        if key[:1] == self.naming.stems(self.naming.words.total) and key not in self._by_stems:
            key = key[1:]
        return tuple(self._by_stems.get(key, {}).values())

    def with_labels(self, labels: Mapping[str, Iterable[str]]) -> "Lexicon":
        """A lexicon that also knows a taxonomy's labels. New concepts are of the kind "other"."""
        entries, stems = dict(self.entries), self.naming.stems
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
        return Lexicon(entries, self.language)

    @cached_property
    def free_wordings(self) -> Mapping[Kind, tuple[Wording, ...]]:
        """Items that no taxonomy names. They serve augmentation; `lookup` never finds them."""
        return read_free_wordings(_data("de", "free"))

    @cached_property
    def _by_lower_case(self) -> dict[str, Entry]:
        return {concept.lower(): entry for concept, entry in self.entries.items()}

    @cached_property
    def _by_equivalent(self) -> dict[str, Entry]:
        return {other: entry for entry in self.entries.values() for other in entry.equivalents}

    @cached_property
    def _by_stems(self) -> dict[tuple[str, ...], dict[str, Match]]:
        index: dict[tuple[str, ...], dict[str, Match]] = {}
        stems = self.naming.stems
        for concept, entry in self.entries.items():
            for wording in entry.wordings:
                index.setdefault(stems(wording.text), {}).setdefault(concept, Match(entry, wording))
        return index


@dataclass(frozen=True, slots=True)
class BuiltIn:
    """A language's own entries, in the files of its `lexicon_data`."""

    language: str
    prefix: str
    """The taxonomy of an id that names none."""
    files: tuple[str, ...]

    def load(self, paths: Sequence[Path] = ()) -> Lexicon:
        """Extended by the user's files as they are now."""
        return _read(self, paths) if paths else _read_once(self, ())


def load_lexicon(paths: Sequence[Path] = (), language: str = "de") -> Lexicon:
    """For code that serves every language."""
    return import_module(f"finspan.lang.{language}.lexicon").load_lexicon(paths)


def _read(built_in: BuiltIn, paths: Sequence[Path]) -> Lexicon:
    own = [_data(built_in.language, name) for name in built_in.files]
    return Lexicon(read_entries([*own, *paths], built_in.prefix), built_in.language)


_read_once = cache(_read)


def _data(language: str, name: str) -> Path:
    return Path(__file__).parent / language / "lexicon_data" / f"{name}.toml"
