import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Es sind T€1.100 offen.", "1.100"),
        ("Es sind 350T€ offen.", "350"),
        ("Es sind TEUR350 offen.", "350"),
        ("Es sind 1,2Mio.€ offen.", "1,2"),
        ("Es sind T€-18.545 offen.", "-18.545"),
        ("Offen sind TEUR 350. Der Rest ist bezahlt.", "350"),
        ("Offen sind Euro 12.500,00. Die Frist läuft.", "12.500,00"),
        ("Es sind 105 541,00 € offen.", "105 541,00"),
        ("Es sind 105\u2009541,00 € offen.", "105\u2009541,00"),
        ("Es sind 105\u00a0541,00 € offen.", "105\u00a0541,00"),
        ("Es sind 5.000,-- € offen.", "5.000,--"),
    ],
)
def test_an_amount_is_one_token(blank, text, number):
    doc = blank(text)
    assert doc.text == text
    assert [[token.text for token in span] for span in doc.spans["amounts"]] == [[number]]


@pytest.mark.parametrize("cue", ["Vj.", "i. Vj.", "i.V.", "VJ:", "Vorj."])
def test_a_prior_year_stays_in_its_sentence(blank, cue):
    doc = blank(f"Der Umsatz stieg auf 4,10 Mio. EUR ({cue} 3,95 Mio. EUR).")
    assert len(list(doc.sents)) == 1
    assert [span.text for span in doc.spans["amounts"]] == ["4,10", "3,95"]


@pytest.mark.parametrize("amount", ["Euro 12.500,00", "TEUR 350", "EUR 5 Mio"])
def test_a_full_stop_after_an_amount_ends_the_sentence(blank, amount):
    sentences = [f"Das Kapital beträgt {amount}.", "Die Anteile hält der Verein."]
    assert [sentence.text for sentence in blank(" ".join(sentences)).sents] == sentences


def test_only_sentences_with_an_amount_or_an_antecedent_are_in_focus(blank):
    doc = blank("Es gilt § 268 Abs. 8. Die Vorräte stiegen um 8,2 %. Sie betragen TEUR 5. Gut.")
    assert [span.text for span in doc.spans["focus"]] == [
        "Die Vorräte stiegen um 8,2 %.",
        "Sie betragen TEUR 5.",
    ]


@settings(deadline=None)
@given(st.lists(st.sampled_from([*" \n\u00a0.,-(5€", "TEUR", "Mio.", "100", "Die", "  "])))
def test_the_text_is_never_changed(blank, pieces):
    assert blank("".join(pieces)).text == "".join(pieces)
