"""Label a report's prose from its own statements."""

from collections.abc import Iterator, Mapping, Sequence

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.figures.figures import Figures, Line
from finspan.lang.amount import Amount
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.sentences import split_sentences
from finspan.lang.labels import ITEM, PART_OF, ROLE_LABELS, VALUE
from finspan.lang.lexicon import Lexicon
from finspan.reports.report import Report
from finspan.supervision import german
from finspan.supervision.filings import annotate_filing
from finspan.supervision.mentions import Mention
from finspan.supervision.options import AnnotatorOptions
from finspan.supervision.pairs import Pair, PairFinder
from finspan.supervision.phrases import Phrases
from finspan.supervision.unknown import unknown_ranges

_DEFAULTS = AnnotatorOptions()


def annotate(
    report: Report, figures: Figures, lexicon: Lexicon, options: AnnotatorOptions = _DEFAULTS
) -> Iterator[Annotation]:
    """One annotation for each sentence that names a line together with one of its figures."""
    if report.language == "en":
        return annotate_filing(report, figures, lexicon, options)
    return _annotate_german(report, figures, lexicon, options)


def _annotate_german(
    report: Report, figures: Figures, lexicon: Lexicon, options: AnnotatorOptions
) -> Iterator[Annotation]:
    finder = PairFinder((*figures.lines, *figures.subtotals), lexicon, options)
    totals = _totals(figures.lines, lexicon)
    for sentence, amounts, context in _in_context(report):
        phrases = Phrases(sentence, amounts)
        if pairs := finder.pairs(phrases, amounts, context):
            spans, relations = _labels(amounts, pairs, _parts(sentence, pairs, totals))
            unknown = _unknown(phrases, amounts, pairs) if options.unknown_ranges else ()
            yield Annotation(sentence, spans, relations, unknown, source=report.path.name)


def sentences_with_amounts(report: Report) -> Iterator[tuple[str, list[Amount]]]:
    return ((sentence, amounts) for sentence, amounts, _ in _in_context(report))


def _in_context(report: Report) -> Iterator[tuple[str, list[Amount], tuple[str, ...]]]:
    """Each sentence with amounts, with its heading and the sentence before."""
    previous = ""
    for paragraph in report.paragraphs:
        for start, end in split_sentences(paragraph.text):
            sentence = paragraph.text[start:end]
            if amounts := find_amounts(sentence):
                yield sentence, amounts, (*paragraph.headings[-1:], previous)
            previous = sentence


def _totals(lines: Sequence[Line], lexicon: Lexicon) -> dict[str, str | None]:
    """The key of the line that each line is part of. A result has terms, not parts."""
    totals = {key: entry.parent for key, entry in lexicon.entries.items()}
    totals.update({line.key: line.parent_key for line in lines if line.parent_key})
    results = {key for key, entry in lexicon.entries.items() if entry.kind == "result"}
    return {key: total for key, total in totals.items() if total not in results}


def _parts(
    sentence: str, pairs: Sequence[Pair], totals: Mapping[str, str | None]
) -> list[tuple[Mention, Mention]]:
    """Each item with the narrowest other one that contains it, if the sentence joins items."""
    if not german.PART_WORD.search(sentence):
        return []
    mentions = {pair.mention.line.key: pair.mention for pair in reversed(pairs)}
    parts = []
    for key, mention in mentions.items():
        # A report may nest its rows against the lexicon's order, which closes a loop.
        chain = [key]
        while (total := totals.get(chain[-1])) and total not in chain:
            chain.append(total)
        parts += [(mention, mentions[total]) for total in chain[1:] if total in mentions][:1]
    return parts


def _labels(
    amounts: Sequence[Amount], pairs: Sequence[Pair], parts: Sequence[tuple[Mention, Mention]]
) -> tuple[tuple[LabelledSpan, ...], tuple[LabelledRelation, ...]]:
    by_start = {amount.start: LabelledSpan(amount.start, amount.end, VALUE) for amount in amounts}
    for pair in pairs:
        item, value, concept = pair.mention, pair.amount, pair.mention.line.concept
        by_start[item.start] = LabelledSpan(item.start, item.end, ITEM, concept)
        by_start[value.start] = LabelledSpan(value.start, value.end, VALUE, concept)
    index = {start: number for number, start in enumerate(sorted(by_start))}
    relations = [
        LabelledRelation(
            index[pair.mention.start], index[pair.amount.start], ROLE_LABELS[pair.role]
        )
        for pair in pairs
    ] + [LabelledRelation(index[part.start], index[total.start], PART_OF) for part, total in parts]
    return tuple(by_start[start] for start in index), tuple(relations)


def _unknown(
    phrases: Phrases, amounts: Sequence[Amount], pairs: Sequence[Pair]
) -> tuple[tuple[int, int], ...]:
    items = {(pair.mention.start, pair.mention.end) for pair in pairs}
    matched = {pair.amount for pair in pairs}
    linked = [*items, *((amount.phrase_start, amount.phrase_end) for amount in matched)]
    # The sentence may join items in a way that the hierarchy does not confirm.
    joins = german.PART_WORD.finditer(phrases.text) if len(items) > 1 else ()
    unmatched = [amount for amount in amounts if amount not in matched]
    return unknown_ranges(phrases, linked, unmatched, (join.span() for join in joins))
