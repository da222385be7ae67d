import pytest
import spacy
from spacy.tokens import DocBin

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.corpora.docs import from_doc, to_doc, write_docbin

STOCK = Annotation(
    "Die Vorräte betragen T€334, davon 12 fremd.",
    (LabelledSpan(4, 11, "ITEM", "bs.ass.currAss.inventory"), LabelledSpan(23, 26, "VALUE")),
    (LabelledRelation(0, 1, "HAS_VALUE"),),
    unknown=((28, 42),),
)


@pytest.fixture(scope="module")
def nlp():
    return spacy.blank("de")


def test_labels_survive_a_docbin(nlp, tmp_path):
    assert write_docbin(nlp, [STOCK, Annotation("")], tmp_path / "train.spacy") == 2
    docs = DocBin().from_disk(tmp_path / "train.spacy").get_docs(spacy.blank("de").vocab)
    assert list(map(from_doc, docs)) == [STOCK, Annotation("")]


def test_a_token_is_split_where_a_span_needs_it(nlp):
    doc = to_doc(nlp, Annotation("Die Vorratsquote", (LabelledSpan(4, 11, "ITEM"),)))
    assert [token.text for token in doc] == ["Die", "Vorrats", "quote"]
    assert doc.text == "Die Vorratsquote"


def test_words_fix_the_tokens(nlp):
    doc = to_doc(nlp, Annotation("Er kam, sah.", words=("Er", "kam,", "sah.")))
    assert [token.text for token in doc] == ["Er", "kam,", "sah."]


@pytest.mark.parametrize(("start", "end"), [(3, 11), (4, 12)])
def test_a_span_selected_with_a_space_does_not_swallow_its_neighbour(nlp, start, end):
    doc = to_doc(nlp, Annotation(STOCK.text, (LabelledSpan(start, end, "ITEM"),)))
    assert doc.spans["sc"][0].text == "Vorräte"
