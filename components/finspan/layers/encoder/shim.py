"""What Thinc needs of the encoder: predict, update, save and load."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from io import BytesIO
from random import Random
from typing import Any
from zipfile import ZipFile

import torch
from thinc.api import Optimizer, Shim, get_torch_default_device, torch2xp, xp2torch
from thinc.types import Floats2d
from tokenizers import Tokenizer

from finspan.layers.encoder import torch_encoder
from finspan.layers.encoder.int8 import Int8Encoder, export_graph
from finspan.layers.encoder.wordpieces import Window, WordPieces

_CONFIG, _TOKENIZER = "config.json", "tokenizer.json"
_WEIGHTS, _GRAPH = "weights.safetensors", "int8.onnx"


class EncoderShim(Shim):
    """Stored as a zip archive whose members are unpacked on first use, so that predicting
    with the int8 graph never pays for building the PyTorch module."""

    def __init__(
        self,
        *,
        simplify: Callable[[str], str] | None,
        learn_rate_factor: float,
        train_embeddings: bool,
        frozen_layers: int,
    ) -> None:
        super().__init__(None)
        self._simplify = simplify
        self._learn_rate_factor = learn_rate_factor
        self._train_embeddings = train_embeddings
        self._frozen_layers = frozen_layers
        self._archive = b""

    @property
    def is_loaded(self) -> bool:
        return bool(self._archive) or "module" in vars(self)

    def load_pretrained(self, name: str, layers: int | None) -> int:
        """Returns the width of its vectors."""
        from transformers import AutoTokenizer

        self.module = torch_encoder.load_pretrained(name, layers).to(get_torch_default_device())
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
        self.pieces = WordPieces(tokenizer, self._simplify)
        return self.module.config.hidden_size

    @cached_property
    def module(self) -> Any:
        module = torch_encoder.restore(self._member(_CONFIG), self._member(_WEIGHTS))
        return module.to(get_torch_default_device())

    @cached_property
    def pieces(self) -> WordPieces:
        return WordPieces(Tokenizer.from_buffer(self._member(_TOKENIZER)), self._simplify)

    @cached_property
    def _int8(self) -> Int8Encoder | None:
        has_graph = self._archive and _GRAPH in ZipFile(BytesIO(self._archive)).namelist()
        on_cpu = get_torch_default_device().type == "cpu"
        return Int8Encoder(self._member(_GRAPH)) if has_graph and on_cpu else None

    @cached_property
    def _adam(self) -> torch.optim.AdamW:
        # Fused: Thinc's optimizer would take a quarter of each step on this many weights.
        return torch.optim.AdamW(self.module.parameters(), weight_decay=0.01, fused=True)

    def quantize(self) -> None:
        """Add the int8 graph, which then serves every prediction on a CPU."""
        ids = Random(0).choices(range(self.pieces.tokenizer.get_vocab_size()), k=120)
        graph = export_graph(self.module, probe=self.pieces.windows(ids, 128)[0])
        self.from_bytes(self._pack({_GRAPH: graph}))

    def __call__(self, inputs: Sequence[Window], is_train: bool) -> Any:
        return self.begin_update(inputs) if is_train else (self.predict(inputs), lambda _: None)

    def predict(self, fwd_args: Any) -> Any:
        if self._int8:
            return self._int8(fwd_args)
        module = self.module.eval()  # Unpacked in inference mode, it could never train again.
        with torch.inference_mode():
            return torch2xp(torch_encoder.encode(module, fwd_args))

    def begin_update(self, fwd_args: Any) -> Any:
        module = self.module.train()
        if self._archive:  # What was stored is about to be out of date.
            self.pieces = self.pieces
            self._archive, self._int8 = b"", None
        module.get_input_embeddings().requires_grad_(self._train_embeddings)
        if self._frozen_layers:
            torch_encoder.freeze_first_layers(module, self._frozen_layers)
        bfloat16 = torch_encoder.has_fast_bfloat16(module.device)
        with torch.autocast(module.device.type, torch.bfloat16, enabled=bfloat16):
            rows = torch_encoder.encode(module, fwd_args)

        def backprop(d_rows: Floats2d) -> None:
            rows.backward(xp2torch(d_rows, device=rows.device))

        return torch2xp(rows.detach()), backprop

    def finish_update(self, optimizer: Optimizer) -> None:
        for group in self._adam.param_groups:
            group["lr"] = optimizer.learn_rate * self._learn_rate_factor
        if optimizer.grad_clip:
            torch.nn.utils.clip_grad_norm_(self.module.parameters(), optimizer.grad_clip)
        self._adam.step()
        self._adam.zero_grad()

    @contextmanager
    def use_params(self, params: Any) -> Iterator[None]:
        yield

    def to_bytes(self) -> bytes:
        return self._archive or (self._pack({}) if self.is_loaded else b"")

    def from_bytes(self, data: bytes) -> "EncoderShim":
        self._archive = data
        for unpacked in ("module", "pieces", "_int8", "_adam"):
            vars(self).pop(unpacked, None)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Sessions and caches cannot be pickled, which spawned workers need.
        state = {key: vars(self)[key] for key in _SETTINGS} | {"_archive": self.to_bytes()}
        return object.__new__, (type(self),), state

    def _member(self, name: str) -> bytes:
        return ZipFile(BytesIO(self._archive)).read(name)

    def _pack(self, extra: dict[str, bytes]) -> bytes:
        config = self.module.config.to_dict()
        config.pop("_name_or_path", None)  # A folder on the machine that trained it.
        members = {
            _CONFIG: json.dumps(config).encode(),
            _TOKENIZER: self.pieces.tokenizer.to_str().encode(),
            _WEIGHTS: torch_encoder.half_precision_weights(self.module),
        }
        buffer = BytesIO()
        with ZipFile(buffer, "w") as archive:
            for name, content in (members | extra).items():
                archive.writestr(name, content)
        return buffer.getvalue()


_SETTINGS = ("id", "cfg", "_simplify", "_learn_rate_factor", "_train_embeddings", "_frozen_layers")
