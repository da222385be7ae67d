"""What a sentence claims with one of its amounts."""

from dataclasses import dataclass
from datetime import date

from finspan.audit.fact import Fact
from finspan.audit.linking.lines import Link
from finspan.figures.figure import Figure
from finspan.figures.figures import Scope
from finspan.lang.amount import Interval, Role
from finspan.lang.cues import Cues
from finspan.lang.qualifiers import Qualifier


@dataclass(frozen=True, slots=True)
class Dated:
    """The period of a claim, in a report that states quarters or more than two years."""

    end: date
    months: int | None
    """None where the words leave it open."""
    is_latest: bool
    """Whether it ends when the report's own period does."""


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    fact: Fact
    role: Role
    """The pipeline's role, unless the wording plainly says another."""
    outline: str
    scope: Scope
    cues: Cues
    links: tuple[Link, ...] = ()
    qualifier: Qualifier | None = None
    dated: Dated | None = None
    """With this, the linked lines hold only the figures of that period and the one before."""
    lookalikes: tuple[Interval, ...] = ()
    """Other figures of the linked concept, which a misread sentence may mean. None earns a tick."""
    tags: tuple[Figure, ...] = ()
    """The facts with which the filer has tagged the amount."""

    @property
    def link(self) -> Link | None:
        return self.links[0] if len(self.links) == 1 else None

    @property
    def is_ruled_out(self) -> bool:
        return self.fact.amount.per_unit or bool(self.qualifier and self.qualifier.firm)

    @property
    def has_period(self) -> bool:
        return self.role != "other" or self.dated is not None

    @property
    def fits_a_lookalike(self) -> bool:
        return any(abs(self.fact.amount.interval).agrees(abs(other)) for other in self.lookalikes)

    @property
    def is_rough(self) -> bool:
        return self.cues.qualifiers.is_rough(self.fact.sentence, self.fact.amount)

    @property
    def sign_word(self) -> str | None:
        return self.cues.signs.sign_word(self.fact.sentence, self.fact.amount)

    @property
    def polarity(self) -> int:
        """-1 where the item's name is that of a negative value, such as "Jahresfehlbetrag"."""
        if self.link and self.link.wording:
            return self.link.wording.sign
        is_result = self.link is None or self.link.lines[0].kind == "result"
        return -1 if is_result and self.cues.signs.names_loss(self.fact.item or "") else 1

    @property
    def signed(self) -> Interval:
        """The stated level, with a loss negative whether a minus or a word says so."""
        amount = self.fact.amount
        if amount.value < 0 or amount.text.startswith("+"):
            return amount.interval
        word = self.sign_word
        is_loss = word == "loss" or (
            word != "profit" and (self.polarity < 0 or self.cues.signs.calls_negative(self.outline))
        )
        return -amount.interval if is_loss else amount.interval

    @property
    def sign_is_open(self) -> bool:
        """Whether a careful reader might take the level for one of the opposite sign."""
        if self.fact.value < 0:
            return self.polarity < 0 and self.role == "prior"
        if self.link and self.link.wording and not self.link.wording.neutral:
            return False
        return self.cues.signs.speaks_of_loss(self.fact.sentence)

    def stated_rise(self, *, is_negative: bool) -> int | None:
        """1 where the words say that the signed value rose, -1 that it fell, else None."""
        direction = self.cues.signs.direction_of(self.outline)
        if direction in ("up", "down"):
            # Of a negative "Ergebnis" that "stieg", nobody can tell which way it went.
            if is_negative and self.polarity > 0:
                return None
            return self.polarity * (1 if direction == "up" else -1)
        if direction and self.link and self.link.lines[0].kind in ("result", "income", "equity"):
            return 1 if direction == "better" else -1
        return None
