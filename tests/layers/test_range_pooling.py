import numpy
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from finspan.layers.range_pooling import range_pooling


def every_range(count):
    """Overlapping, empty and reversed ones too."""
    return numpy.array(list(numpy.ndindex(count + 1, count + 1)), dtype="i")


@pytest.mark.parametrize("count", [0, 1, 2, 7, 8, 9, 33])
def test_every_range_gives_its_maximum(distinct_rows, count):
    rows, ranges = distinct_rows(count, 3), every_range(count)
    naive = [rows[start:end].max(axis=0) if start < end else [0] * 3 for start, end in ranges]
    assert_array_equal(range_pooling("max").predict((rows, ranges)), naive)


@pytest.mark.parametrize("count", [0, 1, 9])
def test_every_range_gives_its_mean(distinct_rows, count):
    rows, ranges = distinct_rows(count, 3), every_range(count)
    naive = [rows[start:end].mean(axis=0) if start < end else [0] * 3 for start, end in ranges]
    assert_allclose(range_pooling("mean").predict((rows, ranges)), naive, atol=1e-6)


def test_a_mean_does_not_depend_on_the_rows_before_it():
    rows = numpy.array([[1e7], [0.25], [0.5]], dtype="f")
    assert range_pooling("mean").predict((rows, numpy.array([[1, 3]], dtype="i"))) == 0.375


@pytest.mark.parametrize("pooling", ["max", "mean"])
def test_the_gradient_is_the_numerical_one(distinct_rows, numerical_gradient, pooling):
    model, rows, ranges = range_pooling(pooling), distinct_rows(11, 3), every_range(11)
    weights = numpy.random.default_rng(1).normal(size=(len(ranges), 3)).astype("f")
    d_rows, _ = model.begin_update((rows, ranges))[1](weights)
    expected = numerical_gradient(
        lambda: (model.predict((rows, ranges)) * weights).sum(dtype="d"), rows
    )
    assert_allclose(d_rows, expected, atol=5e-3)


def test_a_tie_passes_the_gradient_on_once():
    rows, ranges = numpy.ones((7, 2), dtype="f"), numpy.array([[0, 7], [2, 6]], dtype="i")
    d_rows, _ = range_pooling("max").begin_update((rows, ranges))[1](numpy.ones((2, 2), dtype="f"))
    assert d_rows.sum(axis=0).tolist() == [2, 2]


@pytest.mark.parametrize("pooling", ["max", "mean"])
def test_no_ranges_give_no_gradient(distinct_rows, pooling):
    inputs = distinct_rows(4, 2), numpy.zeros((0, 2), dtype="i")
    pooled, backprop = range_pooling(pooling).begin_update(inputs)
    assert pooled.shape == (0, 2)
    assert_array_equal(backprop(pooled)[0], numpy.zeros((4, 2)))
