"""Project entities and relations from a text whose words are marked with their ratings.

`{UBS:F} {cuts:A1} {Acme:C1} and {lifts:A2} {Zenit:C2}`: a letter gives the entity, and each digit
a rating that it belongs to. No digit means every rating of the text, and 0 means none.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from finspan.corpora.annotation import Annotation, LabelledRelation, LabelledSpan
from finspan.tasks.ratings import scheme
from finspan.tasks.ratings.scheme import ANALYST, COMPANY, FIRM, TICKER

LETTERS = dict(zip("NFCKAPST", scheme.ENTITIES, strict=True))
MARK = re.compile(rf"\{{([^{{}}]+):([{''.join(LETTERS)}])(\d*)\}}")


@dataclass(frozen=True, slots=True)
class _Mention:
    span: LabelledSpan
    ratings: str


def from_markup(marked: str) -> Annotation:
    text, mentions, done = "", [], 0
    for mark in MARK.finditer(marked):
        words, letter, ratings = mark.groups()
        text += marked[done : mark.start()]
        span = LabelledSpan(len(text), len(text) + len(words), LETTERS[letter])
        mentions.append(_Mention(span, ratings))
        text, done = text + words, mark.end()
    text += marked[done:]
    spans = [mention.span for mention in mentions]
    relations = dict.fromkeys(
        LabelledRelation(spans.index(head), spans.index(child), label)
        for rating in sorted({r for m in mentions for r in m.ratings} - {"0"} or "1")
        for head, child, label in _relate(
            text, [m.span for m in mentions if rating in m.ratings or not m.ratings]
        )
        if head and child
    )
    return Annotation(text, tuple(spans), tuple(relations))


def _relate(
    text: str, spans: list[LabelledSpan]
) -> Iterator[tuple[LabelledSpan | None, LabelledSpan | None, str]]:
    """The relations of one rating. Where a name recurs, its nearest mention is the one related."""

    def distance(first: LabelledSpan, second: LabelledSpan) -> int:
        gap = text[min(first.end, second.end) : max(first.start, second.start)]
        return len(scheme.TOKEN.findall(gap))

    def nearest(span: LabelledSpan, label: str) -> LabelledSpan | None:
        mentions = (other for other in spans if other.label == label)
        return min(mentions, key=lambda other: distance(span, other), default=None)

    def rater(span: LabelledSpan) -> LabelledSpan | None:
        ranked = filter(None, (nearest(span, ANALYST), nearest(span, FIRM)))
        return min(ranked, key=lambda other: distance(span, other) > scheme.WINDOW, default=None)

    for span in spans:
        if span.label == ANALYST:
            yield span, nearest(span, FIRM), scheme.WORKS_AT
        elif span.label == TICKER:
            yield nearest(span, COMPANY), span, scheme.HAS_TICKER
        elif span.label == COMPANY:
            yield rater(span), span, scheme.ANALYZES
        elif span.label in scheme.DETAILS:
            yield rater(span), span, scheme.ASSIGNS
            yield span, nearest(span, COMPANY), scheme.AFFECTS
