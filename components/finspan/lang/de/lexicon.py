"""Where the manual of 0.1.0 imports `load_lexicon` from."""

from finspan.lang.lexicon import load_lexicon

__all__ = ["load_lexicon"]
