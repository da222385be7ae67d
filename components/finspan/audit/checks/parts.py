"""The parts that a sentence lists, against their total."""

from collections.abc import Iterator
from functools import reduce
from operator import add

from finspan.audit.causes import likely_cause
from finspan.audit.checks.claim import Claim
from finspan.audit.finding import Finding, Verdict
from finspan.audit.reasons import Reasons


def check_parts(claims: list[Claim], earlier: list[Claim], say: Reasons) -> Iterator[Finding]:
    """The total may stand in the `earlier` sentence: "… betragen TEUR 9. Davon entfallen …"."""
    for role in ("current", "prior"):
        own = [claim for claim in claims if claim.role == role and not claim.fact.amount.per_unit]
        wholes = {claim.fact.part_of for claim in own} | {c.fact.item for c in own if _is_share(c)}
        for whole in sorted(filter(None, wholes)):
            parts = [claim for claim in own if _is_part(claim, whole)]
            totals = [c for c in own if c.fact.item == whole and c not in parts] or [
                c for c in earlier if c.role == role and c.fact.item == whole and not _is_share(c)
            ]
            if parts and len(totals) == 1:
                is_complete = len(own) - len(parts) <= 1 and all(c.fact.item for c in claims)
                yield from _against_total(totals[0], parts, is_complete, say)


def _is_share(claim: Claim) -> bool:
    qualifier = claim.qualifier
    return bool(qualifier and qualifier.firm and qualifier.name == "part")


def _is_part(claim: Claim, whole: str) -> bool:
    fact = claim.fact
    return fact.part_of == whole or (fact.item == whole and not fact.part_of and _is_share(claim))


def _against_total(
    total: Claim, parts: list[Claim], is_complete: bool, say: Reasons
) -> Iterator[Finding]:
    currency, sentence = total.fact.currency, parts[0].fact.sentence
    if any(
        p.fact.currency != currency or p.fact.value < 0 or p.dated != total.dated for p in parts
    ):
        return
    stated = abs(total.fact.amount.interval)
    summed = reduce(add, (part.fact.amount.interval for part in parts))
    wording = total.cues.qualifiers
    verdict: Verdict
    if stated.agrees(summed):
        verdict = "agrees"
    elif len(parts) > 1 and wording.nests_parts(sentence):
        return
    elif len(parts) > 1 and is_complete and wording.lists_every_part(sentence):
        verdict = "differs"
    elif summed.value > stated.value and not wording.may_deduct(sentence):
        verdict = "uncertain"
    else:
        return
    if verdict == "agrees" and len(parts) == 1:
        return
    cause = likely_cause(stated, summed) if verdict == "differs" else None
    reason = say(
        f"parts_{verdict}",
        stated=say.money(stated.value, currency),
        reference=say.money(summed.value, currency),
    )
    finding = say.finding(total.fact, "arithmetic", verdict, reason, cause)
    yield finding.against(stated, summed, parts[0].fact.location)
