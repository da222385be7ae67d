"""Recognise a standard chart of accounts, and look up the lines that an account may belong to."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from finspan.figures.spreadsheet.ledger_words import OTHER_CHART
from finspan.figures.spreadsheet.trial_balance import Account, TrialBalance

_CHARTS = ("SKR03", "SKR04")
_DIGITS = range(4, 9)
_LANDMARKS = 2
_CARRY_FORWARD = range(9000, 9100)
_LAST = 9999


@dataclass(frozen=True, slots=True)
class Chart:
    name: str
    digits: int
    """Of a general ledger account. Debtors and creditors have one more."""

    def standard(self, account: Account) -> int:
        return account.number // 10 ** (self.digits - 4)

    def is_personal(self, account: Account) -> bool:
        return self.standard(account) > _LAST

    def carries_forward(self, account: Account) -> bool:
        """The contra accounts of the opening balances."""
        return self.standard(account) in _CARRY_FORWARD

    def concepts(self, account: Account, balance: Decimal) -> list[str]:
        if self.is_personal(account):
            return named("open_items")
        found = _within(_data()[self.name]["accounts"], self.standard(account))
        _, names = min(found, default=(0, "any"))
        concepts = [concept for name in names.split() for concept in named(name)]
        return [concepts[balance < 0]] if names == "bank" else concepts


def named(name: str) -> list[str]:
    return [f"de-gaap-ci:{concept}" for concept in _data()["lines"][name]]


def recognise(ledger: TrialBalance) -> Chart | None:
    """The one chart in which accounts such as cash, wages and revenue have their usual numbers."""
    if any(map(OTHER_CHART.search, ledger.titles)):
        return None
    charts = (Chart(name, digits) for name in _CHARTS for digits in _DIGITS)
    fitting = [chart for chart in charts if _landmarks(chart, ledger) >= _LANDMARKS]
    return fitting[0] if len(fitting) == 1 else None


def _landmarks(chart: Chart, ledger: TrialBalance) -> int:
    landmarks = _data()[chart.name]["landmarks"]
    return len(
        {
            words
            for account in ledger.accounts
            for _, words in _within(landmarks, chart.standard(account))
            if re.search(words, account.name, re.IGNORECASE)
        }
    )


def _within(ranges: Mapping[str, str], number: int) -> Iterator[tuple[int, str]]:
    """The width and value of each range that holds the number."""
    for key, value in ranges.items():
        first, _, last = key.partition("-")
        if int(first) <= number <= int(last or first):
            yield int(last or first) - int(first), value


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("skr.toml").read_text("utf-8"))
