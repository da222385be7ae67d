from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Rating:
    """What one analyst or firm says of one company. What the text does not state is None."""

    analyst: str | None
    firm: str | None
    company: str | None
    ticker: str | None
    action: str | None
    """upgrade, downgrade, reiterate or initiate."""
    position_text: str | None
    position: str | None
    """buy, hold or sell."""
    price_start: Decimal | None
    """The former target."""
    price_target: Decimal | None
    currency: str | None
    confidence: float
    """The score of its least certain relation."""
    text: str
    source: str | None = None
    location: str | None = None

    def to_record(self) -> dict[str, str | float | None]:
        return {
            "source": self.source,
            "location": self.location,
            "analyst": self.analyst,
            "firm": self.firm,
            "company": self.company,
            "ticker": self.ticker,
            "action": self.action,
            "position_text": self.position_text,
            "position": self.position,
            "price_start": None if self.price_start is None else f"{self.price_start:f}",
            "price_target": None if self.price_target is None else f"{self.price_target:f}",
            "currency": self.currency,
            "confidence": round(self.confidence, 3),
            "text": self.text,
        }
