"""The same encoder with 8-bit weights on ONNX Runtime, for prediction on a CPU."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path

import numpy
import onnxruntime
import torch

from finspan.layers.encoder.wordpieces import Window


class _HiddenStates(torch.nn.Module):
    def __init__(self, encoder: torch.nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self.encoder(input_ids=ids).last_hidden_state


class _Smoothed(torch.nn.Module):
    """The same layer, with the size of its largest input channels moved into its weights.

    A sentence's activations share one scale. Before the feed-forward layer a few channels are
    forty times the rest, which would keep three bits. The idea is SmoothQuant's (Xiao et al. 2023).
    """

    def __init__(self, linear: torch.nn.Linear, input_sizes: torch.Tensor) -> None:
        super().__init__()
        weight_sizes = linear.weight.data.abs().amax(dim=0)
        factors = (input_sizes.clamp(min=1e-3) / weight_sizes.clamp(min=1e-4)).sqrt()
        linear.weight.data *= factors
        self.linear, self.shrink = linear, 1 / factors

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.linear(rows * self.shrink)


def _prepared(encoder: torch.nn.Module, probe: Window) -> torch.nn.Module:
    copy = _HiddenStates(deepcopy(encoder).cpu()).eval()
    widening = {
        layer: name
        for name, layer in copy.named_modules()
        if isinstance(layer, torch.nn.Linear) and layer.in_features < layer.out_features
    }
    sizes = {}

    def measure(layer: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        sizes[layer] = inputs[0].abs().amax(dim=(0, 1))

    hooks = [layer.register_forward_pre_hook(measure) for layer in widening]
    with torch.no_grad():
        copy(torch.tensor([probe.ids]))
    for hook, (layer, name) in zip(hooks, widening.items(), strict=True):
        hook.remove()
        copy.set_submodule(name, _Smoothed(layer, sizes[layer]))
    return copy


def export_graph(module: torch.nn.Module, probe: Window) -> bytes:
    """Any pieces serve as the probe: the large channels are the same for all text."""
    from onnxruntime.quantization import QuantType, quantize_dynamic

    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exact, small = Path(folder, "exact.onnx"), Path(folder, "int8.onnx")
        torch.onnx.export(
            _prepared(module, probe),
            (torch.zeros((1, 8), dtype=torch.long),),
            exact,
            input_names=["ids"],
            dynamic_axes={"ids": {1: "pieces"}},
            opset_version=20,
            dynamo=False,
        )
        logging.disable(logging.WARNING)
        try:
            # Seven bits of range, since CPUs without VNNI overflow on eight.
            quantize_dynamic(
                exact,
                small,
                op_types_to_quantize=["MatMul", "Gather"],
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )
        finally:
            logging.disable(logging.NOTSET)
        return small.read_bytes()


class Int8Encoder:
    def __init__(self, graph: bytes) -> None:
        options = onnxruntime.SessionOptions()
        # A thread to a sentence is faster than threads within one, and is safe to fork.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            graph,
            options,
            ["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # Slower than the steps that it fuses.
        )

    def __call__(self, windows: Sequence[Window]) -> numpy.ndarray:
        with ThreadPoolExecutor(torch.get_num_threads()) as threads:
            # The longest first, so that the threads finish together.
            order = sorted(range(len(windows)), key=lambda i: -len(windows[i].ids))
            rows = {i: threads.submit(self._encode, windows[i]) for i in order}
        return numpy.concatenate([rows[i].result() for i in range(len(windows))])

    def _encode(self, window: Window) -> numpy.ndarray:
        # Alone, because the scale of the activations would otherwise depend on the batch.
        (hidden,) = self._session.run(None, {"ids": numpy.array([window.ids], dtype="int64")})
        return hidden[0, window.keep]
