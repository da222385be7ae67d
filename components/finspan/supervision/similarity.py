"""Label matching: how alike a stretch of text and the names of a line are, from 0 to 1."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne

from finspan.errors import InputError
from finspan.lang.de.stems import stems
from finspan.supervision import german
from finspan.supervision.options import AnnotatorOptions

Similarity = Callable[[str, Sequence[str]], float]
"""From a phrase and a line's names to the score of the closest name."""


def build_similarity(options: AnnotatorOptions) -> Similarity:
    if options.similarity == "vectors":
        return _by_vectors(options.vectors_model)
    normalise = _stemmed if options.whole_item else str.lower

    def by_levenshtein(phrase: str, names: Sequence[str]) -> float:
        closest = extractOne(
            phrase, names, scorer=Levenshtein.normalized_similarity, processor=normalise
        )
        return closest[1] if closest else 0.0

    return by_levenshtein


@lru_cache(maxsize=1 << 15)
def _stemmed(text: str) -> str:
    return " ".join(stems(german.OWNER_PREFIX.sub("", text)))


@lru_cache(maxsize=2)
def _by_vectors(model: str) -> Similarity:
    """The cosine of the mean word vectors."""
    import numpy
    import spacy

    try:
        nlp = spacy.load(model, config={"nlp": {"pipeline": [], "disabled": []}})
    except OSError:
        raise InputError(
            model, "is neither an installed spaCy pipeline nor a path to one"
        ) from None
    if not nlp.vocab.vectors.size:
        raise InputError(model, "has no word vectors")

    @lru_cache(maxsize=1 << 14)
    def direction(text: str) -> Any:
        doc = nlp.make_doc(text)
        return doc.vector / (doc.vector_norm or 1)

    def by_vectors(phrase: str, names: Sequence[str]) -> float:
        # Many compounds have no vector, and still equal themselves.
        if phrase.lower() in map(str.lower, names):
            return 1.0
        return max((float(numpy.dot(direction(phrase), direction(n))) for n in names), default=0.0)

    return by_vectors
