"""One vector for each snippet, from a frozen sentence encoder."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoTokenizer, logging

from finspan.errors import InputError
from finspan.layers.encoder.torch_encoder import encode, load_pretrained
from finspan.layers.encoder.wordpieces import WordPieces
from finspan.progress import progress

# The length that MiniLM's makers give it. A longer snippet is read in several windows.
_WINDOW = 256


class SentenceEncoder:
    def __init__(self, name: str | Path) -> None:
        """From the Hugging Face hub or a folder."""
        logging.disable_progress_bar()
        try:
            module: Any = load_pretrained(str(name), None)
            self._tokenizer: Any = AutoTokenizer.from_pretrained(name)
        except Exception as error:  # Each of an encoder's files fails in its own way.
            raise InputError(name, f"cannot be loaded as an encoder: {error}") from error
        self._module = module.eval()
        self._pieces = WordPieces(self._tokenizer.backend_tokenizer, None)
        self.width: int = module.config.hidden_size

    def save(self, folder: Path) -> None:
        self._module.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)
        for weights in folder.glob("*.safetensors"):
            shutil.copymode(folder / "config.json", weights)  # Or only their owner could read them.

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """The mean of each text's word pieces, at unit length. Equal texts are read once."""
        distinct = progress(dict.fromkeys(texts), "snippets")
        vectors = {text: self._vector(text) for text in distinct}
        return np.array([vectors[text] for text in texts]).reshape(len(texts), self.width)

    @torch.inference_mode()
    def _vector(self, text: str) -> np.ndarray:
        # One text to a call, so that no score depends on the other rows of a file.
        ids = self._pieces.tokenizer.encode(text, add_special_tokens=False).ids
        if not ids:
            return np.zeros(self.width)
        pieces = encode(self._module, self._pieces.windows(ids, _WINDOW))
        return torch.nn.functional.normalize(pieces.mean(dim=0), dim=0).double().numpy()
