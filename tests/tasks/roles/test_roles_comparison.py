from math import log2

import numpy as np
import pytest

from finspan.errors import InputError
from finspan.tasks.roles.candidates import load_parser
from finspan.tasks.roles.comparison import compare, folds_by_filing, format_comparison
from finspan.tasks.roles.metrics import score_baselines, score_levels, score_ranking
from finspan.tasks.roles.ranker import load_ranker
from finspan.tasks.roles.rated import Rated, read_rated
from finspan.tasks.roles.repke import predict_levels, ranking_score
from finspan.tasks.roles.table import Mention

ROWS = [
    Rated(Mention("A", role, "x"), "filing", (level,))
    for role, level in [
        *[("Agent", 3), ("agents", 2), ("agent", 1)],
        *[("seller", 2), ("seller", 0)],
        *[("issuer", 1), ("issuer", 0), ("insurer", 3)],
    ]
]


def test_ndcg_is_the_mean_of_the_roles_that_can_be_ranked():
    scores = score_ranking(ROWS, np.array([[2, 3, 1, 9, 8, 0, 1, 0]]))
    agent = (1 + 2 / log2(3)) / (2 + 1 / log2(3))
    assert scores["per_role"] == pytest.approx({"agent": agent, "seller": 1})
    assert scores["ndcg"] == pytest.approx((agent + 1) / 2)


def test_baselines():
    baselines = score_baselines(ROWS)
    assert baselines["worst"]["per_role"]["seller"] == pytest.approx(1 / log2(3))
    assert baselines["random"]["per_role"]["seller"] == pytest.approx((1 + 1 / log2(3)) / 2)


def test_confusion_has_a_row_for_each_rated_level():
    confusion = score_levels(ROWS, np.array([[3, 2, 1, 1, 0, 1, 0, 3]]))["confusion"]
    assert confusion["relevant"] == [0, 0.5, 0.5, 0]
    assert confusion["neutral"] == [0, 1, 0, 0]


def test_ranking_score():
    probabilities = np.array([[0.7, 0.1, 0.1, 0.1], [0.1, 0.2, 0.3, 0.4]])
    assert ranking_score(probabilities) == pytest.approx([0.7, 1.6])


def test_each_role_learns_from_its_own_rows_and_the_vote_is_soft():
    feature = np.array([[0.0], [1.0]] * 10)
    levels = np.array([0, 3] * 4 + [3, 0] * 4 + [-1] * 4)
    roles = np.array(["agent"] * 8 + ["seller"] * 8 + ["agent"] * 2 + ["seller"] * 2)
    views = {"emb": feature, "syn": feature}
    found = predict_levels(views, levels, roles, np.arange(16), np.arange(16, 20))
    assert found["vote"].argmax(axis=1).tolist() == [0, 3, 3, 0]
    assert found["vote"] == pytest.approx((found["emb"] + found["syn"]) / 2)


def test_no_filing_is_on_both_sides_of_a_fold(rated_folder):
    rated, _ = read_rated([rated_folder])
    folds = folds_by_filing(rated, 2, seed=0)
    assert sorted(at for _, unseen in folds for at in unseen) == list(range(48))
    for seen, unseen in folds:
        assert not {rated[at].filing for at in seen} & {rated[at].filing for at in unseen}
    with pytest.raises(InputError, match="5 folds need 5 filings"):
        folds_by_filing(rated, 5, seed=0)


def test_every_method_learns_a_plain_rule(rated_folder, ranker_folder, english_parser):
    rated, _ = read_rated([rated_folder])
    ranker, nlp = load_ranker(ranker_folder), load_parser(english_parser)
    results = compare(ranker, nlp, rated[:36], rated[36:], folds=2, repeats=1)
    for scores in results["cross-validation"], results["test"]:
        assert scores["worst"]["ndcg"] < scores["random"]["ndcg"] < 0.8
        for method in ("bow, all rows", "emb, all rows", "syn, all rows", "vote, all rows"):
            assert scores[method]["ndcg"] > 0.95
        assert scores["ranker"]["ndcg"] == pytest.approx(1)
    assert "vote, per role             1.000   1.000" in format_comparison("test", results["test"])
