"""The same item stated twice with different amounts."""

from collections.abc import Iterable, Iterator

from finspan.audit.causes import likely_cause
from finspan.audit.checks.claim import Claim
from finspan.audit.finding import Finding, Verdict
from finspan.audit.reasons import Reasons
from finspan.lang.de.meaning import meaning
from finspan.lang.de.qualifiers import is_definite, is_key_figure, is_rough


def check_repetitions(checked: Iterable[tuple[Claim, Finding]], say: Reasons) -> Iterator[Finding]:
    """Each mention against one that agrees with the statements, or else against the first."""
    mentions: dict[object, list[tuple[Claim, Finding]]] = {}
    for claim, finding in checked:
        if (item := _identity(claim)) and finding.verdict != "uncertain":
            key = item, claim.scope, claim.role, claim.fact.currency
            mentions.setdefault(key, []).append((claim, finding))
    for group in mentions.values():
        first = next((claim for claim, found in group if found.verdict == "agrees"), group[0][0])
        right = abs(first.fact.amount.interval)
        for claim, finding in group:
            stated, fact = abs(claim.fact.amount.interval), finding.fact
            same_sentence = (fact.location, fact.offset) == (first.fact.location, first.fact.offset)
            if stated.agrees(right) or same_sentence or finding.verdict == "agrees":
                continue
            verdict: Verdict = "differs" if _is_one_thing(claim) else "uncertain"
            cause = likely_cause(stated, right)
            reason = say(
                f"repetition_{verdict}",
                subject=say(claim.role, name=fact.item or ""),
                stated=say.money(stated.value, fact.currency),
                reference=say.money(right.value, fact.currency),
            )
            yield Finding(
                fact,
                "repetition",
                verdict,
                say.with_cause(reason, cause),
                reference=right.value,
                reference_source=first.fact.location,
                difference=stated.value - right.value,
                tolerance=stated.tolerance(right),
                cause=cause,
            )


def _identity(claim: Claim) -> object:
    """What two plain statements of one item have in common; None for any other claim."""
    fact = claim.fact
    is_plain = not (claim.qualifier or fact.amount.per_unit or is_rough(fact.sentence, fact.amount))
    if not (fact.item and is_plain) or claim.role == "other" or len(claim.links) > 1:
        return None
    if claim.link:
        return tuple(line.key for line in claim.link.lines)
    if _is_one_thing(claim) or is_definite(claim.outline):
        return fact.concept or meaning(fact.item)
    return None


def _is_one_thing(claim: Claim) -> bool:
    return bool(claim.link or claim.fact.concept or is_key_figure(claim.fact.item or ""))
