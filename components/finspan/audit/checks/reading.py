"""Read each fact in its sentence and paragraph: which line, which period, and whether all of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import get_args

from finspan.audit.checks.claim import Claim
from finspan.audit.checks.segments import Segments
from finspan.audit.checks.timing import Timing
from finspan.audit.fact import Fact
from finspan.audit.linking.lines import LineIndex, Link, without_numbering
from finspan.audit.linking.spans import distant_complement, full_span, name_at
from finspan.figures.figure import Figure
from finspan.figures.figures import Figures, Line, Scope
from finspan.lang.cues import cues_for
from finspan.lang.lexicon import Lexicon
from finspan.lang.outline import Span, overlap
from finspan.lang.qualifiers import Qualifier, any_of
from finspan.reports.report import Paragraph, Report

_NEIGHBOURS = 12
_EARLIER_TEXT = 500
_NO_PARAGRAPH = Paragraph("", "")


class Reader:
    def __init__(self, report: Report, figures: Figures, lexicon: Lexicon) -> None:
        self._paragraphs = {paragraph.location: paragraph for paragraph in report.paragraphs}
        self._own_names = [name for name in (report.company, figures.company) if name]
        self._cues = cues_for(report.language)
        self._timing = Timing(report, figures, lexicon)
        self._segments = Segments(report, figures)
        # Where the printed statements were read, an amount is linked to them by its words.
        is_printed = any(figure.origin == "table" for figure in figures.figures)
        self._tagged = {} if is_printed else {f.fact_id: f for f in figures.figures}
        self._scopes = {line.scope for line in figures.lines if line.statement != "other"}
        self.indexes: dict[Scope, LineIndex] = {
            scope: LineIndex((line for line in figures.lines if line.scope == scope), lexicon)
            for scope in get_args(Scope)
        }
        self._has_lines = {line.scope for line in figures.lines}

    def sentences(self, facts: Sequence[Fact]) -> Iterator[list[Claim]]:
        """The claims of each sentence, in the order of the facts."""
        earlier: list[Claim] = []
        for _, group in groupby(facts, lambda fact: (fact.location, fact.offset, fact.sentence)):
            siblings = list(group)
            if earlier and earlier[0].fact.location != siblings[0].location:
                earlier = []
            claims: list[Claim] = []
            for _ in siblings:
                claims.append(self._claim(siblings, claims, earlier))
            earlier = claims
            yield claims

    def _claim(self, siblings: list[Fact], before: list[Claim], earlier: list[Claim]) -> Claim:
        """Of the first fact that is not among the claims `before` it."""
        position = len(before)
        fact, qualifiers = siblings[position], self._cues.qualifiers
        paragraph = self._paragraphs.get(fact.location or "", _NO_PARAGRAPH)
        scope = self._scope(fact.sentence, paragraph)
        index = self.indexes[scope]
        item, span, complement = self._full_item(fact, index)
        links = index.link(item, fact.part_of, paragraph.headings) if item else ()
        # A group's subscribed capital is that of its parent.
        owner = None if scope == "group" and _is_subscribed_capital(links) else scope
        marks, entity_doubt = self._companies(fact.sentence, owner)
        marks = dict.fromkeys(self._segments.names_in(fact.sentence), "▲") | marks
        if complement:
            marks[complement] = "◆"
        near = siblings[max(0, position - _NEIGHBOURS) : position + _NEIGHBOURS]
        text = self._cues.outline(fact.sentence, fact.amount, (f.amount for f in near), span, marks)
        claim = Claim(
            fact, fact.role, text, scope, self._cues, links, tags=self._tags(fact, paragraph)
        )
        claim = self._timing(claim, near, min(position, _NEIGHBOURS), paragraph)
        if item is None:
            return replace(claim, qualifier=None)
        found = [
            qualifiers.of_outline(text),
            claim.qualifier,
            self._containment(claim, earlier, paragraph),
            _inherited(fact, earlier),
            entity_doubt,
            _second_amount(claim, before[-_NEIGHBOURS:]),
            qualifiers.of_headings(paragraph.headings),
            self._topic(claim, paragraph, owner),
            self._under_another_line(claim, paragraph),
            qualifiers.of_item(item),
            Qualifier("link") if claim.link and not claim.link.sure else None,
        ]
        gravest = max(filter(None, found), key=lambda q: (q.firm, not q.is_slight), default=None)
        return replace(claim, qualifier=gravest)

    def _tags(self, fact: Fact, paragraph: Paragraph) -> tuple[Figure, ...]:
        ids = (t.fact_id for t in paragraph.tags if overlap((t.start, t.end), fact.amount_span))
        return tuple(self._tagged[fact_id] for fact_id in ids if fact_id in self._tagged)

    def _scope(self, sentence: str, paragraph: Paragraph) -> Scope:
        scopes = self._scopes or self._has_lines
        if len(scopes) < 2:
            return next(iter(scopes), "single")
        companies = self._cues.companies
        for text in (sentence, *reversed(paragraph.headings)):
            if any_of(companies.parent, companies.single_statements).search(text):
                return "single"
            if any_of(companies.group_statements).search(text):
                return "group"
        return "single"

    def _full_item(
        self, fact: Fact, index: LineIndex
    ) -> tuple[str | None, Span | None, Span | None]:
        if fact.item is None or fact.item_span is None:
            return fact.item, None, None
        span = full_span(fact.sentence, fact.item_span, index)
        item = fact.sentence[span[0] : span[1]]
        if complement := distant_complement(fact.sentence, span, index):
            item += f" {fact.sentence[complement[0] : complement[1]]}"
        return item, span, complement

    def _companies(
        self, text: str, scope: Scope | None
    ) -> tuple[dict[Span, str], Qualifier | None]:
        """Marks for the outline: ◆ for the company whose figures these are, ◇ for any other.

        Without a scope, the figure is the group's and its parent's alike.
        """
        companies = self._cues.companies
        groups, parent = companies.group_names(text), any_of(companies.parent)
        parents = [] if scope else [match.span() for match in parent.finditer(text)]
        marks = dict.fromkeys((*groups, *parents), "◆")
        if scope == "group" and any_of(companies.parents_statements).search(text) and not groups:
            return marks, Qualifier("entity", firm=True)
        other_scope = any_of(companies.of_group) if scope == "single" else parent
        in_doubt = bool(scope and other_scope.search(text))
        for (start, end), is_own in companies.names(text, self._own_names):
            is_group = any(first <= end + 1 and start < last for first, last in groups)
            marks[start, end] = "◆" if is_own or is_group or not self._own_names else "◇"
            in_doubt |= not self._own_names or (is_own and scope == "group" and not groups)
        return marks, Qualifier("entity") if in_doubt else None

    def _topic(self, claim: Claim, paragraph: Paragraph, scope: Scope | None) -> Qualifier | None:
        offset = claim.fact.offset
        earlier_text = paragraph.text[max(0, offset - _EARLIER_TEXT) : offset]
        # The first heading is the report's title.
        context = "\n".join((*paragraph.headings[1:], earlier_text))
        is_parent = scope == "group" and any_of(self._cues.companies.parent).search(context)
        if is_parent or "◇" in self._companies(context, scope)[0].values():
            return Qualifier("entity")
        cued = self._cues.qualifiers.of_earlier_text(earlier_text)
        return cued or self._segments.of_passage(claim, earlier_text)

    def _under_another_line(self, claim: Claim, paragraph: Paragraph) -> Qualifier | None:
        """Statements by function discuss a kind of cost, such as pay, under each function."""
        if not (claim.dated and claim.link and paragraph.headings):
            return None
        topics = self.indexes[claim.scope].named(without_numbering(paragraph.headings[-1]))
        is_cost = claim.link.lines[0].statement == "other" and claim.link.lines[0].kind == "expense"
        is_function = any(link.lines[0].statement == "income_statement" for link in topics)
        return Qualifier("part") if is_cost and is_function else None

    def _containment(
        self, claim: Claim, earlier: list[Claim], paragraph: Paragraph
    ) -> Qualifier | None:
        """A line that is named within its own parent is all there; within anything else, not."""
        fact, index = claim.fact, self.indexes[claim.scope]
        is_cued = self._cues.qualifiers.is_contained(claim.outline)
        if not (fact.part_of or is_cued):
            return None
        wholes = self._wholes(claim, earlier, paragraph)
        if claim.link and any(
            index.contains(whole, line) for whole in wholes for line in claim.link.lines[:1]
        ):
            return None
        # Whole lines of the GuV flow into a result and into equity, without standing below them.
        flows_in = any(whole.kind in ("result", "equity") for whole in wholes)
        return Qualifier("part", firm=(is_cued or bool(wholes)) and not flows_in)

    def _wholes(self, claim: Claim, earlier: list[Claim], paragraph: Paragraph) -> list[Line]:
        fact, index = claim.fact, self.indexes[claim.scope]
        qualifiers = self._cues.qualifiers
        links: Sequence[Link]
        if fact.part_of:
            start = fact.sentence.find(fact.part_of)
            links = (
                name_at(fact.sentence, start, index) if start >= 0 else index.named(fact.part_of)
            )
        elif not qualifiers.refers_back(fact.sentence):
            links = name_at(fact.sentence, qualifiers.whole_starts_at(fact.sentence), index)
        elif not fact.offset:
            links = (
                index.named(without_numbering(paragraph.headings[-1])) if paragraph.headings else ()
            )
        elif earlier:
            links = () if earlier[0].is_ruled_out else earlier[0].links
        else:
            links = name_at(paragraph.text, qualifiers.whole_starts_at(paragraph.text), index)
        return [line for link in links for line in link.lines]


def _is_subscribed_capital(links: Sequence[Link]) -> bool:
    return any((link.lines[0].concept or "").endswith(".equity.subscribed") for link in links)


def _second_amount(claim: Claim, before: list[Claim]) -> Qualifier | None:
    """An item has one total, so a further amount in the same role and period is something else."""

    def about(one: Claim) -> object:
        return one.fact.item, one.fact.item_span, one.dated, (one if one.dated else one.fact).role

    return Qualifier("part") if about(claim) in map(about, before) else None


def _inherited(fact: Fact, earlier: list[Claim]) -> Qualifier | None:
    """A pronoun stands for the item as the sentence before has qualified it."""
    if fact.item_span is not None:
        return None
    return next((claim.qualifier for claim in earlier if claim.fact.item == fact.item), None)
