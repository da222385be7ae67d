"""A sentence against itself: "von X um Y auf Z", its percentage and its direction."""

from collections.abc import Iterator
from decimal import Decimal

from finspan.audit.causes import likely_cause, rounded_to
from finspan.audit.checks.claim import Claim
from finspan.audit.finding import Finding, Verdict
from finspan.audit.reasons import Reasons
from finspan.lang.amount import Interval, Role
from finspan.lang.direction import Percentage

Movement = dict[Role, Claim]


def check_movements(claims: list[Claim], say: Reasons) -> Iterator[Finding]:
    for movement in _movements(claims):
        if len(movement) == 3:
            yield _change(movement, say)
        if "current" in movement and "prior" in movement:
            yield from _direction(movement["current"], movement["prior"], say)
        yield from _percentage(movement, say)


def _movements(claims: list[Claim]) -> Iterator[Movement]:
    """Neighbouring amounts that tell of one item's move, each in a role of its own."""
    runs: list[list[Claim]] = []
    for claim in claims:
        if runs and _continues(runs[-1][-1], claim):
            runs[-1].append(claim)
        else:
            runs.append([claim])
    for run in runs:
        movement = {_role(claim): claim for claim in run}
        if len(run) == len(movement) > 1 and "other" not in movement and _is_one_period(run):
            yield movement


def _is_one_period(run: list[Claim]) -> bool:
    """A quarter does not move to a half year, and last year's change does not lead to this year."""
    dated = [(claim.role, claim.dated) for claim in run if claim.dated]
    lengths = {period.months for _, period in dated} - {None}
    return len(lengths) < 2 and all(role == "prior" or at.is_latest for role, at in dated)


def _continues(left: Claim, right: Claim) -> bool:
    items = {claim.fact.item for claim in (left, right)} - {None}
    cues = left.cues
    lacks_item = right.fact.item and not left.fact.item
    if lacks_item and cues.qualifiers.belongs_to_another_noun(left.outline):
        return False
    gap = left.fact.sentence[left.fact.amount.phrase_end : right.fact.amount.phrase_start]
    is_one_thing = len(items) < 2 and left.fact.currency == right.fact.currency
    return is_one_thing and cues.signs.joins_a_movement(cues.outline.simplified(gap))


def _role(claim: Claim) -> Role:
    is_level = claim.cues.signs.reaches_a_level(claim.fact.sentence, claim.fact.amount)
    return "current" if is_level and claim.role == "other" else claim.role


def _change(movement: Movement, say: Reasons) -> Finding:
    current, prior, change = (movement[role] for role in ("current", "prior", "change"))
    stated, right = abs(change.fact.amount.interval), abs(current.signed - prior.signed)
    across_zero = abs(current.signed + prior.signed)
    if change.cues.signs.speaks_of_loss(change.fact.sentence) and stated.agrees(across_zero):
        right = across_zero
    verdict: Verdict = "agrees" if stated.agrees(right) else "differs"
    cause = likely_cause(stated, right) if verdict == "differs" else None
    currency = change.fact.currency
    reason = say(
        f"change_{verdict}",
        current=say.money(current.signed.value, currency),
        prior=say.money(prior.signed.value, currency),
        stated=say.money(stated.value, currency),
        reference=say.money(right.value, currency),
    )
    finding = say.finding(change.fact, "arithmetic", verdict, reason, cause)
    return finding.against(stated, right, change.fact.location)


def _direction(current: Claim, prior: Claim, say: Reasons) -> Iterator[Finding]:
    now, before = current.signed, prior.signed
    if now.agrees(before) or current.sign_is_open or prior.sign_is_open:
        return
    rise = current.stated_rise(is_negative=now.value < 0 or before.value < 0)
    if rise and rise * (now.value - before.value) < 0 and current.fact.item:
        currency = current.fact.currency
        reason = say(
            "direction_differs",
            current=say.money(now.value, currency),
            prior=say.money(before.value, currency),
        )
        yield Finding(current.fact, "arithmetic", "differs", reason, cause="sign")


def _percentage(movement: Movement, say: Reasons) -> Iterator[Finding]:
    stated = _stated_percentage(movement)
    move = stated and _base_and_change(movement, stated)
    if not (stated and move) or move[0].value <= move[0].radius:
        return
    base, change = move
    size = abs(change)
    lowest = 100 * max(size.value - size.radius, Decimal(0)) / (base.value + base.radius)
    highest = 100 * (size.value + size.radius) / (base.value - base.radius)
    agrees = stated.size.agrees(Interval((lowest + highest) / 2, (highest - lowest) / 2))
    right = rounded_to(100 * change.value / base.value, min(2 * stated.size.radius, Decimal("0.1")))
    wrong_sign = stated.sign is not None and stated.sign * change.value < 0
    verdict: Verdict = "agrees" if agrees and not wrong_sign else "differs"
    reason = say(
        f"percentage_{verdict}",
        stated=say.number(stated.size.value * (stated.sign or 1)),
        reference=say.number(right if stated.sign else abs(right)),
    )
    fact = (movement.get("change") or movement["current"]).fact
    yield Finding(fact, "arithmetic", verdict, reason)


def _stated_percentage(movement: Movement) -> Percentage | None:
    amounts = [claim.fact.amount for claim in movement.values()]
    first, change = next(iter(movement.values())), movement.get("change")
    start, end = amounts[0].phrase_start, amounts[-1].phrase_end
    found = [
        percentage
        for percentage in first.cues.signs.percentages(first.fact.sentence, start, end)
        if not percentage.bare
        or (change and 0 <= percentage.start - change.fact.amount.phrase_end <= 1)
    ]
    return found[0] if len(found) == 1 else None


def _base_and_change(movement: Movement, stated: Percentage) -> tuple[Interval, Interval] | None:
    """None where a negative amount leaves a percentage without a plain meaning."""
    current, prior, change = (movement.get(role) for role in ("current", "prior", "change"))
    levels = [claim for claim in (current, prior) if claim]
    if any(claim.signed.value < 0 or claim.sign_is_open for claim in levels):
        return None
    if current and prior:
        return prior.signed, current.signed - prior.signed
    rise = change and (change.stated_rise(is_negative=False) or stated.sign)
    if not (change and rise):
        return None
    size = abs(change.fact.amount.interval)
    moved = size if rise > 0 else -size
    return (prior.signed if prior else levels[0].signed - moved), moved
