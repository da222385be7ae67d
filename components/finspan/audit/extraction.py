"""The facts of a whole report."""

from collections.abc import Iterator
from dataclasses import replace

from spacy.language import Language

from finspan.audit.dating import dated_facts
from finspan.audit.fact import Fact
from finspan.audit.fact_builder import FACT_BUILDER, get_facts
from finspan.audit.linking.concepts import link_concept
from finspan.lang.amount import Amount
from finspan.lang.lexicon import Lexicon
from finspan.lang.rules import Rules, rules_for
from finspan.pipes.pipeline import require_component
from finspan.reports.language import require_language
from finspan.reports.report import Report
from finspan.reports.scales import amounts_in_scale, scaled_paragraphs


def extract_facts(nlp: Language, report: Report, lexicon: Lexicon) -> list[Fact]:
    """One fact for each money amount of the prose, in reading order."""
    require_component(nlp, FACT_BUILDER, "reports")
    # A multilingual pipeline finds its amounts by the German rules.
    require_language(report.path, report.language, "de" if nlp.lang == "xx" else nlp.lang)
    passages = (
        (paragraph.text[start:end], (paragraph.location, start, power))
        for paragraph, power in scaled_paragraphs(report)
        for start, end in _passages(paragraph.text, rules_for(report.language))
    )
    facts = [
        replace(
            fact,
            amount=_in_scale(fact, power, report.language),
            source=str(report.path),
            location=location,
            offset=start + fact.offset,
            concept=fact.item and link_concept(fact.item, lexicon),
        )
        for doc, (location, start, power) in nlp.pipe(passages, as_tuples=True)
        for fact in get_facts(doc)
    ]
    return list(dated_facts(facts, report, lexicon)) if report.language == "en" else facts


def _in_scale(fact: Fact, power: int, language: str) -> Amount:
    """The pipeline reads one sentence, and cannot know of a note on the scale pages before."""
    if not power:
        return fact.amount
    amounts = amounts_in_scale(fact.sentence, power, language)
    return next(amount for amount in amounts if amount.start == fact.amount.start)


def _passages(text: str, rules: Rules) -> Iterator[tuple[int, int]]:
    """Each sentence with an amount, joined to the one before where a pronoun may point to it.

    The rest of a report holds no fact, and is not worth parsing.
    """
    sentences = rules.split_sentences(text)
    passage: tuple[int, int] | None = None
    for i, (start, end) in enumerate(sentences):
        if not rules.find_amounts(text[start:end]):
            continue
        if i and rules.may_refer_back(text[start:end]):
            start = sentences[i - 1][0]
        if passage and start < passage[1]:
            start = passage[0]
        elif passage:
            yield passage
        passage = start, end
    if passage:
        yield passage
