"""Spans, relations and grammar are given here, so that no test depends on a model."""

from decimal import Decimal

import pytest
import spacy
from spacy.tokens import Span, SpanGroup

from finspan.audit.fact_builder import build_facts
from finspan.pipes.relations import Relation

NOUNS = {
    "Vorräte": "Gender=Masc|Number=Plur",
    "Forderungen": "Gender=Fem|Number=Plur",
    "Umsatz": "Gender=Masc|Number=Sing",
    "Eigenkapital": "Gender=Neut|Number=Sing",
}


@pytest.fixture(scope="module")
def read():
    nlp = spacy.blank("de", config={"nlp.tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}})
    nlp.add_pipe("finspan_amounts")

    def build(text, *links, items=(), subject=None):
        """Each link is (head, child, label), by the words of one-token spans."""
        doc = nlp(text)
        named = {*items, *(word for link in links for word in link[:2])}
        spans = {
            token.text: Span(doc, token.i, token.i + 1, "VALUE" if token.is_digit else "ITEM")
            for token in doc
            if token.text in named
        }
        for token in doc:
            if token.text in NOUNS:
                token.pos_, token.dep_ = "NOUN", "sb" if token.text == subject else "oa"
                token.set_morph(NOUNS[token.text])
        doc.spans["sc"] = SpanGroup(doc, spans=spans.values(), attrs={"scores": [0.5] * len(spans)})
        doc._.relations = [Relation(spans[a], spans[b], label, 0.8) for a, b, label in links]
        return build_facts(doc)

    return build


def test_each_amount_is_a_fact_with_its_item_and_role(read):
    doc = read(
        "Gut. Die Vorräte stiegen um 34 auf 334 TEUR (Vj. 300 TEUR).",
        ("Vorräte", "34", "HAS_CHANGE"),
        ("Vorräte", "334", "HAS_VALUE"),
        ("Vorräte", "300", "HAS_PRIOR_VALUE"),
    )
    assert [(fact.value, fact.role) for fact in doc._.facts] == [
        (Decimal(34_000), "change"),
        (Decimal(334_000), "current"),
        (Decimal(300_000), "prior"),
    ]
    fact = doc._.facts[1]
    assert (fact.item, fact.item_span, fact.offset) == ("Vorräte", (4, 11), 5)
    assert fact.concept == "de-gaap-ci:bs.ass.currAss.inventory"
    assert fact.confidence == pytest.approx(0.4)


def test_an_amount_that_the_model_missed_is_still_a_fact(read):
    facts = read("Es sind TEUR 5 (Vorjahr: TEUR 4).")._.facts
    assert [(f.amount_text, f.item, f.role, f.confidence) for f in facts] == [
        ("5", None, "other", 0),
        ("4", None, "prior", 0),
    ]


def test_a_part_names_its_whole(read):
    (fact,) = read(
        "Von den Rückstellungen entfallen TEUR 40 auf Urlaub.",
        ("Urlaub", "40", "HAS_VALUE"),
        ("Urlaub", "Rückstellungen", "PART_OF"),
    )._.facts
    assert (fact.item, fact.part_of) == ("Urlaub", "Rückstellungen")


@pytest.mark.parametrize(
    ("before", "pronoun", "subject", "meant"),
    [
        ("Die Vorräte stiegen.", "Diese", None, "Vorräte"),
        ("Der Umsatz hob die Forderungen.", "Er", None, "Umsatz"),
        ("Der Umsatz hob die Forderungen.", "Diese", "Umsatz", "Forderungen"),
        ("Die Vorräte decken die Forderungen.", "Sie", "Vorräte", "Vorräte"),
        ("Die Vorräte decken die Forderungen.", "Diese", "Vorräte", None),
        ("Die Vorräte decken die Forderungen.", "Sie", None, None),
        ("Das Eigenkapital stieg.", "Er", "Eigenkapital", None),
        ("Der Umsatz stieg.", "Dies", "Umsatz", None),
        ("Die Vorräte sind TEUR 9 wert. Das Jahr war gut.", "Sie", "Vorräte", None),
        ("", "Sie", None, None),
    ],
)
def test_a_pronoun_is_resolved_only_where_that_is_clear(read, before, pronoun, subject, meant):
    text = f"{before} {pronoun} erreichte TEUR 5.".strip()
    items = [noun for noun in NOUNS if noun in before]
    doc = read(text, (pronoun, "5", "HAS_VALUE"), items=items, subject=subject)
    fact = doc._.facts[-1]
    assert (fact.item, fact.item_span) == (meant, None)
    assert [relation.head.text for relation in doc._.relations] == ([meant] if meant else [])
    assert pronoun not in [span.text for span in doc.spans["sc"]]
    assert len(doc.spans["sc"].attrs["scores"]) == len(doc.spans["sc"])


def test_a_pronoun_prefers_an_item_of_its_own_sentence(read):
    text = "Die Forderungen sanken. Die Vorräte stiegen, sie betragen TEUR 5."
    (fact,) = read(text, ("sie", "5", "HAS_VALUE"), items=["Forderungen", "Vorräte"])._.facts
    assert (fact.item, fact.item_span) == ("Vorräte", (4, 11))
