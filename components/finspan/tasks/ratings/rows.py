"""Gather a Doc's relations into one row for each rating."""

from collections import defaultdict
from dataclasses import dataclass, field

from spacy.tokens import Doc, Span

from finspan.pipes.relations import SPANS_KEY, Relation, get_relations
from finspan.tasks.ratings import scheme
from finspan.tasks.ratings.meanings import meaning, read_price
from finspan.tasks.ratings.names import same_name
from finspan.tasks.ratings.precedence import distance
from finspan.tasks.ratings.rating import Rating
from finspan.tasks.ratings.scheme import ACTION, ANALYST, COMPANY, FIRM, POSITION, START, TARGET

_NAMES = (ANALYST, FIRM, COMPANY)


@dataclass(slots=True)
class _Row:
    spans: dict[str, Span] = field(default_factory=dict)
    """By label."""
    score: float = 1.0

    def agrees(self, other: "_Row") -> bool:
        """They share a name, and differ in nothing that both state."""
        shared = self.spans.keys() & other.spans.keys()
        return any(label in _NAMES for label in shared) and all(
            _same(self.spans[label], other.spans[label]) for label in shared
        )

    def distance(self, other: "_Row") -> int:
        return min(distance(a, b) for a in self.spans.values() for b in other.spans.values())

    def take(self, other: "_Row") -> None:
        for label, span in other.spans.items():
            self.spans[label] = max(self.spans.get(label, span), span, key=len)
        self.score = min(self.score, other.score)


def get_ratings(doc: Doc) -> list[Rating]:
    """In reading order."""
    relations = get_relations(doc)
    rows: list[_Row] = []
    for statement in _statements(doc, relations):
        if fitting := [row for row in rows if row.agrees(statement)]:
            min(fitting, key=statement.distance).take(statement)
        else:
            rows.append(statement)
    rows.sort(key=lambda row: sorted(span.start for span in row.spans.values()))
    text = doc.text
    return [_to_rating(text, row, relations) for row in rows]


def _statements(doc: Doc, relations: list[Relation]) -> list[_Row]:
    """Each says who rates which company, with at most one detail. The fullest come first."""
    by_label: dict[str, list[Relation]] = defaultdict(list)
    for relation in relations:
        by_label[relation.label].append(relation)

    def row(*links: Relation) -> _Row:
        spans = {span.label_: span for link in links for span in (link.head, link.child)}
        if ANALYST in spans:
            jobs = [r for r in by_label[scheme.WORKS_AT] if _same(r.head, spans[ANALYST])]
            if job := max(jobs, key=lambda r: (r.head == spans[ANALYST], r.score), default=None):
                spans[FIRM] = job.child
        return _Row(spans, min(link.score for link in links))

    def links_of(detail: Span) -> list[tuple[Relation, ...]]:
        raters = [r for r in by_label[scheme.ASSIGNS] if r.child.start == detail.start]
        companies = [r for r in by_label[scheme.AFFECTS] if r.head.start == detail.start]
        if not (raters and companies):
            return [(link,) for link in raters + companies]
        links: list[tuple[Relation, ...]] = []
        for rater in raters:
            # Of "A and B cut X and Y, respectively", each takes the company that it analyses.
            analysed = [r.child for r in by_label[scheme.ANALYZES] if r.head == rater.head]
            own = [r for r in companies if any(_same(r.child, name) for name in analysed)]
            links += [(rater, company) for company in (own if raters[1:] and own else companies)]
        return links

    details = [span for span in doc.spans.get(SPANS_KEY, ()) if span.label_ in scheme.DETAILS]
    statements = [row(*links) for detail in details for links in links_of(detail)]
    statements += map(row, by_label[scheme.ANALYZES])
    return sorted(statements, key=_vagueness)


def _vagueness(row: _Row) -> tuple[int, int]:
    lacks = (COMPANY not in row.spans) + (ANALYST not in row.spans and FIRM not in row.spans)
    return lacks, max(span.start for span in row.spans.values())


def _same(first: Span, second: Span) -> bool:
    if first.label_ in _NAMES:
        return same_name(first.label_, first.text, second.text)
    if first.label_ == ACTION:
        return meaning("action", first.text) == meaning("action", second.text)
    return first.text.casefold() == second.text.casefold()


def _to_rating(text: str, row: _Row, relations: list[Relation]) -> Rating:
    words = {label: span.text for label, span in row.spans.items()}
    ranges = {label: (span.start_char, span.end_char) for label, span in row.spans.items()}
    start, target = (
        read_price(text, *ranges[label], ranges.get(other)) if label in ranges else None
        for label, other in ((START, TARGET), (TARGET, START))
    )
    priced = target or start
    return Rating(
        analyst=words.get(ANALYST),
        firm=words.get(FIRM),
        company=words.get(COMPANY),
        ticker=_ticker(row.spans[COMPANY], relations) if COMPANY in words else None,
        action=meaning("action", words.get(ACTION, "")),
        position_text=words.get(POSITION),
        position=meaning("position", words.get(POSITION, "")),
        price_start=start.value if start else None,
        price_target=target.value if target else None,
        currency=priced.currency if priced else None,
        confidence=row.score,
        text=text,
    )


def _ticker(company: Span, relations: list[Relation]) -> str | None:
    listings = [r for r in relations if r.label == scheme.HAS_TICKER and _same(r.head, company)]
    if listings:
        return max(listings, key=lambda listing: listing.score).child.text
    return company.text if company.start and company[0].nbor(-1).text == "$" else None
