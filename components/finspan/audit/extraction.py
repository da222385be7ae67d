"""The facts of a whole report."""

from collections.abc import Iterator
from dataclasses import replace

from spacy.language import Language

from finspan.audit.fact import Fact
from finspan.audit.fact_builder import FACT_BUILDER, get_facts
from finspan.audit.linking import link_concept
from finspan.errors import InputError
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.lexicon import Lexicon
from finspan.lang.de.pronouns import may_refer_back
from finspan.lang.de.sentences import split_sentences
from finspan.reports.report import Report


def extract_facts(nlp: Language, report: Report, lexicon: Lexicon) -> list[Fact]:
    """One fact for each money amount of the prose, in reading order."""
    if FACT_BUILDER not in nlp.pipe_factories.values():
        raise InputError(f"{nlp.lang}_{nlp.meta['name']}", "is no pipeline for reports")
    if nlp.lang != report.language:
        raise InputError(report.path, f"is in '{report.language}', the pipeline for '{nlp.lang}'")
    passages = (
        (paragraph.text[start:end], (paragraph.location, start))
        for paragraph in report.paragraphs
        for start, end in _passages(paragraph.text)
    )
    return [
        replace(
            fact,
            source=str(report.path),
            location=location,
            offset=start + fact.offset,
            concept=fact.item and link_concept(fact.item, lexicon),
        )
        for doc, (location, start) in nlp.pipe(passages, as_tuples=True)
        for fact in get_facts(doc)
    ]


def _passages(text: str) -> Iterator[tuple[int, int]]:
    """Each sentence with an amount, joined to the one before where a pronoun may point to it.

    The rest of a report holds no fact, and is not worth parsing.
    """
    sentences = split_sentences(text)
    passage: tuple[int, int] | None = None
    for i, (start, end) in enumerate(sentences):
        if not find_amounts(text[start:end]):
            continue
        if i and may_refer_back(text[start:end]):
            start = sentences[i - 1][0]
        if passage and start < passage[1]:
            start = passage[0]
        elif passage:
            yield passage
        passage = start, end
    if passage:
        yield passage
