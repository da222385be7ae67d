"""DEXTER's domain layer: a BiLSTM over the kind of keyword that each token belongs to."""

from functools import partial

import numpy
from spacy.tokens import Doc, Span
from spacy.util import registry
from thinc.api import HashEmbed, Model, chain, uniform_init, with_array
from thinc.types import Ragged

from finspan.layers.tagging.bilstm import bilstm
from finspan.layers.tagging.features import token_features

KEYWORDS_KEY = "keywords"
_ROWS = 256


@registry.architectures("finspan.KeywordChannel.v1")
def build_keyword_channel(*, width: int) -> Model[list[Doc], Ragged]:
    """Reads the labels of `doc.spans["keywords"]`, which a span ruler sets before it."""
    embed = HashEmbed(width, _ROWS, seed=1, initializer=partial(uniform_init, lo=-0.5, hi=0.5))
    return chain(token_features(keyword_labels), with_array(embed), bilstm(width, width))


def keyword_labels(sentence: Span) -> numpy.ndarray:
    """Where keywords overlap, the longer one counts."""
    if KEYWORDS_KEY not in sentence.doc.spans:
        raise ValueError(f'The keyword channel needs a span ruler to set "{KEYWORDS_KEY}" first.')
    labels = numpy.zeros(len(sentence.doc), dtype="uint64")
    for keyword in sorted(sentence.doc.spans[KEYWORDS_KEY], key=len):
        labels[keyword.start : keyword.end] = keyword.label
    return labels[sentence.start : sentence.end]
