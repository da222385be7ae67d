"""Fit the ranker by ridge regression. The settings were chosen by cross-validation."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

from finspan.errors import InputError
from finspan.files import atomic_folder
from finspan.tasks.roles.candidates import load_recognizer
from finspan.tasks.roles.embedding import SentenceEncoder
from finspan.tasks.roles.folder import RECOGNIZER, WEIGHTS
from finspan.tasks.roles.ranker import CUE_NAMES, SHAPE_NAMES, Ranker, describe
from finspan.tasks.roles.rated import Rated

# The gains, but irrelevant below neutral.
_TARGETS = np.array([-0.5, 0.0, 1.0, 2.0])
_PENALTY = 2.0
# The variance of the shape, and that of the cues, beside an embedding of length 1.
_BLOCK_VARIANCE = 0.1


def fit_weights(features: np.ndarray, rated: Sequence[Rated]) -> tuple[np.ndarray, float]:
    """The weights of the columns of `describe`, and the intercept."""
    sizes = [len(SHAPE_NAMES), len(CUE_NAMES)]
    block_scale = np.sqrt(_BLOCK_VARIANCE / np.repeat(sizes, sizes))
    scale = np.ones(features.shape[1])
    scale[: sum(sizes)] = block_scale / StandardScaler().fit(features[:, : sum(sizes)]).scale_
    # A snippet that names many entities has a row for each, but tells little more for that.
    copies = Counter(row.mention.snippet for row in rated)
    ridge = Ridge(alpha=_PENALTY).fit(
        features * scale,
        [_TARGETS[list(row.levels)].mean() for row in rated],
        sample_weight=[copies[row.mention.snippet] ** -0.5 for row in rated],
    )
    return ridge.coef_ * scale, float(ridge.intercept_)


def train_ranker(rated: Sequence[Rated], folder: Path, *, encoder: str, parser: Path) -> None:
    """Write a folder that holds all that ranking needs. It replaces an earlier ranker only."""
    if folder.exists() and not (folder / WEIGHTS).is_file() and any(folder.glob("*")):
        raise InputError(folder, "holds other files than a ranker's, and would be replaced")
    if folder.is_file():
        raise InputError(folder, "is a file, not a folder to write to")
    recognizer, embedder = load_recognizer(parser), SentenceEncoder(encoder)
    features = describe([row.mention for row in rated], embedder)
    with atomic_folder(folder) as draft:
        Ranker(embedder, *fit_weights(features, rated)).save(draft)
        recognizer.to_disk(draft / RECOGNIZER)
