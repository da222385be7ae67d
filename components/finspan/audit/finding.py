"""The outcome of one check."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal, get_args

from finspan.audit.fact import Fact
from finspan.lang.amount import Interval

Verdict = Literal["differs", "uncertain", "unchecked", "agrees"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
"""The most urgent first."""
Kind = Literal["prose", "arithmetic", "repetition", "xbrl", "sum"]
Cause = Literal["scale", "sign", "swapped_periods", "transposed_digits"]


@dataclass(frozen=True, slots=True)
class Finding:
    fact: Fact
    """The amount that was checked. For a figure of the statements, `sentence` is its row."""
    kind: Kind
    verdict: Verdict
    reason: str
    """A full sentence in the report's language."""
    reference: Decimal | None = None
    reference_source: str | None = None
    difference: Decimal | None = None
    tolerance: Decimal | None = None
    cause: Cause | None = None

    def against(self, stated: Interval, reference: Interval, source: str | None) -> "Finding":
        """With the two numbers that were compared."""
        return replace(
            self,
            reference=reference.value,
            reference_source=source,
            difference=stated.value - reference.value,
            tolerance=stated.tolerance(reference),
        )

    def to_record(self) -> dict[str, str | float | None]:
        return {
            **self.fact.to_record(),
            "kind": self.kind,
            "verdict": self.verdict,
            "reference": _decimal(self.reference),
            "reference_source": self.reference_source,
            "difference": _decimal(self.difference),
            "tolerance": _decimal(self.tolerance),
            "cause": self.cause,
            "reason": self.reason,
        }


def _decimal(number: Decimal | None) -> str | None:
    return None if number is None else f"{number:f}"
