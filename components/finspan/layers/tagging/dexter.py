"""DEXTER (Nayak et al. 2019): words, characters and keywords, then a BiLSTM and a CRF."""

from functools import partial

from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import (
    Dropout,
    HashEmbed,
    Linear,
    Model,
    chain,
    concatenate,
    reduce_first,
    reduce_last,
    uniform_init,
    with_array,
)
from thinc.types import Ragged

from finspan.layers.tagging import features
from finspan.layers.tagging.bilstm import bilstm
from finspan.layers.tagging.tagger import build_tagger, by_sentence

_WORD_ROWS, _CHARACTER_ROWS = 4000, 512


@registry.architectures("finspan.Dexter.v1")
def build_dexter(
    *,
    vector_width: int,
    word_width: int,
    character_width: int,
    width: int,
    keywords: Model[list[Doc], Ragged] | None = None,
) -> Model[list[Doc], Ragged]:
    """`vector_width` is that of the pipeline's word vectors."""
    words, characters = _words(vector_width, word_width), _characters(character_width)
    channels = [characters, words]  # Thinc would merge the others into a leading concatenation.
    input_width = word_width + 2 * character_width
    if keywords:
        channels.append(keywords)
        input_width += keywords.get_dim("nO")
    context = bilstm(input_width, width)
    transferable = {"words": words, "characters": characters, "context": context}
    return build_tagger([concatenate(*channels), Dropout(), context], width, transferable)


def _words(vector_width: int, width: int) -> Model[list[Doc], Ragged]:
    """The table of vectors stays as it is. What trains is its projection, and a row per word."""
    own = width // 4
    project = with_array(Linear(width - own, vector_width))
    embed = with_array(HashEmbed(own, _WORD_ROWS, seed=2))
    return concatenate(
        chain(features.token_features(features.word_vectors), project),
        chain(features.token_features(features.lower_case_ids), embed),
    )


def _characters(width: int) -> Model[list[Doc], Ragged]:
    """The BiLSTM's states at a word's first and last character."""
    spread = partial(uniform_init, lo=-0.5, hi=0.5)
    embed = with_array(HashEmbed(width // 2, _CHARACTER_ROWS, seed=3, initializer=spread))
    ends = concatenate(reduce_first(), reduce_last())
    by_word = chain(features.word_characters(), embed, bilstm(width // 2, width), ends)
    return by_sentence(by_word)
