"""The same item stated twice with different amounts."""

from collections.abc import Iterable, Iterator

from finspan.audit.causes import likely_cause
from finspan.audit.checks.claim import Claim
from finspan.audit.checks.tagged import identity
from finspan.audit.finding import Finding, Verdict
from finspan.audit.reasons import Reasons
from finspan.lang.naming import Naming


def check_repetitions(checked: Iterable[tuple[Claim, Finding]], say: Reasons) -> Iterator[Finding]:
    """Each mention against one that agrees with the statements, or else against the first."""
    mentions: dict[object, list[tuple[Claim, Finding]]] = {}
    for claim, finding in checked:
        if (item := _identity(claim, say.lexicon.naming)) and finding.verdict != "uncertain":
            when = () if claim.tags else (claim.role, claim.dated)
            key = item, claim.scope, when, claim.fact.currency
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
                subject=_subject(claim, say),
                stated=say.money(stated.value, fact.currency),
                reference=say.money(right.value, fact.currency),
            )
            repeated = say.finding(fact, "repetition", verdict, reason, cause)
            yield repeated.against(stated, right, first.fact.location)


def _subject(claim: Claim, say: Reasons) -> str:
    if claim.tags:
        return say.tagged(claim.tags[0])
    return say(claim.role, name=claim.fact.item or "")


def _identity(claim: Claim, naming: Naming) -> object:
    """What two plain statements of one item have in common; None for any other claim."""
    fact = claim.fact
    if claim.tags:
        return None if claim.is_rough else identity(claim.tags[0])
    # Among quarters, two changes of one item need not start from the same figure.
    if claim.dated and claim.role == "change":
        return None
    is_plain = not (claim.qualifier or fact.amount.per_unit or claim.is_rough)
    if not (fact.item and is_plain) or claim.role == "other" or len(claim.links) > 1:
        return None
    if claim.link:
        return tuple(line.key for line in claim.link.lines)
    if _is_one_thing(claim) or claim.cues.qualifiers.is_definite(claim.outline):
        return fact.concept or naming.meaning(fact.item)
    return None


def _is_one_thing(claim: Claim) -> bool:
    is_key_figure = claim.cues.qualifiers.is_key_figure(claim.fact.item or "")
    return bool(claim.tags or claim.link or claim.fact.concept or is_key_figure)
