"""The lexicon under its German name; `load_lexicon` is German unless told otherwise."""

from finspan.lang.lexicon import Entry, Kind, Lexicon, Match, Wording, load_lexicon

__all__ = ["Entry", "Kind", "Lexicon", "Match", "Wording", "load_lexicon"]
