"""What a sentence claims with one of its amounts."""

from dataclasses import dataclass

from finspan.audit.fact import Fact
from finspan.audit.linking_lines import Link
from finspan.figures.figures import Scope
from finspan.lang.amount import Interval, Role
from finspan.lang.de.direction import (
    calls_negative,
    direction_of,
    names_loss,
    sign_word,
    speaks_of_loss,
)
from finspan.lang.de.qualifiers import Qualifier


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    fact: Fact
    role: Role
    """The pipeline's role, unless the wording plainly says another."""
    outline: str
    scope: Scope
    links: tuple[Link, ...] = ()
    qualifier: Qualifier | None = None

    @property
    def link(self) -> Link | None:
        return self.links[0] if len(self.links) == 1 else None

    @property
    def is_ruled_out(self) -> bool:
        return self.fact.amount.per_unit or bool(self.qualifier and self.qualifier.firm)

    @property
    def polarity(self) -> int:
        """-1 where the item's name is that of a negative value, such as "Jahresfehlbetrag"."""
        if self.link and self.link.wording:
            return self.link.wording.sign
        is_result = self.link is None or self.link.lines[0].kind == "result"
        return -1 if is_result and names_loss(self.fact.item or "") else 1

    @property
    def signed(self) -> Interval:
        """The stated level, with a loss negative whether a minus or a word says so."""
        amount = self.fact.amount
        if amount.value < 0 or amount.text.startswith("+"):
            return amount.interval
        word = sign_word(self.fact.sentence, amount)
        is_loss = word == "loss" or (
            word != "profit" and (self.polarity < 0 or calls_negative(self.outline))
        )
        return -amount.interval if is_loss else amount.interval

    @property
    def sign_is_open(self) -> bool:
        """Whether a careful reader might take the level for one of the opposite sign."""
        if self.fact.value < 0:
            return self.polarity < 0 and self.role == "prior"
        if self.link and self.link.wording and not self.link.wording.neutral:
            return False
        return speaks_of_loss(self.fact.sentence)

    def stated_rise(self, *, is_negative: bool) -> int | None:
        """1 where the words say that the signed value rose, -1 that it fell, else None."""
        direction = direction_of(self.outline)
        if direction in ("up", "down"):
            # Of a negative "Ergebnis" that "stieg", nobody can tell which way it went.
            if is_negative and self.polarity > 0:
                return None
            return self.polarity * (1 if direction == "up" else -1)
        if direction and self.link and self.link.lines[0].kind in ("result", "income", "equity"):
            return 1 if direction == "better" else -1
        return None
