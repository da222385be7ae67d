from dataclasses import dataclass
from decimal import Decimal

from finspan.lang.amount import Amount, Role


@dataclass(frozen=True, slots=True)
class Fact:
    """One money amount of the prose, with what the pipeline made of it."""

    sentence: str
    amount: Amount
    """Its offsets are into the sentence."""
    role: Role
    confidence: float
    item: str | None = None
    item_span: tuple[int, int] | None = None
    """Offsets into the sentence; None where the item is named in the sentence before."""
    part_of: str | None = None
    """The item that contains this one, where the sentence says so."""
    concept: str | None = None
    source: str | None = None
    location: str | None = None
    """The paragraph's location in the report."""
    offset: int = 0
    """Where the sentence starts in its paragraph, or in its Doc."""

    @property
    def amount_text(self) -> str:
        return self.amount.text

    @property
    def value(self) -> Decimal:
        return self.amount.value

    @property
    def currency(self) -> str:
        return self.amount.currency

    @property
    def amount_span(self) -> tuple[int, int]:
        """Offsets into the paragraph, or into the Doc."""
        return self.offset + self.amount.start, self.offset + self.amount.end

    def to_record(self) -> dict[str, str | float | None]:
        return {
            "source": self.source,
            "location": self.location,
            "sentence": self.sentence,
            "item": self.item,
            "concept": self.concept,
            "amount_text": self.amount_text,
            "value": f"{self.value:f}",
            "currency": self.currency,
            "role": self.role,
            "confidence": round(self.confidence, 3),
        }
