"""What a sentence says that keeps an amount from being simply its item's total."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from finspan.lang.amount import Amount
from finspan.lang.outline import Span

Patterns = Mapping[str, tuple[str, ...]]
"""By the name of the qualifier that they give, the first name first."""

_word = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Qualifier:
    name: str
    firm: bool = False
    """Whether it rules the comparison out, or only casts doubt on a mismatch."""

    @property
    def is_slight(self) -> bool:
        """The amount is the line's or quite another's, unlike one of a slightly different scope."""
        return not self.firm and self.name in ("wording", "role", "movement", "netting", "section")


@dataclass(frozen=True, slots=True, kw_only=True)
class Qualifiers:
    """One language's patterns, and the questions that they answer. Most read an outline."""

    firm: Patterns
    """The amount is something else than the line, whatever its digits."""
    doubtful: Patterns
    """The amount may be the line's total, but a mismatch is no proof of an error."""
    plain: tuple[str, ...]
    """Without one of these ways to report a figure, a mismatch is no proof of an error either."""
    items: Patterns
    """Names that leave a doubt in any sentence."""
    headings: Patterns
    earlier_sentence: Patterns
    contained: tuple[str, ...]
    """The item is named as a part of something else."""
    whole_opening: str
    """What stands before the name of that whole, where it opens the sentence."""
    back_reference: str
    thereof: str
    of_another_noun: str
    definite_item: str
    roughly: str
    exhaustive: str
    hedge: str
    """A list with these may leave a part out, or deduct one."""
    deduction: str = r"(?!)"
    """With this, a part may be greater than its whole."""
    key_figure: str
    """Items that no statement prints, and that mean one thing throughout a report."""

    def of_outline(self, outline: str) -> Qualifier | None:
        cued = _first(self.firm, outline, firm=True) or _first(self.doubtful, outline)
        return cued or (None if any_of(*self.plain).search(outline) else Qualifier("wording"))

    def of_item(self, item: str) -> Qualifier | None:
        return _first(self.items, item)

    def of_headings(self, headings: Sequence[str]) -> Qualifier | None:
        return _first(self.headings, "\n".join(headings))

    def of_earlier_text(self, text: str) -> Qualifier | None:
        """A segment or company that an earlier sentence brings up may still be the topic."""
        return _first(self.earlier_sentence, text)

    def is_contained(self, outline: str) -> bool:
        return bool(any_of(*self.contained).search(outline))

    def whole_starts_at(self, sentence: str) -> int:
        """Where "Vorräten" starts in "In den Vorräten sind …"."""
        opening = any_of(self.whole_opening).match(sentence)
        return opening.end() if opening else 0

    def refers_back(self, sentence: str) -> bool:
        """Whether the whole that it divides up is named in the sentence before."""
        return bool(any_of(self.back_reference).match(sentence))

    def nests_parts(self, sentence: str) -> bool:
        """Whether parts of parts, or parts by another criterion, may be among those listed."""
        return len(any_of(self.thereof).findall(sentence)) > 1

    def belongs_to_another_noun(self, outline: str) -> bool:
        return bool(any_of(self.of_another_noun).search(outline))

    def is_definite(self, outline: str) -> bool:
        return bool(any_of(self.definite_item).search(outline))

    def is_rough(self, sentence: str, amount: Amount) -> bool:
        start = amount.phrase_start
        return bool(any_of(self.roughly).search(sentence, max(0, start - 20), start))

    def lists_every_part(self, sentence: str) -> bool:
        is_hedged = any_of(self.hedge).search(sentence)
        return bool(any_of(self.exhaustive).search(sentence)) and not is_hedged

    def may_deduct(self, sentence: str) -> bool:
        return bool(any_of(self.deduction).search(sentence))

    def is_key_figure(self, item: str) -> bool:
        return bool(any_of(self.key_figure).fullmatch(item))


@dataclass(frozen=True, slots=True, kw_only=True)
class Companies:
    """The patterns by which a language says whose figure an amount is."""

    legal_form: str
    company: str
    group: str
    """The name of a group."""
    of_group: str
    parent: str
    parents_statements: str
    single_statements: str
    group_statements: str

    def group_names(self, text: str) -> list[Span]:
        # Looking for the whole name is slow, and few texts hold one.
        if not any_of(self.group_statements, self.of_group).search(text):
            return []
        return [match.span() for match in any_of(self.group).finditer(text)]

    def names(self, text: str, own_names: Sequence[str]) -> Iterator[tuple[Span, bool]]:
        """Each company that the text names, and whether it is the reporting one."""
        if any_of(rf"(?<!\w){self.legal_form}(?!\w)").search(text):
            own_words = set(_word.findall(" ".join(own_names).casefold()))
            for match in any_of(self.company).finditer(text):
                yield match.span(), set(_word.findall(match[0].casefold())) <= own_words


@cache
def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _first(cues: Patterns, text: str, firm: bool = False) -> Qualifier | None:
    found = (name for name, patterns in cues.items() if any_of(*patterns).search(text))
    return next((Qualifier(name, firm) for name in found), None)
