"""A vector for each candidate span or pair: pooled ranges of tokens, then embedded numbers."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy
from spacy.tokens import Doc
from thinc.api import Dropout, Embed, Linear, Model, Relu, chain, glorot_uniform_init
from thinc.types import Floats2d, Ragged

from finspan.layers.range_pooling import Pooling, range_pooling
from finspan.layers.token_vectors import TokenVectors

# Every embedded number is cut to this many values.
NUMBER_VALUES = 32
_NUMBER_WIDTH = 24


class Features(NamedTuple):
    ranges: numpy.ndarray
    """(candidates, ranges, 2): token positions in the batch, end exclusive."""
    numbers: numpy.ndarray
    """(candidates, numbers): small counts and ids."""
    paths: Ragged | None = None
    """For each candidate, scattered tokens that are pooled in place of its last range."""


Describe = Callable[[list[Doc], Ragged], Features]


def build_candidate_classifier(
    tokens: Model[list[Doc], TokenVectors],
    describe: Describe,
    *,
    n_ranges: int,
    n_numbers: int,
    hidden_width: int,
    pooling: Pooling = "max",
) -> Model[tuple[list[Doc], Ragged], Floats2d]:
    """Logits for each candidate."""
    width = n_ranges * tokens.get_dim("nO") + n_numbers * _NUMBER_WIDTH
    numbers: Model = Embed(
        nO=_NUMBER_WIDTH, nV=n_numbers * NUMBER_VALUES, initializer=glorot_uniform_init
    )
    vectors: Model = Model(
        "candidate_vectors",
        forward,
        init=init,
        layers=[tokens, range_pooling(pooling), numbers],
        dims={"nO": width},
        attrs={"describe": describe},
    )
    output = Linear(nI=hidden_width)
    model: Model = chain(vectors, Relu(nO=hidden_width, nI=width), Dropout(), output)
    model.set_ref("output_layer", output)
    return model


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    for layer in model.layers:
        layer.initialize()


def forward(model: Model, inputs: tuple[list[Doc], Ragged], is_train: bool) -> Any:
    docs, candidates = inputs
    token_layer, pool, embed = model.layers
    ops = model.ops
    features: Features = model.attrs["describe"](docs, candidates)
    (rows, row_of_token), backprop_tokens = token_layer(docs, is_train)
    token_count, width = rows.shape
    count, n_ranges, _ = features.ranges.shape
    n_numbers = features.numbers.shape[1]

    ranges = row_of_token[features.ranges]
    path_rows = None
    if features.paths is not None:
        # Copied to the end of the rows, a path is a range like any other.
        path_rows = ops.asarray1i(row_of_token[features.paths.dataXd])
        ends = token_count + features.paths.lengths.cumsum()
        ranges[:, -1] = numpy.stack([ends - features.paths.lengths, ends], axis=1)
        rows = ops.xp.concatenate([rows, rows[path_rows]])
    pooled, backprop_pool = pool((rows, ops.asarray2i(ranges.reshape(-1, 2))), is_train)
    ids = features.numbers.clip(0, NUMBER_VALUES - 1) + NUMBER_VALUES * numpy.arange(n_numbers)
    embedded, backprop_embed = embed(ops.asarray1i(ids.ravel()), is_train)

    def backprop(d_vectors: Floats2d) -> tuple[list[Doc], Ragged]:
        d_pooled, d_embedded = ops.xp.split(d_vectors, [n_ranges * width], axis=1)
        backprop_embed(ops.as_contig(d_embedded).reshape(-1, _NUMBER_WIDTH))
        d_rows, _ = backprop_pool(ops.as_contig(d_pooled).reshape(-1, width))
        if path_rows is not None:
            ops.scatter_add(d_rows[:token_count], path_rows, d_rows[token_count:])
        backprop_tokens(d_rows[:token_count])
        return inputs

    parts = [
        pooled.reshape(count, n_ranges * width),
        embedded.reshape(count, n_numbers * _NUMBER_WIDTH),
    ]
    return ops.xp.hstack(parts), backprop


def batch_offsets(docs: list[Doc], candidates: Ragged) -> numpy.ndarray:
    """For each candidate, the position in the batch of its Doc's first token."""
    starts = numpy.cumsum([0, *map(len, docs)])[:-1]
    return starts.repeat(candidates.lengths)
