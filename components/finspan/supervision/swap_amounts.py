"""Give the amounts of a sentence other digits and another spelling."""

import re
from collections.abc import Sequence
from decimal import Decimal
from random import Random

from finspan.corpora.annotation import Annotation
from finspan.lang.amount import Amount
from finspan.lang.de.amounts import find_amounts
from finspan.lang.de.numbers import CURRENCY
from finspan.lang.de.spelling import STYLES, AmountStyle
from finspan.lang.labels import VALUE
from finspan.supervision.swap import Swap, apply_swaps, moved_span

_ATTEMPTS = 4
# By the power of a style's unit: the powers of ten between which its written numbers lie.
_MAGNITUDES = {0: (3.0, 7.7), 3: (1.2, 5.3), 6: (0.3, 3.2), 9: (0.0, 1.8)}

_currency = re.compile(CURRENCY)
_digit = re.compile(r"[1-9]")


class AmountSwapper:
    """The amounts of one sentence, found once for all its copies."""

    def __init__(self, annotation: Annotation) -> None:
        self._annotation = annotation
        self._found = find_amounts(annotation.text)
        self._amounts = [amount for amount in self._found if _is_clear(amount, annotation)]
        self._euros = [
            amount
            for amount in self._amounts
            if amount.currency == "EUR"
            and not amount.per_unit
            and not annotation.text.startswith("-", amount.phrase_end)
        ]
        self._styles: Sequence[AmountStyle] = STYLES
        if not any(amount.value and not self._is_bare(amount) for amount in self._euros):
            self._styles = ()
        elif self._is_bare(self._euros[0]):
            # "von 62,5 auf 71,9 Mio. €" needs the unit behind the number.
            self._styles = [style for style in STYLES if style.pattern.startswith("{}")]
        self._weights = [style.weight for style in self._styles]

    def swaps(self, random: Random) -> list[Swap]:
        """Swaps after which `find_amounts` finds the same amounts, each with the meant value."""
        for attempt in range(_ATTEMPTS + 1):
            values: dict[Amount, Decimal] = {}
            swaps = []
            if self._styles and attempt < _ATTEMPTS:
                [style] = random.choices(self._styles, self._weights)
                values = self._rescaled(style, random)
                if not values:
                    continue
                swaps = [self._spelled(amount, value, style) for amount, value in values.items()]
            swaps += [_other_digits(a, random) for a in self._amounts if a not in values]
            if self._reads_back(swaps, values):
                return swaps
        return []

    def _rescaled(self, style: AmountStyle, random: Random) -> dict[Amount, Decimal]:
        """One factor for all keeps rises, sums and percentages true, up to rounding."""
        largest = Decimal(10 ** (style.power + random.uniform(*_MAGNITUDES[style.power])))
        factor = largest / max(abs(amount.value) for amount in self._euros)
        values = {amount: style.round(amount.value * factor) for amount in self._euros}
        stay_apart = len({0, *values.values()}) == len({0, *(amount.value for amount in values)})
        return values if stay_apart else {}

    def _spelled(self, amount: Amount, value: Decimal, style: AmountStyle) -> Swap:
        spelled = style.spell(value, bare=self._is_bare(amount))
        text, start, end = spelled.text, spelled.start, spelled.end
        if amount.text.startswith("+"):
            text, end = f"{text[:start]}+{text[start:]}", end + 1
        # The dot of "Mio." may also be the full stop.
        before = self._annotation.text[: amount.phrase_end]
        after = self._annotation.text[amount.phrase_end :]
        if after.startswith("."):
            text = text.removesuffix(".")
        elif before.endswith(".") and not after.strip():
            text = text.removesuffix(".") + "."
        return Swap(amount.phrase_start, amount.phrase_end, text, (start, end))

    def _is_bare(self, amount: Amount) -> bool:
        return not _currency.search(self._annotation.text[amount.phrase_start : amount.phrase_end])

    def _reads_back(self, swaps: list[Swap], values: dict[Amount, Decimal]) -> bool:
        found = find_amounts(apply_swaps(Annotation(self._annotation.text), swaps, {}).text)
        return len(found) == len(self._found) and all(
            (new.start, new.end) == moved_span(old.start, old.end, swaps)
            and new.value == values.get(old, new.value)
            for old, new in zip(self._found, found, strict=True)
        )


def _is_clear(amount: Amount, annotation: Annotation) -> bool:
    """No label touches the amount, other than its own."""
    return all(
        (span.start, span.end, span.label) == (amount.start, amount.end, VALUE)
        for span in annotation.spans
        if span.start < amount.phrase_end and amount.phrase_start < span.end
    )


def _other_digits(amount: Amount, random: Random) -> Swap:
    """For prices and foreign money, which keep their unit and their number of digits."""
    text = _digit.sub(lambda _: str(random.randint(1, 9)), amount.text)
    return Swap(amount.start, amount.end, text)
