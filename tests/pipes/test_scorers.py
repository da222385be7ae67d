from functools import partial

import pytest
from spacy.training import Example

from finspan.pipes.scorers import compare_relations, score_relations, score_spans
from finspan.pipes.suggester import suggest_spans

VALUE, PRIOR = "HAS_VALUE", "HAS_PRIOR_VALUE"


@pytest.fixture
def worked(blank, labelled):
    """One pair is right, one has half its item, one the wrong label, and one is not found."""
    reference = labelled(
        "[Zinsen] {1} € ({2} €), [sonstige Erträge] {3} €, [Mieten] {4} €",
        *[(0, 1, VALUE), (0, 2, PRIOR), (3, 4, VALUE), (5, 6, VALUE)],
    )
    predicted = labelled(
        "[Zinsen] {1} € ({2} €), sonstige [Erträge] {3} €, Mieten {4} €",
        *[(0, 1, VALUE), (0, 2, VALUE), (3, 4, VALUE)],
    )
    return Example(blank(predicted), reference)


def test_relation_scores(worked):
    scores = score_relations([worked])
    assert [scores[f"rel_{key}"] for key in "prf"] == pytest.approx([1 / 3, 1 / 4, 2 / 7])
    assert scores["rel_overlap_f"] == pytest.approx(4 / 7)
    assert scores["rel_per_type"] == {
        VALUE: pytest.approx({"p": 1 / 3, "r": 1 / 3, "f": 1 / 3, "overlap_f": 2 / 3}),
        PRIOR: {"p": 0, "r": 0, "f": 0, "overlap_f": 0},
    }


def test_a_span_that_the_suggester_misses_counts_against_recall(worked):
    scores = score_spans([worked], partial(suggest_spans, max_length=1))
    assert [scores[f"spans_sc_{key}"] for key in "pr"] == pytest.approx([5 / 6, 5 / 7])
    assert scores["spans_sc_suggester_r"] == pytest.approx(6 / 7)


def test_a_labelled_pair_is_found_only_once(labelled):
    reference = labelled("[sonstige Erträge] {3} €", (0, 1, VALUE))
    predicted = labelled("[sonstige] [Erträge] {3} €", (0, 2, VALUE), (1, 2, VALUE))
    outcomes = compare_relations(Example(predicted, reference), exact=False)
    assert [outcome for outcome, _ in outcomes] == ["tp", "fp"]


def test_in_an_unknown_range_only_a_contradiction_is_an_error(blank, labelled):
    reference = labelled("[Zinsen] {1} €, <Mieten {4} €>", (0, 1, VALUE))
    predicted = labelled("[Zinsen] {1} €, [Mieten] {4} €", (2, 1, VALUE), (2, 3, VALUE))
    example = Example(blank(predicted), reference)
    outcomes = compare_relations(example, exact=True)
    assert [(outcome, r.head.text, r.child.text) for outcome, r in outcomes] == [
        ("fp", "Mieten", "1"),
        ("fn", "Zinsen", "1"),
    ]
    assert score_spans([example], partial(suggest_spans, max_length=2))["spans_sc_p"] == 1
