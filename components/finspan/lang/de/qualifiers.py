"""What a sentence says that keeps an amount from being simply its item's total."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from finspan.lang.amount import Amount
from finspan.lang.de import qualifiers_patterns as patterns
from finspan.lang.de.qualifiers_outline import Span


def _compiled(cues: Mapping[str, Sequence[str]]) -> dict[str, re.Pattern[str]]:
    return {name: re.compile("|".join(wordings)) for name, wordings in cues.items()}


_firm = _compiled(patterns.FIRM)
_doubtful = _compiled(patterns.DOUBTFUL)
_items = _compiled(patterns.ITEMS)
_headings = _compiled(patterns.HEADINGS)
_earlier = _compiled(patterns.EARLIER_SENTENCE)
_contained = re.compile("|".join(patterns.CONTAINED))
_plain = re.compile("|".join(patterns.PLAIN))
_of_another_noun = re.compile(patterns.OF_ANOTHER_NOUN)
_whole_opening = re.compile(patterns.WHOLE_OPENING)
_legal_form = re.compile(rf"(?<!\w){patterns.LEGAL_FORM}(?!\w)")
_company = re.compile(patterns.COMPANY)
_group = re.compile(patterns.GROUP)
_roughly = re.compile(patterns.ROUGHLY)
_exhaustive = re.compile(patterns.EXHAUSTIVE)
_hedge = re.compile(patterns.HEDGE)
_key_figure = re.compile(patterns.KEY_FIGURE)
_thereof = re.compile(patterns.THEREOF)
_refers_back = re.compile(patterns.REFERS_BACK)
_definite = re.compile(patterns.DEFINITE_ITEM)
_word = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Qualifier:
    name: str
    firm: bool = False
    """Whether it rules the comparison out, or only casts doubt on a mismatch."""

    @property
    def is_slight(self) -> bool:
        """The amount is the line's or quite another's, unlike one of a slightly different scope."""
        return not self.firm and self.name in ("wording", "role", "movement", "netting")


def qualifier_of(outline: str) -> Qualifier | None:
    cued = _first(_firm, outline, firm=True) or _first(_doubtful, outline)
    return cued or (None if _plain.search(outline) else Qualifier("wording"))


def qualifier_of_item(item: str) -> Qualifier | None:
    return _first(_items, item)


@lru_cache(maxsize=1024)
def qualifier_of_headings(headings: tuple[str, ...]) -> Qualifier | None:
    return _first(_headings, "\n".join(headings))


def qualifier_of_earlier_text(text: str) -> Qualifier | None:
    """A segment or company that an earlier sentence brings up may still be the topic."""
    return _first(_earlier, text)


def is_contained(outline: str) -> bool:
    return bool(_contained.search(outline))


def whole_starts_at(sentence: str) -> int:
    """Where "Vorräten" starts in "In den Vorräten sind …"."""
    opening = _whole_opening.match(sentence)
    return opening.end() if opening else 0


def refers_back(sentence: str) -> bool:
    """Whether the whole that it divides up is named in the sentence before."""
    return bool(_refers_back.match(sentence))


def nests_parts(sentence: str) -> bool:
    """Whether parts of parts, or parts by another criterion, may be among those listed."""
    return len(_thereof.findall(sentence)) > 1


def belongs_to_another_noun(outline: str) -> bool:
    return bool(_of_another_noun.search(outline))


def is_definite(outline: str) -> bool:
    return bool(_definite.search(outline))


def is_rough(sentence: str, amount: Amount) -> bool:
    return bool(_roughly.search(sentence, max(0, amount.phrase_start - 20), amount.phrase_start))


def lists_every_part(sentence: str) -> bool:
    return bool(_exhaustive.search(sentence)) and not _hedge.search(sentence)


def is_key_figure(item: str) -> bool:
    return bool(_key_figure.fullmatch(item))


def group_names(text: str) -> list[Span]:
    if not any(word in text for word in ("Konzern", "Gruppe", "Group")):
        return []
    return [match.span() for match in _group.finditer(text)]


def company_names(text: str, own_names: Sequence[str]) -> Iterator[tuple[Span, bool]]:
    """Each company that the text names, and whether it is the reporting one."""
    if _legal_form.search(text):
        own_words = set(_word.findall(" ".join(own_names).casefold()))
        for match in _company.finditer(text):
            yield match.span(), set(_word.findall(match[0].casefold())) <= own_words


def _first(cues: Mapping[str, re.Pattern[str]], text: str, firm: bool = False) -> Qualifier | None:
    return next((Qualifier(name, firm) for name, cue in cues.items() if cue.search(text)), None)
