from pathlib import Path

import pytest

from finspan.figures.figures import load_figures
from finspan.lang.lexicon import load_lexicon
from finspan.reports.report import Paragraph, Report, Table
from finspan.supervision.annotator import annotate
from finspan.supervision.options import AnnotatorOptions

INCOME_STATEMENT = (
    ("", "2023 EUR", "2022 EUR"),
    ("1. Umsatzerlöse", "8.412.300,00", "7.260.900,00"),
    ("2. Sonstige betriebliche Erträge", "311.400,00", "95.200,00"),
    ("", "8.723.700,00", "7.356.100,00"),
    ("3. Personalaufwand", "3.187.200,00", "2.940.100,00"),
    ("4. Abschreibungen auf Sachanlagen", "642.300,00", "590.800,00"),
    ("5. Materialaufwand", "4.000.000,00", "3.100.000,00"),
    ("6. Jahresüberschuss", "894.200,00", "725.200,00"),
)


def linked(text, **options):
    table = Table(INCOME_STATEMENT, "table 1", ("Gewinn- und Verlustrechnung",))
    blocks = (table, Paragraph(text, "¶ 1", ("Anhang",)))
    report = Report(Path("report.md"), blocks, title="Jahresabschluss zum 31.12.2023")
    lexicon = load_lexicon()
    found = annotate(report, load_figures(report, lexicon), lexicon, AnnotatorOptions(**options))
    heads = ((one.text, one.spans[r.head]) for one in found for r in one.relations)
    return {(text[s.start : s.end], (s.concept or "").rpartition(".")[2]) for text, s in heads}


@pytest.mark.parametrize(
    ("text", "item", "concept"),
    [
        ("Schwer wiegen die Personalkosten. Diese stiegen auf 3,2 Mio. €.", "Diese", "staff"),
        ("Sie stiegen von TEUR 2.940 auf TEUR 3.187.", "Sie", "staff"),
        ("Die Kosten der Gehälter betragen TEUR 3.187.", "Kosten der Gehälter", "staff"),
        ("Die Abschreibungen betragen TEUR 642.", "Abschreibungen", "tan"),
        ("Die Sachanlagenabschreibungen betragen 0,6 Mio. €.", "Sachanlagenabschreibungen", "tan"),
        ("Die Einnahmen betragen TEUR 8.724 (Vj. TEUR 7.356).", "Einnahmen", ""),
    ],
)
def test_other_words_for_a_line(text, item, concept):
    assert linked(text) == {(item, concept)}
    assert not linked(text, paraphrases=False)


@pytest.mark.parametrize(
    "text",
    [
        "Wir haben Kredite. Diese stiegen auf 3,2 Mio. €.",
        "Schwer wiegen die Personalkosten. Diese neuen Hallen kosteten 3,2 Mio. €.",
        "Die Darlehen betragen TEUR 3.187.",
        "Die Baukosten betragen EUR 4.000.000,00.",
        "Die Marge sank wegen höherer Kosten auf TEUR 3.187.",
        "Wir zahlten eine Einlage von EUR 247.100,00.",
    ],
)
def test_digits_that_fit_by_chance(text):
    assert not linked(text)


def test_change_worked_out_from_rounded_amounts():
    assert linked("Der Umsatz stieg um 1,1 Mio. €.") == {("Umsatz", "netSales")}
    assert not linked("Der Umsatz stieg um 1,0 Mio. €.")
