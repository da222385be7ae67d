"""Each amount that the filer has tagged, against the tables that state the same fact."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from finspan.audit.causes import is_roughly_right, likely_cause
from finspan.audit.checks.claim import Claim
from finspan.audit.fact import Fact
from finspan.audit.finding import Finding, Verdict
from finspan.audit.reasons import Reasons
from finspan.figures.figure import Figure
from finspan.figures.figures import Figures
from finspan.figures.tagged_lines import is_reference
from finspan.lang.amount import Interval
from finspan.reports.report import Report

_footnote_mark = re.compile(r"[⁽¹²³⁰⁴-⁹*†]|\(\w{1,2}\)|\d\d?\)?\s")


def identity(figure: Figure) -> object:
    """What all statements of one fact have in common."""
    return figure.concept, figure.period, figure.dimensions, figure.currency, figure.per


class TaggedCheck:
    """The tag says which fact is meant. The amount is always the one that the sentence states."""

    def __init__(self, report: Report, figures: Figures, say: Reasons) -> None:
        self._say = say
        self._footnotes = {p.location for p in report.paragraphs if _footnote_mark.match(p.text)}
        self._stated: dict[object, list[Figure]] = {}
        for figure in sorted(figures.figures, key=lambda figure: figure.statement == "other"):
            self._stated.setdefault(identity(figure), []).append(figure)

    def __call__(self, claim: Claim) -> Finding:
        claim = self._in_tables_unit(claim)
        pairs = [
            (tag, other)
            for tag in claim.tags
            for other in self._stated[identity(tag)]
            if is_reference(other)
        ]
        if not pairs:
            tag = claim.tags[0]
            is_repeated = any(
                f.place == "prose" and f is not tag for f in self._stated[identity(tag)]
            )
            key = "only_in_prose" if is_repeated else "nowhere_else"
            return Finding(_as_tagged(claim, tag), "prose", "unchecked", self._reason(key, tag))
        size = abs(claim.fact.amount.interval)
        misses = [(tag, other) for tag, other in pairs if not size.agrees(abs(other.interval))]
        tag, other = (misses or pairs)[0]
        stated, right = _signed(claim, tag), other.interval
        doubt = "sources" if 0 < len(misses) < len(pairs) else _doubt(claim, tag, stated, right)
        verdict: Verdict = "uncertain" if doubt else "differs" if misses else "agrees"
        cause = likely_cause(stated, right) if verdict == "differs" else None
        reason = self._reason("compared" if doubt else verdict, other, stated.value, right.value)
        if doubt:
            reason += f" {self._say(f'doubt_{doubt}')}"
        finding = self._say.finding(_as_tagged(claim, tag), "prose", verdict, reason, cause)
        return finding.against(stated, right, other.source)

    def against_tags(self, claim: Claim) -> Iterator[Finding]:
        """A tag whose scale is not the sentence's misleads whoever reads the XBRL."""
        for tag in claim.tags:
            stated = _signed(self._in_tables_unit(claim), tag)
            exact = Interval(tag.value, Decimal(0))
            if not stated.agrees(exact):
                cause = likely_cause(stated, tag.interval)
                reason = self._reason("tag_differs", tag, stated.value, tag.value)
                finding = self._say.finding(
                    _as_tagged(claim, tag), "xbrl", "differs", reason, cause
                )
                yield finding.against(stated, exact, tag.source)

    def _in_tables_unit(self, claim: Claim) -> Claim:
        """A table's footnote may leave out the scale, as the table's cells do."""
        fact, amount = claim.fact, claim.fact.amount
        if fact.location in self._footnotes and amount.phrase_end <= amount.end + 1:
            for factor in (10**3, 10**6):
                if abs(amount.value) * factor == abs(claim.tags[0].value):
                    value, precision = amount.value * factor, amount.precision * factor
                    amount = replace(amount, value=value, precision=precision)
                    return replace(claim, fact=replace(fact, amount=amount))
        return claim

    def _reason(
        self, key: str, figure: Figure, stated: Decimal = Decimal(0), right: Decimal = Decimal(0)
    ) -> str:
        say = self._say
        return say(
            key,
            subject=say.tagged(figure),
            stated=say.money(stated, figure.currency),
            reference=say.money(right, figure.currency),
        )


def _as_tagged(claim: Claim, tag: Figure) -> Fact:
    return replace(claim.fact, concept=tag.concept, role=claim.role)


def _signed(claim: Claim, tag: Figure) -> Interval:
    """Which way is positive is the concept's convention, which only the tag knows."""
    size = abs(claim.fact.amount.interval)
    return -size if tag.value < 0 else size


def _doubt(claim: Claim, tag: Figure, stated: Interval, right: Interval) -> str | None:
    if claim.fact.currency != tag.currency:
        return "currency"
    if stated.agrees(right):
        return None
    if stated.agrees(-right):
        return "sign"
    # The tag may say that "$300 million" is exact only to a hundred million.
    is_rough = claim.is_rough or (tag.value == stated.value and tag.interval.agrees(right))
    return "rough" if is_rough and is_roughly_right(claim.fact.amount, right) else None
