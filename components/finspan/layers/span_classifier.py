"""Span: pooled tokens, first token, last token, pooled sentence, width."""

import numpy
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d, Ragged

from finspan.layers.candidate_vectors import Features, batch_offsets, build_candidate_classifier
from finspan.layers.focus import focus_sentences
from finspan.layers.range_pooling import Pooling
from finspan.layers.token_vectors import TokenVectors


@registry.architectures("finspan.SpanClassifier.v1")
def build_span_classifier(
    *, tokens: Model[list[Doc], TokenVectors], hidden_width: int, pooling: Pooling = "max"
) -> Model[tuple[list[Doc], Ragged], Floats2d]:
    return build_candidate_classifier(
        tokens, describe_spans, n_ranges=4, n_numbers=1, hidden_width=hidden_width, pooling=pooling
    )


def describe_spans(docs: list[Doc], spans: Ragged) -> Features:
    start, end = spans.dataXd.T + batch_offsets(docs, spans)
    sentence_of_token = numpy.zeros((sum(map(len, docs)), 2), dtype="i")
    offset = 0
    for doc in docs:
        for sentence in focus_sentences(doc):
            first, last = offset + sentence.start, offset + sentence.end
            sentence_of_token[first:last] = first, last
        offset += len(doc)
    bounds = [start, end, start, start + 1, end - 1, end, *sentence_of_token[start].T]
    return Features(numpy.stack(bounds, axis=1).reshape(-1, 4, 2), (end - start)[:, None])
