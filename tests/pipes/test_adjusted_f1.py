import pytest
from spacy.training import Example

from finspan.pipes.adjusted_f1 import score_adjusted

GOLD = "[total net revenue] was {5} and costs were 3"


@pytest.mark.parametrize(
    ("predicted", "pairs", "expected"),
    [
        (GOLD, [(0, 1)], (1, 0, 0)),
        (GOLD, [(1, 0)], (1, 0, 0)),
        (GOLD, [], (0, 0, 1)),
        ("total [net revenue] was {5} and costs were 3", [(0, 1)], (5 / 6, 0, 1 / 6)),
        ("[total net revenue was] {5} and costs were 3", [(0, 1)], (1, 1 / 8, 0)),
        ("total net revenue was 5 and [costs] were {3}", [(0, 1)], (0, 1, 1)),
        ("[total net revenue] was {5} and costs were {3}", [(0, 2), (0, 1)], (1, 1, 0)),
        ("[total net revenue] was [5] and costs were 3", [(0, 1)], (0, 1, 1)),
    ],
)
def test_counts(labelled, predicted, pairs, expected):
    prediction = labelled(predicted, *((head, child, "matches") for head, child in pairs))
    score = score_adjusted([Example(prediction, labelled(GOLD, (0, 1, "matches")))])
    assert (score.tp, score.fp, score.fn) == pytest.approx(expected)
