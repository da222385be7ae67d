"""One line item across periods and origins: what the prose is linked to."""

from dataclasses import dataclass
from typing import Literal

from finspan.figures.figure import Figure, Statement
from finspan.lang.amount import Interval
from finspan.lang.lexicon import Kind

Scope = Literal["single", "group"]


@dataclass(frozen=True, slots=True)
class Line:
    key: str
    """The concept, or else made from the captions. Unique within a scope."""
    concept: str | None = None
    captions: tuple[str, ...] = ()
    """As printed, without numbering; empty for a line that only the XBRL has."""
    parents: tuple[str, ...] = ()
    """The captions above it, outermost first."""
    parent_key: str | None = None
    statement: Statement = "other"
    kind: Kind | None = None
    """The lexicon's kind, or the one that the position implies."""
    scope: Scope = "single"
    current: tuple[Figure, ...] = ()
    """Without dimensions, XBRL first."""
    prior: tuple[Figure, ...] = ()
    flipped: frozenset[Figure] = frozenset()
    """The figures whose stated sign is the opposite of the normal one."""
    unsettled: frozenset[Figure] = frozenset()
    """The figures whose sign neither the caption nor the arithmetic settles."""

    def normal(self, figure: Figure) -> Interval:
        """The value with expenses positive, tax income negative and losses negative."""
        return -figure.interval if figure in self.flipped else figure.interval

    def sign_known(self, figure: Figure) -> bool:
        return figure not in self.unsettled

    def change(self) -> Interval | None:
        """Current less prior, in the normal sign; None unless both are there and comparable."""
        for current in filter(self.sign_known, self.current):
            for prior in filter(self.sign_known, self.prior):
                if current.currency == prior.currency:
                    return self.normal(current) - self.normal(prior)
        return None
