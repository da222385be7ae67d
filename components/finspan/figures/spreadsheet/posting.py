"""Add the accounts of a trial balance up to lines.

Each account has the lines that it may belong to. A line is given only if every account surely is
in it or surely is not, so an account that nothing maps never makes a line look wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from finspan.errors import InputError
from finspan.figures.figure import Figure, Period
from finspan.figures.periods import When, prior_year
from finspan.figures.spreadsheet.chart import Chart, named, recognise
from finspan.figures.spreadsheet.ledger_words import PROFIT_OR_LOSS
from finspan.figures.spreadsheet.trial_balance import Account, TrialBalance
from finspan.figures.statements.sections import unnumbered
from finspan.figures.xbrl import statement_of
from finspan.lang.de import captions
from finspan.lang.lexicon import Entry, Lexicon
from finspan.reports.note import Note

# The year's result and a deficit are moved into these when the statements are drawn up.
_NEVER_ADDED = tuple(
    f"de-gaap-ci:bs.{name}"
    for name in ("ass", "eqLiab", "eqLiab.equity", "eqLiab.equity.profitLoss")
)
_NAMED_ACCOUNTS = 8

Balances = list[tuple[Account, Decimal]]


@dataclass(frozen=True, slots=True)
class _Posting:
    account: Account
    balance: Decimal
    paths: tuple[tuple[str, ...], ...]
    """For each line that it may belong to, that line's concept and those above it."""

    def is_in(self, concept: str) -> bool:
        return all(concept in path for path in self.paths)

    def may_be_in(self, path: tuple[str, ...]) -> bool:
        return any(path[0] in own or own[0] in path for own in self.paths)


def ledger_figures(
    ledger: TrialBalance, lexicon: Lexicon, fiscal_year: Period, path: Path, notes: list[Note]
) -> list[Figure]:
    chart = recognise(ledger)
    if chart and not all(account.line for account in ledger.accounts):
        notes.append(Note("standard_chart", ledger.place, {"chart": chart.name}))
    poster = _Poster(ledger, lexicon, chart, path)
    periods: dict[When, Period] = {"current": fiscal_year, "prior": prior_year(fiscal_year)}
    figures = [
        figure
        for when in ledger.accounts[0].balances
        for figure in poster.figures(when, periods[when], notes)
    ]
    if not figures:
        accounts = [one for one in ledger.accounts if not poster.labelled(one, Decimal(0))]
        raise InputError(
            path,
            f"no line can be added up, since accounts {_listed(accounts or ledger.accounts)} are of"
            " no known line; name each one's line of the Bilanz or GuV in a column “Posten”",
        )
    return figures


@dataclass(frozen=True, slots=True)
class _Poster:
    ledger: TrialBalance
    lexicon: Lexicon
    chart: Chart | None
    path: Path

    def figures(self, when: When, period: Period, notes: list[Note]) -> Iterator[Figure]:
        ledger, (currency, power) = self.ledger, self.ledger.unit
        balances = self.counted_once(self.debits(when))
        postings = [
            _Posting(account, balance, tuple(map(self.lineage, self.concepts(account, balance))))
            for account, balance in balances
            if not (self.chart and self.chart.carries_forward(account))
        ]
        decimals = min(max((-int(b.as_tuple().exponent) for _, b in balances), default=0), 2)
        digit = Decimal(1).scaleb(power - max(decimals, 0))
        # Whole euros or thousands were rounded account by account.
        rounded = decimals < 1 or power > 0
        gap = abs(_total(balances)).scaleb(power)
        complete = gap <= (digit * len(balances) / 2 if rounded else 0)
        if not complete:
            notes.append(Note("unbalanced", ledger.place, {"role": when, "text": f"{gap:f}"}))
        # An extract may lack accounts of the lines above its own.
        lines = {
            own[at:]
            for p in postings
            for own in p.paths
            for at in range(len(own) if complete else 1)
        }
        unsure: dict[int, Account] = {}
        for line in sorted(lines):
            parts = [posting for posting in postings if posting.is_in(line[0])]
            open_ = [p for p in postings if p.may_be_in(line) and not p.is_in(line[0])]
            entry = self.lexicon.entry(line[0])
            if line[0] in _NEVER_ADDED or entry is None:
                continue
            if open_:
                unsure |= {posting.account.number: posting.account for posting in open_}
                continue
            total = sum((part.balance for part in parts), Decimal(0)).scaleb(power)
            yield Figure(
                concept=entry.concept,
                caption=None,
                period=period,
                value=total * _side(entry) + 0,
                precision=digit * len(parts) if rounded else digit,
                currency=currency,
                origin="xbrl",
                source=f"{ledger.place}: {_listed([part.account for part in parts])}",
                statement=statement_of(entry.concept),
            )
        if unsure:
            accounts = _listed(list(unsure.values()))
            notes.append(Note("accounts_without_line", ledger.place, {"text": accounts}))

    def debits(self, when: When) -> Balances:
        """The balances other than zero, debits positive, whichever sign the sheet gives them."""
        stated = [(one, one.balances[when]) for one in self.ledger.accounts if one.balances[when]]
        if when in self.ledger.sided:
            return stated
        sides = [self.usual_side(account) for account, _ in stated]
        debit, credit = (
            sum(balance for (_, balance), its in zip(stated, sides, strict=True) if its == side)
            for side in (1, -1)
        )
        if debit * credit <= 0 and (debit or credit < 0):
            return [(one, balance if debit > credit else -balance) for one, balance in stated]
        # Each balance has the sign of its line in the statements.
        if (all(sides) and all(one.line for one, _ in stated)) or not any(sides):
            return [(one, b * (side or 1)) for (one, b), side in zip(stated, sides, strict=True)]
        raise InputError(self.path, "its balances do not show their side; add S and H, or signs")

    def usual_side(self, account: Account) -> int:
        """1 for debit, -1 for credit, 0 if unknown."""
        entries = map(self.lexicon.entry, self.concepts(account, Decimal(0)))
        sides = {_side(entry) for entry in entries if entry}
        return sides.pop() if len(sides) == 1 else 0

    def counted_once(self, balances: Balances) -> Balances:
        """Debtors and creditors may be listed beside the accounts that sum them up, or instead."""
        general = [one for one in balances if not (self.chart and self.chart.is_personal(one[0]))]
        return min(general, balances, key=lambda some: abs(_total(some)))

    def concepts(self, account: Account, balance: Decimal) -> list[str]:
        own = self.labelled(account, balance)
        if len(own) == 1:
            return own
        if self.chart:
            usual = self.chart.concepts(account, balance)
            both = [concept for concept in own if not set(usual).isdisjoint(self.lineage(concept))]
            if account.line and not own:
                # Its unknown caption is either a part of the usual line or one beside that.
                return [*usual, *(above for one in usual for above in self.lineage(one)[1:2])]
            return both or own or usual
        return own or named("income_statement" if PROFIT_OR_LOSS.search(account.line) else "any")

    def labelled(self, account: Account, balance: Decimal) -> list[str]:
        """The lines that have the account's caption. The side tells an asset from a liability."""
        entries: list[Entry] = []
        for match in self.lexicon.lookup(unnumbered(account.line)) if account.line else ():
            known = any(match.entry.concept in entry.equivalents for entry in entries)
            if not known and statement_of(match.entry.concept) != "other":
                entries.append(match.entry)
        if balance and len({_side(entry) for entry in entries}) > 1:
            entries = [entry for entry in entries if _side(entry) * balance > 0]
        return [entry.concept for entry in entries]

    def lineage(self, concept: str) -> tuple[str, ...]:
        entry = self.lexicon.entry(concept)
        return (concept, *self.lineage(entry.parent)) if entry and entry.parent else (concept,)


def _total(balances: Balances) -> Decimal:
    return sum((balance for _, balance in balances), Decimal(0))


def _side(entry: Entry) -> int:
    """1 where the line's normal amount is a debit."""
    caption = entry.wordings[0].text if entry.wordings else ""
    if entry.kind == "asset":
        return -1 if captions.ASSET_DEDUCTION.search(caption) else 1
    return 1 if entry.kind == "expense" or captions.DEDUCTION.search(caption) else -1


def _listed(accounts: Sequence[Account]) -> str:
    numbers = [str(number) for number in sorted({account.number for account in accounts})]
    if len(numbers) > _NAMED_ACCOUNTS:
        numbers[_NAMED_ACCOUNTS - 1 : -1] = ["…"]
    return ", ".join(numbers)
