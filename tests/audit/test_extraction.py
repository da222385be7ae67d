from pathlib import Path

import pytest
import spacy

from finspan.audit.extraction import extract_facts
from finspan.corpora.sample.flawed import REPORT_NAME, write_flawed_report
from finspan.errors import InputError
from finspan.lang.de.amounts import find_amounts
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report
from finspan.reports.report import Paragraph, Report, Table


@pytest.fixture(scope="module")
def nlp(tiny_pipeline):
    return spacy.load(tiny_pipeline)


def report_of(*texts, language="de"):
    paragraphs = (Paragraph(text, f"¶ {number}") for number, text in enumerate(texts, start=1))
    table = Table((("Vorräte", "TEUR 9"),), "Bilanz")
    return Report(Path("report.md"), (*paragraphs, table), language=language)


def test_a_report_gives_each_amount_once_with_its_item(nlp, tmp_path):
    planted = write_flawed_report(tmp_path, seed=0)
    report = read_report(tmp_path / REPORT_NAME)
    facts = extract_facts(nlp, report, load_lexicon())
    assert [(fact.location, fact.amount_text) for fact in facts] == [
        (paragraph.location, amount.text)
        for paragraph in report.paragraphs
        for amount in find_amounts(paragraph.text)
    ]
    found = {(fact.concept, fact.role, fact.value) for fact in facts}
    assert {(error.concept, error.role, error.stated) for error in planted} <= found


def test_facts_point_into_their_paragraph_also_when_pronouns_chain_sentences(nlp):
    text = (
        "Es gilt das HGB.  Die Vorräte betragen TEUR 1. Sie stiegen um TEUR 2. "
        "Diese betrugen TEUR 3. Das Jahr war gut. Die Bilanzsumme beträgt TEUR 4."
    )
    facts = extract_facts(nlp, report_of("Kein Betrag.", text), load_lexicon())
    assert [text[fact.offset + fact.amount.start] for fact in facts] == ["1", "2", "3", "4"]
    assert all(text.startswith(fact.sentence, fact.offset) for fact in facts)
    assert {(fact.source, fact.location) for fact in facts} == {("report.md", "¶ 2")}


def test_a_report_without_amounts_in_its_prose_has_no_facts(nlp):
    assert extract_facts(nlp, report_of("Kein Betrag."), load_lexicon()) == []


def test_a_report_in_another_language_is_refused(nlp):
    with pytest.raises(InputError, match=r"report\.md: is in 'en', the pipeline for 'de'"):
        extract_facts(nlp, report_of("Sales were EUR 5.", language="en"), load_lexicon())


def test_a_pipeline_without_the_fact_builder_is_refused():
    with pytest.raises(InputError, match="is no pipeline for reports"):
        extract_facts(spacy.blank("de"), report_of("TEUR 5"), load_lexicon())
