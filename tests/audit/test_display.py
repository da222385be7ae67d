from lxml import html
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from finspan.audit.display import render
from finspan.pipes.relations import Relation


def view(text, spans=(), relations=()):
    words = text.split()
    doc = Doc(Vocab(), words, sent_starts=[word == "." for word in [".", *words][:-1]])
    doc.spans["sc"] = marked = [Span(doc, *span) for span in spans]
    doc._.relations = [Relation(marked[a], marked[b], label, 0.5) for a, b, label in relations]
    return html.fromstring(render(doc)._repr_html_())


def test_each_sentence_has_its_spans_and_arrows():
    page = view(
        "Die Vorräte betragen 5 nach 4 . Sie stiegen um 1 . Ende",
        [(1, 2, "ITEM"), (3, 4, "VALUE"), (5, 6, "VALUE"), (10, 11, "VALUE")],
        [(0, 1, "HAS_VALUE"), (0, 2, "HAS_PRIOR_VALUE"), (0, 3, "HAS_CHANGE")],
    )
    assert [" ".join(p.text_content().split()) for p in page.iter("p")] == [
        "Die Vorräte ITEM betragen 5 VALUE nach 4 VALUE .",
        "Sie stiegen um 1 VALUE .",
        "Ende",
    ]
    first, second = page.iter("svg")
    assert second.xpath(".//text/text()") == ["Vorräte", "ITEM", "1", "VALUE", "HAS_CHANGE"]
    short, long = map(int, first.xpath("g/text/@y"))
    assert long < short


def test_text_is_escaped_and_spans_may_overlap():
    page = view("<i> a&b <u> 5", [(0, 3, "<s>"), (1, 2, "ITEM")], [(0, 1, "<q>")])
    assert not page.xpath("//i | //u | //s | //q")
    assert page.find("p").text_content().split() == ["<i>", "a&b", "ITEM", "<u>", "<s>", "5"]


def test_a_long_sentence_makes_no_wide_picture():
    page = view("wort " * 300, [(0, 20, "ITEM"), (299, 300, "VALUE")], [(0, 1, "HAS_VALUE")])
    assert int(page.xpath("//svg/@width")[0]) < 400


def test_an_empty_doc():
    assert view("").text_content() == ""
