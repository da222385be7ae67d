from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from finspan.errors import InputError
from finspan.figures.figure import Figure, Period
from finspan.figures.figures import Figures, Line
from finspan.lang.lexicon import load_lexicon
from finspan.reports.report import Paragraph, Report
from finspan.supervision.annotator import annotate
from finspan.supervision.options import AnnotatorOptions

INVENTORY = "de-gaap-ci:bs.ass.currAss.inventory"


def line(name, current, prior=None, origin="table"):
    concept = f"de-gaap-ci:{name}" if "." in name else None
    captions = () if concept else (name,)

    def figures(value, year):
        period, cent = Period(date(year, 12, 31)), Decimal("0.01")
        if value is None:
            return ()
        return (Figure(concept, None, period, Decimal(value), cent, "EUR", origin, "Bilanz"),)

    return Line(
        concept or name,
        concept,
        captions,
        statement="assets",
        current=figures(current, 2021),
        prior=figures(prior, 2020),
    )


FIGURES = Figures(
    lines=(
        line("bs.ass.currAss.inventory", 1_234_567, 1_000_200),
        line("bs.ass.currAss.receiv", 765_400),
        line("bs.eqLiab.accruals", 480_300, 480_300),
        line("bs.eqLiab.accruals.tax", 61_200),
        line("bs.eqLiab.equity", 2_345_000, origin="xbrl"),
        line("bs.eqLiab.equity.netIncome", -312_000),
        line("is.netIncome", -312_000),
        line("Braurechte", 88_800),
        replace(line("Region Süd", 91_900), statement="other"),
        replace(line("Eigenkapital", None, 2_111_000), statement="other"),
        line("Forderungen aus Pfand", 45_600),
        replace(line("auf Fässer", 32_100), parents=("Abschreibungen",)),
    )
)


def annotations(text, **options):
    report = Report(Path("archive/brauerei.md"), (Paragraph(text, "¶ 1"),))
    return list(annotate(report, FIGURES, load_lexicon(), AnnotatorOptions(**options)))


def triples(text, **options):
    found = []
    for annotation in annotations(text, **options):
        words = [annotation.text[span.start : span.end] for span in annotation.spans]
        found += [(words[r.head], r.label, words[r.child]) for r in annotation.relations]
    return found


def unknown(text, **options):
    [annotation] = annotations(text, **options)
    return [text[start:end] for start, end in annotation.unknown]


def test_only_sentences_with_a_pair_are_annotated():
    [annotation] = annotations("Wir spendeten TEUR 7. Die Vorräte betragen TEUR 1.235 (USD 9).")
    assert annotation.text == "Die Vorräte betragen TEUR 1.235 (USD 9)."
    assert annotation.source == "brauerei.md"
    assert [(s.start, s.end, s.label, s.concept) for s in annotation.spans] == [
        (4, 11, "ITEM", INVENTORY),
        (26, 31, "VALUE", INVENTORY),
        (37, 38, "VALUE", None),
    ]


@pytest.mark.parametrize(
    ("amount", "by_rounding", "by_prefix"),
    [
        ("1,2 Mio. €", True, True),
        ("1.234,6 Tsd. Euro", True, True),
        ("EUR 1.234.567,00", True, True),
        ("TEUR 1.234,5", True, True),
        ("TEUR 1.234,4", False, False),
        ("TEUR 1.234", False, True),
        ("EUR 1.235", False, True),
        ("TUSD 1.235", False, True),
        ("je EUR 1.234.567", False, True),
        ("TEUR 1.236", False, False),
    ],
)
def test_value_rules(amount, by_rounding, by_prefix):
    text = f"Die Vorräte betragen {amount}."
    assert bool(triples(text)) == by_rounding
    assert bool(triples(text, by_rounding=False)) == by_prefix


def test_min_digits():
    assert triples("Die Vorräte betragen 1,2 Mio. €.", min_digits=2)
    assert not triples("Die Vorräte betragen 1,2 Mio. €.", min_digits=3)


def test_prior_value_and_change():
    text = "Die Vorräte stiegen von TEUR 1.000 um TEUR 234 auf TEUR 1.235."
    assert triples(text) == [
        ("Vorräte", "HAS_PRIOR_VALUE", "1.000"),
        ("Vorräte", "HAS_CHANGE", "234"),
        ("Vorräte", "HAS_VALUE", "1.235"),
    ]
    assert triples(text, prior_and_change=False) == [("Vorräte", "HAS_VALUE", "1.235")]


def test_wording_settles_the_role_of_an_unchanged_figure():
    found = triples("Die Rückstellungen betragen TEUR 480 (Vj. TEUR 480).")
    assert [label for _, label, _ in found] == ["HAS_VALUE", "HAS_PRIOR_VALUE"]
    [(_, label, _)] = triples("Im Vorjahr betrugen die Rückstellungen TEUR 480.")
    assert label == "HAS_PRIOR_VALUE"


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("Der Rückgang der [] auf TEUR 765.", "Forderungen und Sonstigen Vermögensgegenstände"),
        ("Die gestiegenen [] der Muster GmbH betragen TEUR 1.235.", "Vorräte"),
        ("Der Posten „[]“ beträgt TEUR 1.235.", "Vorräte"),
        ("Mit TEUR 1.235 lagen die [] über Plan.", "Vorräte"),
        ("Die [] sanken wegen höherer Abschreibungen auf TEUR 1.235.", "Vorräte"),
        ("Die [] umfassen Waren und stiegen auf TEUR 1.235.", "Vorräte"),
        ("Das [] beträgt TEUR 2.345.", "wirtschaftliche Eigenkapital"),
        ("Die [] stehen mit TEUR 89 zu Buche.", "Braurechte"),
        ("Die [] betragen TEUR 480.", "Rükstellungen"),
        ("Die [] betragen TEUR 46.", "Pfandforderungen"),
        ("Die [] sind mit einem Buchwert von TEUR 1.235 angesetzt.", "Vorräte"),
        ("Die [] betragen TEUR 32.", "Abschreibungen auf Fässer"),
    ],
)
def test_item_boundaries(text, item):
    assert [found[0] for found in triples(text.replace("[]", item))] == [item]


@pytest.mark.parametrize(
    "text",
    [
        "Die Rückstellungen für Urlaub betragen TEUR 480.",
        "Die verzinsten Rückstellungen betragen TEUR 480.",
        "Kurzfristige Rückstellungen betragen TEUR 480.",
        "Die Abwertungen auf Vorräte betragen TEUR 1.235.",
        "Der Zeitwert der Vorräte beträgt TEUR 1.235.",
    ],
)
def test_part_of_a_longer_item_is_not_labelled(text):
    assert not triples(text)
    assert triples(text, whole_item=False)


@pytest.mark.parametrize(
    "text",
    [
        "Die Vorräte sanken, während die Mieten TEUR 1.235 betrugen.",
        "Die Rückstellungen entfallen mit TEUR 480 auf Urlaub.",
        "Die Rükstellungen betragen 0,5 Mio. €.",
        "Eine Einlage von TEUR 2.345 stärkte das Eigenkapital.",
        "Die Region Süd verdiente EUR 91.900.",
        "Wir rechnen mit Vorräten von 1,2 Mio. €.",
        "Wir zahlten TEUR 1.235 und verkauften die Vorräte.",
    ],
)
def test_doubtful_pairs(text):
    assert not triples(text)
    assert triples(text, drop_doubtful=False)


@pytest.mark.parametrize(
    "text",
    [
        "Die Mieten betragen TEUR 1.235.",
        "Die Vorräte betragen TEUR 1.000.",
        "Die Vorräte stiegen um TEUR 1.235.",
    ],
)
def test_value_label_and_role_must_all_fit(text):
    assert not triples(text)


def test_result_is_linked_to_the_income_statement():
    [annotation] = annotations("Der Jahresfehlbetrag beträgt TEUR 312.")
    assert {span.concept for span in annotation.spans} == {"de-gaap-ci:is.netIncome"}


def test_one_item_may_take_its_figures_from_two_tables():
    [annotation] = annotations("Das Eigenkapital beträgt TEUR 2.345 (Vj. TEUR 2.111).")
    assert [span.concept for span in annotation.spans] == ["de-gaap-ci:bs.eqLiab.equity"] * 3


def test_without_tables_only_the_xbrl_counts():
    text = "Die Vorräte betragen TEUR 1.235, das Eigenkapital TEUR 2.345."
    assert len(triples(text)) == 2
    assert triples(text, tables=False) == [("Eigenkapital", "HAS_VALUE", "2.345")]


def test_unknown_ranges():
    assert unknown("Die Vorräte der Gesellschaft betragen im Geschäftsjahr TEUR 1.235.") == []
    assert unknown("Trotz offener Bestellungen betragen die Vorräte TEUR 1.235.") == [
        "offener Bestellungen"
    ]
    text = "Die Vorräte betragen TEUR 1.235, die Mieten TEUR 17, wie erwartet."
    assert unknown(text) == ["die Mieten TEUR 17"]
    assert unknown(text, unknown_ranges=False) == []


def test_part_of_needs_both_the_wording_and_the_hierarchy():
    text = "Die Rückstellungen von TEUR 480 {} Steuerrückstellungen von TEUR 61."
    part_of = ("Steuerrückstellungen", "PART_OF", "Rückstellungen")
    assert part_of in triples(text.format("enthalten"))
    assert part_of not in triples(text.format("stiegen, ebenso die"))
    text = "Die Vorräte von TEUR 1.235 enthalten Braurechte von TEUR 89."
    assert [label for _, label, _ in triples(text)] == ["HAS_VALUE", "HAS_VALUE"]
    assert unknown(text) == ["enthalten"]


def test_sentence_with_500_amounts():
    text = "; ".join(["die Vorräte betragen TEUR 1.235"] * 500)
    [annotation] = annotations(text)
    assert [(r.head, r.child) for r in annotation.relations] == [
        (index, index + 1) for index in range(0, 1000, 2)
    ]


def test_vectors_find_a_synonym(tmp_path):
    import numpy
    import spacy

    nlp = spacy.blank("de")
    nlp.vocab.set_vector("Braurechte", numpy.array([1, 0], dtype="f"))
    nlp.vocab.set_vector("Sudlizenzen", numpy.array([0.9, 0.1], dtype="f"))
    nlp.vocab.set_vector("Fässer", numpy.array([0, 1], dtype="f"))
    nlp.to_disk(tmp_path)
    options = {"similarity": "vectors", "vectors_model": str(tmp_path)}
    assert triples("Die Sudlizenzen betragen EUR 88.800.", **options)
    assert not triples("Die Fässer betragen EUR 88.800.", **options)
    assert not triples("Die Sudlizenzen betragen EUR 88.800.")
    with pytest.raises(InputError, match="neither an installed"):
        triples("", similarity="vectors", vectors_model=str(tmp_path / "absent"))


@pytest.mark.parametrize("bad", [{"threshold": 80}, {"min_digits": 0}, {"similarity": "cosine"}])
def test_bad_options_are_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        replace(AnnotatorOptions(), **bad)
