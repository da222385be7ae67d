"""Max-pool many overlapping ranges of rows without copying a row for each range.

Level k of a sparse table holds the maximum of the 2**k rows from each position on. Any range
is covered by two entries of one level, so it costs two look-ups however long it is.
"""

from collections.abc import Callable
from typing import Any

from thinc.api import Model
from thinc.types import Floats2d, Ints2d


def range_max_pooling() -> Model[tuple[Floats2d, Ints2d], Floats2d]:
    """Rows and (start, end) pairs in, one row for each pair out; zeros for an empty range."""
    return Model("range_max_pooling", forward)


def forward(model: Model, inputs: tuple[Any, Any], is_train: bool) -> tuple[Floats2d, Callable]:
    rows, ranges = inputs
    xp = model.ops.xp
    count, width = rows.shape
    starts, ends = ranges[:, 0], ranges[:, 1]
    is_empty = ends <= starts
    level = xp.frexp(xp.maximum(ends - starts, 1))[1] - 1
    depth = int(level.max()) + 1 if len(ranges) else 1

    # The row after the last level stays zero, for the empty ranges.
    table = xp.zeros((depth * count + 1, width), dtype=rows.dtype)
    levels = table[:-1].reshape(depth, count, width)
    levels[0] = rows
    for k in range(1, depth):
        step = 1 << (k - 1)
        xp.maximum(levels[k - 1, :-step], levels[k - 1, step:], out=levels[k, :-step])
    left = xp.where(is_empty, depth * count, level * count + starts).astype("i")
    right = xp.where(is_empty, depth * count, level * count + ends - (1 << level)).astype("i")
    from_left, from_right = table.take(left, axis=0), table.take(right, axis=0)
    left_wins = from_left >= from_right if is_train else None

    def backprop(d_pooled: Any) -> tuple[Floats2d, Ints2d]:
        d_table = xp.zeros_like(table)
        model.ops.scatter_add(d_table, left, d_pooled * left_wins)
        model.ops.scatter_add(d_table, right, d_pooled * xp.logical_not(left_wins))
        d_levels = d_table[:-1].reshape(depth, count, width)
        for k in reversed(range(1, depth)):
            step = 1 << (k - 1)
            first_wins = levels[k - 1, :-step] >= levels[k - 1, step:]
            d_levels[k - 1, :-step] += d_levels[k, :-step] * first_wins
            d_levels[k - 1, step:] += d_levels[k, :-step] * ~first_wins
        return d_levels[0], ranges

    return xp.maximum(from_left, from_right, out=from_left), backprop
