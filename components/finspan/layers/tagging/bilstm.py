"""A bidirectional LSTM over sequences of any lengths."""

from collections.abc import Callable

import torch
from thinc.api import Model, PyTorchWrapper
from thinc.types import Ragged


def bilstm(input_width: int, width: int) -> Model[Ragged, Ragged]:
    """Each direction supplies half of `width`, which must be even."""
    if width % 2:
        raise ValueError(f"The width of a BiLSTM must be even, not {width}.")
    module = _BothDirections(input_width, width // 2)
    return Model(
        "bilstm",
        forward,
        layers=[PyTorchWrapper(module)],
        dims={"nI": input_width, "nO": width},
    )


def forward(model: Model, rows: Ragged, is_train: bool) -> tuple[Ragged, Callable]:
    output, backprop_rows = model.layers[0]((rows.dataXd, rows.lengths.tolist()), is_train)

    def backprop(d_output: Ragged) -> Ragged:
        return Ragged(backprop_rows(model.ops.as_contig(d_output.dataXd))[0], rows.lengths)

    return Ragged(output, rows.lengths), backprop


class _BothDirections(torch.nn.Module):
    """Two LSTMs, so that padding comes last in both: packed sequences are far slower on a CPU."""

    def __init__(self, input_width: int, width: int) -> None:
        super().__init__()
        self.lstms = torch.nn.ModuleList(torch.nn.LSTM(input_width, width) for _ in range(2))

    def forward(self, rows: torch.Tensor, lengths: list[int]) -> torch.Tensor:
        sizes = torch.tensor(lengths, device=rows.device)
        sequence = torch.repeat_interleave(sizes)
        from_start = (
            torch.arange(len(rows), device=rows.device) - (sizes.cumsum(0) - sizes)[sequence]
        )
        from_end = sizes[sequence] - 1 - from_start
        blank = rows.new_zeros(max(lengths), len(lengths), rows.shape[1])
        halves = [
            lstm(blank.index_put((step, sequence), rows))[0][step, sequence]
            for lstm, step in zip(self.lstms, (from_start, from_end), strict=True)
        ]
        return torch.hstack(halves)
