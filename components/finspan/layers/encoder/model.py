"""The model of spacy-transformers' `transformer` component.

Unlike the stock one it reads only the sentences in focus, keeps no padding, trains in bfloat16
on a CPU that has it, and can predict in int8.
"""

from collections.abc import Callable
from typing import Any

import numpy
from spacy.tokens import Doc
from spacy.util import registry
from spacy_transformers.data_classes import FullTransformerBatch, TransformerData, WordpieceBatch
from thinc.api import Model, torch2xp
from thinc.types import Ragged
from transformers.utils.generic import ModelOutput

from finspan.layers.encoder.shim import EncoderShim
from finspan.layers.focus import focus_sentences


@registry.architectures("finspan.Encoder.v1")
def build_encoder(
    *,
    name: str,
    layers: int | None = None,
    window: int = 256,
    simplify: Callable[[str], str] | None = None,
    learn_rate_factor: float = 0.1,
    train_embeddings: bool = False,
    frozen_layers: int = 0,
) -> Model[list[Doc], FullTransformerBatch]:
    shim = EncoderShim(
        simplify=simplify,
        learn_rate_factor=learn_rate_factor,
        train_embeddings=train_embeddings,
        frozen_layers=frozen_layers,
    )
    attrs = {"name": name, "layers": layers, "window": window}
    return Model("encoder", forward, init=init, shims=[shim], dims={"nO": None}, attrs=attrs)


def init(model: Model, X: Any = None, Y: Any = None) -> None:
    shim = encoder_shim(model)
    if not shim.is_loaded:
        model.set_dim("nO", shim.load_pretrained(model.attrs["name"], model.attrs["layers"]))


def encoder_shim(model: Model) -> EncoderShim:
    (shim,) = model.shims
    assert isinstance(shim, EncoderShim)
    return shim


def forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[FullTransformerBatch, Callable]:
    shim = encoder_shim(model)
    sentences = [focus_sentences(doc) for doc in docs]
    piece_counts = [numpy.zeros(len(doc), dtype="i") for doc in docs]
    windows = []
    for doc_sentences, counts in zip(sentences, piece_counts, strict=True):
        for sentence in doc_sentences:
            pieces = shim.pieces.of_tokens(sentence)
            counts[sentence.start : sentence.end] = [len(token) for token in pieces]
            ids = [piece for token in pieces for piece in token]
            windows += shim.pieces.windows(ids, model.attrs["window"])
    rows, backprop_rows = model.ops.alloc2f(0, model.get_dim("nO")), None
    if windows:
        rows, backprop_rows = shim(windows, is_train)

    def backprop(d_batch: FullTransformerBatch) -> list[Doc]:
        if backprop_rows:
            (d_rows,) = d_batch.model_output.values()
            backprop_rows(torch2xp(d_rows))
        return docs

    doc_rows = model.ops.unflatten(rows, numpy.array([c.sum() for c in piece_counts], dtype="i"))
    batch = FullTransformerBatch.empty(len(docs))
    batch.spans = sentences
    batch.cached_doc_data = list(map(transformer_data, doc_rows, piece_counts))
    return batch, backprop


def transformer_data(rows: Any, piece_counts: Any) -> TransformerData:
    """One row for each word piece; tokens out of focus have none."""
    return TransformerData(
        wordpieces=WordpieceBatch.empty(),
        model_output=ModelOutput(last_hidden_state=rows),
        align=Ragged(numpy.arange(len(rows), dtype="i"), piece_counts),
    )
