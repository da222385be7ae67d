"""What the words say about signs: rise or fall, profit or loss, and a change in per cent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from finspan.lang.amount import Amount, Interval
from finspan.lang.qualifiers import any_of

Direction = Literal["up", "down", "better", "worse"]

_REACH = 30


@dataclass(frozen=True, slots=True)
class Percentage:
    start: int
    end: int
    size: Interval
    sign: int | None
    bare: bool
    """Only a bracket or an "or" introduces it, so it may also be a share."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Signs:
    """One language's patterns, and the questions that they answer."""

    directions: Mapping[Direction, str]
    clause_break: str
    not_a_movement: str
    word_before_amount: str
    """With the groups loss, profit, income and expense."""
    loss: str
    loss_item: str
    negative_item: str
    new_subject: str
    level_opener: str
    percentage: str
    """With the groups cue, rough, sign and number."""
    bare_cues: tuple[str, ...]
    after_percentage: str
    """All that may stand between a percentage and the amount that follows it."""
    before_percentage: str
    """All that may stand between an amount and the percentage that follows it."""
    parse_number: Callable[[str], Decimal]

    def direction_of(self, outline: str) -> Direction | None:
        """The one direction that the amount's clause names."""
        clauses = any_of(self.clause_break).split(outline)
        clause = next((part for part in clauses if "●" in part), "")
        named = [name for name, cue in self.directions.items() if any_of(cue).search(clause)]
        is_movement = not any_of(self.not_a_movement).search(clause)
        return named[0] if len(named) == 1 and is_movement else None

    def sign_word(self, sentence: str, amount: Amount) -> str | None:
        """The "loss", "profit", "income" or "expense" that stands right before the amount."""
        start = amount.phrase_start
        match = any_of(self.word_before_amount).search(sentence, max(0, start - 60), start)
        return match.lastgroup if match else None

    def calls_negative(self, outline: str) -> bool:
        return bool(any_of(self.negative_item).search(outline))

    def names_loss(self, item: str) -> bool:
        return bool(any_of(self.loss_item).fullmatch(item))

    def speaks_of_loss(self, text: str) -> bool:
        return bool(any_of(self.loss).search(text))

    def joins_a_movement(self, simplified_gap: str) -> bool:
        """Whether the words between two amounts leave them a part of one "from … by … to …"."""
        return not any_of(self.new_subject).search(simplified_gap)

    def reaches_a_level(self, sentence: str, amount: Amount) -> bool:
        return sentence.endswith(self.level_opener, 0, amount.phrase_start)

    def percentages(self, sentence: str, start: int, end: int) -> list[Percentage]:
        """The changes in per cent that stand in this part of the sentence, or adjoin it."""
        found = []
        first, last = max(0, start - _REACH), end + _REACH
        for match in any_of(self.percentage).finditer(sentence, first, last):
            leads = any_of(self.after_percentage).fullmatch(sentence[match.end() : start])
            follows = any_of(self.before_percentage).fullmatch(sentence[end : match.start()])
            if not (leads and follows):
                continue
            value = self.parse_number(match["number"])
            precision = Decimal(10) ** int(value.as_tuple().exponent)
            if match["rough"] and not value % 5:
                precision = Decimal(5)
            sign = match["sign"] and (1 if "+" in match["sign"] else -1)
            bare = not sign and match["cue"].strip() in self.bare_cues
            size = Interval.rounded(value, precision)
            found.append(Percentage(match.start(), match.end(), size, sign or None, bare))
        return found
