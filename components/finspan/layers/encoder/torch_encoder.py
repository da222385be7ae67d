"""Run a Hugging Face encoder over windows of word pieces, for training and on a GPU."""

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any

import safetensors.torch
import torch
from torch.nn import ModuleList

from finspan.layers.encoder.wordpieces import Window

_PIECES_PER_CALL = 2048
# In pieces of padding: every call casts and repacks all the weights.
_COST_OF_A_CALL = 200

# oneDNN keeps a kernel for each matrix shape. Batches seldom share one, so at the usual capacity
# of 1024 these caches hold gigabytes for nothing.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "64")
os.environ.setdefault("LRU_CACHE_CAPACITY", "64")

# OpenMP's threads do not survive a fork, so a worker of nlp.pipe would wait for them for ever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


def load_pretrained(name: str, layers: int | None) -> torch.nn.Module:
    from transformers import AutoConfig, AutoModel, logging

    logging.set_verbosity_error()  # It would list the unused weights of every dropped layer.
    config = AutoConfig.from_pretrained(name)
    if layers and layers < config.num_hidden_layers:
        config.num_hidden_layers = layers
    return AutoModel.from_pretrained(name, config=config).float()


def restore(config: bytes, weights: bytes) -> torch.nn.Module:
    from transformers import AutoConfig, AutoModel

    module = AutoModel.from_config(AutoConfig.for_model(**json.loads(config)))
    module.load_state_dict(safetensors.torch.load(weights))
    return module.float()


def half_precision_weights(module: torch.nn.Module) -> bytes:
    return safetensors.torch.save({k: v.half().cpu() for k, v in module.state_dict().items()})


def freeze_first_layers(module: Any, count: int) -> None:
    """And all below them, so that the backward pass ends there. The last one always trains."""
    depth = module.config.num_hidden_layers
    layers = next(m for m in module.modules() if isinstance(m, ModuleList) and len(m) == depth)
    module.embeddings.requires_grad_(False)
    layers[: min(count, depth - 1)].requires_grad_(False)


def has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def encode(module: torch.nn.Module, windows: Sequence[Window]) -> torch.Tensor:
    """One row for each kept piece, in the order of the windows."""
    device = next(module.parameters()).device
    rows: dict[int, torch.Tensor] = {}
    for group in _similar_lengths(windows):
        lengths = torch.tensor([len(windows[i].ids) for i in group], device=device)
        ids = torch.nn.utils.rnn.pad_sequence(
            [torch.tensor(windows[i].ids) for i in group], batch_first=True
        ).to(device)
        mask = torch.arange(ids.shape[1], device=device) < lengths[:, None]
        hidden = module(input_ids=ids, attention_mask=mask).last_hidden_state
        rows |= {i: row[windows[i].keep] for i, row in zip(group, hidden.unbind(), strict=True)}
    return torch.cat([rows[i] for i in range(len(windows))]).float()


def _similar_lengths(windows: Sequence[Window]) -> Iterator[list[int]]:
    order = sorted(range(len(windows)), key=lambda i: -len(windows[i].ids))
    group: list[int] = []
    padded = 0
    for position, i in enumerate(order):
        length = len(windows[i].ids)
        avoidable = (padded - length) * (len(order) - position)
        if group and ((len(group) + 1) * padded > _PIECES_PER_CALL or avoidable > _COST_OF_A_CALL):
            yield group
            group = []
        if not group:
            padded = length
        group.append(i)
    yield group
