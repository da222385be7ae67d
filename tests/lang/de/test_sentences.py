import pytest

from finspan.lang.de.sentences import split_sentences


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Der Absatz wuchs auf 6,20 Mio. EUR ({prior} 5,85 Mio. EUR)."
            for prior in ("Vj.", "i. Vj.", "i.V.", "VJ:", "Vorj.")
        ),
        "Das Ergebnis beträgt TEUR ./. 275 nach Steuern.",
        "Das Ergebnis beträgt ./. TEUR 275.",
        "Zum 31. Dezember gilt gem. § 253 Abs. 2 HGB u. a. Folgendes.",
        "Die Muster GmbH & Co. KG zahlte an Fr. Dr. Beispiel.",
        "Der Ertrag betrug TEUR 4 (Vj. Auf- wand von TEUR 3).",
        "Die Gebr. Muster KG nahm EUR 4 Mio. Darlehen auf.",
        "1. Die Vorräte sanken.",
    ],
)
def test_one_sentence(text):
    assert sentences(text) == [text]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Das Kapital beträgt Euro 26.000,00.", "Die Einlagen sind erbracht."),
        ("Die Mieten betragen TEUR 480.", "Der Vertrag läuft weiter."),
        ("Die Mieten betragen TEUR 48.", "Pachten fielen nicht an."),
        ("Wir investierten EUR 7 Mio.", "Die Halle ist fertig."),
        ("Der Rahmen beträgt EUR 6,1 Mio.", "Sollten die Zinsen steigen, reicht er nicht."),
        ("Die Löhne betrugen EUR 2,4 Mio.", "Kaum gestiegen sind die Mieten."),
        ("Wir sparten € 700 Tsd.", "Gegenläufig wirkten die Löhne."),
        ("Wir investierten 7 Mio. €.", "2022 folgt die Halle."),
    ],
)
def test_two_sentences(first, second):
    assert sentences(f" {first}  {second}\n") == [first, second]


def test_blank_line_ends_a_sentence_and_a_line_break_does_not():
    assert sentences("Vorräte\n\nSie sanken\nleicht.") == ["Vorräte", "Sie sanken\nleicht."]
    assert sentences(" \n") == []
