"""Tell an English report from a German one, since "1,234" is another number in each."""

from collections import Counter
from collections.abc import Iterable

_ENGLISH = ("the", "of", "and", "to", "for", "is", "were", "with", "by", "from")
_GERMAN = ("der", "die", "das", "und", "von", "für", "ist", "mit", "auf", "im")
# Fewer may all stand in one name, such as "Bank of the West".
_LEAST_WORDS = 4


def language_of(texts: Iterable[str]) -> str:
    """German, unless English clearly prevails."""
    counts = Counter(word for text in texts for word in text.lower().split())
    english, german = (sum(counts[word] for word in words) for words in (_ENGLISH, _GERMAN))
    return "en" if english >= max(_LEAST_WORDS, 2 * german) else "de"
