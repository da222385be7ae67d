"""Label an English filing's prose from its own inline XBRL facts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.figures.figures import Figures
from finspan.lang.amount import Amount
from finspan.lang.en.respectively import series_of
from finspan.lang.en.roles import cued_role
from finspan.lang.en.sentences import split_sentences
from finspan.lang.labels import ITEM, ROLE_LABELS, VALUE
from finspan.lang.lexicon import Lexicon
from finspan.lang.outline import Span, overlap
from finspan.reports.report import Report
from finspan.reports.scales import amounts_in_scale, scaled_paragraphs
from finspan.supervision import english
from finspan.supervision.filing_figures import FilingFigures, Reading
from finspan.supervision.filing_items import Found, Items
from finspan.supervision.options import AnnotatorOptions
from finspan.supervision.values import digits

# A tag says what the amount is, so its item needs less proof than that of an equal value.
_LEAST_SCORE_TAGGED = 0.7
_LEAST_SCORE_UNTAGGED = 0.95
_LEAST_DIGITS = 2


@dataclass(frozen=True, slots=True)
class _Link:
    reading: Reading
    found: Found


def annotate_filing(
    report: Report, figures: Figures, lexicon: Lexicon, options: AnnotatorOptions
) -> Iterator[Annotation]:
    """One annotation for each sentence in which the item of an amount is found."""
    facts = FilingFigures(figures, lexicon)
    for paragraph, power in scaled_paragraphs(report):
        for start, end in split_sentences(paragraph.text):
            sentence = paragraph.text[start:end]
            if not (amounts := amounts_in_scale(sentence, power, "en")):
                continue
            tagged = {a: tag for a in amounts if (tag := facts.tagged(a, paragraph.tags, start))}
            if links := _links(Items(sentence, amounts), tagged, facts, options):
                spans, relations = _labels(amounts, links, tagged)
                unknown = _unknown(sentence, amounts, links) if options.unknown_ranges else ()
                yield Annotation(sentence, spans, relations, unknown, source=report.path.name)


def _links(
    items: Items, tagged: Mapping[Amount, Reading], facts: FilingFigures, options: AnnotatorOptions
) -> dict[Amount, _Link]:
    links: dict[Amount, _Link] = {}
    for amount in items.amounts:
        is_change = cued_role(items.sentence, amount) == "change"
        if tag := tagged.get(amount):
            readings = {Reading(tag.concept, "change") if is_change else tag}
        elif options.tables and len(digits(amount)) >= max(options.min_digits, _LEAST_DIGITS):
            readings = facts.in_tables(amount, is_change=is_change)
        else:
            continue
        least = _LEAST_SCORE_TAGGED if tag else _LEAST_SCORE_UNTAGGED
        link = _best(items, amount, readings, facts, least) or _as_before(readings, links)
        if link and (options.prior_and_change or link.reading.role == "current"):
            links[amount] = link
    return _without_overlaps(links)


def _best(
    items: Items, amount: Amount, readings: set[Reading], facts: FilingFigures, least: float
) -> _Link | None:
    series = series_of(items.sentence, amount) if readings else []
    links = [
        _Link(reading, found)
        for reading in sorted(readings, key=lambda reading: (reading.concept, reading.role))
        if (found := items.best(series, facts.names(reading.concept))) and found.score >= least
    ]
    best = max(links, key=lambda link: link.found.score, default=None)
    # A figure that did not move does not tell which period is meant.
    roles = {link.reading.role for link in links if best and link.found == best.found}
    return best if len(roles) == 1 else None


def _as_before(readings: set[Reading], links: Mapping[Amount, _Link]) -> _Link | None:
    """In "was $5, compared with $4" the second amount is far from the item that both have."""
    for last in list(links.values())[-1:]:
        same = [reading for reading in readings if reading.concept == last.reading.concept]
        if len(same) == 1:
            return _Link(same[0], last.found)
    return None


def _without_overlaps(links: Mapping[Amount, _Link]) -> dict[Amount, _Link]:
    """Where two items overlap, the likelier is the item of both amounts."""
    taken: list[Found] = []
    kept = {}
    for amount, link in sorted(links.items(), key=lambda pair: -pair[1].found.score):
        found = next((f for f in taken if overlap(f.item, link.found.item)), link.found)
        taken.append(found)
        kept[amount] = _Link(link.reading, found)
    return {amount: kept[amount] for amount in links}


def _labels(
    amounts: Sequence[Amount], links: Mapping[Amount, _Link], tagged: Mapping[Amount, Reading]
) -> tuple[tuple[LabelledSpan, ...], tuple[LabelledRelation, ...]]:
    by_start = {}
    for amount in reversed(amounts):
        link = links.get(amount)
        reading = link.reading if link else tagged.get(amount)
        concept = reading.concept if reading else None
        by_start[amount.start] = LabelledSpan(amount.start, amount.end, VALUE, concept)
        if link:
            by_start[link.found.item[0]] = LabelledSpan(*link.found.item, ITEM, concept)
    index = {start: number for number, start in enumerate(sorted(by_start))}
    relations = tuple(
        LabelledRelation(index[link.found.item[0]], index[amount.start], label)
        for amount, link in links.items()
        if (label := ROLE_LABELS.get(link.reading.role))
    )
    return tuple(by_start[start] for start in index), relations


def _unknown(
    sentence: str, amounts: Sequence[Amount], links: Mapping[Amount, _Link]
) -> tuple[Span, ...]:
    """All but the linked spans, if an amount has no item or one item may contain another."""
    if len(links) == len(amounts) and not english.PART_WORD.search(sentence):
        return ()
    linked = {link.found.item for link in links.values()}
    linked |= {(amount.phrase_start, amount.phrase_end) for amount in links}
    ranges, position = [], 0
    for start, end in [*sorted(linked), (len(sentence), len(sentence))]:
        gap = sentence[position:start]
        if any(map(str.isalnum, gap)):
            ranges.append((start - len(gap.lstrip()), position + len(gap.rstrip())))
        position = max(position, end)
    return tuple(ranges)
