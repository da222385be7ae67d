from finspan.pipes.pairs import candidate_pairs
from finspan.pipes.suggester import suggest_spans


def suggested(doc, max_length):
    bounds = suggest_spans([doc], max_length=max_length).dataXd.tolist()
    return sorted(doc[start:end].text for start, end in bounds)


def pairs_of(blank, doc, max_distance):
    pairs = candidate_pairs(blank(doc), list(doc.spans["sc"]), {("ITEM", "VALUE")}, max_distance)
    return [(p.head.text, p.child.text, p.heads_between, p.children_between) for p in pairs]


def test_candidates_cross_neither_an_amount_nor_a_sentence(blank):
    doc = blank("Nichts gilt. Zinsen TEUR 5 netto. Die 7 €.")
    expected = ["5", "7", "Die", "TEUR", "Zinsen", "Zinsen TEUR", "netto", "€"]
    assert suggested(doc, 24) == expected


def test_a_long_caption_is_a_candidate_up_to_the_limit(blank):
    caption = "Roh-, Hilfs- und Betriebsstoffe (Lager)"
    doc = blank(f"{caption} TEUR 5")
    assert caption in suggested(doc, len(doc) - 2)
    assert caption not in suggested(doc, len(doc) - 3)


def test_pairs_stay_in_their_sentence_and_count_what_is_between(blank, labelled):
    doc = labelled("[Zinsen] {5} € und {7} € [Mieten]. Die [Löhne] sind {9} €.")
    assert pairs_of(blank, doc, 80) == [
        ("Zinsen", "5", 0, 0),
        ("Zinsen", "7", 0, 1),
        ("Mieten", "5", 0, 1),
        ("Mieten", "7", 0, 0),
        ("Löhne", "9", 0, 0),
    ]
    assert pairs_of(blank, doc, 0) == [("Zinsen", "5", 0, 0)]
