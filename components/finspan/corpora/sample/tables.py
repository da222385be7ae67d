"""Lay out the Bilanz and GuV as printed tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase, ascii_uppercase

from finspan.corpora.sample.accounts import Accounts, Years
from finspan.corpora.sample.chart import INCOME, Line
from finspan.corpora.sample.company import FiscalYear
from finspan.corpora.sample.prose import euros
from finspan.lang.de.spelling import AmountStyle

Row = tuple[str, ...]
_Entry = tuple[str, Years | None, bool]
"""A caption, its figures, and whether they stand in the outer column."""

_NUMERALS = (ascii_uppercase, ("I", "II", "III", "IV", "V"), range(1, 20))
_OPTIONAL_RESULTS = ("Gesamtleistung", "Rohergebnis", "Betriebsergebnis", "Finanzergebnis")
_CENTS = AmountStyle("{}", 0, 2)


@dataclass(frozen=True, slots=True)
class Layout:
    header: tuple[Row, Row]
    prior_unit: AmountStyle
    subtotals: str
    """Where a group's total stands: in its "heading", in an "unlabelled" row or a "named" one."""
    two_columns: bool
    """Whether the current year has an inner and an outer column."""
    signed_expenses: bool
    results: frozenset[str]
    """The captions of the results that are printed."""

    def balance_sheet_side(self, side: Line, accounts: Accounts) -> list[Row]:
        entries = [*self._groups(side, accounts, 0), (side.caption, accounts[side.concept], True)]
        return [self._row(*entry) for entry in entries]

    def income_statement(self, accounts: Accounts) -> list[Row]:
        rows = []
        for number, (line, weight) in enumerate(self._printed(INCOME, accounts, 1), start=1):
            sign = weight if self.signed_expenses else 1
            total = _named(line, accounts), _times(accounts[line.concept], sign), True
            parts: list[_Entry] = [
                (f"{letter}) {part.caption}", _times(accounts[part.concept], sign), False)
                for letter, part in zip(ascii_lowercase, _present(line, accounts), strict=False)
                if not line.is_result
            ]
            rows += self._group(f"{number}.", total, parts)
        return [self._row(*entry) for entry in rows]

    def _printed(self, line: Line, accounts: Accounts, weight: int) -> Iterator[tuple[Line, int]]:
        if line.is_result:
            for part in _present(line, accounts):
                yield from self._printed(part, accounts, weight * part.weight)
        if not line.is_result or line.caption in self.results:
            yield line, weight

    def _groups(self, total: Line, accounts: Accounts, depth: int) -> Iterator[_Entry]:
        lines = [
            line
            for part in _present(total, accounts)
            for line in (
                part.parts if part.is_result and part.caption not in self.results else [part]
            )
        ]
        for numeral, line in zip(_NUMERALS[_level(total, depth)], lines, strict=False):
            parts = [] if line.is_result else list(self._groups(line, accounts, depth + 1))
            entry = _named(line, accounts), accounts[line.concept], bool(parts) or depth == 0
            yield from self._group(f"{numeral}.", entry, parts)

    def _group(self, numeral: str, total: _Entry, parts: list[_Entry]) -> list[_Entry]:
        caption, years, outer = total
        if not parts or self.subtotals == "heading":
            return [(f"{numeral} {caption}", years, outer), *parts]
        label = f"Summe {caption}" if self.subtotals == "named" else ""
        return [(f"{numeral} {caption}", None, outer), *parts, (label, years, outer)]

    def _row(self, caption: str, years: Years | None, outer: bool) -> Row:
        current = _CENTS.spell(euros(years.current)).text if years else ""
        prior = self.prior_unit.spell(euros(years.prior)).text if years else ""
        if not self.two_columns:
            return caption, current, prior
        return (caption, "", current, prior) if outer else (caption, current, "", prior)


def draw_layout(year: FiscalYear, rng: Random) -> tuple[Layout, Layout]:
    """Of the Bilanz and of the GuV, which differ only in their headers."""
    euro, thousand = rng.choice((("EUR", "TEUR"), ("€", "T€"), ("Euro", "TEuro")))
    in_thousands, two_columns = rng.random() < 0.25, rng.random() < 0.3
    prior = year.shifted(-1)
    if rng.random() < 0.25:
        titles = [("Geschäftsjahr", "Vorjahr")] * 2
    else:
        titles = [(f"{year.end:%d.%m.%Y}", f"{prior.end:%d.%m.%Y}"), (str(year), str(prior))]
    results = {caption for caption in _OPTIONAL_RESULTS if rng.random() < 0.3}
    results |= {INCOME.caption, "Bruttoergebnis vom Umsatz", "Außerordentliches Ergebnis"}
    results.add(
        "Ergebnis der gewöhnlichen Geschäftstätigkeit"
        if year.before_bilrug
        else "Ergebnis nach Steuern"
    )
    if rng.random() < 0.5:
        results.add("Bilanzgewinn/Bilanzverlust")
    subtotals, signed = rng.choice(("heading", "unlabelled", "named")), rng.random() < 0.4
    units = ("", *[euro] * (1 + two_columns), thousand if in_thousands else euro)
    balance_sheet, income_statement = (
        Layout(
            header=(("", *[""] * two_columns, *title), units),
            prior_unit=AmountStyle("{}", 3, 0) if in_thousands else _CENTS,
            subtotals=subtotals,
            two_columns=two_columns,
            signed_expenses=signed,
            results=frozenset(results),
        )
        for title in titles
    )
    return balance_sheet, income_statement


def _level(total: Line, depth: int) -> int:
    # § 266 HGB numbers provisions and liabilities 1., 2., … directly under their letter.
    return 2 if total.concept.endswith((".accruals", ".liab")) else min(depth, 2)


def _present(line: Line, accounts: Accounts) -> list[Line]:
    return [part for part in line.parts if part.concept in accounts]


def _times(years: Years, sign: int) -> Years:
    return Years(years.current * sign, years.prior * sign)


def _named(line: Line, accounts: Accounts) -> str:
    """Of "Gewinnvortrag/Verlustvortrag", the first alone where both years are profits."""
    return line.caption.split("/")[0] if min(accounts[line.concept]) > 0 else line.caption
