"""Each amount of the prose against the statements."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from finspan.audit.causes import digits, is_roughly_right, likely_cause, rounded_to, slipped_digits
from finspan.audit.checks.claim import Claim
from finspan.audit.checks.comparison import Comparison, compare
from finspan.audit.checks.references import references, weighted_sum
from finspan.audit.fact import Fact
from finspan.audit.finding import Cause, Finding, Verdict
from finspan.audit.linking.lines import Link
from finspan.audit.reasons import Reasons
from finspan.figures.figure import Figure, Summation
from finspan.figures.figures import Figures, Line
from finspan.lang.amount import Role
from finspan.lang.qualifiers import Qualifier

# These two only ever decide between "differs" and "uncertain". Neither earns a tick.
_FAR_OFF = Decimal("0.1")
_TELLING_DIGITS = 3


@dataclass(frozen=True, slots=True)
class _Compared:
    claim: Claim
    link: Link
    comparisons: list[Comparison]

    @property
    def fits(self) -> bool:
        return all(comparison.fits for comparison in self.comparisons)

    @property
    def shown(self) -> Comparison:
        """A source that contradicts the text matters more than one that does not."""
        return next((c for c in self.comparisons if not c.fits), self.comparisons[0])

    @property
    def cause(self) -> Cause | None:
        if self.shown.digits_fit:
            return None if self.shown.fits else "sign"
        other = self.in_role("prior" if self.claim.role == "current" else "current")
        swapped = other[0].reference.interval if other and self.claim.role != "change" else None
        return likely_cause(self.shown.stated, self.shown.reference.interval, swapped)

    @property
    def is_far_off(self) -> bool:
        right = abs(self.shown.reference.interval.value)
        return abs(abs(self.claim.fact.value) - right) > _FAR_OFF * right and not self.cause

    def in_role(self, role: Role) -> list[Comparison]:
        return _comparisons(replace(self.claim, role=role), self.link)


class ProseCheck:
    def __init__(self, figures: Figures, reasons: Reasons) -> None:
        self._reasons = reasons
        self._has_lines = bool(figures.lines)
        self._summations: dict[Figure, Summation] = {s.total: s for s in figures.summations}

    def __call__(self, claims: list[Claim]) -> Iterator[Finding]:
        """One finding for each claim of a sentence."""
        compared = {
            claim: _Compared(claim, link, comparisons)
            for claim in claims
            if (link := claim.link) and claim.has_period and not claim.is_ruled_out
            if (comparisons := _comparisons(claim, link))
        }
        by_item: dict[object, list[_Compared]] = {}
        for claim, one in compared.items():
            by_item.setdefault((claim.fact.item, claim.fact.item_span), []).append(one)
        links = list({link.lines[0].key: link for c in claims if (link := c.link)}.values())
        for claim in claims:
            if claim in compared:
                same_item = by_item[claim.fact.item, claim.fact.item_span]
                others = [one for one in same_item if one.claim.role != claim.role]
                yield self._judged(compared[claim], others, links)
            else:
                yield self._unchecked(claim)

    def _unchecked(self, claim: Claim) -> Finding:
        fact, link, say = claim.fact, claim.link, self._reasons
        verdict: Verdict = "unchecked"
        if fact.amount.per_unit:
            reason = say("per_unit")
        elif claim.qualifier and claim.qualifier.firm:
            reason = say(f"firm_{claim.qualifier.name}")
        elif fact.item is None:
            reason = say("no_item")
        elif not claim.links:
            reason = say("no_line", item=fact.item) if self._has_lines else say("no_statements")
        elif not claim.has_period:
            reason = say("no_role")
        elif link is None:
            verdict, reason = "uncertain", say("ambiguous", item=fact.item)
        elif _is_in_another_currency(claim, link.lines[0]):
            reason = say("currency")
        else:
            reason = say("no_figure", subject=self._subject(claim, link))
        return Finding(_linked(claim), "prose", verdict, reason)

    def _judged(self, one: _Compared, others: list[_Compared], links: list[Link]) -> Finding:
        claim, shown, say = one.claim, one.shown, self._reasons
        right, currency = shown.reference.interval, claim.fact.currency
        doubt = self._doubt_of_fit(one, others) if one.fits else self._doubt(one, others, links)
        verdict: Verdict = "uncertain" if doubt else "agrees" if one.fits else "differs"
        key = "compared" if doubt else verdict
        reason = say(
            "agrees_rounded" if not doubt and shown.outcome == "fits_rounded" else key,
            subject=self._subject(claim, one.link),
            stated=say.money(shown.stated.value, currency),
            reference=say.money(right.value, currency),
        )
        if doubt:
            reason += f" {say(f'doubt_{doubt}')}"
        elif not one.fits and 0 < abs(right.value) - abs(shown.stated.value) < _step(claim):
            reason += f" {say('cut_off')}"
        cause = one.cause if verdict == "differs" else None
        finding = say.finding(_linked(claim), "prose", verdict, reason, cause)
        finding = finding.against(shown.stated, right, shown.reference.source)
        if shown.outcome == "fits_rounded":
            tolerance = shown.stated.radius * len(shown.reference.terms) + right.radius
            return replace(finding, tolerance=tolerance)
        return finding

    def _doubt_of_fit(self, one: _Compared, others: list[_Compared]) -> str | None:
        """A doubtful reading is settled by digits that hardly fit by chance."""
        qualifier = one.claim.qualifier
        if qualifier is None or any(map(_confirms, others)):
            return None
        # Many a subsidiary has the same round capital as its parent.
        is_common = qualifier.name == "entity" and _is_round(one.claim)
        return qualifier.name if is_common or digits(one.shown.stated) < 2 else None

    def _doubt(self, one: _Compared, others: list[_Compared], links: list[Link]) -> str | None:
        """Why a mismatch may be no error."""
        claim, shown = one.claim, one.shown
        if any(comparison.fits for comparison in one.comparisons):
            return "sources"
        if any(comparison.outcome == "sign_open" for comparison in one.comparisons):
            return "sign"
        if not shown.digits_fit and claim.fits_a_lookalike:
            return "lookalike"
        fits_other_role = claim.role != "change" and any(c.fits for c in one.in_role("change"))
        if claim.qualifier and not _is_settled(claim.qualifier, one, others):
            return claim.qualifier.name
        if shown.digits_fit:
            return None
        if self._may_be_rounding(claim, shown):
            return "rounding"
        if claim.is_rough and is_roughly_right(claim.fact.amount, shown.reference.interval):
            return "rough"
        if digits(shown.stated) >= _TELLING_DIGITS and not one.cause:
            if fits_other_role:
                return "role"
            named = (c for link in links if link is not one.link for c in _comparisons(claim, link))
            if any(comparison.fits for comparison in named) and not any(map(_confirms, others)):
                return "other_line"
        if others and all(other.is_far_off for other in (one, *others)):
            return "scope"
        return None

    def _may_be_rounding(self, claim: Claim, shown: Comparison) -> bool:
        reference, size = shown.reference, abs(claim.fact.value)
        if len(reference.terms) > 1:
            return (
                abs(size - abs(reference.interval.value)) < _step(claim) * len(reference.terms) / 2
            )
        summation = self._summations.get(reference.figures[0])
        parts = summation.parts if summation else ()
        total = sum(rounded_to(part.value, _step(claim)) * weight for part, weight in parts)
        return len(parts) > 1 and size == abs(total) and _adds_up(reference.figures[0], parts)

    def _subject(self, claim: Claim, link: Link) -> str:
        say, line = self._reasons, link.lines[0]
        name = " + ".join(map(say.name, link.lines))
        if claim.dated is None:
            return say(claim.role, name=name)
        figures = line.prior if claim.role == "prior" else line.current
        subject = say.dated(name, figures[0].period) if figures else say("undated", name=name)
        return say("dated_change", subject=subject) if claim.role == "change" else subject


def _comparisons(claim: Claim, link: Link) -> list[Comparison]:
    found = references(link.lines, claim.role, claim.fact.currency)
    return [compare(claim, link, reference) for reference in found]


def _linked(claim: Claim) -> Fact:
    """With the role and concept that it was checked under."""
    link = claim.link
    concept = claim.fact.concept
    if link and (link.sure or not claim.is_ruled_out):
        concept = link.lines[0].concept if len(link.lines) == 1 else None
    return replace(claim.fact, concept=concept, role=claim.role)


def _is_settled(doubt: Qualifier, one: _Compared, others: list[_Compared]) -> bool:
    """Whether a doubtful sentence is about the linked figure after all."""
    if one.cause == "swapped_periods" or (doubt.name == "role" and one.is_far_off):
        return False
    if any(_confirms(other) for other in others):
        return doubt.name == "role" or any(other.claim.qualifier == doubt for other in others)
    # Another scope or definition gives a nearby amount; another thing altogether does not.
    slipped = slipped_digits(one.shown.stated, one.shown.reference.interval)
    return doubt.is_slight and slipped >= _TELLING_DIGITS


def _is_in_another_currency(claim: Claim, line: Line) -> bool:
    currencies = {figure.currency for figure in line.current + line.prior}
    return bool(currencies or not claim.dated) and claim.fact.currency not in currencies


def _is_round(claim: Claim) -> bool:
    return len(claim.fact.value.normalize().as_tuple().digits) < _TELLING_DIGITS


def _step(claim: Claim) -> Decimal:
    return claim.fact.amount.precision


def _confirms(other: _Compared) -> bool:
    return other.fits and digits(other.shown.stated) > 1


def _adds_up(total: Figure, parts: tuple[tuple[Figure, int], ...]) -> bool:
    return total.interval.agrees(weighted_sum(parts))
