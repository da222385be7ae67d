"""Compare one claim with one reference: first the digits, then the sign."""

from dataclasses import dataclass
from typing import Literal

from finspan.audit.checks.claim import Claim
from finspan.audit.checks.references import Reference
from finspan.audit.linking.lines import Link
from finspan.lang.amount import Interval

Outcome = Literal["fits", "fits_rounded", "sign_open", "wrong_sign", "misses"]


@dataclass(frozen=True, slots=True)
class Comparison:
    reference: Reference
    stated: Interval
    """In the reference's sign convention."""
    outcome: Outcome

    @property
    def fits(self) -> bool:
        return self.outcome in ("fits", "fits_rounded")

    @property
    def digits_fit(self) -> bool:
        return self.outcome != "misses"


def compare(claim: Claim, link: Link, reference: Reference) -> Comparison:
    size, right = abs(claim.fact.amount.interval), reference.interval
    right_sign = -1 if right.value < 0 else 1
    read_sign = _change_sign if claim.role == "change" else _level_sign
    sign, is_firm = read_sign(claim, link, reference)
    stated = size if (sign or right_sign) > 0 else -size
    outcome: Outcome = "misses"
    if size.agrees(abs(right)):
        outcome = "fits"
    elif len(reference.terms) > 1 and size.value == abs(reference.from_rounded(2 * size.radius)):
        outcome = "fits_rounded"
    if outcome != "misses" and size.value and sign not in (None, right_sign):
        outcome = "wrong_sign" if is_firm and reference.sign_known else "sign_open"
    return Comparison(reference, stated, outcome)


def _level_sign(claim: Claim, link: Link, reference: Reference) -> tuple[int | None, bool]:
    """The sign that the text gives the amount, if any, and whether it does so beyond doubt."""
    kind, wording, value = link.lines[0].kind, link.wording, claim.fact.value
    has_two_signs = wording is not None and (wording.neutral or wording.sign < 0)
    if kind == "result" or (has_two_signs and kind in ("equity", "income")) or _is_carried(link):
        return -1 if claim.signed.value < 0 else 1, not claim.sign_is_open
    if kind == "expense":
        # Expenses are stated with or without a minus; only a word makes an income of them.
        word = claim.sign_word
        if word in ("income", "expense"):
            return -1 if word == "income" else 1, value > 0
        return None if value < 0 else 1, False
    if kind is None and claim.dated and claim.cues.signs.names_loss(claim.fact.item or ""):
        # A filer's own concept may count a loss either way.
        return None, False
    if value < 0:
        return -1 if kind in ("asset", "liability", "income") else None, True
    return 1 if kind not in ("asset", "liability", "equity") else None, False


def _is_carried(link: Link) -> bool:
    """A "Gewinnvortrag" is no "Verlustvortrag", although both are equity."""
    return (link.lines[0].concept or "").endswith(".retainedEarnings")


def _change_sign(claim: Claim, link: Link, reference: Reference) -> tuple[int | None, bool]:
    line = link.lines[0]
    is_negative = any(line.normal(figure).value < 0 for figure in reference.figures[:1])
    if rise := claim.stated_rise(is_negative=is_negative):
        # A loss that follows a profit is called a rise as well as a fall.
        signs = {line.normal(figure).value < 0 for figure in reference.figures}
        return rise, not (claim.dated and len(signs) > 1)
    if claim.fact.value < 0 or claim.fact.amount_text.startswith("+"):
        # The sign on a change in expenses or losses may be that of its effect on the result.
        sign = -1 if claim.fact.value < 0 else 1
        return sign * claim.polarity, line.kind != "expense" and not is_negative
    return None, False
