"""Compare the ranker with Repke's classifiers, by cross-validation and on test rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.model_selection import GroupKFold
from spacy.language import Language

from finspan.errors import InputError
from finspan.progress import progress
from finspan.tasks.roles.fit import fit_weights
from finspan.tasks.roles.metrics import score_baselines, score_levels, score_ranking
from finspan.tasks.roles.ranker import Ranker, describe
from finspan.tasks.roles.rated import LEVELS, Rated
from finspan.tasks.roles.repke import VOTE, Views, describe_views, predict_levels, ranking_score

Scores = dict[str, dict[str, Any]]
"""By method."""
Fold = tuple[np.ndarray, np.ndarray]


def folds_by_filing(rated: Sequence[Rated], folds: int, seed: int) -> list[Fold]:
    filings = [row.filing for row in rated]
    if len(set(filings)) < folds:
        raise InputError("cross-validation", f"{folds} folds need {folds} filings or more")
    return list(GroupKFold(folds, shuffle=True, random_state=seed).split(filings, groups=filings))


def compare(
    ranker: Ranker,
    nlp: Language,
    train: Sequence[Rated],
    test: Sequence[Rated] = (),
    *,
    folds: int = 5,
    repeats: int = 3,
) -> dict[str, Scores]:
    """Cross-validation fits the ranker's weights anew; the test rows meet it as it is."""
    splits = [folds_by_filing(train, folds, seed) for seed in range(repeats)]
    rated = [*train, *test]
    views = describe_views([row.mention for row in rated], nlp)
    features = describe([row.mention for row in train], ranker.encoder)

    scores = np.zeros((repeats, len(train)))
    levels: dict[str, np.ndarray] = {}
    runs = [(run, fold) for run, split in enumerate(splits) for fold in split]
    for run, (seen, unseen) in progress(runs, "folds"):
        weights, intercept = fit_weights(features[seen], [train[at] for at in seen])
        scores[run, unseen] = (features[unseen] * weights).sum(axis=1) + intercept
        for method, found in _classify(views, rated, (seen, unseen)).items():
            levels.setdefault(method, np.zeros((*scores.shape, len(LEVELS))))[run, unseen] = found
    results = {"cross-validation": _score(train, scores, levels)}

    if test:
        fold = np.arange(len(train)), np.arange(len(train), len(rated))
        levels = {method: found[None] for method, found in _classify(views, rated, fold).items()}
        results["test"] = _score(test, ranker.score([row.mention for row in test])[None], levels)
    return results


def format_comparison(name: str, scores: Scores) -> str:
    lines = [f"{name:24}{'NDCG':>8}{'F1':>8}"]
    for method, found in scores.items():
        figures = ("" if found.get(key) is None else f"{found[key]:.3f}" for key in ("ndcg", "f1"))
        lines.append(f"{method:24}{''.join(f'{figure:>8}' for figure in figures)}".rstrip())
    lines += ["", f"{'rated, and voted:':24}" + "".join(f"{level:>16}" for level in LEVELS)]
    for level, shares in scores[f"{VOTE}, all rows"]["confusion"].items():
        lines.append(f"{level:24}" + "".join(f"{share:16.2f}" for share in shares))
    return "\n".join(lines)


def _classify(views: Views, rated: Sequence[Rated], fold: Fold) -> dict[str, np.ndarray]:
    levels = np.array([row.level for row in rated])
    groupings = {
        "all rows": np.zeros(len(rated)),
        "per role": np.array([row.mention.role for row in rated]),
    }
    return {
        f"{classifier}, {grouping}": probabilities
        for grouping, groups in groupings.items()
        for classifier, probabilities in predict_levels(views, levels, groups, *fold).items()
    }


def _score(rated: Sequence[Rated], scores: np.ndarray, levels: dict[str, np.ndarray]) -> Scores:
    classifiers = {
        method: score_ranking(rated, np.array([ranking_score(run) for run in runs]))
        | score_levels(rated, runs.argmax(axis=-1))
        for method, runs in levels.items()
    }
    return score_baselines(rated) | classifiers | {"ranker": score_ranking(rated, scores)}
