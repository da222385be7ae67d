"""Layers that read something off each token in focus, a sentence to a sequence."""

from collections.abc import Callable
from typing import Any

import numpy
from spacy.tokens import Doc, Span
from thinc.api import Model
from thinc.types import Ragged

from finspan.layers.focus import focus_sentences

# Enough for a word's shape, and a long one would pad the whole batch.
_FIRST_CHARACTERS, _LAST_CHARACTERS = 8, 4


def sentences_of(docs: list[Doc]) -> list[Span]:
    return [sentence for doc in docs for sentence in focus_sentences(doc)]


def sentence_lengths(model: Model, docs: list[Doc]) -> Any:
    return model.ops.asarray1i([len(sentence) for sentence in sentences_of(docs)])


def token_features(read: Callable[[Span], numpy.ndarray]) -> Model[list[Doc], Ragged]:
    """`read` gives a row for each token of a sentence."""
    return Model("token_features", _forward_tokens, attrs={"read": read})


def word_characters() -> Model[list[Doc], Ragged]:
    """Code points, a word to a sequence."""
    return Model("word_characters", _forward_characters)


def lower_case_ids(sentence: Span) -> numpy.ndarray:
    return numpy.array([token.lower for token in sentence], dtype="uint64")


def word_vectors(sentence: Span) -> numpy.ndarray:
    """Of the word as written, or else in lower case; zeros if the table has neither."""
    vectors = sentence.vocab.vectors
    if not vectors.size:
        raise ValueError("This model needs word vectors: set paths.vectors.")
    rows = vectors.find(keys=[token.orth for token in sentence])
    rows = numpy.where(rows < 0, vectors.find(keys=[token.lower for token in sentence]), rows)
    found = vectors.data[rows]
    found[rows < 0] = 0
    return found


def _forward_tokens(model: Model, docs: list[Doc], is_train: bool) -> tuple[Ragged, Callable]:
    ops, read = model.ops, model.attrs["read"]
    rows = ops.xp.concatenate([ops.asarray(read(sentence)) for sentence in sentences_of(docs)])
    return Ragged(rows, sentence_lengths(model, docs)), lambda _: []


def _forward_characters(model: Model, docs: list[Doc], is_train: bool) -> tuple[Ragged, Callable]:
    words = [
        token.text[:_FIRST_CHARACTERS] + token.text[_FIRST_CHARACTERS:][-_LAST_CHARACTERS:]
        for sentence in sentences_of(docs)
        for token in sentence
    ]
    points = model.ops.asarray(list(map(ord, "".join(words))), dtype="uint64")
    return Ragged(points, model.ops.asarray1i(list(map(len, words)))), lambda _: []
