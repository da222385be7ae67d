"""Turn cast frames into German text, keeping track of where their labels fall."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random

from finspan.corpora.sample.accounts import Years
from finspan.corpora.sample.casting import Books, Cast
from finspan.corpora.sample.company import Company, draw_name, draw_place
from finspan.corpora.sample.frames import Blank, Item, Mention, choice
from finspan.corpora.sample.house_style import HouseStyle
from finspan.corpora.sample.passage import Mark, Passage
from finspan.lang.amount import Role
from finspan.lang.de.dates import MONTHS
from finspan.lang.de.spelling import AmountStyle
from finspan.lang.labels import ITEM, VALUE

_filler = re.compile(r"\$([a-z]+(?:_[a-z]+)?)")
_month_and_year = re.compile(rf"({'|'.join(MONTHS)}) \$((?:prior_|next_)?year)")
_YEARS = {"year": 0, "prior_year": -1, "next_year": 1}
_speaks_of_a_price = re.compile(r"\b(?:je|pro) (?!nach|Jahr)")
_speaks_of_low_value_assets = re.compile("[Gg]eringwertig|Sammelposten")
_ROLES: dict[str, Role] = {
    "current": "current",
    "part": "current",
    "prior": "prior",
    "change": "change",
}


def euros(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


@dataclass(frozen=True, slots=True)
class Writer:
    company: Company
    style: HouseStyle
    books: Books
    rng: Random

    def write(self, cast: Cast) -> Passage:
        return _Draft(self, cast).write()

    def fill(self, text: str) -> str:
        """Make the choices and put in the fillers."""
        text = choice.sub(lambda options: self.rng.choice(options[1].split("|")), text)
        text = _month_and_year.sub(self._dated, text)
        return _filler.sub(lambda name: self._filler(name[1]), text)

    def percent(self, value: float) -> str:
        return f"{value:.1f}".replace(".", ",") + self.style.percent

    def _dated(self, match: re.Match[str]) -> str:
        year = self.company.year.shifted(_YEARS[match[2]])
        return f"{match[1]} {year.calendar_year_of(MONTHS.index(match[1]) + 1)}"

    def _filler(self, name: str) -> str:
        year, rng = self.company.year, self.rng
        match name:
            case "year" | "prior_year" | "next_year":
                return str(year.shifted(_YEARS[name]))
            case "old_year":
                return str(year.end.year - rng.randint(3, 8))
            case "date":
                return self.style.date(year.end)
            case "prior_date":
                return self.style.date(year.shifted(-1).end)
            case "company":
                return self.company.name
            case "other":
                return draw_name(rng)
            case "place":
                return draw_place(rng)
            case "pct":
                return self.percent(rng.uniform(1, rng.choice((9, 9, 60))))
            case "n":
                return str(rng.randint(2, rng.choice((12, 48))))
            case "many":
                return f"{rng.randint(12, 900)}.{rng.choice((0, 0, 500, 250, 840)):03}"
        raise ValueError(f"unknown filler ${name}")


@dataclass(slots=True)
class _Draft:
    writer: Writer
    cast: Cast
    text: str = ""
    marks: list[Mark] = field(default_factory=list)

    def write(self) -> Passage:
        amounts = list(self._amounts())
        unit = self._unit(amounts)
        pending = iter(amounts)
        for piece in self.cast.frame.pieces:
            if isinstance(piece, str):
                self._words(self.writer.fill(piece))
            elif isinstance(piece, Mention):
                self._mention(piece)
            elif piece.kind == "pct":
                current, prior = self.cast.amounts[piece.letter].years
                change = 100 * (current - prior) / prior
                self._words(
                    self.writer.percent(abs(change) if self._is_directed(piece) else change)
                )
            else:
                self._blank(piece, next(pending), unit)
        return Passage(self.text, tuple(self.marks))

    def _amounts(self) -> Iterator[tuple[int, ...]]:
        """For each blank its amount, and the prior year's if a bracket is to give it."""
        rng, style = self.writer.rng, self.writer.style
        shares = {letter: iter(own.shares) for letter, own in self.cast.amounts.items()}
        brackets = rng.random() < style.bracket_rate
        for blank in self.cast.frame.pieces:
            if not isinstance(blank, Blank) or blank.kind == "pct":
                continue
            if blank.letter == "?":
                yield (round(float(f"{self.writer.books.any_amount():.2g}")),)
                continue
            own = self.cast.amounts[blank.letter]
            years: Years = next(shares[blank.letter]) if blank.kind == "part" else own.years
            if blank.kind == "change":
                change = years.current - years.prior
                yield (abs(change) if self._is_directed(blank) else change,)
            elif blank.kind == "prior":
                yield (years.prior,)
            else:
                with_prior = blank.bracket and brackets and (own.signed or years.prior > 0)
                yield years if with_prior else (years.current,)

    def _unit(self, amounts: list[tuple[int, ...]]) -> AmountStyle:
        """One unit for the frame, fine enough to show every amount and every movement."""
        shown = [cents for blank in amounts for cents in blank]
        shown += [
            5 * ((years := self.cast.amounts[item.letter].years).current - years.prior)
            for item in self.cast.frame.items
            if item.direction and item.kinds
        ]
        return self.writer.style.unit_for([euros(cents) for cents in shown])

    def _item(self, letter: str) -> Item:
        return next(item for item in self.cast.frame.items if item.letter == letter)

    def _is_directed(self, blank: Blank) -> bool:
        return bool(self._item(blank.letter).direction)

    def _words(self, words: str) -> None:
        # An empty choice leaves a gap, and "5 Mio." at the end of a sentence needs no second stop.
        words = re.sub(r" +(?=[ ,.;)])", "", words)
        if self.text[-1:] in ("", " ", "("):
            words = words.lstrip(" ")
        self.text += words.removeprefix(".") if self.text.endswith(".") else words

    def _mention(self, mention: Mention) -> None:
        start = len(self.text)
        self.text += self.writer.fill(mention.words)
        own = self.cast.amounts.get(mention.letter)
        concept = own.concept if own else None
        self.marks.append(
            Mark(start, len(self.text), ITEM, mention.letter, concept, whole=mention.whole)
        )

    def _blank(self, blank: Blank, amounts: tuple[int, ...], unit: AmountStyle) -> None:
        style, current = self.writer.style, amounts[0]
        if blank.letter == "?" and (small := self._small_amount()):
            unit, current = AmountStyle(style.units[-1].pattern, 0, 2), small
        if len(amounts) == 1:
            self._value(blank, _ROLES[blank.kind], current, unit, bare=blank.bare)
            return
        in_bracket = self.text.count("(") > self.text.count(")")
        before, after = unit.pattern.split("{}")
        unit_last = style.unit_after_bracket and not before and not in_bracket
        self._value(blank, "current", current, unit, bare=unit_last)
        self.text += f"; {style.prior_cue or 'Vorjahr: '}" if in_bracket else f" ({style.prior_cue}"
        bare = unit_last or (style.bare_prior and not in_bracket)
        self._value(blank, "prior", amounts[1], unit, bare=bare)
        self.text += ("" if in_bracket else ")") + (after if unit_last else "")

    def _small_amount(self) -> int | None:
        if _speaks_of_low_value_assets.search(self.cast.frame.source):
            return 100 * self.writer.rng.choice((150, 250, 410, 800, 1000))
        if _speaks_of_a_price.search(self.cast.frame.source):
            return 5 * self.writer.rng.randint(4, 400)
        return None

    def _value(
        self, blank: Blank, role: Role, cents: int, unit: AmountStyle, *, bare: bool
    ) -> None:
        spelled = unit.spell(euros(cents), bare=bare)
        start, end = len(self.text) + spelled.start, len(self.text) + spelled.end
        self.text += spelled.text
        if self.text.endswith(("(+", "(-", " +"), 0, start - spelled.start):
            # A sign that the frame writes belongs to the number: "(TEUR +5)".
            sign = start - spelled.start - 1
            self.text = (
                self.text[:sign]
                + spelled.text[: spelled.start]
                + self.text[sign]
                + self.text[start:]
            )
            start -= 1
        is_figure = blank.letter != "?" and blank.kind != "part"
        concept = self.cast.amounts[blank.letter].concept if is_figure else None
        self.marks.append(Mark(start, end, VALUE, blank.letter, concept, role))
