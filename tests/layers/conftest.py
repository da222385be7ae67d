import numpy
import pytest


@pytest.fixture
def numerical_gradient():
    """The slope of a loss along each entry of an array, which is changed in place and restored."""

    def slopes(loss, array, step=1e-2):
        gradient = numpy.zeros(array.shape)
        for index in numpy.ndindex(array.shape):
            middle = array[index]
            array[index] = middle + step
            above = loss()
            array[index] = middle - step
            gradient[index] = (above - loss()) / (2 * step)
            array[index] = middle
        return gradient

    return slopes


@pytest.fixture
def distinct_rows():
    """Values far enough apart that no small step changes which is the largest."""

    def draw(count, width):
        values = numpy.random.default_rng(0).permutation(count * width) - count * width / 2
        return (values / 10).reshape(count, width).astype("f")

    return draw
