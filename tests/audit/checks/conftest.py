"""A small report, and facts built from marked sentences, so that no pipeline is needed."""

import re

import pytest

from finspan.audit.fact import Fact
from finspan.audit.tie_out import tie_out
from finspan.figures.figures import load_figures
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.roles import cued_role
from finspan.lang.de.sentences import split_sentences
from finspan.lang.lexicon import load_lexicon
from finspan.reports.read import read_report

STATEMENTS = """# Lindwerk GmbH Jahresabschluss zum Geschäftsjahr vom 01.07.2023 bis zum 30.06.2024

## Bilanz zum 30.06.2024

| AKTIVA | 30.06.2024 EUR | 30.06.2023 EUR |
|---|---|---|
| A. Anlagevermögen | | |
| I. Sachanlagen | 8.869.400,00 | 7.343.600,00 |
| B. Umlaufvermögen | | |
| I. Vorräte | 787.525,64 | 912.300,00 |
| II. Forderungen und sonstige Vermögensgegenstände | | |
| 1. Forderungen aus Lieferungen und Leistungen | 1.234.400,00 | 1.102.000,00 |
| 2. Forderungen aus Transfer | 456.400,00 | 321.000,00 |
| | 1.690.800,00 | 1.423.000,00 |
| C. Rechnungsabgrenzungsposten | 52.274,36 | 21.100,00 |
| | 11.400.000,00 | 9.700.000,00 |

| PASSIVA | 30.06.2024 EUR | 30.06.2023 EUR |
|---|---|---|
| A. Eigenkapital | | |
| I. Gezeichnetes Kapital | 5.000.000,00 | 5.000.000,00 |
| II. Gewinnvortrag | 2.413.000,00 | 2.100.000,00 |
| III. Jahresfehlbetrag/Jahresüberschuss | -1.662.000,00 | 313.000,00 |
| | 5.751.000,00 | 7.413.000,00 |
| B. Rückstellungen | | |
| 1. Steuerrückstellungen | 143.000,00 | 98.000,00 |
| 2. Sonstige Rückstellungen | 672.000,00 | 544.000,00 |
| | 815.000,00 | 642.000,00 |
| C. Verbindlichkeiten | | |
| 1. Verbindlichkeiten gegenüber Kreditinstituten | 3.917.000,00 | 1.015.000,00 |
| 2. Verbindlichkeiten aus Lieferungen und Leistungen | 846.000,00 | 593.000,00 |
| | 4.763.000,00 | 1.608.000,00 |
| D. Rechnungsabgrenzungsposten | 71.000,00 | 37.000,00 |
| | 11.400.000,00 | 9.700.000,00 |

## Gewinn- und Verlustrechnung vom 01.07.2023 bis 30.06.2024

| | 2023/24 EUR | Vorjahr TEUR |
|---|---|---|
| 1. Umsatzerlöse | 12.468.000,00 | 11.250 |
| 2. Materialaufwand | -6.321.000,00 | -4.870 |
| 3. Personalaufwand | -7.694.000,00 | -5.981 |
| 4. Zinsen und ähnliche Aufwendungen | -115.000,00 | -86 |
| 5. Jahresfehlbetrag/Jahresüberschuss | -1.662.000,00 | 313 |
"""
ROLES = {"c": "current", "p": "prior", "d": "change", "o": "other"}


def marked_facts(paragraph, marked, roles):
    """An amount takes the last [item] before it, else the first; {braces} mark the whole."""
    items, whole = [], None
    for number, match in enumerate(re.finditer(r"\[(.*?)\]|\{(.*?)\}", marked)):
        start = match.start() - 2 * number
        items.append((start, start + len(match[1] or match[2]), whole))
        whole = match[2] or whole
    roles = iter(roles)
    for offset, end in split_sentences(paragraph.text):
        sentence = paragraph.text[offset:end]
        for amount in find_amounts(sentence):
            role = ROLES.get(next(roles, None)) or cued_role(sentence, amount) or "current"
            before = [item for item in items if item[0] < offset + amount.start]
            first, last, part_of = (before[-1:] or items[:1] or [(0, 0, None)])[0]
            yield Fact(
                sentence,
                amount,
                role,
                confidence=0.9,
                item=paragraph.text[first:last] or None,
                item_span=(first - offset, last - offset) if last > offset else None,
                part_of=part_of,
                location=paragraph.location,
                offset=offset,
            )


@pytest.fixture
def check(tmp_path):
    def run(*texts, kind="prose", heading="Lage", roles="", edit=("", ""), xbrl=None):
        plain = "\n\n".join(re.sub(r"[][{}]", "", text) for text in texts)
        path = tmp_path / "report.md"
        content = f"{STATEMENTS.replace(*edit)}\n## Anhang\n\n### {heading}\n\n{plain}\n"
        path.write_text(content, encoding="utf-8")
        report, lexicon = read_report(path), load_lexicon()
        paragraphs = report.paragraphs[len(report.paragraphs) - len(texts) :]
        facts = [
            fact
            for paragraph, text in zip(paragraphs, texts, strict=True)
            for fact in marked_facts(paragraph, text, roles)
        ]
        findings = tie_out(report, facts, load_figures(report, lexicon, xbrl), lexicon)
        assert [f.fact.amount for f in findings if f.kind == "prose"] == [f.amount for f in facts]
        return [finding for finding in findings if finding.kind == kind]

    return run


@pytest.fixture
def verdicts(check):
    return lambda *texts, **options: " ".join(f.verdict for f in check(*texts, **options))
