import pytest

from finspan.lang.en.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["We bought Acme Inc. for $5 million.", "It makes tools."],
        ["We bought Acme, Inc.", "The price was $5."],
        ["Sales to the U.S. Government rose.", "Sales fell outside the U.S.", "We expect more."],
        ["Non-U.S. GAAP differs, e.g. In costs.", "Costs were $1.2.", "$3 million is due."],
        ["See ASU No. 2016-13 and Smith v. The State.", "iPad sales rose."],
        ["Item 7. Results are filed with the SEC.", "Holders own Class A.", "Votes differ."],
    ],
)
def test_boundaries(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences
