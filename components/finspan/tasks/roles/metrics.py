"""NDCG per role, its baselines, and the confusion of levels."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np
from sklearn.metrics import confusion_matrix, f1_score, ndcg_score

from finspan.tasks.roles.rated import LEVELS, Rated


def score_ranking(rated: Sequence[Rated], runs: np.ndarray) -> dict[str, Any]:
    """NDCG within each role, and the mean of the roles. `runs` has a row of scores for each run.

    A role with a single row, or with none that is relevant, has nothing to rank and is left out.
    """
    roles = np.array([row.mention.role for row in rated])
    gains = np.array([row.gain for row in rated])
    per_role = {
        role: float(ndcg_score(np.tile(gains[own], (len(runs), 1)), runs[:, own]))
        for role in np.unique(roles).tolist()
        if (own := roles == role).sum() > 1 and gains[own].any()
    }
    return {"ndcg": fmean(per_role.values()) if per_role else None, "per_role": per_role}


def score_baselines(rated: Sequence[Rated]) -> dict[str, dict[str, Any]]:
    gains = np.array([[row.gain for row in rated]])
    return {
        # Tied rows share their gains, so one tie of all is exactly the mean of all orders.
        "random": score_ranking(rated, np.zeros_like(gains)),
        "worst": score_ranking(rated, -gains),
    }


def score_levels(rated: Sequence[Rated], runs: np.ndarray) -> dict[str, Any]:
    """Weighted F1, and for each rated level the share of its rows that each level was given."""
    levels, given = np.tile([row.level for row in rated], len(runs)), runs.ravel()
    shares = confusion_matrix(levels, given, labels=range(len(LEVELS)), normalize="true")
    return {
        "f1": float(f1_score(levels, given, average="weighted", zero_division=0)),
        "confusion": dict(zip(LEVELS, shares.tolist(), strict=True)),
    }
