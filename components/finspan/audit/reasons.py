"""The reasons of findings, as full sentences in the report's language."""

import tomllib
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path

from finspan.audit.fact import Fact
from finspan.audit.finding import Cause, Finding, Kind, Verdict
from finspan.figures.figure import Figure, Period
from finspan.figures.figures import Line
from finspan.lang.lexicon import Lexicon

_GERMAN_SEPARATORS = str.maketrans(",.", ".,")


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Each message by its key, then by language."""
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@dataclass(frozen=True, slots=True)
class Reasons:
    language: str
    lexicon: Lexicon

    def __call__(self, key: str, **fields: str) -> str:
        texts = catalogue()[key]
        return texts.get(self.language, texts["en"]).format(**fields)

    def finding(
        self, fact: Fact, kind: Kind, verdict: Verdict, reason: str, cause: Cause | None
    ) -> Finding:
        """Its reason goes on to name the likely cause."""
        if cause:
            reason += f" {self(f'cause_{cause}')}"
        return Finding(fact, kind, verdict, reason, cause=cause)

    def number(self, value: Decimal) -> str:
        text = f"{value:,f}"
        return text.translate(_GERMAN_SEPARATORS) if self.language == "de" else text

    def money(self, value: Decimal, currency: str) -> str:
        whole = value.to_integral_value()
        return f"{self.number(whole if value == whole else round(value, 2))} {currency}"

    def dated(self, name: str, period: Period) -> str:
        key = "duration" if period.start else "instant"
        return self(key, name=name, start=str(period.start), end=str(period.end))

    def tagged(self, figure: Figure) -> str:
        """By its concept and members, since a row of the notes may read just "Total"."""
        members = "".join(f", {member}" for _, member in figure.dimensions)
        return self.dated(f"{figure.concept}{members}", figure.period)

    def name(self, subject: Line | Figure) -> str:
        """The printed caption, else the statutory one, else the concept's id."""
        captions = subject.captions if isinstance(subject, Line) else (subject.caption,)
        if captions and captions[0]:
            return captions[0]
        entry = self.lexicon.entry_or_equivalent(subject.concept) if subject.concept else None
        if entry and entry.wordings:
            return entry.wordings[0].text
        return subject.concept or self("unnamed_total")
