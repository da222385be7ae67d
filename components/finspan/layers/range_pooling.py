"""Pool many overlapping ranges of rows, at two look-ups for a range however long it is.

For the maximum, level k of a sparse table holds that of the 2**k rows from each position on,
and two entries of one level cover any range. The mean comes from running sums.
"""

from collections.abc import Callable
from typing import Any, Literal

from thinc.api import Model
from thinc.types import Floats2d, Ints2d

Pooling = Literal["max", "mean"]


def range_pooling(pooling: Pooling) -> Model[tuple[Floats2d, Ints2d], Floats2d]:
    """Rows and (start, end) pairs in, one row for each pair out; zeros for an empty range."""
    return Model(f"range_{pooling}_pooling", {"max": forward_max, "mean": forward_mean}[pooling])


def forward_mean(model: Model, inputs: tuple[Any, Any], is_train: bool) -> tuple[Any, Callable]:
    rows, ranges = inputs
    xp = model.ops.xp
    starts, ends = ranges[:, 0], xp.maximum(ranges[:, 0], ranges[:, 1])
    lengths = xp.maximum(ends - starts, 1).astype(rows.dtype)[:, None]
    # In double precision, or a mean would depend on the rows before it in the batch.
    sums = xp.zeros((len(rows) + 1, rows.shape[1]), dtype="d")
    xp.cumsum(rows, axis=0, dtype="d", out=sums[1:])

    def backprop(d_pooled: Any) -> tuple[Floats2d, Ints2d]:
        steps, share = xp.zeros(sums.shape, dtype=rows.dtype), d_pooled / lengths
        model.ops.scatter_add(steps, starts.astype("i"), share)
        model.ops.scatter_add(steps, ends.astype("i"), -share)
        return steps[:-1].cumsum(axis=0, dtype="d").astype(rows.dtype), ranges

    return (sums[ends] - sums[starts]).astype(rows.dtype) / lengths, backprop


def forward_max(model: Model, inputs: tuple[Any, Any], is_train: bool) -> tuple[Any, Callable]:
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
