"""A vector for each token in focus: transformer output, one-hots of its tags, keyword channel."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy
from spacy.tokens import Doc
from spacy.util import registry
from spacy_transformers.layers import TransformerListener
from thinc.api import Dropout, Linear, Model, chain, reduce_mean
from thinc.types import Floats2d, Ragged

from finspan.layers.encoder.model import transformer_data

# Room for the 17 universal POS tags and the labels of any of spaCy's parsers.
_TAG_COLUMNS = {"POS": 20, "DEP": 52}


class TokenVectors(NamedTuple):
    rows: Floats2d
    row_of_token: numpy.ndarray
    """By a token's position in the batch, how many rows come before its own."""


@registry.architectures("finspan.TokenVectors.v1")
def build_token_vectors(
    *,
    width: int,
    tags: Sequence[str] = ("POS", "DEP"),
    upstream: str = "*",
    keywords: Model[list[Doc], Ragged] | None = None,
) -> Model[list[Doc], TokenVectors]:
    """Projected to `width` before any pooling, which is what keeps the heads cheap."""
    projection = Linear(nO=width)
    layers = [TransformerListener(upstream), reduce_mean(), chain(Dropout(), projection)]
    return Model(
        "token_vectors",
        forward,
        init=init,
        layers=[*layers, keywords] if keywords else layers,
        refs={"projection": projection},
        dims={"nO": width},
        attrs={"tags": {tag: [] for tag in tags}},
    )


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    listener, _, project, *channels = model.layers
    width = listener.get_dim("nO") + sum(_TAG_COLUMNS[tag] for tag in model.attrs["tags"])
    width += sum(channel.initialize().get_dim("nO") for channel in channels)
    project.initialize(X=model.ops.alloc2f(1, width))


def forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[TokenVectors, Callable]:
    listener, pool_pieces, project, *channels = model.layers
    ops, width = model.ops, listener.get_dim("nO")
    if not is_train and any(doc._.trf_data is None for doc in docs):
        raise ValueError("This component needs the transformer to run before it.")
    outputs, backprop_listener = listener(docs, is_train)
    pieces = [
        output.model_output.get("last_hidden_state", ops.alloc2f(0, width)) for output in outputs
    ]
    piece_counts = numpy.concatenate([output.align.lengths for output in outputs])
    in_focus = piece_counts > 0
    grouped = Ragged(ops.xp.concatenate(pieces), ops.asarray1i(piece_counts[in_focus]))
    pooled, backprop_pool = grouped.dataXd, lambda _: grouped
    if in_focus.any():  # Thinc's pooling forgets the width of no rows.
        pooled, backprop_pool = pool_pieces(grouped, is_train)
    one_hots = [
        ops.asarray2f(_one_hots(docs, tag, known, in_focus, is_train))
        for tag, known in model.attrs["tags"].items()
    ]
    columns, backprop_keywords = [pooled, *one_hots], None
    if channels and in_focus.any():
        keywords, backprop_keywords = channels[0](docs, is_train)
        columns.append(keywords.dataXd)
    elif channels:
        columns.append(ops.alloc2f(0, channels[0].get_dim("nO")))
    rows, backprop_project = project(ops.xp.hstack(columns), is_train)

    def backprop(d_rows: Floats2d) -> list[Doc]:
        d_columns = backprop_project(d_rows)
        if backprop_keywords:
            d_keywords = ops.as_contig(d_columns[:, -columns[-1].shape[1] :])
            backprop_keywords(Ragged(d_keywords, keywords.lengths))
        d_pooled = ops.as_contig(d_columns[:, :width])
        sizes = numpy.array([len(doc_pieces) for doc_pieces in pieces], dtype="i")
        d_pieces = ops.unflatten(backprop_pool(d_pooled).dataXd, sizes)
        counts = [output.align.lengths for output in outputs]
        return backprop_listener(list(map(transformer_data, d_pieces, counts)))

    return TokenVectors(rows, numpy.concatenate([[0], in_focus.cumsum()])), backprop


def _one_hots(
    docs: list[Doc], tag: str, known: list[int], in_focus: numpy.ndarray, is_train: bool
) -> numpy.ndarray:
    """A value gets the next free column when training first meets it."""
    values = numpy.concatenate([doc.to_array(tag) for doc in docs])[in_focus]
    if is_train:
        new = [value for value in numpy.unique(values).tolist() if value not in known]
        known += new[: _TAG_COLUMNS[tag] - len(known)]
    one_hots = numpy.zeros((len(values), _TAG_COLUMNS[tag]), dtype="f")
    one_hots[:, : len(known)] = values[:, None] == numpy.array(known, dtype="uint64")
    return one_hots
