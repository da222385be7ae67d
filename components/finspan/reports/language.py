"""Tell an English report from a German one, since "1,234" is another number in each."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from finspan.errors import InputError

_ENGLISH = ("the", "of", "and", "to", "for", "is", "were", "with", "by", "from")
_GERMAN = ("der", "die", "das", "und", "von", "für", "ist", "mit", "auf", "im")
# Fewer may all stand in one name, such as "Bank of the West".
_LEAST_WORDS = 4


def language_of(texts: Iterable[str]) -> str:
    """German, unless English clearly prevails."""
    return clear_language(texts) or "de"


def clear_language(texts: Iterable[str]) -> str | None:
    """None where neither clearly prevails."""
    counts = Counter(word for text in texts for word in text.lower().split())
    english, german = (sum(counts[word] for word in words) for words in (_ENGLISH, _GERMAN))
    if english >= max(_LEAST_WORDS, 2 * german):
        return "en"
    return "de" if german >= max(_LEAST_WORDS, 2 * english) else None


def require_language(source: Path | str, language: str | None, of_pipeline: str | None) -> None:
    # "xx" is spaCy's code for a multilingual pipeline.
    if language and of_pipeline not in (language, "xx"):
        raise InputError(source, f"is in '{language}', the pipeline for '{of_pipeline}'")
