from itertools import product

import numpy
import pytest
from thinc.types import Ragged

from finspan.layers.tagging.crf import best_tags, crf, crf_loss

LENGTHS = (3, 1, 2)


@pytest.fixture
def model():
    model = crf()
    model.set_dim("nO", 5)
    model.initialize()
    noise = numpy.random.default_rng(0).normal(size=(5, 5)).astype("f")
    model.set_param("transitions", model.get_param("transitions") + noise)
    return model


@pytest.fixture
def scores():
    rows = numpy.random.default_rng(1).normal(size=(sum(LENGTHS), 5)).astype("f")
    return Ragged(rows, numpy.array(LENGTHS, dtype="i"))


def path_probabilities(model, rows):
    start, step = model.get_param("start_transitions"), model.get_param("transitions")
    paths = numpy.array(list(product(range(5), repeat=len(rows))))
    totals = start[paths[:, 0]] + rows[range(len(rows)), paths].sum(axis=1)
    weights = numpy.exp(totals + step[paths[:, :-1], paths[:, 1:]].sum(axis=1))
    return paths, weights / weights.sum()


def test_best_tags_and_their_probabilities_equal_those_over_all_paths(model, scores):
    tags, marginals = [], []
    for i in range(len(LENGTHS)):
        paths, probabilities = path_probabilities(model, scores[i].dataXd)
        best = paths[probabilities.argmax()]
        tags += best.tolist()
        marginals += (probabilities @ (paths == best)).tolist()
    found, probabilities = best_tags(model, scores)
    assert found.tolist() == tags
    assert probabilities == pytest.approx(marginals, abs=1e-4)


def test_loss_counts_every_path_that_keeps_to_the_allowed_tags(model, scores):
    allowed = numpy.eye(5, dtype=bool)[[1, 2, 0, 3, 0, 0]]
    allowed[4:, 3:] = True
    expected = 0
    for i, own in enumerate(numpy.split(allowed, [3, 4])):
        paths, probabilities = path_probabilities(model, scores[i].dataXd)
        expected -= numpy.log(probabilities[own[range(len(own)), paths].all(axis=1)].sum()) / 3
    loss, gradient = crf_loss(model, scores, allowed)
    assert loss == pytest.approx(expected, abs=1e-4)
    assert crf_loss(model, Ragged(scores.data - gradient.data, scores.lengths), allowed)[0] < loss


def test_a_span_never_starts_with_a_continuing_tag(model):
    rows = numpy.array([[0, 1, 50, 0, 0], [0, 0, 0, 0, 20]], dtype="f")
    tags, _ = best_tags(model, Ragged(rows, numpy.array([2], dtype="i")))
    assert tags.tolist() == [3, 4]


def test_sentences_of_one_token_train(model):
    scores = Ragged(numpy.zeros((2, 5), dtype="f"), numpy.array([1, 1], dtype="i"))
    loss, _ = crf_loss(model, scores, numpy.eye(5, dtype=bool)[[0, 1]])
    assert loss == pytest.approx(numpy.log(3))
