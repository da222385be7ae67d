"""What the captions and the print style say about signs, before any arithmetic."""

from finspan.figures.figure import Statement
from finspan.figures.periods import WHENS, When
from finspan.figures.statements.row import Row, Value
from finspan.lang.de import captions


def presume_signs(root: Row, statement: Statement) -> None:
    rows = list(root.walk())
    for when in WHENS:
        costs = [row.values[when].number for row in rows if _is_cost(row) and when in row.values]
        with_minus = sum(number < 0 for number in costs) > sum(number > 0 for number in costs)
        for row in rows:
            row.direction = -1 if _counts_against(row, statement) else 1
            if when in row.values:
                _presume(row, when, statement, expenses_with_minus=with_minus)


def _is_cost(row: Row) -> bool:
    return row.kind == "expense" and not row.memo and not captions.TAX.search(row.caption)


def _counts_against(row: Row, statement: Statement) -> bool:
    if row.kind == "expense":
        return True
    if row.kind == "asset":
        return bool(captions.ASSET_DEDUCTION.search(row.caption))
    # The carried-forward loss of the GuV is a concept of its own, and positive for a loss.
    own_concept = row.match is not None and row.match.wording.sign > 0 and row.kind == "equity"
    if own_concept and statement == "income_statement" and captions.LOSS.search(row.caption):
        return True
    return bool(captions.DEDUCTION.search(row.caption))


def _names_loss(row: Row) -> bool:
    if row.match:
        return row.match.wording.sign < 0
    return row.kind in ("result", "equity") and bool(
        captions.LOSS.search(captions.ASIDE.sub("", row.caption))
    )


def _presume(row: Row, when: When, statement: Statement, *, expenses_with_minus: bool) -> None:
    value = row.values[when]
    value.sign, value.doubtful, value.settled = 1, False, True
    if row.kind == "expense":
        value.sign = -1 if expenses_with_minus else 1
        if row.memo and value.number and not _is_tax(row):
            value.sign = _sign(value)
        # Taxes can be refunded, and some reports print only them with their effect on the result.
        value.doubtful = _is_tax(row) or value.number * value.sign < 0
        value.settled = value.number * value.sign >= 0 and not (row.memo and _is_tax(row))
    elif row.direction < 0:
        _follow_caption(row, when, normal=1)
    elif _names_loss(row):
        _follow_caption(row, when, normal=-1)
    elif (
        row.kind == "result"
        or (row.match and row.match.wording.neutral)
        or captions.EITHER_WAY.search(row.caption)
    ):
        value.doubtful = value.number > 0 or not row.caption
    elif row.kind in (None, "other"):
        value.doubtful = statement != "other" or not row.caption
        value.settled = statement == "other" and value.number >= 0
    if when == "prior" and captions.OTHER_YEAR_DIFFERS.search(row.caption):
        _oppose_current(row, value)
    if (
        value.bracketed
        and row.kind in ("asset", "liability")
        and row.direction > 0
        and statement != "other"
    ):
        # Brackets also mark a prior-year subtotal, or a "davon" amount.
        value.sign, value.doubtful = -1, True
    if not value.number:
        value.settled = True


def _is_tax(row: Row) -> bool:
    return any(captions.TAX.search(above.caption) for above in (row, *row.ancestors()))


def _follow_caption(row: Row, when: When, normal: int) -> None:
    """The caption describes the latest amount, whichever sign that is printed with."""
    value = row.values[when]
    latest = next((row.values[w] for w in WHENS if w in row.values and row.values[w].number), value)
    value.sign, value.doubtful = normal * _sign(latest), True
    value.settled = _sign(value) == _sign(latest)


def _oppose_current(row: Row, prior: Value) -> None:
    if current := row.values.get("current"):
        prior.sign = -current.sign * _sign(current) * _sign(prior)
        prior.doubtful, prior.settled = True, True


def _sign(value: Value) -> int:
    return -1 if value.number < 0 else 1
