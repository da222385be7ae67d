"""The trained ranker: a linear model over a snippet's embedding, shape and cues.

Its folder holds data only: the weights as JSON, the encoder as safetensors, and the spaCy
pipeline that finds names in filings.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from finspan.errors import InputError
from finspan.files import read_text
from finspan.tasks.roles.embedding import SentenceEncoder
from finspan.tasks.roles.folder import ENCODER, WEIGHTS
from finspan.tasks.roles.statistics import cues, shape
from finspan.tasks.roles.table import Mention

_ANY = Mention("", "", "text")
SHAPE_NAMES, CUE_NAMES = list(shape(_ANY)), list(cues(_ANY))
_NAMES = SHAPE_NAMES + CUE_NAMES


def describe(mentions: Sequence[Mention], encoder: SentenceEncoder) -> np.ndarray:
    """A row for each mention: its shape, its cues, then its embedding."""
    statistics = [[*shape(mention).values(), *cues(mention).values()] for mention in mentions]
    embeddings = encoder.embed([mention.snippet for mention in mentions])
    return np.hstack([np.reshape(statistics, (len(mentions), len(_NAMES))), embeddings])


@dataclass(frozen=True, slots=True)
class Ranker:
    encoder: SentenceEncoder
    weights: np.ndarray
    """One for each column of `describe`."""
    intercept: float

    def score(self, mentions: Sequence[Mention]) -> np.ndarray:
        # Summed row by row: a matrix product may round equal rows differently, and part a tie.
        return (describe(mentions, self.encoder) * self.weights).sum(axis=1) + self.intercept

    def save(self, folder: Path) -> None:
        self.encoder.save(folder / ENCODER)
        named, embedding = np.split(self.weights, [len(_NAMES)])
        stored = {
            "intercept": self.intercept,
            "statistics": dict(zip(_NAMES, named.tolist(), strict=True)),
            "embedding": embedding.tolist(),
        }
        (folder / WEIGHTS).write_text(json.dumps(stored, indent=1), encoding="utf-8")


def load_ranker(folder: Path) -> Ranker:
    path = folder / WEIGHTS
    try:
        stored = json.loads(read_text(path))
        named = dict(stored["statistics"])
        weights = np.array([*named.values(), *stored["embedding"]], dtype=float)
        intercept = float(stored["intercept"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(path, f"holds no ranker's weights: {error!r}") from error
    # Absolute, or a missing folder might be taken for the name of a model on the hub.
    encoder = SentenceEncoder((folder / ENCODER).absolute())
    if list(named) != _NAMES or len(weights) != len(_NAMES) + encoder.width:
        raise InputError(path, "was trained with other features or another encoder; train it again")
    return Ranker(encoder, weights, intercept)
