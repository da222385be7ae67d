from functools import partial

import numpy
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc
from spacy.vocab import Vocab
from thinc.api import Model

from finspan.layers.pair_classifier import PAIR_COLUMNS, build_pair_classifier, dependency_path
from finspan.layers.span_classifier import build_span_classifier
from finspan.layers.token_vectors import TokenVectors
from finspan.pipes.suggester import stack_candidates

WIDTH = 3
SPANS = stack_candidates([[(0, 2), (1, 5), (6, 7)], [(3, 4), (3, 7)]], columns=2)
PAIRS = stack_candidates(
    [
        [(0, 2, 0, 6, 7, 1, 0, 0), (6, 7, 1, 1, 2, 0, 1, 0), (5, 6, 0, 6, 7, 1, 0, 0)],
        [(4, 5, 0, 9, 10, 1, 0, 1)],
    ],
    columns=PAIR_COLUMNS,
)
HEADS = {
    "spans": (build_span_classifier, SPANS),
    "pairs": (build_pair_classifier, PAIRS),
    "paths": (partial(build_pair_classifier, context="dependency_path"), PAIRS),
}


@pytest.fixture
def docs():
    """Two copies of a sentence; the second follows three tokens that are out of focus."""
    words = ["Die", "Vorräte", "steigen", "stark", "auf", "TEUR", "334"]
    heads = [1, 2, 2, 2, 2, 4, 5]
    vocab = Vocab()
    first = Doc(vocab, words=words, heads=heads, deps=["dep"] * 7)
    heads = [1, 1, 1, *(head + 3 for head in heads)]
    second = Doc(vocab, words=["Es", "gilt", ".", *words], heads=heads, deps=["dep"] * 10)
    second.spans["focus"] = [second[3:]]
    return [first, second]


def vectors_over(rows, build):
    """The layer under test on fixed token vectors, and the gradients that these receive."""
    received = []
    vectors = TokenVectors(rows, numpy.array([*range(8), 7, 7, *range(7, 15)]))
    tokens = Model("fixed", lambda *_, is_train: (vectors, received.append), dims={"nO": WIDTH})
    return build(tokens=tokens, hidden_width=4).layers[0].initialize(), received


@pytest.mark.parametrize("head", HEADS)
def test_the_gradients_are_the_numerical_ones(docs, distinct_rows, numerical_gradient, head):
    (build, candidates), rows = HEADS[head], distinct_rows(14, WIDTH)
    model, received = vectors_over(rows, build)
    output, backprop = model.begin_update((docs, candidates))
    weights = numpy.random.default_rng(1).normal(size=output.shape).astype("f")
    backprop(weights.copy())

    def loss():
        return (model.predict((docs, candidates)) * weights).sum(dtype="d")

    assert_allclose(received[0], numerical_gradient(loss, rows), atol=2e-3)
    (embed,) = (layer for layer in model.walk() if layer.name == "embed")
    columns = embed.get_param("E")[:, :2]
    assert_allclose(embed.get_grad("E")[:, :2], numerical_gradient(loss, columns), atol=2e-3)


@pytest.mark.parametrize(("head", "context"), [("pairs", [9, 10, 11, 12]), ("paths", [9, 11, 12])])
def test_a_pair_pools_its_own_tokens(docs, distinct_rows, head, context):
    rows = distinct_rows(14, WIDTH)
    rows[10] = 99  # "stark" stands between the two, but not on the path.
    model, _ = vectors_over(rows, HEADS[head][0])
    pooled = model.predict((docs, PAIRS))[:, : 3 * WIDTH].reshape(-1, 3, WIDTH)
    assert_array_equal(pooled[3], [rows[8], rows[13], rows[context].max(axis=0)])
    assert not pooled[2, 2].any(), "neighbours have no context"


def test_a_span_pools_its_tokens_its_ends_and_its_sentence(docs, distinct_rows):
    rows = distinct_rows(14, WIDTH)
    model, _ = vectors_over(rows, build_span_classifier)
    pooled = model.predict((docs, SPANS))[4, : 4 * WIDTH].reshape(4, WIDTH)
    assert_array_equal(pooled, [rows[7:11].max(axis=0), rows[7], rows[10], rows[7:].max(axis=0)])


def test_the_path_is_the_same_both_ways_and_stops_at_the_common_head(docs):
    doc = docs[0]
    assert dependency_path(doc[0:2], doc[6:7]) == dependency_path(doc[6:7], doc[0:2]) == [2, 4, 5]
    assert dependency_path(doc[4:5], doc[6:7]) == [5]
