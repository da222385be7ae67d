import numpy
import pytest
from numpy.testing import assert_allclose
from spacy.tokens import Doc
from spacy.vocab import Vocab

from finspan.layers.encoder.model import transformer_data
from finspan.layers.token_vectors import build_token_vectors

PIECE_COUNTS = [[1, 3, 2], [0, 0], [0, 2, 1]]


def build():
    model = build_token_vectors(width=3)
    model.layers[0].set_dim("nO", 4)
    return model.initialize()


@pytest.fixture
def docs(distinct_rows):
    """As the transformer leaves them; a token with no piece is out of focus."""
    Doc.set_extension("trf_data", default=None, force=True)
    vocab, docs = Vocab(), []
    for counts in PIECE_COUNTS:
        size = len(counts)
        doc = Doc(vocab, words=["Wort"] * size, pos=["NOUN", "VERB", "NUM"][:size])
        rows = distinct_rows(sum(counts), 4)
        doc._.trf_data = transformer_data(rows, numpy.array(counts, dtype="i"))
        docs.append(doc)
    return docs


def begin_update(model, docs, receive=lambda gradients: None):
    listener = model.layers[0]
    listener.receive(listener.get_batch_id(docs), [doc._.trf_data for doc in docs], receive)
    return model.begin_update(docs)


def test_the_gradient_is_the_numerical_one(docs, numerical_gradient):
    model, received = build(), []
    vectors, backprop = begin_update(model, docs, received.extend)
    weights = numpy.random.default_rng(1).normal(size=vectors.rows.shape).astype("f")
    backprop(weights.copy())

    def loss():
        return (model.predict(docs).rows * weights).sum(dtype="d")

    for doc, gradient in zip(docs, received, strict=True):
        expected = numerical_gradient(loss, doc._.trf_data.model_output.last_hidden_state)
        assert_allclose(gradient.model_output.last_hidden_state, expected, atol=1e-3)


def test_tokens_out_of_focus_get_no_row(docs):
    vectors = build().predict(docs)
    assert vectors.rows.shape == (5, 3)
    assert vectors.row_of_token.tolist() == [0, 1, 2, 3, 3, 3, 3, 4, 5]


def test_a_tag_changes_only_its_token_and_keeps_its_column_when_saved(docs):
    model = build()
    begin_update(model, docs)
    before = model.predict(docs).rows
    docs[0][1].pos_ = "NUM"
    after = model.predict(docs).rows
    assert (before != after).any(axis=1).tolist() == [False, True, False, False, False]
    assert_allclose(build().from_bytes(model.to_bytes()).predict(docs).rows, after)


def test_predicting_without_the_transformer_is_refused(docs):
    docs[1]._.trf_data = None
    with pytest.raises(ValueError, match="needs the transformer"):
        build().predict(docs)
