"""The amounts are spelled here, and not by the code that reads them."""

from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
import spacy
from fuzzing import german, tagged
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.language import Language
from spacy.tokens import Span, SpanGroup

from finspan.audit.extraction import extract_facts
from finspan.audit.tie_out import tie_out
from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.sample.generate import draw_filing
from finspan.figures.figures import load_figures
from finspan.lang.labels import ROLE_LABELS
from finspan.lang.lexicon import load_lexicon
from finspan.lang.rules import rules_for
from finspan.pipes.relations import SPANS_KEY, Relation, set_relations
from finspan.reports.read import read_report
from finspan.reports.report import Paragraph
from finspan.supervision.augment import augment
from finspan.supervision.filing_variants import variants

# By currency and power of ten.
UNITS = {
    "de": {
        ("EUR", 0): "{} €|{}€|€ {}|EUR {}|{} EUR|{} Euro|Euro {}",
        ("EUR", 3): "TEUR {}|TEUR{}|{} TEUR|T€{}|{}T€|{} TEuro|{} Tsd. €|€ {} Tsd.",
        ("EUR", 6): "{} Mio. EUR|{}Mio.€|{} Mio €|Mio. EUR {}|EUR {} Mio.|{} Millionen Euro",
        ("EUR", 9): "{} Mrd. €|{} Milliarden Euro",
        ("USD", 6): "USD {} Mio.|{} Mio. US-Dollar",
    },
    "en": {
        ("USD", 0): "${}|$ {}|US${}|USD {}|{} dollars",
        ("USD", 3): "${} thousand|${}k",
        ("USD", 6): "${} million|${}\xa0million|${}m|USD {} mn",
        ("USD", 9): "${} billion|${}bn",
        ("GBP", 6): "£{}m|£{} million|GBP {} million",
        ("EUR", 6): "€{}m|EUR {} million|{} million euros",
    },
}
SPELLINGS = {
    language: [(form, *unit) for unit, forms in units.items() for form in forms.split("|")]
    for language, units in UNITS.items()
}
GROUPS = {"de": (".", "", " ", "\xa0", "\u202f"), "en": (",", "")}
FRAMES = {
    "de": [
        "Die Vorräte betragen {} und sind geprüft.",
        "Die Umsatzerlöse stiegen um {} auf {} an.",
        "Das Eigenkapital von {} (Vj. {}) gilt nach § 268 Abs. 8 HGB zum 31.12.2023.",
        "Sie enthalten {} für 45,5 Mio. Tonnen, davon {} oder 8,2 % im Inland.",
        "Das Jahr war gut.",
    ],
    "en": [
        "Cash was {} at December 31, 2023.",
        "Revenues increased by {} to {} in 2023.",
        "Inventories were {} and {} in 2023 and 2022, respectively.",
        "They include {} for 45.5 million shares, of which {} or 8.2% is due.",
        "The year was good.",
    ],
}
ITEMS = {
    "vorräte",
    "umsatzerlöse",
    "eigenkapital",
    "sie",
    "cash",
    "revenues",
    "inventories",
    "they",
}

seeded = partial(settings, derandomize=True, deadline=None, database=None)
numbers = st.builds(
    lambda digits, places: Decimal(digits).scaleb(-places),
    st.integers(0, 999) | st.integers(0, 10**12),
    st.integers(0, 2),
)
seeds = st.integers(0, 2**32)


def digits(number, language, group):
    return f"{number:,f}".translate({ord(","): group, ord("."): "," if language == "de" else "."})


@st.composite
def sentences(draw, language):
    """A sentence, and the numbers of its amounts."""
    frame, phrases, values = draw(st.sampled_from(FRAMES[language])), [], []
    for _ in range(frame.count("{}")):
        (form, _, _), number = draw(st.sampled_from(SPELLINGS[language])), draw(numbers)
        values.append(digits(number, language, GROUPS[language][0]))
        phrases.append(form.format(values[-1]))
    return frame.format(*phrases), values


@pytest.mark.parametrize("language", UNITS)
@seeded(max_examples=40)
@given(number=numbers, minus=st.sampled_from(["", "-", "−"]), data=st.data())
def test_an_amount_is_read_back_from_every_spelling(language, number, minus, data):
    written = minus + digits(number, language, data.draw(st.sampled_from(GROUPS[language])))
    for form, currency, power in SPELLINGS[language]:
        text = FRAMES[language][0].format(form.format(written))
        [amount] = rules_for(language).find_amounts(text)
        assert (text[amount.start : amount.end], amount.currency) == (written, currency), text
        assert amount.value == number.scaleb(power) * (-1 if minus else 1), text
        assert amount.precision == Decimal(10) ** (power + number.as_tuple().exponent), text


def labelled(annotation, label):
    return [(span.start, span.end) for span in annotation.spans if span.label == label]


def assert_offsets_are_true(copy, language):
    copy.validate()
    amounts = rules_for(language).find_amounts(copy.text)
    assert set(labelled(copy, "VALUE")) <= {(amount.start, amount.end) for amount in amounts}
    for start, end in labelled(copy, "ITEM"):
        item, around = copy.text[start:end], f" {copy.text} "
        assert item == item.strip()
        assert not (around[start] + around[end + 1]).strip(' ,.:;()„“"\xa0'), copy.text


@seeded(max_examples=4)
@given(seeds)
def test_german_augmentation_keeps_offsets_true(seed):
    originals = [one for one in draw_filing(seed, 1, 20).annotations("a") if one.relations]
    copies = list(augment(originals, load_lexicon(), seed=seed, per_concept=0))
    assert {copy.text for copy in copies} - {one.text for one in originals}
    for copy in copies:
        assert_offsets_are_true(copy, "de")


@seeded(max_examples=30)
@given(st.lists(sentences("en"), min_size=2, max_size=4), seeds)
def test_english_augmentation_keeps_offsets_true(drawn, seed):
    originals = []
    for text, _ in drawn:
        values = [LabelledSpan(a.start, a.end, "VALUE") for a in rules_for("en").find_amounts(text)]
        links = (LabelledRelation(0, at + 1, "HAS_VALUE") for at in range(len(values)))
        item = LabelledSpan(0, text.index(" "), "ITEM")
        originals.append(Annotation(text, (item, *values), tuple(links)))
    items = {one.text.split()[0] for one in originals}
    for index, copy in enumerate(variants(originals, 3, seed)):
        assert_offsets_are_true(copy, "en")
        original = originals[index // 3]
        item, *stated = (copy.text[span.start : span.end] for span in copy.spans)
        assert item in items
        assert all(
            original.text[s.start : s.end] == v
            for s, v in zip(original.spans[1:], stated, strict=False)
        )


@Language.component("link_at_random")
def link_at_random(doc):
    """In place of the learned heads, which may miss an amount or link it twice."""
    rng = Random(doc.text)
    items = [Span(doc, token.i, token.i + 1, "ITEM") for token in doc if token.lower_ in ITEMS]
    values = [Span(doc, span.start, span.end, "VALUE") for span in doc.spans["amounts"]]
    spans = sorted(span for span in items + values if rng.random() < 0.85)
    doc.spans[SPANS_KEY] = SpanGroup(doc, spans=spans, attrs={"scores": [1.0] * len(spans)})
    pairs = [
        (i, v) for i in items for v in values if i in spans and v in spans and i.sent == v.sent
    ]
    labels = list(ROLE_LABELS.values())
    set_relations(doc, [Relation(*p, rng.choice(labels)) for p in pairs * 2 if rng.random() < 0.6])
    return doc


@cache
def setting(language):
    nlp = spacy.blank(language, config={"nlp.tokenizer": {"@tokenizers": "finspan.Tokenizer.v1"}})
    for name in ("finspan_amounts", "link_at_random", "finspan_facts"):
        nlp.add_pipe(name)
    with TemporaryDirectory() as folder:
        path = Path(folder, "a.md" if language == "de" else "a.htm")
        path.write_bytes(german.markdown() if language == "de" else tagged.english_page())
        report = read_report(path)
    return nlp, report, load_figures(report, load_lexicon(language=language))


@pytest.mark.parametrize("language", UNITS)
@seeded(max_examples=20)
@given(data=st.data())
def test_every_amount_has_exactly_one_finding(language, data):
    drawn = data.draw(st.lists(st.lists(sentences(language), min_size=1, max_size=4), max_size=3))
    drawn += drawn[:1]
    prose = [Paragraph(" ".join(t for t, _ in one), f"¶ {at}") for at, one in enumerate(drawn)]
    (nlp, report, figures), lexicon = setting(language), load_lexicon(language=language)
    report = replace(report, blocks=(*report.tables, *prose))
    findings = tie_out(report, extract_facts(nlp, report, lexicon), figures, lexicon)
    assert [(f.fact.location, f.fact.amount_text) for f in findings if f.kind == "prose"] == [
        (f"¶ {at}", value) for at, one in enumerate(drawn) for _, values in one for value in values
    ]
