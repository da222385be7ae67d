from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from finspan.audit.fact import Fact
from finspan.audit.finding import Finding
from finspan.audit.review import Review
from finspan.figures.figure import Figure, Period
from finspan.figures.figures import Figures, Line
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.sentences import split_sentences
from finspan.lang.lexicon import load_lexicon
from finspan.reports.report import Paragraph, Report, Table

DRAFT = (
    "Die Vorräte betragen TEUR 334. Die Kasse beträgt TEUR 12.",
    "Die Rückstellungen betragen TEUR 781.",
    "Die Mieten betragen TEUR 55. Die Bürgschaften betragen TEUR 9.",
)
# By the second word of a sentence. Any other item is unchecked.
FIGURES = {
    "Vorräte": Decimal("334120.50"),
    "Kasse": Decimal("12000.00"),
    "Rückstellungen": Decimal("787525.64"),
    "Mieten": None,
}


def _finding(paragraph, start, sentence, amount):
    item = sentence.split()[1]
    fact = Fact(sentence, amount, "current", 0.9, item, location=paragraph.location, offset=start)
    if item not in FIGURES:
        return Finding(fact, "prose", "unchecked", "Kein Posten des Abschlusses.")
    if (reference := FIGURES[item]) is None:
        return Finding(fact, "prose", "uncertain", "Zwei Posten kommen in Frage.")
    difference = amount.value - reference
    verdict = "agrees" if abs(difference) < 500 else "differs"
    source = "Bilanz, table 1, row 1, column 2"
    return Finding(
        fact, "prose", verdict, "Verglichen.", reference, source, difference, Decimal(500)
    )


def _review(texts=DRAFT, *, year=2024, **report):
    """A text may be a pair of its heading and itself."""
    headed = [text if isinstance(text, tuple) else ("Anhang", text) for text in texts]
    paragraphs = [
        Paragraph(text, f"{heading}, ¶ {number}", (heading,))
        for number, (heading, text) in enumerate(headed, start=1)
    ]
    findings = [
        _finding(paragraph, start, paragraph.text[start:end], amount)
        for paragraph in paragraphs
        for start, end in split_sentences(paragraph.text)
        for amount in find_amounts(paragraph.text[start:end])
    ]
    period = Period(date(year, 12, 31), date(year, 1, 1))
    values = {"Umlaufvermögen": Decimal("346120.50"), "Vorräte": FIGURES["Vorräte"]}
    figures = {
        name: Figure(None, name, period, value, Decimal("0.01"), "EUR", "table", "Bilanz")
        for name, value in values.items()
    }
    lines = [
        Line(name, captions=(name,), current=(figures[name],), parent_key=parent)
        for name, parent in (("Umlaufvermögen", None), ("Vorräte", "Umlaufvermögen"))
    ]
    table = Table((("Vorräte", "334.120,50"),), "Bilanz, table 1", ("Bilanz",))
    return Review(
        Report(Path("bericht.md"), (table, *paragraphs), **{"company": "Muster GmbH", **report}),
        Figures(tuple(figures.values()), tuple(lines), fiscal_year=period),
        tuple(findings),
        {"bericht.md": "ab" * 32},
        {"finspan": "1.2.3"},
        load_lexicon(),
    )


@pytest.fixture
def make_review():
    return _review
