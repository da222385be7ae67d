"""What the distant annotator can be told to do."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class AnnotatorOptions:
    """Each boolean is one mend of the method in Rausch's thesis; False gives his behaviour."""

    by_rounding: bool = True
    """Match values by unit, scale and rounding, not by their leading digits."""
    whole_item: bool = True
    """Compare stems, and never label just the head or the tail of a longer item."""
    prior_and_change: bool = True
    unknown_ranges: bool = True
    tables: bool = True
    """Use the report's own statements as well as the XBRL."""
    drop_doubtful: bool = True
    """Drop pairs with another item between them, and loose labels on amounts of few digits."""
    min_digits: int = 1
    similarity: Literal["levenshtein", "vectors"] = "levenshtein"
    vectors_model: str = "de_core_news_md"
    """The name or path of a spaCy pipeline with word vectors."""
    threshold: float = 0.8
    paraphrases: bool = True
    """Also link other words for a line, and pronouns, where the digits leave no doubt."""

    def __post_init__(self) -> None:
        if self.similarity not in ("levenshtein", "vectors"):
            raise ValueError(f"similarity is 'levenshtein' or 'vectors', not {self.similarity!r}")
        if not 0 < self.threshold <= 1:
            raise ValueError(f"threshold lies above 0 and at most at 1, not at {self.threshold}")
        if self.min_digits < 1:
            raise ValueError(f"min_digits is at least 1, not {self.min_digits}")
