"""Give a frame's items their amounts: the statements' figures, or invented ones that fit."""

import re
from dataclasses import dataclass, field
from functools import cache
from math import exp, log
from random import Random

from finspan.corpora.sample.accounts import Accounts, Years
from finspan.corpora.sample.chart import PREFIX
from finspan.corpora.sample.frames import Frame, Item
from finspan.corpora.sample.lines import (
    derived,
    holds,
    is_total,
    reading_in,
    readings,
    with_fitting_lines,
)
from finspan.lang.de.stems import stems

# The range of an invented amount as a share of sales; the first pattern that matches decides.
_SIZES = (
    (r"honorar|prüfung|bezüge|vergütung|spende|sitzungsgeld|kaution|gebühr", 0.0003, 0.004),
    (r"auftrags|volumen|umsatz(?!steuer)|fremdkapital|bilanzsumme", 0.1, 0.7),
    (r"darlehen|kredit|schulden|kapital|investitionen|cash|ebit", 0.01, 0.15),
    (r"", 0.001, 0.05),
)
_signed_name = re.compile(r"(?i)ergebnis\b|ergebnisses|ebit|cash[- ]?flow|saldo")
_says_the_sign = re.compile(r"(?i)verlust|fehlbetrag|überschuss|zufluss|abfluss")


@dataclass(frozen=True, slots=True)
class Amounts:
    """What one item of a frame amounts to."""

    years: Years
    signed: bool = False
    """Whether its name leaves the sign open."""
    concept: str | None = None
    shares: tuple[Years, ...] = ()
    """One for each `.part` blank."""


@dataclass(frozen=True, slots=True)
class Cast:
    frame: Frame
    amounts: dict[str, Amounts]
    """By letter."""


@dataclass(slots=True)
class Books:
    """All amounts of one report: its statements, and the items invented so far."""

    accounts: Accounts
    sales: int
    rng: Random
    invented: dict[tuple[str, ...], Years] = field(default_factory=dict)

    def cast(self, frame: Frame) -> Cast | None:
        """None if the frame cannot be made true of this company."""
        fitted = with_fitting_lines(frame, self.accounts, self.rng)
        if fitted is None:
            return None
        amounts: dict[str, Amounts] = {}
        rooms: dict[str, int] = {}
        for item in fitted.items:
            part = self._line(item) or self._other(fitted, item, rooms)
            if part is None or not self._fits_whole(item, part, amounts):
                return None
            lines = [p for other in _parts_of(fitted, item) if (p := self._line(other))]
            room = min(
                abs(whole) - sum(abs(line.years[year]) for line in lines)
                for year, whole in enumerate(part.years)
            )
            shares = []
            for _ in range(item.kinds.count("part")):
                shares.append(self._below(room, None))
                room -= max(shares[-1])
            if shares and min(shares[-1]) <= 0:
                return None
            rooms[item.letter] = room
            amounts[item.letter] = Amounts(part.years, part.signed, part.concept, tuple(shares))
        for item in fitted.items:
            if item.kinds and not item.is_line:
                self.invented.setdefault(stems(item.words), amounts[item.letter].years)
        return Cast(fitted, amounts)

    def any_amount(self, words: str = "") -> int:
        low, high = _size(words)
        return round(self.sales * exp(self.rng.uniform(log(low), log(high))))

    def _line(self, item: Item) -> Amounts | None:
        if is_total(item) and (reading := reading_in(item, self.accounts)):
            stated = reading.stated(self.accounts)
            return Amounts(stated, reading.wording.neutral, PREFIX + reading.concept)
        return None

    def _other(self, frame: Frame, item: Item, rooms: dict[str, int]) -> Amounts | None:
        limits = [rooms[item.whole]] if item.whole else []
        if reading := reading_in(item, self.accounts):
            limits.append(min(map(abs, self.accounts[reading.concept])))
        elif item.kinds and any(reading.exact for reading in readings(item.words)):
            return None
        signed = bool(_signed_name.search(item.words))
        if item.is_line:
            years = derived(item.words, self.accounts)
        else:
            known = self.invented.get(stems(item.words))
            years = known or self._invent(frame, item, limits, signed)
        if years is None:
            return None
        too_large = limits and max(map(abs, years)) >= min(limits)
        if too_large or not holds(item, years, signed=signed, sign=frame.sign):
            return None
        if item.whole:
            rooms[item.whole] -= max(map(abs, years))
        return Amounts(years, signed)

    def _invent(self, frame: Frame, item: Item, limits: list[int], signed: bool) -> Years:
        lines = [part for other in _parts_of(frame, item) if (part := self._line(other))]
        if lines:
            contained = sum(max(map(abs, line.years)) for line in lines)
            return self._moved(round(contained * self.rng.uniform(1.5, 2)), item.direction)
        if limits:
            years = self._below(min(limits), item.direction)
        else:
            years = self._moved(self.any_amount(item.words), item.direction)
        is_open = not (
            frame.sign
            or {"pct", "part"} & set(item.kinds)
            or _parts_of(frame, item)
            or _says_the_sign.search(frame.source)
        )
        if signed and (frame.sign < 0 or (is_open and self.rng.random() < 0.3)):
            return Years(-years.prior, -years.current)
        return years

    def _below(self, limit: int, direction: int | None) -> Years:
        return self._moved(round(limit * self.rng.uniform(0.08, 0.7)), direction)

    def _moved(self, larger: int, direction: int | None) -> Years:
        if self.rng.random() < 0.15:
            larger = round(float(f"{larger:.2g}"))
        smaller = larger if direction == 0 else round(larger * self.rng.uniform(0.68, 0.96))
        rising = (direction or self.rng.choice((1, -1))) > 0
        return Years(larger, smaller) if rising else Years(smaller, larger)

    @staticmethod
    def _fits_whole(item: Item, part: Amounts, amounts: dict[str, Amounts]) -> bool:
        # A result is a difference, so a line in it may well be larger than it.
        whole = amounts.get(item.whole or "")
        if whole is None or (whole.signed and whole.concept):
            return True
        return all(abs(own) <= abs(all_) for own, all_ in zip(part.years, whole.years, strict=True))


def _parts_of(frame: Frame, whole: Item) -> list[Item]:
    return [item for item in frame.items if item.whole == whole.letter]


@cache
def _size(words: str) -> tuple[float, float]:
    return next((low, high) for name, low, high in _SIZES if re.search(name, words.lower()))
