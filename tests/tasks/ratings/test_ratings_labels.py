"""Projection from marks, the generator, and the rules that relations obey."""

import re
from random import Random

import pytest

from finspan.pipes.relations import Relation, get_relations
from finspan.tasks.ratings import scheme
from finspan.tasks.ratings.generate import generate
from finspan.tasks.ratings.markup import from_markup
from finspan.tasks.ratings.precedence import settle
from finspan.tasks.ratings.renaming import renamed


def triples(annotation):
    words = [annotation.text[span.start : span.end] for span in annotation.spans]
    return {(words[r.head], r.label, words[r.child]) for r in annotation.relations}


def test_a_named_analyst_outranks_the_firm():
    annotation = from_markup("{UBS:F}'s {Ann Lee:N} {cuts:A} {Acme:C} ({ACM:K})")
    assert annotation.text == "UBS's Ann Lee cuts Acme (ACM)"
    assert triples(annotation) == {
        ("Ann Lee", "ANALYST_WORKS_AT", "UBS"),
        ("Ann Lee", "ASSIGNS", "cuts"),
        ("Ann Lee", "ANALYZES", "Acme"),
        ("cuts", "AFFECTS", "Acme"),
        ("Acme", "HAS_TICKER", "ACM"),
    }


def test_digits_keep_ratings_apart():
    found = triples(from_markup("${X:K0} {Acme:C1} {up:A1}, {Zenit:C2} {down:A2} at {UBS:F}"))
    assert found == {
        *(("UBS", "ANALYZES", company) for company in ("Acme", "Zenit")),
        *(("UBS", "ASSIGNS", action) for action in ("up", "down")),
        ("up", "AFFECTS", "Acme"),
        ("down", "AFFECTS", "Zenit"),
    }


@pytest.mark.parametrize(("gap", "rater"), [(40, "Lee"), (41, "UBS")])
def test_the_firm_stands_in_for_an_analyst_beyond_the_window(gap, rater):
    assert (rater, "ASSIGNS", "Buy") in triples(
        from_markup("{UBS:F} {Buy:P} " + "x " * gap + "{Lee:N}")
    )


@pytest.mark.parametrize(("gap", "kept"), [(40, 1), (41, 0)])
def test_relations_end_at_the_window(marked_doc, gap, kept):
    relations = get_relations(marked_doc("{Buy:P} " + "x " * gap + "{Acme:C}"))
    assert (len(relations), len(settle(relations))) == (1, kept)


def test_what_a_firm_does_goes_to_its_own_analyst_only(marked_doc):
    doc = marked_doc("{Lee:N} of {UBS:F} and {Citi:F} say {Buy:P} at {9:T}")
    lee, ubs, citi, buy, price = doc.spans["sc"]
    stated = [(ubs, buy), (lee, buy), (citi, buy), (ubs, price)]
    relations = [Relation(lee, ubs, scheme.WORKS_AT), *(Relation(*p, "ASSIGNS") for p in stated)]
    assert [(r.head.text, r.child.text) for r in settle(relations)] == [
        ("Lee", "UBS"),
        ("Lee", "Buy"),
        ("Citi", "Buy"),
        ("Lee", "9"),
    ]


def test_generated_texts_show_every_allowed_pair_on_whole_tokens(blank):
    texts = list(generate(1500, seed=0))
    pairs = {
        (t.spans[r.head].label, t.spans[r.child].label, r.label) for t in texts for r in t.relations
    }
    assert pairs == set(scheme.ALLOWED)
    for text in texts:
        assert not re.search(r"[{}<>\[\]|]", text.text)
        doc = blank(text.text)
        assert [token.text for token in doc] == scheme.TOKEN.findall(text.text)
        assert all(doc.char_span(span.start, span.end) for span in text.spans), text.text


def test_a_seed_fixes_the_texts():
    assert list(generate(20, seed=1)) == list(generate(20, seed=1)) != list(generate(20, seed=2))


def test_renaming_keeps_the_labels_and_the_legal_form():
    original = from_markup("{Acme Inc:C}. ({ACM:K}): {UBS:F} {cuts:A} {Acme:C} to {Sell:P}")
    copy = renamed(original, Random(0))
    long, ticker, firm, action, short, position = (copy.text[s.start : s.end] for s in copy.spans)
    assert copy.text == f"{short} Inc. ({ticker}): {firm} cuts {short} to Sell"
    assert (long, action, position) == (f"{short} Inc", "cuts", "Sell")
    assert short != "Acme"
    assert ticker[0] == short[0].upper()
    assert copy.relations == original.relations
