import pytest

from finspan.pipes.few_shot.alignment import align
from finspan.pipes.few_shot.answer import Answer, Link, Mention
from finspan.pipes.few_shot.words import find_wording

TEXT = (
    "Scheduled principal payments of debt were $1.5 million, up from $1,250,000 and 7.10 in 2019."
)


@pytest.mark.parametrize(
    ("wording", "found", "share"),
    [
        ("principal payments", ["principal payments"], 1),
        ("debt scheduled principal payment", ["Scheduled principal payments"], 0.75),
        ("1. scheduling principal", ["Scheduled principal"], 0.5),
        ("of", ["of"], 1),
        ("1500000", ["1.5"], 1),
        ("1.50", ["1.5"], 1),
        ("1.25 million", ["1,250,000"], 0.5),
        ("7.1", ["7.10"], 1),
        ("7", ["7.10"], 1),
        ("7.2", [], 0),
        ("2018", [], 0),
        ("of $9 million", [], 0),
        ("printer", [], 0),
        ("", [], 0),
    ],
)
def test_wording_is_found_by_a_shrinking_window_and_fuzzy_words(english, wording, found, share):
    spans, found_share = find_wording(wording, english(TEXT)[:])
    assert ([span.text for span in spans], found_share) == (found, share)


@pytest.mark.parametrize(
    ("wording", "found"),
    [("2.92", "2,92"), ("2920000", "2,92"), ("1100", "1.100"), ("1,1 Tsd.", "1.100")],
)
def test_german_numbers(blank, wording, found):
    [span], _ = find_wording(wording, blank("Sie stiegen um T€1.100 auf 2,92 Mio. EUR.")[:])
    assert span.text == found


def test_the_closest_spelling_wins(english):
    sentence = english("It was 5.2, 5.0 and 5 after 4.9.")[:]
    found = {w: [s.text for s in find_wording(w, sentence)[0]] for w in ("5", "5.0", "4.90")}
    assert found == {"5": ["5"], "5.0": ["5.0"], "4.90": ["4.9"]}


def test_each_relation_takes_its_own_copy_of_a_repeated_number(english):
    doc = english("See 5 . Net sales were 5 and 5 , and other sales 5 .")
    links = [("Net sales", "cy"), ("Net sales", "py"), ("sales", "cy")]
    answer = Answer(tuple(Link(Mention("kpi", k), Mention(v, "5"), "is") for k, v in links), ())
    _, relations = align(answer, doc[3:])
    assert [(r.head.start, r.child.start) for r in relations] == [(3, 6), (3, 8), (12, 13)]


def test_a_span_listed_twice_takes_both_places_and_no_more(english):
    spans, _ = align(Answer((), (Mention("ORG", "Acme"),) * 3), english("Acme sued Acme")[:])
    assert list(spans) == [(0, 1, "ORG"), (2, 3, "ORG")]
