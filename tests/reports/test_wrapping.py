import textwrap

import pytest

from finspan.reports.pieces import clean

PARAGRAPH = (
    "Die Rückstellungen sanken zum 31. Dezember 2024 auf 4,10 Mio. EUR (Vj. 4,95 Mio. EUR). "
    "Davon betreffen TEUR 350 Gewährleistungen, Urlaub und Prozesse gemäß § 249 Abs. 1 HGB. "
    "Der Rest von 1.200 T€ (Vorjahr: 900 T€) entfällt auf Steuern der Mühlbach GmbH."
)


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_hard_wrapped_prose_is_joined_at_any_width(prose, name):
    for width in range(36, 125):
        assert prose(name, textwrap.fill(PARAGRAPH, width)) == [PARAGRAPH], width


def test_lines_that_are_paragraphs_stay_apart(prose):
    lines = [
        PARAGRAPH,
        "Der Umsatz betrug EUR 5 Mio.",
        "Die Kosten sanken.",
        "a) um 5 €",
        "b) um 6 €",
    ]
    assert prose("a.md", "\n".join(lines)) == lines


@pytest.mark.parametrize("page_break", ["\n\n- 7 -\n\n", "\n\f", "\n\nSeite 7\n\n"])
@pytest.mark.parametrize("cut", [" 350", " TEUR 350", " gemäß", " Steuern"])
def test_sentence_is_joined_across_a_page_break(prose, page_break, cut):
    assert prose("a.txt", PARAGRAPH.replace(cut, page_break + cut)) == [PARAGRAPH]


def test_running_heads_go_but_captions_beside_numbers_stay(prose):
    pages = [
        f"Der Umsatz stieg um\n{page}\nBericht der Mühlbach GmbH\n{page} Mio. €."
        for page in (7, 8, 9)
    ]
    assert prose("a.md", "\n\n".join(pages)) == [
        f"Der Umsatz stieg um {n} Mio. €." for n in (7, 8, 9)
    ]
    cells = ["Umsatz", "70", "Umsatz", "12", "Umsatz", "45"]
    assert prose("a.md", "\n\n".join(cells)) == cells


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("die re- duzierten Kosten", "die reduzierten Kosten"),
        ("Rück\u00adstel\u00ad lungen", "Rückstellungen"),
        ("Roh-, Hilfs- und Betriebsstoffe", "Roh-, Hilfs- und Betriebsstoffe"),
        ("kurz- bis mittelfristig", "kurz- bis mittelfristig"),
        ("Vorra\u0308te\u00a0\u200bﬂießen", "Vorräte fließen"),
    ],
)
def test_clean(raw, cleaned):
    assert clean(raw) == cleaned


def test_bundesanzeiger_paragraphs_that_end_in_an_abbreviation_stay_apart(prose):
    texts = [
        "Die Umsatzerlöse aus dem Verkauf von Maschinen und Ersatzteilen betrugen EUR 5 Mio.",
        "Rückstellungen bestehen in Höhe von TEUR 350.",
    ]
    body = "".join(f"<A>{text}</A>" for text in texts)
    assert prose("a.xml", f"<BA-Bericht><Bek-Text>{body}</Bek-Text></BA-Bericht>") == texts
