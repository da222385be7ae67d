"""From token vectors to the tag scores that a CRF decodes."""

from collections.abc import Callable
from typing import Any

from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Dropout, Linear, Model, Relu, chain, with_array
from thinc.types import Floats2d, Ragged

from finspan.layers.tagging.crf import crf
from finspan.layers.tagging.features import sentence_lengths
from finspan.layers.token_vectors import TokenVectors


@registry.architectures("finspan.TransformerTagger.v1")
def build_transformer_tagger(
    *, tokens: Model[list[Doc], TokenVectors], hidden_width: int
) -> Model[list[Doc], Ragged]:
    hidden = Relu(hidden_width, tokens.get_dim("nO"))
    rows: Model = Model("rows", _forward_rows, init=_init_layers, layers=[tokens])
    return build_tagger([by_sentence(rows), with_array(hidden)], hidden_width, {})


def by_sentence(layer: Model[list[Doc], Floats2d]) -> Model[list[Doc], Ragged]:
    """Groups the rows of a layer that gives one for each token in focus."""
    return Model("by_sentence", _forward_sentences, init=_init_layers, layers=[layer])


def build_tagger(
    layers: list[Model], width: int, transferable: dict[str, Model]
) -> Model[list[Doc], Ragged]:
    """`layers` end in a vector of `width` for each token in focus, a sentence to a sequence.

    The result's refs name the layers that another tagger can take over.
    """
    projection, transitions = Linear(nI=width), crf()
    layers = [*layers, Dropout(), with_array(projection), transitions]
    return Model(
        "tagger",
        _forward,
        init=_init,
        layers=[chain(*layers)],
        refs=transferable | {"projection": projection, "crf": transitions},
        dims={"nO": None},
    )


def _forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[Ragged, Callable]:
    return model.layers[0](docs, is_train)


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    for name in ("projection", "crf"):
        model.get_ref(name).set_dim("nO", model.get_dim("nO"))
    _init_layers(model.layers[0])


def _init_layers(model: Model, X: Any = None, Y: Any = None) -> None:
    """Without a sample, which a listener could not answer: every width is known."""
    for layer in model.layers:
        layer.initialize()


def _forward_rows(model: Model, docs: list[Doc], is_train: bool) -> tuple[Floats2d, Callable]:
    vectors, backprop = model.layers[0](docs, is_train)
    return vectors.rows, backprop


def _forward_sentences(model: Model, docs: list[Doc], is_train: bool) -> tuple[Ragged, Callable]:
    rows, backprop = model.layers[0](docs, is_train)
    return Ragged(rows, sentence_lengths(model, docs)), lambda d_rows: backprop(d_rows.dataXd)
