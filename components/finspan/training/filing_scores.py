"""Score a pipeline on filings with their tags stripped, against those tags."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from spacy.language import Language

from finspan.audit.extraction import extract_facts
from finspan.audit.fact import Fact
from finspan.figures.figure import Figure
from finspan.figures.figures import load_figures
from finspan.lang.amount import Role
from finspan.lang.lexicon import Lexicon
from finspan.lang.outline import overlap
from finspan.reports.report import Paragraph, Report

_SHARES = ("value", "value and item", "role", "concept")

_names_a_change = re.compile(r"Increase|Decrease|Change")


@dataclass(frozen=True, slots=True)
class Outcome:
    """A tagged amount of the prose, and what the pipeline made of the same characters."""

    figure: Figure
    role: Role
    fact: Fact | None

    def hits(self, lexicon: Lexicon) -> dict[str, bool]:
        fact, concept = self.fact, self.figure.concept or ""
        entry = lexicon.entry(concept)
        # A tag's sign follows its concept: a loss of $5 may be tagged 5 or -5.
        value = bool(fact and abs(fact.value) == abs(self.figure.value))
        value = value and bool(fact and fact.currency == self.figure.currency)
        roles = {self.role, *(["change"] if _names_a_change.search(concept) else [])}
        concepts = {concept, *(entry.equivalents if entry else ())}
        return {
            "amounts": True,
            "value": value,
            "value and item": value and bool(fact and fact.item),
            "role": bool(fact and fact.role in roles),
            "concept": bool(fact and fact.concept in concepts),
            "with a concept": bool(fact and fact.concept),
            "in the lexicon": entry is not None,
        }


def outcomes(nlp: Language, report: Report, lexicon: Lexicon) -> Iterator[Outcome]:
    """One for each number in a paragraph that is tagged in dollars."""
    figures = load_figures(report, lexicon)
    by_id = {figure.fact_id: figure for figure in figures.figures if figure.currency == "USD"}
    bare = replace(
        report,
        filing=None,
        blocks=tuple(replace(b, tags=()) if isinstance(b, Paragraph) else b for b in report.blocks),
    )
    facts: dict[str | None, list[Fact]] = {}
    for fact in extract_facts(nlp, bare, lexicon):
        facts.setdefault(fact.location, []).append(fact)
    for paragraph in report.paragraphs:
        tags = {(t.start, t.end): by_id[t.fact_id] for t in paragraph.tags if t.fact_id in by_id}
        for (start, end), figure in tags.items():
            # Filers also tag "no" and "none" as zero.
            if any(map(str.isdigit, paragraph.text[start:end])):
                own = facts.get(paragraph.location, ())
                found = (fact for fact in own if overlap(fact.amount_span, (start, end)))
                role = figures.periods.classify(figure.period)[0] if figures.periods else "other"
                yield Outcome(figure, role, next(found, None))


def count_hits(found: list[Outcome], lexicon: Lexicon) -> Counter[str]:
    return Counter(name for each in found for name, hit in each.hits(lexicon).items() if hit)


def format_counts(counts: dict[str, Counter[str]]) -> str:
    """A row for each filing, with shares of its tagged amounts."""
    lines = [f"{'':32}{'amounts':>8}" + "".join(f"{name:>16}" for name in _SHARES)]
    for name, row in counts.items():
        shares = "".join(f"{row[key] / (row['amounts'] or 1):>16.1%}" for key in _SHARES)
        lines.append(f"{name[:31]:32}{row['amounts']:>8}{shares}")
    return "\n".join(lines)
