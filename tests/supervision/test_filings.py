from dataclasses import replace

import pytest

from finspan.audit.fact import Fact
from finspan.errors import InputError
from finspan.figures.figures import load_figures
from finspan.lang.en.amounts import find_amounts
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report
from finspan.supervision.annotator import annotate
from finspan.supervision.filing_variants import undated, variants
from finspan.training import filing_scores
from finspan.training.filings import Filings, split_by_company

THREE_YEARS = (
    "Advertising expense was $[AdvertisingExpense 2024 30] million, $[AdvertisingExpense 2023 20]"
    " million and $[AdvertisingExpense 2022 10] million in 2024, 2023 and 2022, respectively."
)


@pytest.fixture
def labelled(write_filing, tmp_path):
    def label(sentence):
        report = read_report(write_filing(tmp_path / "filing.htm", sentence))
        lexicon = load_lexicon(language="en")
        return next(annotate(report, load_figures(report, lexicon), lexicon), None)

    return label


def triples(annotation):
    texts = [annotation.text[span.start : span.end] for span in annotation.spans]
    return [(texts[r.head], r.label, texts[r.child]) for r in annotation.relations]


def test_tags_give_the_role_and_the_concept(labelled):
    annotation = labelled(THREE_YEARS)
    assert triples(annotation) == [
        ("Advertising expense", "HAS_VALUE", "30"),
        ("Advertising expense", "HAS_PRIOR_VALUE", "20"),
    ]
    assert [span.concept for span in annotation.spans] == ["us-gaap:AdvertisingExpense"] * 4
    assert annotation.unknown == ()


def test_untagged_amounts_are_matched_with_the_tables(labelled):
    assert triples(labelled("Net sales increased $62 million to $912 million.")) == [
        ("Net sales", "HAS_CHANGE", "62"),
        ("Net sales", "HAS_VALUE", "912"),
    ]


@pytest.mark.parametrize(
    "sentence",
    ["Rent was $912 million.", "Net sales were $921 million.", "Interest expense was $47 million."],
    ids=["another item", "another value", "either year"],
)
def test_what_is_not_settled_gets_no_label(labelled, sentence):
    assert labelled(sentence) is None


def test_an_amount_without_an_item_is_unknown(labelled):
    annotation = labelled("Net sales were $912 million, and fines were $3 million.")
    assert triples(annotation) == [("Net sales", "HAS_VALUE", "912")]
    assert "fines were $3 million" in annotation.text[slice(*annotation.unknown[-1])]


@pytest.mark.parametrize("year", [2022, 2023])
def test_for_training_a_sentences_latest_period_is_its_own(labelled, year):
    annotation = labelled(f"In {year}, depreciation was $[Depreciation {year} 8] million.")
    assert "HAS_VALUE" not in [label for _, label, _ in triples(annotation)]
    assert triples(undated(annotation)) == [("depreciation", "HAS_VALUE", "8")]


def test_variants_keep_their_labels_on_the_right_words(labelled):
    original = labelled("In 2024, net sales were $912 million.")
    copies = list(variants([original], copies=40, seed=0))
    assert {tuple(triples(copy)) for copy in copies} == {
        (("net sales", "HAS_VALUE", "912"),),
        (("net sales", "HAS_VALUE", "912"), ("net sales", "HAS_PRIOR_VALUE", "10")),
    }
    assert len({copy.text[3:7] for copy in copies}) > 5


def test_companies_are_held_out_by_name(write_filing, tmp_path):
    for number, company in enumerate(["One Inc.", "Two Inc.", "TWO INC.", "Three Inc."]):
        sentence = f"Depreciation was $[Depreciation 2024 {number + 1}] million."
        write_filing(tmp_path / f"sec/{number}.htm", sentence, company=company)
    (tmp_path / "labels/sec").mkdir(parents=True)
    (tmp_path / "labels/sec/held-out.toml").write_text('development = ["Two"]\ntest = ["Three"]')
    folder = Filings(tmp_path)
    filings = list(map(folder.read, folder.paths()))
    train, development = split_by_company(filings, seed=0)
    assert [each.source for each in train] == ["sec/0.htm"]
    assert [each.source for each in development] == ["sec/1.htm", "sec/2.htm"]
    assert [report.company for report in folder.reports("test")] == ["Three Inc."]


def test_a_single_filing_is_enough(write_filing, tmp_path):
    sentences = [f"Depreciation was $[Depreciation 2024 {n}] million." for n in range(1, 21)]
    filing = Filings(tmp_path).read(write_filing(tmp_path / "sec/own.htm", *sentences))
    assert list(map(len, split_by_company([filing], seed=0))) == [18, 2]
    assert list(map(len, split_by_company([replace(filing, part="development")], seed=0))) == [
        18,
        2,
    ]


def test_without_filings_the_step_says_how_to_get_some(tmp_path):
    with pytest.raises(InputError, match=r"sec: holds no filing.*edgar.*sec-fetch"):
        Filings(tmp_path).paths()


def test_a_pipeline_is_scored_against_the_tags(write_filing, tmp_path, monkeypatch):
    def extract(nlp, report, lexicon):
        *_, paragraph = report.paragraphs
        assert (report.filing, paragraph.tags) == (None, ())
        first, second, _ = find_amounts(paragraph.text)
        fact = Fact(paragraph.text, first, "current", 1.0, "expense", location=paragraph.location)
        return [fact, replace(fact, amount=second, item=None)]

    monkeypatch.setattr(filing_scores, "extract_facts", extract)
    report = read_report(write_filing(tmp_path / "filing.htm", THREE_YEARS))
    lexicon = load_lexicon(language="en")
    counts = filing_scores.count_hits(list(filing_scores.outcomes(None, report, lexicon)), lexicon)
    names = ("amounts", "value", "value and item", "role", "concept")
    assert [counts[name] for name in names] == [3, 2, 1, 1, 0]
