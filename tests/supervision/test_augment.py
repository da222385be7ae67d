import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.lang.de.amounts import find_amounts
from finspan.lang.lexicon import load_lexicon
from finspan.supervision.augment import augment

LEXICON = load_lexicon()
seeded = settings(derandomize=True, deadline=None, max_examples=12, database=None)
seeds = st.integers(0, 2**32)


def annotated(marked):
    """Items stand in brackets. Every amount is a value of the first item."""
    text, spans = "", []
    for index, piece in enumerate(re.split(r"[\[\]]", marked)):
        if index % 2:
            concept = next((match.entry.concept for match in LEXICON.lookup(piece)), None)
            spans.append(LabelledSpan(len(text), len(text) + len(piece), "ITEM", concept))
        text += piece
    values = [LabelledSpan(a.start, a.end, "VALUE", spans[0].concept) for a in find_amounts(text)]
    relations = [LabelledRelation(0, len(spans) + i, "HAS_VALUE") for i in range(len(values))]
    return Annotation(text, (*spans, *values), tuple(relations), source=marked)


def copies(marked, seed=0, count=40):
    options = {"copies_single": count, "copies_multi": count, "per_concept": 0}
    return list(augment([annotated(marked)], LEXICON, seed=seed, **options))


def texts(annotation, label):
    return [annotation.text[s.start : s.end] for s in annotation.spans if s.label == label]


SENTENCES = [
    "Die [Vorräte] betragen TEUR 334 (Vj. 298).",
    "Der [Umsatz] stieg von 62,5 auf 71,9 Mio. Euro.",
    "Das [Eigenkapital] beträgt EUR 5 Mio.",
    "Die [Kapitalrücklage] sank um T€ -18 auf 5.000,-- €.",
    "In den [sonstigen Rückstellungen] sind [Tantiemen] von 33,4 (31,3) Mio. Euro enthalten.",
    "Der [Kaufpreis] von USD 3,2 Mio. (+2,9 Mio. €) entspricht 27,34 € je Aktie.",
]


@seeded
@given(seeds)
def test_labels_stay_true(seed):
    for marked in SENTENCES:
        original = annotated(marked)
        for copy in copies(marked, seed, count=6):
            values = [(span.start, span.end) for span in copy.spans if span.label == "VALUE"]
            assert values == [(amount.start, amount.end) for amount in find_amounts(copy.text)]
            assert (copy.relations, copy.source) == (original.relations, marked)
            assert re.search(r"[^.]\.$", copy.text)
            for span, text in zip(copy.spans, texts(copy, "ITEM"), strict=False):
                assert span.concept in ({m.entry.concept for m in LEXICON.lookup(text)} or {None})
            if original.spans[0].concept:
                assert copy.spans[-1].concept == copy.spans[0].concept


@seeded
@given(seeds)
def test_amounts_share_one_unit_and_still_add_up(seed):
    for copy in copies("Der [Umsatz] stieg von TEUR 400 um TEUR 100 auf 0,5 Mio. €.", seed, 6):
        prior, change, current = amounts = find_amounts(copy.text)
        assert (prior.interval + change.interval).agrees(current.interval)
        units = {re.sub(r"[\d.,]", "", copy.text[a.phrase_start : a.phrase_end]) for a in amounts}
        assert len(units) == 1


@seeded
@given(seeds)
def test_unknown_ranges_follow_their_text(seed):
    original = annotated("Die [Vorräte] betragen TEUR 334, wovon TEUR 12 strittig sind.")
    start = original.text.index("wovon")
    original = replace(
        original,
        spans=original.spans[:2],
        relations=original.relations[:1],
        unknown=((start, len(original.text) - 1),),
        words=tuple(original.text.split()),
    )
    for copy in augment([original], LEXICON, seed=seed, per_concept=0):
        [(start, end)] = copy.unknown
        assert re.fullmatch(r"wovon .*\d.* strittig sind", copy.text[start:end])
        assert copy.words is None


def test_factors_and_seed():
    originals = [annotated(SENTENCES[0]), annotated(SENTENCES[4]), Annotation("Es sind TEUR 5.")]
    first, again, other = (
        list(augment(originals, LEXICON, seed=seed, per_concept=0)) for seed in (1, 1, 2)
    )
    assert Counter(copy.source for copy in first) == {SENTENCES[0]: 4, SENTENCES[4]: 7}
    assert first == again != other


def test_top_up_covers_every_concept():
    originals = [annotated(marked) for marked in SENTENCES]
    sentences = [*originals, *augment(originals, LEXICON, seed=0, per_concept=3)]
    counts = Counter(s.concept for a in sentences for s in a.spans if s.label == "ITEM")
    assert [concept for concept in LEXICON.entries if counts[concept] < 3] == []


def test_concepts_without_a_place_are_reported(caplog):
    list(augment([annotated(SENTENCES[0])], LEXICON, seed=0, per_concept=1))
    assert "No sentence has a place for" in caplog.text


@pytest.mark.parametrize(("item", "share"), [("Vorräte", 0.2), ("Fischereigebühren", 0.5)])
def test_share_of_wordings_without_a_concept(item, share):
    made = copies(f"Die [{item}] betragen TEUR 5.", count=800)
    swapped = [copy for copy in made if texts(copy, "ITEM") != [item]]
    assert len(swapped) / len(made) == pytest.approx(0.6, abs=0.07)
    free = sum(not copy.spans[0].concept for copy in swapped)
    assert free / len(swapped) == pytest.approx(share, abs=0.07)


def test_added_attributes_agree_and_stay_outside_the_item():
    made = copies("Wir erzielten ein [Ergebnis] von TEUR 5.", count=300)
    before = {copy.text[len("Wir erzielten ein ") : copy.spans[0].start] for copy in made}
    after = {copy.text[copy.spans[0].end :].split(" von ")[0] for copy in made}
    assert len(before) > 10
    assert all(words.endswith("es ") for words in before - {""})
    assert {"", " der Gesellschaft"} <= after


def test_a_pronoun_stays_while_its_amount_varies():
    made = copies("[Diese] stiegen auf TEUR 334.")
    assert {texts(copy, "ITEM")[0] for copy in made} == {"Diese"}
    assert len({texts(copy, "VALUE")[0] for copy in made}) > 30


def test_mentions_of_one_item_change_together():
    for copy in copies("Die [Vorräte] betragen TEUR 9; von den [Vorräten] ist nichts verpfändet."):
        first, second = texts(copy, "ITEM")
        assert LEXICON.lookup(first) == LEXICON.lookup(second)
        assert copy.spans[0].concept == copy.spans[1].concept


def test_a_relative_clause_is_closed_by_a_comma():
    made = augment([annotated("Die [Vorräte] betragen TEUR 5.")], LEXICON, seed=0, per_concept=4)
    closed = [copy for copy in made if texts(copy, "ITEM")[0].endswith(" besteht")]
    assert closed
    assert all(copy.text[copy.spans[0].end :].startswith(", ") for copy in closed)


def test_a_users_wording_needs_no_gender(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(
        '["club:fees"]\nkind = "income"\nwordings = ["Sonstige Startgebühren"]', "utf-8"
    )
    made = augment([annotated(SENTENCES[0])], load_lexicon([path]), seed=0, per_concept=1)
    assert {texts(copy, "ITEM")[0] for copy in made if copy.spans[0].concept == "club:fees"} == {
        "Sonstigen Startgebühren"
    }
