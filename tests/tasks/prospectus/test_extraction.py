from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training.initialize import init_nlp
from spacy.training.loop import train

from finspan.reports.report import Paragraph, Report, Table
from finspan.tasks.prospectus.answers import tally
from finspan.tasks.prospectus.corpus import write_corpus
from finspan.tasks.prospectus.definition import Definition, parse_example
from finspan.tasks.prospectus.extraction import (
    extract_datapoints,
    extracts_datapoints,
    find_candidates,
)

CONFIG = Path(__file__).parents[3] / "configs/prospectus.cfg"
EXAMPLES = {
    "custodian": [
        "The custodian is [[Nord Bank]].",
        "Custodian: [[Sud Bank]]",
        "Custodian Sud Bank: 1 Main Street.",
    ],
    "leverage": ["Leverage: [[200%]]", "Leverage: [[50%]]", "The custodian limits leverage."],
}
REPORT = Report(
    Path("fund.pdf"),
    (
        Paragraph("Fees are low. The custodian is Sud Bank.", "page 2, ¶ 1"),
        Paragraph("1 Main Street.", "page 3, ¶ 2", ("Custodian", "Nord Bank")),
        Table((("Fee", "", "1%"), ("Leverage:", "", "200%")), "page 14, table 1", ("Fund A",)),
    ),
)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("datapoints")
    definitions = [
        Definition(name, (name,), tuple(parse_example(text, name) for text in texts))
        for name, texts in EXAMPLES.items()
    ]
    write_corpus(definitions, folder, seed=0)
    return folder


@pytest.fixture(scope="module")
def nlp(corpus, tiny_encoder):
    overrides = {f"paths.{part}": str(corpus / f"{part}.spacy") for part in ("train", "dev")}
    overrides |= {
        "paths.keywords": str(corpus / "keywords.json"),
        "vars.encoder": str(tiny_encoder),
        "vars.steps": 60,
        "vars.warmup_steps": 5,
        "training.optimizer.learn_rate.initial_rate": 0.005,
    }
    trained = init_nlp(spacy.util.load_config(CONFIG, overrides=overrides))
    train(trained)
    trained.to_disk(corpus / "model")
    (corpus / "keywords.json").unlink()
    return spacy.load(corpus / "model", exclude=["strings"])


def candidates(nlp, *blocks):
    return [each.text for each in find_candidates(nlp, Report(Path("fund.md"), blocks))]


def test_values_come_with_page_and_sentence(nlp):
    records = [each.to_record() for each in extract_datapoints(nlp, REPORT)]
    keys = ("datapoint", "value", "page", "caption", "sentence")
    assert [tuple(map(record.get, keys)) for record in records] == [
        ("custodian", "Sud Bank", 2, None, "The custodian is Sud Bank."),
        ("custodian", "Nord Bank", 3, "Custodian", "Nord Bank"),
        ("leverage", "200%", 14, "Leverage", "200%"),
    ]
    assert records[2]["location"] == "page 14, table 1, row 2, column 3"
    assert extract_datapoints(nlp, Report(Path("empty.md"), ())) == []


def test_a_heading_reaches_only_the_first_sentences_under_it(nlp):
    first = Paragraph("One is here. Two is here. Three is here.", "¶ 1", ("THE CUSTODIANS",))
    assert candidates(nlp, first, Paragraph("Four is here.", "¶ 2", first.headings)) == [
        "THE CUSTODIANS",
        "THE CUSTODIANS: One is here.",
        "THE CUSTODIANS: Two is here.",
    ]


def test_a_caption_may_run_over_two_lines_or_head_a_column(nlp):
    lines = [Paragraph(text, "") for text in ("Custodian and", "Paying Agent", "Nord Bank")]
    assert candidates(nlp, *lines)[-1] == "Custodian and Paying Agent: Nord Bank"
    table = Table((("Fund", "Leverage"), ("A", "50%"), ("B", "80%")), "table 1")
    assert candidates(nlp, table) == ["Leverage", "Leverage: 50%", "Leverage: 80%"]


def test_an_example_says_nothing_of_another_datapoint_whose_keyword_it_has(corpus):
    docs = DocBin().from_disk(corpus / "dev.spacy").get_docs(spacy.blank("en").vocab)
    unjudged = [(doc.text, span.label_) for doc in docs for span in doc.spans["unknown"]]
    assert unjudged == [("The custodian limits leverage.", "custodian")]


def test_a_pipeline_for_datapoints_is_told_from_others(nlp):
    assert extracts_datapoints(nlp)
    assert not extracts_datapoints(spacy.blank("en"))


def test_answers_count_by_spelling_and_page(nlp):
    answers = [{"values": ["SUD BANK."]}, {"values": ["200 %"], "pages": [14, 15]}]
    result = tally(extract_datapoints(nlp, REPORT), answers)
    assert (result.answers, result.missed) == (3, ("200 % (page 15)",))
    assert [each.value for each in result.wrong] == ["Nord Bank"]
