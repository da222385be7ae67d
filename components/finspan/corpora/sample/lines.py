"""Which line of a company's statements a frame's item is, and whether the frame is true of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import get_args

from finspan.corpora.sample.accounts import BY_NATURE, Accounts, Years, weighted_sum
from finspan.corpora.sample.chart import LINES, PREFIX
from finspan.corpora.sample.frames import Frame, Item, Mention
from finspan.lang.de.grammar import CASES, Declension, Wording
from finspan.lang.de.stems import stems
from finspan.lang.lexicon import Entry, Lexicon, load_lexicon

_FORMS = tuple(product(CASES, get_args(Declension)))
# Measures that no statement prints, and the weight of each line in them.
DERIVED = {
    stems("EBIT"): {BY_NATURE.concept: 1},
    stems("EBITDA"): {BY_NATURE.concept: 1, f"{BY_NATURE.concept}.deprAmort": 1},
    stems("Fremdkapital"): {"bs.eqLiab": 1, "bs.eqLiab.equity": -1},
}


@dataclass(frozen=True, slots=True)
class Reading:
    """A line of the chart that some words name."""

    concept: str
    wording: Wording
    exact: bool = True
    """False where the words name a detail of the line, which no statement prints."""

    def stated(self, accounts: Accounts) -> Years:
        """The figures as these words state them: a loss is a positive "Fehlbetrag"."""
        return Years(*(year * self.wording.sign for year in accounts[self.concept]))


@cache
def _lexicon() -> Lexicon:
    return load_lexicon([Path(__file__).with_name("wordings.toml")])


@cache
def readings(words: str) -> tuple[Reading, ...]:
    """The likeliest first."""
    matches = _lexicon().lookup(words)
    exact = [
        Reading(concept, match.wording)
        for match in matches
        for prefixed in (match.entry.concept, *match.entry.equivalents)
        if (concept := prefixed.removeprefix(PREFIX)) in LINES
    ]
    if exact:
        return tuple(sorted(exact, key=lambda reading: -(LINES[reading.concept].chance or 1)))
    return tuple(
        Reading(above, match.wording, exact=False)
        for match in matches
        if (above := _line_above(match.entry))
    )


def _line_above(entry: Entry | None) -> str | None:
    while entry and entry.concept.removeprefix(PREFIX) not in LINES:
        entry = _lexicon().entry(entry.parent) if entry.parent else None
    return entry.concept.removeprefix(PREFIX) if entry else None


def is_total(item: Item) -> bool:
    """Whether the item's amounts are figures of the statements."""
    return item.is_line and any(reading.exact for reading in readings(item.words))


def reading_in(item: Item, accounts: Accounts) -> Reading | None:
    return next((r for r in readings(item.words) if r.concept in accounts), None)


def derived(words: str, accounts: Accounts) -> Years | None:
    weights = DERIVED.get(stems(words))
    if weights is None or not weights.keys() <= accounts.keys():
        return None
    return weighted_sum((accounts[concept], weight) for concept, weight in weights.items())


def holds(item: Item, years: Years, *, signed: bool, sign: int = 0) -> bool:
    """Whether all that the frame says of the item is true of these amounts.

    `signed` says that the item's name leaves its sign open, `sign` what the sentence says of it.
    """
    kinds = set(item.kinds)
    compared = item.direction is not None or bool(kinds & {"change", "pct"})
    change = years.current - years.prior
    if item.direction is not None and item.direction != (change > 0) - (change < 0):
        return False
    if kinds & {"change", "pct"} and not change:
        return False
    if "pct" in kinds and min(years) <= 0:
        return False
    if signed:
        return sign * years.current >= 0
    return (years.prior > 0 or not (compared or "prior" in kinds)) and (
        years.current > 0 or (kinds == {"prior"} and not compared)
    )


def is_true_of(frame: Frame, item: Item, accounts: Accounts) -> bool:
    reading = reading_in(item, accounts)
    if reading is None:
        return False
    sign = frame.sign if LINES[reading.concept].is_result else 0
    return holds(item, reading.stated(accounts), signed=reading.wording.neutral, sign=sign)


def with_fitting_lines(frame: Frame, accounts: Accounts, rng: Random) -> Frame | None:
    """The frame with other lines in place of those that it is not true of, if any fit."""
    for item in frame.items:
        if is_total(item) and not is_true_of(frame, item, accounts):
            taken = {r.concept for other in frame.items for r in readings(other.words)}
            fitting = [
                substitute
                for words in _substitutes(item.words)
                if readings(words)[0].concept not in taken
                and is_true_of(frame, substitute := replace(item, words=words), accounts)
            ]
            if not fitting or not _is_exchangeable(frame, item):
                return None
            frame = _renamed(frame, rng.choice(fitting))
    return frame


def _is_exchangeable(frame: Frame, item: Item) -> bool:
    names = {mention.words for mention in frame.mentions(item) if not mention.is_pronoun}
    has_parts = any(other.whole == item.letter for other in frame.items)
    return len(names) == 1 and not item.whole and not has_parts


def _renamed(frame: Frame, item: Item) -> Frame:
    pieces = tuple(
        replace(piece, words=item.words)
        if isinstance(piece, Mention) and piece.letter == item.letter and not piece.is_pronoun
        else piece
        for piece in frame.pieces
    )
    items = tuple(item if other.letter == item.letter else other for other in frame.items)
    return replace(frame, pieces=pieces, items=items)


@cache
def _substitutes(words: str) -> tuple[str, ...]:
    """Lines of the same kind and gender whose form is right in every case the words can be in."""
    original = readings(words)[0]
    forms = [form for form in _FORMS if original.wording.inflect(*form) == words]
    kind = _entry(original.concept).kind
    # What is said of a profit is seldom sense when said of another result.
    if kind == "result" or not original.wording.gender:
        return ()
    return tuple(
        spellings.pop()
        for wording in _wordings(kind)
        if (wording.gender, wording.sign) == (original.wording.gender, original.wording.sign)
        and len(spellings := {wording.inflect(*form) for form in forms}) == 1
        and readings(*spellings)
    )


def _wordings(kind: str) -> Iterator[Wording]:
    for concept in LINES:
        if (entry := _entry(concept)).kind == kind:
            yield from entry.wordings[:3]


def _entry(concept: str) -> Entry:
    return _lexicon().entries[PREFIX + concept]
