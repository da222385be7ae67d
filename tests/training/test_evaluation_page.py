from dataclasses import replace

import pytest
import spacy
from lxml import html
from spacy.training import Example

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.docs import to_doc
from finspan.pipes.scorers import score_relations
from finspan.training.evaluation_page import write_evaluation_page

STOCK = Annotation(
    "Die Vorräte betragen TEUR 334 <script>alert(1)</script>",
    (LabelledSpan(4, 11, "ITEM"), LabelledSpan(26, 29, "VALUE")),
    (LabelledRelation(0, 1, "HAS_VALUE"),),
)
MISREAD = replace(STOCK, relations=(LabelledRelation(0, 1, "HAS_CHANGE"),))


@pytest.fixture
def page_of(tmp_path):
    def write(*predictions):
        nlp = spacy.blank("de")
        examples = [Example(to_doc(nlp, each), to_doc(nlp, STOCK)) for each in predictions]
        write_evaluation_page(examples, score_relations(examples), tmp_path / "page.html")
        return html.parse(tmp_path / "page.html").getroot()

    return write


def texts(element, path):
    return [found.text_content().strip() for found in element.xpath(path)]


def test_errors_come_first_and_are_named_in_words(page_of):
    page = page_of(STOCK, MISREAD)
    assert texts(page, "//h3") == ["Sentence 2", "Sentence 1"]
    assert texts(page, "//dt[@class]") == ["○ Miss", "✗ False positive", "✓ True positive"]
    assert texts(page, "//dt[@class='fp']/following::dd[1]") == ["Vorräte → 334 HAS_CHANGE, 1.00"]


def test_the_table_counts_each_label(page_of):
    page = page_of(STOCK, MISREAD)
    assert texts(page, "//tr[th='HAS_VALUE']/td")[:6] == ["1", "0", "1", "100.0", "50.0", "66.7"]
    assert texts(page, "//tr[th='All']/td")[:3] == ["1", "1", "1"]


def test_text_is_escaped_and_nothing_is_loaded(page_of):
    page = page_of(STOCK)
    assert not page.xpath("//script | //link | //*[@src]")
    assert texts(page, "//dd")[0] == (
        "Die Vorräte ITEM betragen TEUR 334 VALUE <script>alert(1)</script>"
    )


def test_no_examples_give_an_empty_page(page_of):
    assert texts(page_of(), "//h2") == ["With errors (0)", "Without errors (0)"]
