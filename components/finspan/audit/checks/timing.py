"""Which period an amount is for, and in which role."""

from collections.abc import Sequence
from dataclasses import replace

from finspan.audit.checks.calendar import Calendar
from finspan.audit.checks.claim import Claim
from finspan.audit.fact import Fact
from finspan.figures.figures import Figures
from finspan.lang.amount import Role
from finspan.lang.lexicon import Lexicon
from finspan.lang.qualifiers import Qualifier
from finspan.lang.rules import rules_for
from finspan.lang.times import Setting, Time, When
from finspan.reports.inline.tags import YEAR
from finspan.reports.report import Paragraph, Report

_EARLIER_TEXT = 1500


class Timing:
    def __init__(self, report: Report, figures: Figures, lexicon: Lexicon) -> None:
        self._year_end = figures.fiscal_year.end if figures.fiscal_year else None
        self._cued_role = rules_for(report.language).cued_role
        year = report.filing.cover.get(YEAR) if report.filing else None
        name, periods = year.text if year else "", figures.periods
        self._calendar = Calendar(figures, periods, name, lexicon) if periods else None

    def __call__(
        self, claim: Claim, siblings: Sequence[Fact], position: int, paragraph: Paragraph
    ) -> Claim:
        """The claim with its role, and with the doubt or objection that its period raises."""
        fact = claim.fact
        amounts = tuple(sibling.amount for sibling in siblings)
        earlier_text = paragraph.text[max(0, fact.offset - _EARLIER_TEXT) : fact.offset]
        above = (earlier_text, *reversed(paragraph.headings))
        stated = claim.cues.stated_period(
            Setting(fact.sentence, amounts, position, above, self._year_end)
        )
        cued = self._cued_role(fact.sentence, fact.amount)
        if isinstance(stated, Time):
            return self._in_named_period(claim, stated, cued)
        role, qualifier = _role(fact, siblings[position - 1] if position else None, stated, cued)
        return replace(claim, role=role, qualifier=qualifier)

    def _in_named_period(self, claim: Claim, time: Time, cued: Role | None) -> Claim:
        """A named year outranks the pipeline's "current" and "prior"."""
        found = claim.fact.role
        role = cued or found
        is_sure = cued == found if "change" in (cued, found) else True
        if role == "prior" and not time.years_back and (time.is_inferred or not time.year):
            time, is_sure = replace(time, year=None, day=None, years_back=1), cued == found
        claim = replace(claim, role=role, qualifier=None if is_sure else Qualifier("role"))
        if self._calendar is None:
            return replace(claim, qualifier=Qualifier("period"))
        return self._calendar(claim, time)


def _role(
    fact: Fact, previous: Fact | None, when: When | None, cued: Role | None
) -> tuple[Role, Qualifier | None]:
    previous_end = previous.amount.phrase_end if previous else 0
    if when == "other" or (when == "prior" and cued == "change"):
        return fact.role, Qualifier("period", firm=when == "other" or previous is None)
    # In "stieg um 5 (Vorjahr: 3)" the 3 may be the prior year's change.
    gap = fact.sentence[previous_end : fact.amount.start]
    is_aside = gap.startswith(" (") and ")" not in gap
    if cued == "prior" and previous and previous.role == "change" and is_aside:
        return cued, Qualifier("role")
    cued = cued or ("prior" if when == "prior" else None)
    if when == "unclear" and not cued:
        return fact.role, Qualifier("period")
    if cued is None:
        is_marked = fact.role == "change" and fact.amount_text[0] in "+-−–"
        return fact.role, None if fact.role == "current" or is_marked else Qualifier("role")
    if fact.role == "other" and fact.item:
        return fact.role, None
    return cued, None if cued == fact.role else Qualifier("role")
