import re
from dataclasses import dataclass

_page = re.compile(r"pages? (\d+)\b")


@dataclass(frozen=True, slots=True)
class Datapoint:
    """One place where a document states a value."""

    name: str
    value: str
    """As written."""
    sentence: str
    caption: str | None
    """The heading or table cell with a keyword that was read before the sentence."""
    source: str
    location: str
    confidence: float

    @property
    def page(self) -> int | None:
        """Counted from a PDF's first sheet; None in a format without pages."""
        found = _page.match(self.location)
        return int(found[1]) if found else None

    def to_record(self) -> dict[str, str | float | None]:
        return {
            "source": self.source,
            "datapoint": self.name,
            "value": self.value,
            "page": self.page,
            "location": self.location,
            "caption": self.caption,
            "sentence": self.sentence,
            "confidence": round(self.confidence, 3),
        }
